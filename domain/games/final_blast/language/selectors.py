"""The words by which a card points at players and at other cards. "You" is the card's player."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.match.core.ids import SeatId, opponent_of
from domain.match.decks.card_sets import Term

Amount = Annotated[int, Meta(ge=1, le=9999)]
Few = Annotated[int, Meta(ge=1, le=20)]
Rank = Annotated[int, Meta(ge=1, le=3)]
Kind = Literal["monster", "support", "field", "battle"]
Style = Literal["normal", "equip", "counter"]
Element = Literal["fire", "water", "earth", "wind", "thunder"]
Whose = Literal["any", "yours", "opponents"]
Whom = Literal[
    "target", "itself", "attacker", "defender", "your_fighter", "opposing_fighter",
    "your_monsters", "your_other_monsters", "opposing_monsters", "all_monsters",
]  # fmt: skip

IN_BATTLE: tuple[Whom, ...] = ("attacker", "defender", "your_fighter", "opposing_fighter")

_WHOSE: dict[Whose, str] = {"any": "", "yours": " of yours", "opponents": " of your opponent's"}
_WHOM: dict[Whom, str] = {
    "target": "the target",
    "itself": "this {}",
    "attacker": "the attacking {}",
    "defender": "the attacked {}",
    "your_fighter": "your {} in the battle",
    "opposing_fighter": "the opposing {} in the battle",
    "your_monsters": "each {} of yours",
    "your_other_monsters": "each other {} of yours",
    "opposing_monsters": "each opposing {}",
    "all_monsters": "every {}",
}


def one(noun: str) -> str:
    return f"an {noun}" if noun[0] in "AEIOU" else f"a {noun}"


def sides_of(whose: Whose, you: SeatId) -> tuple[int, ...]:
    return (you,) if whose == "yours" else (opponent_of(you),) if whose == "opponents" else (you, opponent_of(you))


class Sorted(Term, frozen=True, kw_only=True):
    """Any word that can be narrowed to monsters of one Rank, Element, Type or name."""

    rank: Rank | None = None
    element: Element | None = None
    of_type: str | None = None
    named: str | None = None

    def noun(self, count: int = 1) -> str:
        traits = (self.rank and f"Rank {self.rank}", self.element and self.element.title(), self.of_type)
        noun = " ".join([*(str(trait) for trait in traits if trait), "monster" if count == 1 else "monsters"])
        return f"{noun} named {self.named}" if self.named else noun

    def some(self, count: int) -> str:
        return one(self.noun()) if count == 1 else f"{count} {self.noun(count)}"


class Aimed(Sorted, frozen=True, kw_only=True):
    """Any word that acts on cards. On an Equip, `itself` is the monster that wears it."""

    to: Whom = "target"

    @property
    def whom(self) -> str:
        if self.to == "target" and self.noun() != "monster":
            return f"the target, if it is {self.some(1)},"
        return _WHOM[self.to].format(self.noun())


class Monster(Sorted, frozen=True):
    """The target is a monster in play."""

    whose: Whose = "any"

    def __str__(self) -> str:
        return self.some(1) + _WHOSE[self.whose]


class FallenMonster(Sorted, frozen=True):
    """The target is a monster in your Otherworld."""

    def __str__(self) -> str:
        return f"{self.some(1)} in your Otherworld"


class EquipOrField(Term, frozen=True):
    """The target is an Equip or a Field card in play, or with `only` just one of the two."""

    whose: Whose = "any"
    only: Literal["equip", "field"] | None = None

    def __str__(self) -> str:
        return one(f"{self.only.title() if self.only else 'Equip or Field'} card") + _WHOSE[self.whose]


Target = Monster | FallenMonster | EquipOrField
