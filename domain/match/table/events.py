"""Events that happen at the table of any card game."""

from typing import Any, ClassVar

from domain.match.core.events import TableEvent
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card, Figure
from domain.match.table.hidden_information import Open, Seat
from domain.match.table.table import Table


class Arrival(TableEvent, frozen=True, kw_only=True):
    bottom: Open[bool] = False


class Moved(Arrival, frozen=True):
    """A card changes zone. Each game names its own moves in subclasses.

    Sentences may use `{seat}`, `{zone}` and `{origin}`, and `{card}` names the card for a
    viewer who knew it on either side of the move.
    """

    was: Card
    card: Card

    def apply(self, table: Any) -> None:
        table.move(self.was, self.card, self.bottom)


class CardDrawn(Moved, frozen=True):
    text: ClassVar[str] = "{seat} draws {card} from the {origin}."

    def apply(self, table: Any) -> None:
        table.move(self.was, self.card, self.bottom)
        table.note("drawn", self.card)


class CardDiscarded(Moved, frozen=True):
    text: ClassVar[str] = "{seat} discards {card} to the {zone}."

    def apply(self, table: Any) -> None:
        table.move(self.was, self.card, self.bottom)
        table.note("discarded", self.card)


class CardReturned(Moved, frozen=True):
    text: ClassVar[str] = "{card} returns to {seat}'s {zone}."


class CardRelocated(Moved, frozen=True):
    text: ClassVar[str] = "The judge moves {card} from the {origin} to {seat}'s {zone}."


class CardPlaced(TableEvent, frozen=True):
    """A card of a scenario's position."""

    seat: Seat
    card: Card
    zone: Open[str]
    alias: str = ""

    text: ClassVar[str] = "{card} starts in {seat}'s {zone}."

    def apply(self, table: Table) -> None:
        table.put(self.card)


class DeckPresented(TableEvent, frozen=True):
    seat: Seat
    zone: Open[str]
    count: Open[int]
    names: tuple[str, ...]

    text: ClassVar[str] = "{seat} presents {count} cards as their {zone}."

    def apply(self, table: Table) -> None:
        table.stack(self.zone, self.seat, self.names)


class CardsRevealed(TableEvent, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]

    text: ClassVar[str] = "{seat} reveals {cards}."


class CardsLookedAt(TableEvent, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]

    text: ClassVar[str] = "{seat} looks at {cards}."


class Reordered(TableEvent, frozen=True):
    """Some cards of a deck change places among themselves, and keep their ids."""

    def mixed_for(self, seat: SeatId | None) -> tuple[CardId, ...]:
        """The ids of the cards whose new order this seat, or else the public, does not learn."""
        raise NotImplementedError


class FiguresChanged(TableEvent, frozen=True):
    """Derived figures are recorded, so that a frame needs no rule to show them."""

    card: Card
    figures: Open[tuple[Figure, ...]]

    text: ClassVar[str] = "{card} has {figures}."
    bookkeeping: ClassVar[bool] = True
    minor: ClassVar[bool] = True

    def apply(self, table: Table) -> None:
        recorded = table.figures.setdefault(self.card.id, {})
        for figure in self.figures:
            recorded[figure.name] = figure


class TurnStarted(TableEvent, frozen=True):
    turn: Open[int]
    seat: Seat

    text: ClassVar[str] = "Turn {turn}: {seat} to play."

    def apply(self, table: Table) -> None:
        table.start_turn(self.turn, self.seat)


class SeatLeft(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} is out of the game."

    def apply(self, table: Table) -> None:
        table.out.append(self.seat)
