"""The written position that a scenario starts from. Each game adds its sides and facts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, get_args

from msgspec import Meta, Struct, field

from domain.match.core.ids import SeatId, seat_lettered
from domain.match.core.names import plain
from domain.match.table.cards import Card

Letter = Literal["A", "B", "C", "D"]
Count = Annotated[int, Meta(ge=0, le=500)]


class Written(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Any part of a position."""


class Piece(Written, frozen=True, kw_only=True):
    """A card in a position. A scenario may write just its name, `2x Name` or `Name as alias`."""

    card: str
    alias: str = field(name="as", default="")


def letter_of(seat: SeatId) -> Letter:
    letter: Letter = get_args(Letter)[seat]
    return letter


def pieces_of(cards: Iterable[Card]) -> tuple[Piece, ...]:
    return tuple(Piece(card=card.name) for card in cards)


class Position(Written, frozen=True, kw_only=True):
    """A game's subclass adds a field for each seat, named `A` to `D`."""

    turn: Annotated[int, Meta(ge=1, le=1000)] = 3
    active: Letter = "A"

    # The word that a zone's cards may be written without: under `runes`, 'Calm' is a Calm Rune.
    nouns: ClassVar[Mapping[str, str]] = {}
    # The field of a side that holds its cards in play.
    in_play: ClassVar[str]

    @classmethod
    def zone_meant(cls, key: str, find_card: Callable[[str], Any]) -> tuple[str, dict[str, Any]] | None:
        """The field that a writer means by a key which a side lacks, and the facts that the key gives its cards."""
        return (cls.in_play, {}) if plain(key) in ("board", "battlefield", "in play", "units", "creatures") else None

    @classmethod
    def completed(
        cls, written: dict[str, Any], steps: Sequence[str], find_card: Callable[[str], Any]
    ) -> dict[str, Any]:
        """A written position with whatever its steps take for granted."""
        return written

    @property
    def active_seat(self) -> SeatId:
        return seat_lettered(self.active)
