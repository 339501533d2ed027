"""What a card's text picks out, counts and tests. "You" is whoever controls the spell or ability."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.figures import Domain
from domain.match.card_sets import Term

Number = Annotated[int, Meta(ge=-99, le=99)]
Few = Annotated[int, Meta(ge=0, le=99)]
ANY_NUMBER = 99

Word = Literal[
    "other", "your", "their", "friendly", "enemy", "buffed", "stunned", "ready", "exhausted", "damaged", "mighty",
    "attacking", "defending", "non_unit",
    "unit", "gear", "permanent", "spell", "card", "rune", "legend", "battlefield", "facedown", "anything",
    "alone", "with_hidden", "chosen_champion", "owned", "not_yours", "not_it", "not_that", "from_here",
    "at_battlefield", "at_your_battlefield", "in_base", "in_combat", "here", "elsewhere", "there", "with_that",
    "in_hand", "in_trash", "in_champion_zone", "seen",
]  # fmt: skip

_NOUNS: dict[Word, tuple[str, str]] = {
    "unit": ("unit", "units"),
    "gear": ("gear", "gear"),
    "permanent": ("unit or gear", "units and gear"),
    "spell": ("spell", "spells"),
    "card": ("card", "cards"),
    "rune": ("rune", "runes"),
    "legend": ("legend", "legends"),
    "battlefield": ("battlefield", "battlefields"),
    "facedown": ("facedown card", "facedown cards"),
    "anything": ("unit, gear, rune or legend", "units, gear, runes and legends"),
}
_AFTER: dict[Word, str] = {
    "your": "of yours",
    "their": "of theirs",
    "alone": "with no ally beside it",
    "with_hidden": "with Hidden",
    "chosen_champion": "that is your chosen champion",
    "owned": "that you own",
    "not_yours": "that is not yours",
    "not_it": "besides the first target",
    "not_that": "besides that one",
    "from_here": "coming from here",
    "at_battlefield": "at a battlefield",
    "at_your_battlefield": "at a battlefield of yours",
    "in_base": "in a base",
    "in_combat": "in the combat",
    "here": "here",
    "elsewhere": "somewhere else",
    "there": "there",
    "with_that": "at that place",
    "in_hand": "in hand",
    "in_trash": "in the trash",
    "in_champion_zone": "in the champion zone",
    "seen": "among those seen",
}

# The targets of a spell or ability, in the order in which its text names them.
Ordinal = Literal["it", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
# `that` is what a trigger or replacement is about; `moved` are the cards banished or discarded so far.
Ref = Literal[Ordinal, "me", "that", "picked", "seen", "moved"]
_REFS = {
    "it": "the target",
    "me": "this",
    "that": "that one",
    "picked": "what was picked",
    "seen": "the remaining cards seen",
    "moved": "that card",
}


def in_words(what: "Ref | Filter") -> str:
    return _REFS.get(what, f"the {what} target") if isinstance(what, str) else str(what)


class Filter(Term, frozen=True):
    """Cards that fit all of `words` and every limit given, or else fit `or_else`. Costs are the printed ones."""

    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]
    tag: str = ""
    without_tag: str = ""
    domain: Domain | None = None
    most_might: "Amount | None" = None
    most_energy: "Amount | None" = None
    least_energy: Few = 0
    most_power: Few | None = None
    or_else: "Every | None" = None

    def phrase(self, plural: bool = False) -> str:
        before = [word.replace("_", "-") for word in self.words if word not in _NOUNS and word not in _AFTER]
        before += filter(None, (self.domain, self.tag, self.without_tag and f"non-{self.without_tag}"))
        nouns = [_NOUNS[word][plural] for word in self.words if word in _NOUNS]
        after = [_AFTER[word] for word in self.words if word in _AFTER]
        limits = [
            f"{name} at most {amount_in_words(limit)}"
            for name, limit in (("might", self.most_might), ("energy", self.most_energy), ("power", self.most_power))
            if limit is not None
        ] + [f"energy at least {self.least_energy}"] * bool(self.least_energy)
        text = " ".join([*before, *nouns, *after]).replace("at a battlefield here", "at this one's battlefield")
        text += f" ({', '.join(limits)})" if limits else ""
        return f"{text} or {self.or_else.phrase(plural)}" if self.or_else else text

    def counted(self, least: int, most: int) -> str:
        if least == most == 1:
            return f"one {self.phrase()}"
        amount = "any number of" if most == ANY_NUMBER else str(most) if least == most else f"up to {most}"
        return f"{amount} {self.phrase(most != 1)}"


class Every(Filter, frozen=True):
    """All the cards that fit. Nothing is chosen, so Deflect costs nothing."""

    def __str__(self) -> str:
        return f"each {self.phrase()}"


class Target(Filter, frozen=True):
    """Cards chosen as the item is played, and checked again as it resolves.

    With `total_might`, they stand at one location, and their might adds up to no more than that.
    """

    least: Few = 1
    most: Few = 1
    total_might: Few | None = None

    def __str__(self) -> str:
        group = (
            "" if self.total_might is None else f", all in one place, whose might sums to {self.total_might} at most"
        )
        return f"{self.counted(self.least, self.most)}{group} (targeted)"


class Pick(Filter, frozen=True):
    """Cards picked during resolution, as many as can be. It is no target. With `rest`, those left unpicked are meant.

    `each` goes round from the turn player; `each_from_next` and `each_other` start after you.
    """

    least: Few = 1
    most: Few = 1
    by: Literal["you", "they", "each", "each_from_next", "each_other"] = "you"
    rest: bool = False

    def __str__(self) -> str:
        by = {"each": "each player", "each_from_next": "each player, you last", "each_other": "each other player"}
        picker = by.get(self.by, "you" if self.by == "you" else "them")
        return f"{'all but ' * self.rest}{self.counted(self.least, self.most)} (picked by {picker})"


class Destination(Term, frozen=True):
    """Where a target is to move, chosen as the item is played."""

    route: Literal["anywhere", "battlefield", "to_or_from_base"] = "anywhere"

    def __str__(self) -> str:
        return {
            "anywhere": "a chosen location",
            "battlefield": "a chosen battlefield",
            "to_or_from_base": "its base, or from there to a chosen battlefield",
        }[self.route]


Objects = Ref | Every | Target | Pick


class MightOf(Term, frozen=True):
    """The might of a unit, or the highest among several, with `plus` added."""

    what: Ref | Every
    plus: Number = 0

    def __str__(self) -> str:
        whose = "the highest might among " + self.what.phrase(True) if isinstance(self.what, Every) else ""
        return (whose or f"the might of {in_words(self.what)}") + (f" {self.plus:+}" if self.plus else "")


class EnergyOf(Term, frozen=True):
    """A card's printed energy cost."""

    what: Ref

    def __str__(self) -> str:
        return f"the energy cost of {in_words(self.what)}"


class CountOf(Term, frozen=True):
    """How many cards fit."""

    what: Every

    def __str__(self) -> str:
        return f"the number of {self.what.phrase(True)}"


class Points(Term, frozen=True):
    """Your points, with `plus` added."""

    plus: Number = 0

    def __str__(self) -> str:
        return "your points" + (f" {self.plus:+}" if self.plus else "")


# `that_many` is how many the last kill, channel or payment came to.
Tally = Literal["that_many", "my_moves", "excess_damage"]
Amount = Number | Tally | MightOf | EnergyOf | CountOf | Points
_TALLIES = {
    "that_many": "the number just achieved",
    "my_moves": "the number of its moves this turn",
    "excess_damage": "the excess damage that you assigned as the attacker",
}


def amount_in_words(amount: Amount) -> str:
    return _TALLIES[amount] if isinstance(amount, str) else str(amount)


class Is(Term, frozen=True):
    """A card fits all these words."""

    what: Ref
    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]

    def __str__(self) -> str:
        article = "a " * any(word in _NOUNS for word in self.words)
        return f"{in_words(self.what)} is {article}{Every(self.words).phrase()}"


class AtLeast(Term, frozen=True):
    """An amount reaches a number."""

    amount: Amount
    number: Number = 1

    def __str__(self) -> str:
        return f"{amount_in_words(self.amount)} is {self.number} or more"


class AtMost(Term, frozen=True):
    """An amount does not pass a number."""

    amount: Amount
    number: Number = 0

    def __str__(self) -> str:
        return f"{amount_in_words(self.amount)} is {self.number} or less"


Fact = Literal[
    "legion", "paid_extra", "you_discarded", "enemy_died", "no_friendly_death", "opponent_near_victory",
    "opponent_has_battlefield", "opponents_turn", "their_first_turn",
]  # fmt: skip
Condition = Fact | Is | AtLeast | AtMost
_FACTS: dict[Fact, str] = {
    "legion": "another card of yours was played this turn (Legion)",
    "paid_extra": "its extra cost was paid",
    "you_discarded": "you discarded earlier this turn",
    "enemy_died": "this turn has seen an enemy unit die",
    "no_friendly_death": "no friendly unit died earlier this turn",
    "opponent_near_victory": "an opponent needs 3 points or fewer",
    "opponent_has_battlefield": "some battlefield is an opponent's",
    "opponents_turn": "the turn is an opponent's",
    "their_first_turn": "it is their first turn",
}


def condition_in_words(condition: Condition) -> str:
    return _FACTS[condition] if isinstance(condition, str) else str(condition)
