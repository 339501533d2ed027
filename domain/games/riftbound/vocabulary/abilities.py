"""Abilities that do something, and the instructions that hold other instructions."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.vocabulary.effects import WHO, Cost, Instruction, Who
from domain.games.riftbound.vocabulary.passives import BonusDamage, Boost, Discount, ExtraCost, Grant, Rule, Subject
from domain.games.riftbound.vocabulary.selectors import Condition, Every, Few, Ref, condition_in_words, in_words
from domain.match.card_sets import Term
from domain.match.names import listed

Label = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9 ]{0,29}$")]

Moment = Literal[
    "played", "played_from_facedown", "dies", "deathknell", "killed", "killed_by_spell", "leaves", "discarded",
    "recycled", "moves", "attacks", "defends", "conquers", "holds", "conquered", "held", "defended", "stunned",
    "readied", "buffed", "damaged", "targeted_by_spell", "turn_begins", "turn_ends",
]  # fmt: skip
_MOMENTS = {
    "deathknell": "dies (Deathknell)",
    "killed_by_spell": "is killed with a spell",
    "targeted_by_spell": "is targeted with a spell",
    "leaves": "leaves the board",
    "turn_begins": "a Beginning Phase starts",
    "turn_ends": "a turn ends",
}


def in_turn(effects: "tuple[Effect, ...]") -> str:
    return ", then ".join(map(str, effects))


def _offered(cost: Cost | None, effects: "tuple[Effect, ...]") -> str:
    return f"{cost} to {in_turn(effects)}" if cost else in_turn(effects)


class If(Term, frozen=True):
    """Tests a condition as it resolves."""

    condition: Condition
    then: "tuple[Effect, ...]"
    otherwise: "tuple[Effect, ...]" = ()

    def __str__(self) -> str:
        otherwise = f"; if not, {in_turn(self.otherwise)}" if self.otherwise else ""
        return f"(if {condition_in_words(self.condition)}, {in_turn(self.then)}{otherwise})"


class May(Term, frozen=True):
    """You decide as it resolves, and pay any cost. With `again`, you are asked until you decline or cannot pay."""

    do: "tuple[Effect, ...]"
    cost: Cost | None = None
    again: bool = False

    def __str__(self) -> str:
        return f"(you may{', again and again,' * self.again} {_offered(self.cost, self.do)})"


class Way(Term, frozen=True):
    """One of the ways that `Either` offers."""

    name: Label
    do: "tuple[Effect, ...]"


class Either(Term, frozen=True):
    """A player chooses one way as it resolves."""

    ways: Annotated[tuple[Way, ...], Meta(min_length=2, max_length=6)]
    who: Who = "you"

    def __str__(self) -> str:
        return f"(at the choice of {WHO[self.who]}: {'; or '.join(in_turn(way.do) for way in self.ways)})"


class EachPlayer(Term, frozen=True):
    """Runs once for each player in turn order, who is `they`."""

    do: "tuple[Effect, ...]"
    who: Literal["player", "other_player", "opponent"] = "player"

    def __str__(self) -> str:
        return f"(for each {self.who.replace('_', ' ')}: {in_turn(self.do)})"


class DoThis(Term, frozen=True):
    """A reflexive trigger: a new chain item, with its own targets. It knows the first target as `that`."""

    do: "tuple[Effect, ...]"

    def __str__(self) -> str:
        return f"trigger this, about the target: {in_turn(self.do)}"


class Lasting(Term, frozen=True):
    """An ability that outlives its source, to the end of the turn or of the next cleanup. It knows `on` as `that`."""

    ability: "When | Instead | Boost | Grant | Discount | BonusDamage | Rule"
    on: Ref | None = None
    once: bool = False
    until: Literal["turn", "cleanup"] = "turn"

    def __str__(self) -> str:
        span = "for the turn" if self.until == "turn" else "as a result"
        about = f", about {in_words(self.on)}" if self.on else ""
        return f"{span}{', once' * self.once}{about}: {self.ability}"


Effect = Instruction | If | May | Either | EachPlayer | DoThis | Lasting


class When(Term, frozen=True):
    """A triggered ability. `of` is whom it happens to, and `by` whose doing or whose turn it is.

    `only_if` is tested on triggering; `may` and `cost` are settled as it goes on the chain. `nth` counts a
    player's cards or a unit's moves in the turn. `once` limits it for simultaneous events, or to each player's turn.
    """

    moments: Annotated[tuple[Moment, ...], Meta(min_length=1)]
    do: tuple[Effect, ...]
    of: Subject = "me"
    by: Literal["you", "anyone"] = "anyone"
    only_if: Condition | None = None
    may: bool = False
    cost: Cost | None = None
    nth: Few = 0
    once: Literal["at_a_time", "a_turn"] | None = None
    from_trash: bool = False

    def _occasion(self) -> str:
        verbs = [
            _MOMENTS.get(moment) or (moment if moment.endswith("s") else f"is {moment.replace('_', ' ')}")
            for moment in self.moments
        ]
        if self.moments[0].startswith("turn"):
            return listed(verbs, "or") + " for you" * (self.by == "you")
        whom = f"any {self.of.phrase()}" if isinstance(self.of, Every) else in_words(self.of)
        return f"{whom} {listed(verbs, 'or')}" + " by you" * (self.by == "you")

    def __str__(self) -> str:
        notes = [f"as number {self.nth} of the turn"] * bool(self.nth) + ["with this in your trash"] * self.from_trash
        notes += [f"once {self.once.replace('_', ' ')}"] if self.once else []
        notes += [f"if {condition_in_words(self.only_if)}"] if self.only_if else []
        optional = "you may " * (self.may or self.cost is not None)
        return f"when {', '.join([self._occasion(), *notes])}: {optional}{_offered(self.cost, self.do)}"


class Activated(Term, frozen=True):
    """An ability that its controller plays for a cost. `name` tells it from the card's others."""

    cost: Cost
    do: tuple[Effect, ...]
    timing: Literal["main", "action", "reaction"] = "main"
    only_if: Condition | None = None
    once_a_turn: bool = False
    name: Label | None = None

    def __str__(self) -> str:
        notes = [self.name, self.timing != "main" and f"as a {self.timing.title()}".replace("a A", "an A")]
        notes += [self.once_a_turn and "once a turn", f"if {condition_in_words(self.only_if)}" if self.only_if else ""]
        return "".join(f"{note}, " for note in notes if note) + f"{self.cost}: {in_turn(self.do)}"


class Instead(Term, frozen=True):
    """Replaces the death of a unit, known as `that`. With a cost it is optional."""

    of: Subject
    do: tuple[Effect, ...]
    cost: Cost | None = None

    def __str__(self) -> str:
        whom = f"any {self.of.phrase()}" if isinstance(self.of, Every) else in_words(self.of)
        return f"in place of the death of {whom}: {'you may ' * bool(self.cost)}{_offered(self.cost, self.do)}"


class Worn(Term, frozen=True):
    """An Equipment's effect text: its wearer has this ability."""

    ability: When | Activated | Instead | Boost | Grant | Rule

    def __str__(self) -> str:
        return f"its wearer gains: {self.ability}"


Ability = When | Activated | Instead | Worn | ExtraCost | Boost | Grant | Discount | BonusDamage | Rule
