"""The three kinds of number that a match is full of. They are plain integers, which the type checker keeps apart."""

from collections.abc import Iterable, Iterator
from typing import NewType, TypeVar, cast

from domain.match.core.names import LETTERS

T = TypeVar("T")

# A seat's number, from 0.
SeatId = NewType("SeatId", int)
# A card's id during one stay in one zone, from 1.
CardId = NewType("CardId", int)
# An event's place in its match's log, from 1.
EventPosition = NewType("EventPosition", int)

NO_CARD = CardId(0)
NO_EVENT = EventPosition(0)

_SEATS = tuple(map(SeatId, range(len(LETTERS))))
FIRST_SEAT, SECOND_SEAT = BOTH_SEATS = _SEATS[:2]


def all_seats(count: int) -> tuple[SeatId, ...]:
    return _SEATS[:count]


def opponent_of(seat: SeatId) -> SeatId:
    """In a game of two."""
    return _SEATS[1 - seat]


def seat_lettered(letter: str) -> SeatId:
    return _SEATS[LETTERS.index(letter)]


def with_seats(items: Iterable[T]) -> Iterator[tuple[SeatId, T]]:
    """`enumerate`, for one item of each seat."""
    return cast("Iterator[tuple[SeatId, T]]", enumerate(items))


def with_positions(events: Iterable[T], first: int = 1) -> Iterator[tuple[EventPosition, T]]:
    """`enumerate`, for the events of a log from the position `first`."""
    return cast("Iterator[tuple[EventPosition, T]]", enumerate(events, first))
