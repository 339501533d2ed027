"""What a card's text picks out, counts and tests. "You" is whoever controls the spell or ability."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, structs

from domain.games.riftbound.language.figures import Domain
from domain.match.card_sets import Term

Number = Annotated[int, Meta(ge=-99, le=99)]
Few = Annotated[int, Meta(ge=0, le=99)]
ANY_NUMBER = 99

Word = Literal[
    # What it is. `card` is a unit, gear or spell that is no token, and `anything` is what can be exhausted.
    "unit", "gear", "permanent", "spell", "card", "rune", "battlefield", "facedown", "anything",
    "spell_or_ability", "non_unit", "with_hidden", "chosen_champion",
    # Whose it is. `friendly` and `their_side` take in a teammate's; `owned` goes by owner, and the rest by controller.
    "your", "friendly", "enemy", "their", "their_side", "not_yours", "owned",
    # Which it is not: this card, the first target, or what a trigger is about.
    "other", "not_it", "not_that",
    # How it stands.
    "buffed", "stunned", "ready", "exhausted", "damaged", "mighty", "attacking", "defending", "in_combat", "alone",
    # Where it is. `seen` are the cards that this spell or ability has looked at or revealed.
    "at_battlefield", "at_your_battlefield", "in_base", "here", "elsewhere", "from_here", "there", "with_that",
    "at_destination", "in_hand", "in_trash", "in_champion_zone", "seen",
]  # fmt: skip

# The targets of a spell or ability, in the order in which its text names them.
Ordinal = Literal["it", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]
ORDINALS: tuple[Ordinal, ...] = get_args(Ordinal)
# `that` is what a trigger or replacement is about; `moved` are the cards banished or discarded so far.
Ref = Literal[Ordinal, "me", "that", "picked", "seen", "moved"]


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


class Every(Filter, frozen=True):
    """All the cards that fit. Nothing is chosen, so Deflect costs nothing."""


class Target(Filter, frozen=True):
    """Cards chosen as the item is played, and checked again as it resolves.

    With `total_might`, they stand at one location, and their might adds up to no more than that.
    """

    least: Few = 1
    most: Few = 1
    total_might: Few | None = None


class Pick(Filter, frozen=True):
    """Cards picked during resolution, as many as can be. It is no target.

    `each` goes round from the turn player; `each_from_next` and `each_other` start after you.
    """

    least: Few = 1
    most: Few = 1
    by: Literal["you", "they", "each", "each_from_next", "each_other"] = "you"


class AllBut(Term, frozen=True):
    """Each player picks `keep` of their own cards of each of the `kinds` in turn. The others are meant."""

    keep: Annotated[int, Meta(ge=1, le=99)]
    kinds: Annotated[tuple[Every, ...], Meta(min_length=1, max_length=8)]

    @property
    def picks(self) -> list[Pick]:
        picks = [Pick(**structs.asdict(kind), least=self.keep, most=self.keep, by="each") for kind in self.kinds]
        return [structs.replace(pick, words=("their", *pick.words)) for pick in picks]


class Destination(Term, frozen=True):
    """Where a target is to move, chosen as the item is played."""

    route: Literal["anywhere", "battlefield", "to_or_from_base"] = "anywhere"


Objects = Ref | Every | Target | Pick | AllBut


class MightOf(Term, frozen=True):
    """The might of a unit, or the highest among several, with `plus` added. `killed` is a killed first target."""

    what: Literal[Ref, "killed"] | Every
    plus: Number = 0


class EnergyOf(Term, frozen=True):
    """A card's printed energy cost."""

    what: Ref


class CountOf(Term, frozen=True):
    """How many cards fit."""

    what: Every


class Points(Term, frozen=True):
    """Your points, with `plus` added."""

    plus: Number = 0


# `that_many` is how many the last kill, channel or payment came to.
Tally = Literal["that_many", "my_moves", "excess_damage"]
Amount = Number | Tally | MightOf | EnergyOf | CountOf | Points


class Is(Term, frozen=True):
    """A card fits all these words."""

    what: Ref
    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=8)]


class AtLeast(Term, frozen=True):
    """An amount reaches a number."""

    amount: Amount
    number: Number = 1


class AtMost(Term, frozen=True):
    """An amount does not pass a number."""

    amount: Amount
    number: Number = 0


Fact = Literal[
    "legion", "paid_extra", "you_discarded", "enemy_died", "no_friendly_death", "opponent_near_victory",
    "opponent_has_battlefield", "opponents_turn", "their_first_turn",
]  # fmt: skip
Condition = Fact | Is | AtLeast | AtMost
