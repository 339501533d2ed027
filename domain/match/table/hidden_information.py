"""Redaction: the one place that decides what a viewer learns from an event.

A field of an event is closed to all but the all-seeing view unless its type says otherwise:

    Open[T]     everyone
    Seat        everyone; a seat's number, narrated by name
    Own[T]      the event's `seat`
    Card        whoever `Card.seen` names; the others learn only its zone
    Sealed[T]   nobody, not even a judge
"""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from msgspec import Struct

from domain.match.core.events import Event
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import EVERYONE, FACE_DOWN, Card

T = TypeVar("T")
Open = Annotated[T, "open"]
Own = Annotated[T, "own"]
Sealed = Annotated[T, "sealed"]
Seat = Annotated[SeatId, "seat"]

Access = Literal["open", "seat", "card", "own", "closed"]


class Viewer(Struct, frozen=True):
    """Whose knowledge a view is cut to. While the `seed_waits`, it stays secret though the match is over."""

    seat: SeatId | None = None
    everything: bool = False
    seed_waits: bool = False

    @property
    def mask(self) -> int:
        """The bits of `Card.seen` that show a card to this viewer, short of seeing everything."""
        return EVERYONE if self.seat is None else EVERYONE | 1 << self.seat

    def knows(self, card: Card) -> bool:
        if self.everything or card.seen & EVERYONE:
            return True
        return self.seat is not None and bool(card.seen >> self.seat & 1)


PUBLIC = Viewer()
JUDGE = Viewer(everything=True)


class SeenCard(Struct, omit_defaults=True):
    """A card as one viewer knows it."""

    zone: str
    seat: SeatId
    id: CardId | None = None
    name: str | None = None

    def __str__(self) -> str:
        return self.name or ("a card" if self.id is None else "a face-down card")


def seen_card(card: Card, viewer: Viewer) -> SeenCard:
    if viewer.knows(card):
        return SeenCard(card.zone, card.seat, card.id, card.name)
    return SeenCard(card.zone, card.seat, card.id if card.seen & FACE_DOWN else None)


def marks_of(hint: Any) -> Iterator[object]:
    if hint is Card:
        yield "card"
    elif get_origin(hint) is Annotated:
        inner, *marks = get_args(hint)
        yield from marks
        yield from marks_of(inner)
    else:
        for argument in get_args(hint):
            yield from marks_of(argument)


@cache
def access_of(event_type: type[Struct]) -> tuple[tuple[str, Access], ...]:
    """Each field that somebody may see, with who that is. The narrowest mark wins."""
    hints = get_type_hints(event_type, include_extras=True)
    narrowest_first: tuple[Access, ...] = ("own", "card", "seat", "open")
    fields: list[tuple[str, Access]] = []
    for name in event_type.__struct_fields__:
        marks = list(marks_of(hints[name]))
        if name not in ("cause", "rule", "rule_number") and "sealed" not in marks:
            fields.append((name, next((mark for mark in narrowest_first if mark in marks), "closed")))
    return tuple(fields)


def _masked(value: Any, viewer: Viewer) -> Any:
    if type(value) is Card:
        return seen_card(value, viewer)
    if type(value) is tuple:
        return tuple([_masked(item, viewer) for item in value])
    return value


@cache
def _fields_for(event_type: type[Event], everything: bool, own: bool) -> tuple[tuple[str, bool], ...]:
    """The fields that such a viewer may know, and whether each can hold cards."""
    hints = get_type_hints(event_type, include_extras=True)
    return tuple(
        (name, "card" in marks_of(hints[name]))
        for name, access in access_of(event_type)
        if everything or (access != "closed" and (access != "own" or own))
    )


def redact(event: Event, viewer: Viewer) -> dict[str, Any]:
    """The fields of an event that the viewer may know. The rest are absent."""
    if viewer.seed_waits and event.type == "seed_revealed":
        return {}
    own = viewer.seat is not None and getattr(event, "seat", None) == viewer.seat
    data = {}
    for name, has_cards in _fields_for(type(event), viewer.everything, own):
        data[name] = _masked(getattr(event, name), viewer) if has_cards else getattr(event, name)
    return data
