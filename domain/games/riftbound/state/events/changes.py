"""What changes a permanent's traits and states, and what a card keeps in mind."""

from typing import ClassVar

from domain.games.riftbound.language.moments import Deed
from domain.games.riftbound.state.records import Change, Record, Traits
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.core.events import Bookkeeping, TableEvent, Wording
from domain.match.core.ids import NO_CARD, CardId
from domain.match.table.cards import Card
from domain.match.table.hidden_information import Open, Seat


class CardChanged(TableEvent, frozen=True):
    """An effect begins to apply to a permanent. The layers then work out what follows from it."""

    card: Card
    source: Open[str]
    words: Open[Wording[str]]
    change: Open[Change]

    text: ClassVar[str] = "By {source}, {card} {words}."

    def apply(self, table: RiftboundTable) -> None:
        changes = table.edit(self.card).changes
        claims = self.change.controller is not None and self.change.until != "ever"
        if claims and all(change.controller is None for change in changes):
            # Control goes back to here once every later claim has ended.
            changes.append(Change("", "ever", controller=self.card.seat))
        changes.append(self.change)


class ChangesEnded(TableEvent, frozen=True):
    card: Card
    source: Open[str]
    tied_to: Bookkeeping[CardId]

    text: ClassVar[str] = "What {source} did to {card} ends."

    def apply(self, table: RiftboundTable) -> None:
        status = table.edit(self.card)
        status.changes = [change for change in status.changes if change.tied_to != self.tied_to]


class AlterationsUndone(TableEvent, frozen=True):
    """A judge's correction. Control goes back to whoever had it before any that was for a time."""

    card: Card

    text: ClassVar[str] = "{card} is again what is printed on it."

    def apply(self, table: RiftboundTable) -> None:
        status = table.edit(self.card)
        status.changes = [change for change in status.changes if change.might or change.keyword or not change.source]


class TraitsChanged(TableEvent, frozen=True):
    """Recorded so that a frame needs no rule to show them."""

    card: Card
    traits: Open[Traits]
    words: Open[Wording[str]]

    text: ClassVar[str] = "{card} is now {words}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.traits[self.card.id] = self.traits
        if "unit" not in self.traits.kinds and self.card.id in table.figures:
            del table.figures[self.card.id]
            status = table.status[self.card.id]
            status.damage, status.buffs, status.stunned, status.role = 0, 0, False, ""
        table.touch(abilities=True)


class EmpowermentChanged(TableEvent, frozen=True):
    """`times` is how often the card is now empowered."""

    card: Card
    times: Open[int]
    rises: Open[bool] = True

    text: ClassVar[str] = "{card} is empowered."

    def sentence(self) -> str:
        if not self.rises:
            return "{card} is disempowered."
        return self.text if self.times == 1 else "{card} is empowered, {times} times in all."

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).empowered = self.times


class GearDetached(TableEvent, frozen=True):
    card: Card
    wearer: Card

    text: ClassVar[str] = "{card} is detached from {wearer}."

    def apply(self, table: RiftboundTable) -> None:
        table.status[self.card.id].attached_to = NO_CARD
        table.touch(abilities=True)


class DamageOrderChosen(TableEvent, frozen=True):
    seat: Seat
    card: Card
    prevents_first: Open[bool]

    text: ClassVar[str] = "For the next damage to {card}, {seat} has prevention apply first."

    def sentence(self) -> str:
        return self.text if self.prevents_first else self.text.replace("first", "last")

    def apply(self, table: RiftboundTable) -> None:
        table.status[self.card.id].prevents_first = self.prevents_first


class NameChosen(TableEvent, frozen=True):
    seat: Seat
    card: Card
    name: Open[str]

    text: ClassVar[str] = "For {card}, {seat} names {name}."

    def apply(self, table: RiftboundTable) -> None:
        table.named[self.card.id] = self.name
        table.touch()


class CardsLinked(TableEvent, frozen=True):
    """`keeper` is the id of the card that they were banished with, which may have left since."""

    source: Open[str]
    cards: tuple[Card, ...]
    keeper: Bookkeeping[CardId]

    text: ClassVar[str] = "Banished with {source}: {cards}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.linked[self.keeper] = (*table.linked.get(self.keeper, ()), *(card.id for card in self.cards))
        table.touch()


class CardCeased(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} was created for a time, and ceases to exist."

    def apply(self, table: RiftboundTable) -> None:
        table.take(self.card)


class DeedRecorded(TableEvent, frozen=True):
    """What a scenario's position says has happened earlier in the turn."""

    seat: Seat
    deed: Open[Deed]
    record: Record

    text: ClassVar[str] = "Earlier this turn, for {seat}: {deed}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.records.append(self.record)
        table.touch()
