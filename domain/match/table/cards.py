"""Cards on the table, the zones that hold them, and who may know them."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct, structs

from domain.match.core.ids import CardId, SeatId

# `Card.seen` is a bit mask. Bits 0 to 3 are the seats that may know the card's face.
EVERYONE = 16
FACE_DOWN = 32  # everyone can point at the card, without knowing what it is


class Zone(Struct, frozen=True):
    """A kind of zone. Each seat has its own, unless it is shared. The top of a pile is its end."""

    name: str
    privacy: Literal["secret", "private", "public"]
    shared: bool = False
    ordered: bool = False


class Card(Struct, frozen=True, array_like=True, gc=False):
    """A card during one stay in one zone.

    Each move and each shuffle gives it a new id, so no id leads through a hidden zone.
    `seat` is whose zone it lies in or, in a shared zone, who put it there.
    """

    id: CardId
    name: str
    owner: SeatId
    zone: str
    seat: SeatId
    seen: int
    token: bool = False

    def shown_to(self, seat: SeatId) -> "Card":
        """The card as named by an option or an event of a private look."""
        return structs.replace(self, seen=self.seen | 1 << seat)

    def revealed(self) -> "Card":
        """The card as named by an event that shows it to everyone."""
        return structs.replace(self, seen=self.seen | EVERYONE)


def cards_in(value: Any) -> Iterator[Card]:
    """The cards that an event names."""
    for field in value if type(value) is tuple else structs.astuple(value):
        if type(field) is Card:
            yield field
        elif type(field) is tuple:
            yield from cards_in(field)


class Part(Struct, frozen=True, array_like=True, gc=False):
    """One term in the sum behind a figure. `source` is a card's name, or a word such as 'printed'."""

    amount: int
    source: str
    note: str = ""


class Figure(Struct, frozen=True, array_like=True, gc=False):
    """A derived figure of a card, with its arithmetic. The first part is the base."""

    name: str
    value: int
    parts: tuple[Part, ...] = ()

    def __str__(self) -> str:
        if len(self.parts) < 2:
            return f"{self.name} {self.value}"
        base, *changes = self.parts
        terms = [f"{base.amount} {base.source}"]
        for part in changes:
            terms.append(f"{part.amount:+} from {part.source}" + (f", {part.note}" if part.note else ""))
        return f"{self.name} {self.value} = {', '.join(terms)}"
