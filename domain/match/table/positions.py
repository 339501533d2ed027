"""The written position that a scenario starts from. Each game adds its sides and facts."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from domain.match.core.names import LETTERS
from domain.match.table.cards import Card

Letter = Literal["A", "B", "C", "D"]
Count = Annotated[int, Meta(ge=0, le=500)]


class Written(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Any part of a position."""


class Piece(Written, frozen=True, kw_only=True):
    """A card in a position. A scenario may write just its name, `2x Name` or `Name as alias`."""

    card: str
    alias: str = field(name="as", default="")


def letter_of(seat: int) -> Letter:
    letter: Letter = get_args(Letter)[seat]
    return letter


def pieces_of(cards: Iterable[Card]) -> tuple[Piece, ...]:
    return tuple(Piece(card=card.name) for card in cards)


class Position(Written, frozen=True, kw_only=True):
    """A game's subclass adds a field for each seat, named `A` to `D`."""

    turn: Annotated[int, Meta(ge=1, le=1000)] = 3
    active: Letter = "A"

    @property
    def active_seat(self) -> int:
        return LETTERS.index(self.active)
