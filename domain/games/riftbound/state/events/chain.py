"""Playing, the chain and priority."""

from typing import ClassVar

from msgspec import structs

from domain.games.riftbound.format1.items import ACCELERATING, ITS_EXTRA_COST, Item, chain_item_of
from domain.games.riftbound.format1.numbering import numbered_path
from domain.games.riftbound.state.context import Choices, Extra, Memory
from domain.games.riftbound.state.items import ChainItem, LastingEffect
from domain.games.riftbound.state.table import OUT_OF_PLAY, RiftboundTable
from domain.match.core.events import Bookkeeping, TableEvent, Wording
from domain.match.table.cards import Card
from domain.match.table.events import Moved
from domain.match.table.hidden_information import Open, Seat
from domain.match.table.table import Link


def _register(table: RiftboundTable, item: ChainItem, words: str) -> None:
    table.next_item = item.id + 1
    table.captions[item.id] = Link(item.seat, words, item.source)


def _aim(table: RiftboundTable, item_id: int, target: Card | str) -> None:
    table.captions[item_id].targets += (target,)


class CardPlayed(Moved, frozen=True):
    item: Bookkeeping[Item | None] = None
    chain_item: Bookkeeping[ChainItem | None] = None

    text: ClassVar[str] = "{seat} plays {card} from {origin}."

    def sentence(self) -> str:
        origins = {"champion": "the champion zone", "trash": "the trash", "deck": "the deck", "on_chain": "the chain"}
        return self.text.replace("{origin}", origins.get(self.was.zone, "{origin}"))

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        item = chain_item_of(self.chain_item, self.item)
        _register(table, item, self.card.name)
        table.chain.append(item)


class TokenCreated(TableEvent, frozen=True):
    seat: Seat
    card: Card
    chain_item: Bookkeeping[ChainItem]

    text: ClassVar[str] = "{seat} puts a {card} token on the chain, to be played."
    minor: ClassVar[bool] = True
    bookkeeping: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.put(self.card)
        _register(table, self.chain_item, self.card.name)
        table.chain.append(self.chain_item)


class AbilityActivated(TableEvent, frozen=True):
    seat: Seat
    card: Card
    words: Open[Wording[str]]
    item: Bookkeeping[Item | None] = None
    chain_item: Bookkeeping[ChainItem | None] = None

    text: ClassVar[str] = "{seat} activates {card} ({words})."

    def apply(self, table: RiftboundTable) -> None:
        item = chain_item_of(self.chain_item, self.item)
        _register(table, item, f"{self.card.name}: {self.words}")
        table.chain.append(item)


class AddAbilityUsed(TableEvent, frozen=True):
    seat: Seat
    card: Card

    text: ClassVar[str] = "{seat} uses {card}, which resolves at once."

    def apply(self, table: RiftboundTable) -> None:
        table.acts += 1
        table.record("activated", self.card, self.seat)
        table.note_action()


class AbilityTriggered(TableEvent, frozen=True):
    seat: Seat
    card: Card
    words: Open[Wording[str]]
    item: Bookkeeping[Item | None] = None
    chain_item: Bookkeeping[ChainItem | None] = None

    text: ClassVar[str] = "{card} triggers for {seat} ({words})."

    def apply(self, table: RiftboundTable) -> None:
        item = chain_item_of(self.chain_item, self.item)
        _register(table, item, f"{self.card.name}: {self.words}")
        table.triggered.append(item)


class OnItem(TableEvent, frozen=True):
    """Something about a chain item: its controller, its source and its number."""

    seat: Seat
    card: Card
    link: Open[Bookkeeping[int]]


class TriggerStacked(OnItem, frozen=True):
    text: ClassVar[str] = "{seat} puts the trigger of {card} on the chain."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.chain += [item for item in table.triggered if item.id == self.link]
        table.triggered = [item for item in table.triggered if item.id != self.link]


class UseCounted(TableEvent, frozen=True):
    """The line is the one at `path` in the card named `of`."""

    seat: Seat
    card: Card
    of: Open[str]
    rank: Open[Bookkeeping[int]] = 0
    path: Open[Bookkeeping[str]] = ""

    text: ClassVar[str] = "That ability of {card} is used up for {seat} this turn."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.used.add((self.card.id, self.of, self.path or numbered_path(self.of, self.rank), self.seat))


def _take_on(table: RiftboundTable, link: int, extra: Extra, repeats: bool = False) -> None:
    if item := table.item(link):
        item = item.with_context(item.context.with_terms(extras=(*item.context.terms.extras, extra)))
        table.update(item.repeated() if repeats else item)


class Accelerated(OnItem, frozen=True):
    text: ClassVar[str] = "{seat} chooses to accelerate {card}."

    def apply(self, table: RiftboundTable) -> None:
        _take_on(table, self.link, ACCELERATING)


class ExtraCostChosen(OnItem, frozen=True):
    times: Open[int]
    extra: Bookkeeping[Extra | None] = None
    repeats: Open[bool] = False

    text: ClassVar[str] = "{seat} takes on the extra cost of {card}."

    def sentence(self) -> str:
        if self.repeats:
            return "{seat} takes on a Repeat cost, so {card} will run once more."
        return self.text if self.times == 1 else self.text[:-1] + " {times} times."

    def apply(self, table: RiftboundTable) -> None:
        _take_on(table, self.link, self.extra or Extra(self.card.name, ITS_EXTRA_COST, self.times), self.repeats)


class PayerChosen(OnItem, frozen=True):
    payer: Card

    text: ClassVar[str] = "{seat} will pay for {card} with {payer}."

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.update(item.with_context(item.context.remembering(paid=(self.payer.id,))))


class MemoryKept(OnItem, frozen=True):
    """What was done as a card was played stays known to it."""

    memory: Bookkeeping[Memory]

    text: ClassVar[str] = "{card} keeps in mind what was done as it was played."
    minor: ClassVar[bool] = True
    bookkeeping: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.update(item.with_context(structs.replace(item.context, memory=self.memory)))


class ForRun(OnItem, frozen=True, kw_only=True):
    """A choice for one run of an item. The first is 0, and each Repeat adds another."""

    run: Open[int] = 0

    def changed(self, choices: Choices) -> Choices:
        raise NotImplementedError

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.update(item.with_choices(self.run, self.changed(item.runs[self.run])))


class ModeChosen(ForRun, frozen=True):
    mode: Open[str]

    text: ClassVar[str] = "For {card}, {seat} chooses the mode: {mode}."

    def changed(self, choices: Choices) -> Choices:
        return choices.with_mode(self.mode)

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        _aim(table, self.link, self.mode)


class TargetChosen(ForRun, frozen=True):
    slot: Open[int]
    target: Card

    text: ClassVar[str] = "{card} targets {target}."

    def sentence(self) -> str:
        return "{card} targets the ability of {target}." if self.target.id < 0 else self.text

    def changed(self, choices: Choices) -> Choices:
        return choices.with_target(self.slot, self.target.id)

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        _aim(table, self.link, self.target)
        # A play's targets are recorded as it is finalized, and new choices as they are made.
        if (item := table.item(self.link)) and not item.pending and self.target.id in table.cards:
            table.record("targeted", table.cards[self.target.id], self.seat, through=item)
            table.touch_conditions()


class DamageShared(ForRun, frozen=True):
    target: Card
    amount: Open[int]

    text: ClassVar[str] = "{card} is to deal {amount} of its damage to {target}."

    def changed(self, choices: Choices) -> Choices:
        return structs.replace(choices, shares=(*choices.shares, (self.target.id, self.amount)))


class DestinationChosen(ForRun, frozen=True):
    at: Open[int]
    place: Open[str]
    number: Open[int] = 0

    text: ClassVar[str] = "The destination for {card} is {place}."

    def changed(self, choices: Choices) -> Choices:
        return choices.with_destination(self.number, self.at)

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        _aim(table, self.link, self.place)


class EntryChosen(OnItem, frozen=True):
    at: Open[int]
    place: Open[str]

    text: ClassVar[str] = "{card} is to enter at {place}."

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.update(item.with_context(item.context.with_terms(enters_at=self.at)))


class TokenEntryChosen(EntryChosen, frozen=True):
    """A token's own play says where it entered."""

    bookkeeping: ClassVar[bool] = True


class OpponentChosen(ForRun, frozen=True):
    opponent: Seat

    text: ClassVar[str] = "{card} targets {opponent}."

    def changed(self, choices: Choices) -> Choices:
        return structs.replace(choices, player=self.opponent)


class ChoicesReopened(OnItem, frozen=True):
    text: ClassVar[str] = "{seat} makes new choices for {card}."

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.update(item.unchosen())
        table.captions[self.link].targets = ()


class CostWorkedOut(OnItem, frozen=True):
    price: Open[Wording[str]]
    sums: Open[Wording[str]]
    ability: Open[bool] = False

    text: ClassVar[str] = "{card} costs {price}: {sums}."

    def sentence(self) -> str:
        return f"The ability of {self.text}" if self.ability else self.text


class ItemFinalized(OnItem, frozen=True):
    """`ordinal` says which of its player's cards of the turn it is, and is 0 for an ability."""

    ordinal: Open[int] = 0
    bonus: Open[int] = 0
    energy_spent: Open[Bookkeeping[int]] = 0

    text: ClassVar[str] = "{card} is finalized on the chain."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return self.text if self.ordinal else "The ability of {card} is finalized on the chain."

    def apply(self, table: RiftboundTable) -> None:
        table.priority = None
        table.acts += 1
        if (item := table.item(self.link)) is None:
            return
        context = item.context
        if self.bonus or self.energy_spent:
            context = context.with_terms(bonus=self.bonus, energy_spent=self.energy_spent)
        item = ChainItem(id=item.id, kind=item.kind, context=context, pending=False, repeats=item.repeats)
        table.update(item)
        if table.opener is None:
            table.opener = item
            if table.showdown and item.kind != "trigger":
                table.showdown.initial = False
        if item.kind == "card":
            table.played_on[item.source.id] = context.terms
        if item.kind != "trigger":
            table.record("played" if item.kind == "card" else "activated", item.source, self.seat, self.energy_spent)
        for card_id in item.targets:
            if card_id in table.cards and table.cards[card_id].zone not in OUT_OF_PLAY:
                table.record("targeted", table.cards[card_id], self.seat, through=item)
        table.touch_conditions()


class ItemWithdrawn(OnItem, frozen=True):
    reason: Open[Wording[str]]
    ability: Open[bool] = False

    text: ClassVar[str] = "{card} comes off the chain: {reason}."

    def sentence(self) -> str:
        return f"The ability of {self.text}" if self.ability else self.text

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
    ability: Open[Bookkeeping[bool]] = False

    text: ClassVar[str] = "{seat}'s {card} is countered."

    def sentence(self) -> str:
        return "The ability of {seat}'s {card} is countered." if self.ability else self.text

    def apply(self, table: RiftboundTable) -> None:
        for index, record in enumerate(table.records):
            if record.deed == "played" and record.card and record.card.id == self.card.id and not self.ability:
                table.records[index] = structs.replace(record, countered=True)
        table.unchain(self.link)
        table.priority = None


class TargetLost(TableEvent, frozen=True):
    card: Card
    reason: Open[Wording[str]]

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
    words: Open[Wording[str]]
    item: Bookkeeping[Item | None] = None
    effect: Bookkeeping[LastingEffect | None] = None

    text: ClassVar[str] = "{card} leaves an effect in force for {seat} ({words})."

    def apply(self, table: RiftboundTable) -> None:
        effect = self.item.lasting_effect() if self.item else self.effect
        assert effect is not None
        table.lasting.append(structs.replace(effect, id=table.next_item))
        table.next_item += 1
        table.touch(abilities=True)


class EffectUsed(OnItem, frozen=True):
    left: Open[int]

    text: ClassVar[str] = "The effect of {card} has applied, and has {left} more to go."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.lasting = [
            structs.replace(effect, uses=self.left) if effect.id == self.link else effect for effect in table.lasting
        ]
        table.touch(abilities=True)


class EffectEnded(OnItem, frozen=True):
    text: ClassVar[str] = "The effect of {card} is over."

    def apply(self, table: RiftboundTable) -> None:
        table.lasting = [effect for effect in table.lasting if effect.id != self.link]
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
