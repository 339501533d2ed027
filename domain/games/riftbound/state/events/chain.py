"""Playing, the chain and priority."""

from typing import ClassVar

from msgspec import structs

from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.cards import Card
from domain.match.events import TableEvent
from domain.match.table import Link
from domain.match.table_events import Moved
from domain.match.visibility import Open, Seat


def _register(table: RiftboundTable, item: Item, words: str) -> None:
    table.next_item = item.id + 1
    table.captions[item.id] = Link(item.seat, words, item.source)


def _aim(table: RiftboundTable, item_id: int, target: Card | str) -> None:
    table.captions[item_id].targets += (target,)


class CardPlayed(Moved, frozen=True):
    item: Item

    text: ClassVar[str] = "{seat} plays {card} from {origin}."

    def sentence(self) -> str:
        origins = {"champion": "the champion zone", "trash": "the trash", "deck": "the deck"}
        return self.text.replace("{origin}", origins.get(self.was.zone, "{origin}"))

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        _register(table, self.item, self.card.name)
        table.chain.append(self.item)


class AbilityActivated(TableEvent, frozen=True):
    seat: Seat
    card: Card
    words: Open[str]
    item: Item

    text: ClassVar[str] = "{seat} activates {card} ({words})."

    def apply(self, table: RiftboundTable) -> None:
        _register(table, self.item, f"{self.card.name}: {self.words}")
        table.chain.append(self.item)


class AddAbilityUsed(TableEvent, frozen=True):
    seat: Seat
    card: Card

    text: ClassVar[str] = "{seat} uses {card}, which resolves at once."

    def apply(self, table: RiftboundTable) -> None:
        table.acts += 1
        table.note_action()


class AbilityTriggered(TableEvent, frozen=True):
    seat: Seat
    card: Card
    words: Open[str]
    item: Item

    text: ClassVar[str] = "{card} triggers for {seat} ({words})."

    def apply(self, table: RiftboundTable) -> None:
        _register(table, self.item, f"{self.card.name}: {self.words}")
        table.triggered.append(self.item)


class OnItem(TableEvent, frozen=True):
    """Something about a chain item: its controller, its source and its number."""

    seat: Seat
    card: Card
    link: Open[int]


class TriggerStacked(OnItem, frozen=True):
    text: ClassVar[str] = "{seat} puts the trigger of {card} on the chain."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.chain += [item for item in table.triggered if item.id == self.link]
        table.triggered = [item for item in table.triggered if item.id != self.link]


class UseCounted(TableEvent, frozen=True):
    seat: Seat
    card: Card
    of: Open[str]
    rank: Open[int]

    text: ClassVar[str] = "That ability of {card} is used up for {seat} this turn."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.used.add((self.card.id, self.of, self.rank, self.seat))


class Accelerated(OnItem, frozen=True):
    text: ClassVar[str] = "{seat} chooses to accelerate {card}."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, accelerated=True)


class ExtraCostChosen(OnItem, frozen=True):
    times: Open[int]

    text: ClassVar[str] = "{seat} takes on the extra cost of {card}."

    def sentence(self) -> str:
        return self.text if self.times == 1 else self.text[:-1] + " {times} times."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, extra=self.times)


class TargetChosen(OnItem, frozen=True):
    slot: Open[int]
    target: Card

    text: ClassVar[str] = "{card} targets {target}."

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.amend(self.link, targets=(*item.targets, (self.slot, self.target.id)))
        _aim(table, self.link, self.target)


class DamageShared(OnItem, frozen=True):
    target: Card
    amount: Open[int]

    text: ClassVar[str] = "{card} is to deal {amount} of its damage to {target}."

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.amend(self.link, shares=(*item.shares, (self.target.id, self.amount)))


class DestinationChosen(OnItem, frozen=True):
    at: Open[int]
    place: Open[str]

    text: ClassVar[str] = "The destination for {card} is {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, destination=self.at)
        _aim(table, self.link, self.place)


class EntryChosen(OnItem, frozen=True):
    at: Open[int]
    place: Open[str]

    text: ClassVar[str] = "{card} is to enter at {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, enters_at=self.at)


class OpponentChosen(OnItem, frozen=True):
    opponent: Seat

    text: ClassVar[str] = "{card} targets {opponent}."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, they=self.opponent)


class ChoicesReopened(OnItem, frozen=True):
    text: ClassVar[str] = "{seat} makes new choices for {card}."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, targets=(), shares=(), destination=None)
        table.captions[self.link].targets = ()


class CostWorkedOut(OnItem, frozen=True):
    price: Open[str]
    sums: Open[str]
    ability: Open[bool] = False

    text: ClassVar[str] = "{card} costs {price}: {sums}."

    def sentence(self) -> str:
        return "The ability of " * self.ability + self.text


class ItemFinalized(OnItem, frozen=True):
    """`ordinal` says which of its player's cards of the turn it is, and is 0 for an ability."""

    ordinal: Open[int] = 0
    bonus: Open[int] = 0

    text: ClassVar[str] = "{card} is finalized on the chain."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return self.text if self.ordinal else "The ability of {card} is finalized on the chain."

    def apply(self, table: RiftboundTable) -> None:
        table.amend(self.link, pending=False, ordinal=self.ordinal, bonus=self.bonus)
        if table.opener is None and (opener := table.item(self.link)):
            table.opener = opener
            if table.showdown and opener.kind != "trigger":
                table.showdown.initial = False
        table.priority = None
        table.acts += 1
        if self.ordinal:
            table.played[self.seat] = self.ordinal
            table.touch()


class ItemWithdrawn(OnItem, frozen=True):
    reason: Open[str]
    ability: Open[bool] = False

    text: ClassVar[str] = "{card} comes off the chain: {reason}."

    def sentence(self) -> str:
        return "The ability of " * self.ability + self.text

    def apply(self, table: RiftboundTable) -> None:
        table.unchain(self.link)


class ItemResolved(OnItem, frozen=True):
    ability: Open[bool] = False

    text: ClassVar[str] = "{seat}'s {card} resolves."

    def sentence(self) -> str:
        return "The ability of {seat}'s {card} resolves." if self.ability else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.unchain(self.link)
        table.priority = None


class ItemCountered(OnItem, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} is countered."

    def apply(self, table: RiftboundTable) -> None:
        table.unchain(self.link)
        table.priority = None


class TargetLost(TableEvent, frozen=True):
    card: Card
    reason: Open[str]

    text: ClassVar[str] = "{card} has lost a target: {reason}."


class ItemFizzled(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} has no target left, and does nothing."


class CardsPicked(TableEvent, frozen=True):
    seat: Seat
    source: Card
    cards: tuple[Card, ...]

    text: ClassVar[str] = "For {source}, {seat} picks {cards}."


class WayChosen(TableEvent, frozen=True):
    seat: Seat
    card: Card
    way: Open[str]

    text: ClassVar[str] = "For {card}, {seat} chooses: {way}."


class EffectCreated(TableEvent, frozen=True):
    seat: Seat
    card: Card
    words: Open[str]
    item: Item

    text: ClassVar[str] = "{card} leaves an effect in force for {seat} ({words})."

    def apply(self, table: RiftboundTable) -> None:
        table.lasting.append(structs.replace(self.item, id=table.next_item))
        table.next_item += 1
        table.touch(abilities=True)


class EffectEnded(OnItem, frozen=True):
    text: ClassVar[str] = "The effect of {card} is over."

    def apply(self, table: RiftboundTable) -> None:
        table.lasting = [item for item in table.lasting if item.id != self.link]
        table.touch(abilities=True)


class PriorityGained(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has priority."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.priority = self.seat
        table.passed.clear()
        table.settle()


class PriorityPassed(TableEvent, frozen=True):
    """`to` is nobody once all have passed."""

    seat: Seat
    to: Seat | None

    text: ClassVar[str] = "{seat} passes priority to {to}."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return "{seat} passes priority, as all now have." if self.to is None else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.priority = self.to
        table.passed.add(self.seat)


class ChainEmptied(TableEvent, frozen=True):
    text: ClassVar[str] = "The chain is empty."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.opener = table.priority = None
        table.settle()


class PlayerInvited(TableEvent, frozen=True):
    seat: Seat
    guest: Seat

    text: ClassVar[str] = "{seat} invites {guest} to act."


class InvitationDeclined(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} declines the invitation."


class InvitationAccepted(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has acted, and takes part in the rest of the showdown."

    def apply(self, table: RiftboundTable) -> None:
        table.running.guests.append(self.seat)
        table.note_action()
