"""Abilities that do something, and the instructions that hold other instructions."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from domain.games.riftbound.vocabulary.effects import WHO, Channel, Cost, Instruction, Kill, PayAnyPower, Who
from domain.games.riftbound.vocabulary.passives import (
    BonusDamage,
    Boost,
    Discount,
    ExtraCost,
    Grant,
    Passive,
    Rule,
    Subject,
)
from domain.games.riftbound.vocabulary.selectors import (
    DONE,
    Condition,
    Every,
    Few,
    Ref,
    condition_in_words,
    in_words,
    indefinite,
)
from domain.match.card_sets import Term
from domain.match.names import listed

Label = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9 ]{0,29}$")]

Moment = Literal[
    "played", "played_from_facedown", "dies", "deathknell", "killed", "killed_by_spell", "leaves", "discarded",
    "recycled", "moves", "attacks", "defends", "conquers", "holds", "conquered", "held", "defended", "stunned",
    "readied", "buffed", "damaged", "targeted_by_spell", "turn_begins", "turn_ends",
]  # fmt: skip
# What a card does or undergoes, where the moment's name does not say it well.
_HAPPENS = {
    "played_from_facedown": "is played from facedown",
    "deathknell": "dies (Deathknell)",
    "killed_by_spell": "is killed with a spell",
    "targeted_by_spell": "is targeted with a spell",
    "leaves": "leaves the board",
    "damaged": "takes damage",
}
# What a player does to it.
_DEEDS = {
    "played": "play {}",
    "played_from_facedown": "play {} from facedown",
    "killed": "kill {}",
    "killed_by_spell": "kill {} with a spell",
    "discarded": "discard {}",
    "recycled": "recycle any cards to your main deck",
    "conquered": "conquer {}",
    "held": "hold {}",
    "defended": "defend {}",
    "stunned": "stun {}",
    "readied": "ready {}",
    "buffed": "buff {}",
    "targeted_by_spell": "target {} with a spell",
}
_OF_BATTLEFIELDS = {"conquered", "held", "defended"}
_TURNS = {"turn_begins": "the start of {} Beginning Phase", "turn_ends": "the end of {} turn"}
_ARRIVED = {"at_battlefield", "at_your_battlefield", "in_base", "here", "elsewhere"}
# Instructions longer than this are set apart by semicolons.
_A_BREATH = 110
_DOING = {"you": " by your doing", "opponent": " by an opponent's doing", "anyone": ""}
_NTH = {1: "first", 2: "second", 3: "third"}
_ONCE = {"at_a_time": "once for several at a time", "a_turn": "once a turn for each player"}


def clause(effect: "Effect") -> str:
    """An instruction that holds others is bracketed, unless it stands by itself."""
    return str(effect)[1:-1] if isinstance(effect, _BRACKETED) else str(effect)


def _chained(effects: "tuple[Effect, ...]") -> str:
    words = [str(effect) for effect in effects] or ["do nothing"]
    return f"{', '.join(words[:-1])}, then {words[-1]}" if words[1:] else words[0]


def _last(effects: "tuple[Effect, ...]") -> str:
    """Instructions that end a bracket, of which a sole one needs no bracket of its own."""
    return clause(effects[0]) if len(effects) == 1 else _chained(effects)


def in_turn(effects: "tuple[Effect, ...]") -> str:
    words = _chained(effects)
    if len(words) > _A_BREATH or any(isinstance(effect, _BRACKETED) for effect in effects):
        words = "; ".join(map(clause, effects))
    tallied = [type(effect) for effect in effects if isinstance(effect, Kill | Channel | PayAnyPower)]
    return words.replace(DONE, "the kill happened") if tallied == [Kill] else words


def _offered(cost: Cost | None, action: str) -> str:
    return f"{cost} to {action}" if cost else action


def _one(of: Subject) -> str:
    return indefinite(of.phrase()) if isinstance(of, Every) else in_words(of)


def _moving(of: Every, by_opponent: bool) -> str:
    """A mover is tested once it has arrived, so its place is where it went."""
    mover = structs.replace(of, words=tuple(word for word in of.words if word not in {*_ARRIVED, "from_here"}))
    arrived = Every(tuple(word for word in of.words if word in _ARRIVED)).phrase()
    move = f"an opponent moves {_one(mover)}" if by_opponent else f"{_one(mover)} moves"
    return f"{move}{' from here' * ('from_here' in of.words)}{f' and it ends up {arrived}' * bool(arrived)}"


class If(Term, frozen=True):
    """Tests a condition as it resolves."""

    condition: Condition
    then: "tuple[Effect, ...]"
    otherwise: "tuple[Effect, ...]" = ()

    def __str__(self) -> str:
        otherwise = f"; otherwise {_last(self.otherwise)}" if self.otherwise else ""
        return f"(if {condition_in_words(self.condition)}, {(_chained if otherwise else _last)(self.then)}{otherwise})"


class May(Term, frozen=True):
    """You decide as it resolves, and pay any cost. With `again`, you are asked until you decline or cannot pay."""

    do: "tuple[Effect, ...]"
    cost: Cost | None = None
    again: bool = False

    def __str__(self) -> str:
        return f"({'as often as you like, ' * self.again}you may {_offered(self.cost, _chained(self.do))})"


class Way(Term, frozen=True):
    """One of the ways that `Either` offers."""

    name: Label
    do: "tuple[Effect, ...]"


class Either(Term, frozen=True):
    """A player chooses one way as it resolves."""

    ways: Annotated[tuple[Way, ...], Meta(min_length=2, max_length=6)]
    who: Who = "you"

    def __str__(self) -> str:
        chooser = "" if self.who == "you" else f"as {WHO[self.who]} chooses, "
        return f"({chooser}either {', or '.join(_chained(way.do) for way in self.ways)})"


class EachPlayer(Term, frozen=True):
    """Runs once for each player in turn order, who is `they`."""

    do: "tuple[Effect, ...]"
    who: Literal["player", "other_player", "opponent"] = "player"

    def __str__(self) -> str:
        return f"(for each {self.who.replace('_', ' ')}, {_last(self.do)})"


class DoThis(Term, frozen=True):
    """A reflexive trigger: a new chain item, with its own targets. It knows the first target as `that`."""

    do: "tuple[Effect, ...]"

    def __str__(self) -> str:
        return f"(as a new trigger, {_chained(self.do)})"


class Lasting(Term, frozen=True):
    """An ability that outlives its source, to the end of the turn or of the next cleanup. It knows `on` as `that`."""

    ability: "When | Instead | Boost | Grant | Discount | BonusDamage | Rule"
    on: Ref | None = None
    once: bool = False
    until: Literal["turn", "cleanup"] = "turn"

    def __str__(self) -> str:
        ability, span = self.ability, "this turn" if self.until == "turn" else "as a result"
        about = f"as for {in_words(self.on)}, " if self.on not in (None, "it") and self.on else ""
        if isinstance(ability, Passive):
            if self.once and isinstance(ability.of, Every):
                return f"({about}{ability.said_of(f'the next {ability.of.phrase()} {span}')})"
            return f"({about}{ability} {'for the rest of the turn' if self.until == 'turn' else span})"
        if isinstance(ability, When) and ability.moments == ("turn_ends",) and ability.by == "anyone":
            return f"({about}at the end of this turn, {ability.outcome()})"
        opening = "if" if self.until == "cleanup" else "the next time" if self.once else "whenever"
        return f"({about}{opening} {ability.occasion()} {span}, {ability.outcome()})"


Effect = Instruction | If | May | Either | EachPlayer | DoThis | Lasting
_BRACKETED = If | May | Either | EachPlayer | DoThis | Lasting


class When(Term, frozen=True):
    """A triggered ability. `of` is whom it happens to, and `by` whose doing or whose turn it is.

    `only_if` is tested on triggering; `may` and `cost` are settled as it goes on the chain. `nth` counts a
    player's cards or a unit's moves in the turn. `once` limits it for simultaneous events, or to each player's turn.
    """

    moments: Annotated[tuple[Moment, ...], Meta(min_length=1)]
    do: tuple[Effect, ...]
    of: Subject = "me"
    by: Literal["you", "opponent", "anyone"] = "anyone"
    only_if: Condition | None = None
    may: bool = False
    cost: Cost | None = None
    nth: Few = 0
    once: Literal["at_a_time", "a_turn"] | None = None
    from_trash: bool = False

    @property
    def _your_deed(self) -> bool:
        return self.by == "you" and all(moment in _DEEDS for moment in self.moments)

    def occasion(self) -> str:
        whom, moments = _one(self.of), self.moments
        if self.of == "me" and _OF_BATTLEFIELDS.issuperset(moments):
            return "you " + listed([_DEEDS[moment].format("this battlefield") for moment in moments], "or")
        if self._your_deed:
            if self.once == "at_a_time" and isinstance(self.of, Every):
                whom = f"one or more {self.of.phrase(True)}"
            return "you " + listed([_DEEDS[moment].format(whom) for moment in moments], "or")
        if (
            isinstance(self.of, Every)
            and {"their", "their_side"} & set(self.of.words)
            and all(moment in _DEEDS for moment in moments)
        ):
            deeds = [_DEEDS[moment].replace(" ", "s ", 1).replace("readys", "readies") for moment in moments]
            return f"a player {listed(deeds, 'or')}".format(*[whom] * len(deeds))
        if any(moment in _TURNS for moment in moments):
            whose = {"you": "your", "opponent": "each opponent's", "anyone": "each player's"}[self.by]
            return listed([_TURNS.get(moment, moment).format(whose) for moment in moments], "or")
        if moments == ("moves",) and isinstance(self.of, Every) and self.by != "you":
            return _moving(self.of, self.by == "opponent")
        verbs = [_HAPPENS.get(moment, moment if moment.endswith("s") else f"is {moment}") for moment in moments]
        return f"{whom} {listed(verbs, 'or')}{_DOING[self.by]}"

    def outcome(self) -> str:
        tests = ["this is in your trash"] * self.from_trash
        tests += [condition_in_words(self.only_if)] if self.only_if else []
        optional = "you may " * (self.may or self.cost is not None)
        return f"if {listed(tests)}, " * bool(tests) + optional + _offered(self.cost, in_turn(self.do))

    def __str__(self) -> str:
        nth = _NTH.get(self.nth, f"number {self.nth}")
        count = f" as your {nth} of the turn" if "played" in self.moments else f" for the {nth} time in a turn"
        once = f" ({_ONCE[self.once]})" if self.once and (self.once, self._your_deed) != ("at_a_time", True) else ""
        opening = "at" if self.moments[0] in _TURNS else "when"
        return f"{opening} {self.occasion()}{count * bool(self.nth)}{once}, {self.outcome()}"


class Activated(Term, frozen=True):
    """An ability that its controller plays for a cost. `name` tells it from the card's others."""

    cost: Cost
    do: tuple[Effect, ...]
    timing: Literal["main", "action", "reaction"] = "main"
    only_if: Condition | None = None
    once_a_turn: bool = False
    name: Label | None = None

    def __str__(self) -> str:
        notes = [{"main": "", "action": "as an Action", "reaction": "as a Reaction"}[self.timing]]
        notes += ["once a turn" * self.once_a_turn, f"if {condition_in_words(self.only_if)}" if self.only_if else ""]
        terms = ", ".join(filter(None, [*notes, str(self.cost)]))
        return f"{f'{self.name} - ' if self.name else ''}{terms}: {in_turn(self.do)}"


class Instead(Term, frozen=True):
    """Replaces the death of a unit, known as `that`. With a cost it is optional."""

    of: Subject
    do: tuple[Effect, ...]
    cost: Cost | None = None

    def occasion(self) -> str:
        return f"{_one(self.of)} would die"

    def outcome(self) -> str:
        return f"{'you may ' * bool(self.cost)}instead {_offered(self.cost, in_turn(self.do))}"

    def __str__(self) -> str:
        return f"when {self.occasion()}, {self.outcome()}"


class Worn(Term, frozen=True):
    """An Equipment's effect text: its wearer has this ability."""

    ability: When | Activated | Instead | Boost | Grant | Rule

    def __str__(self) -> str:
        return f"its wearer gains: {self.ability}"


Ability = When | Activated | Instead | Worn | ExtraCost | Boost | Grant | Discount | BonusDamage | Rule
