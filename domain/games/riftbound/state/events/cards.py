"""What happens to cards and permanents."""

from typing import ClassVar

from msgspec import structs

from domain.games.riftbound.state.records import Change, Status
from domain.games.riftbound.state.table import RiftboundTable, Span
from domain.match.core.events import Bookkeeping, TableEvent, Wording
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.events import Moved, Reordered
from domain.match.table.hidden_information import Open, Seat


def _note_entry(table: RiftboundTable, on_chain: CardId, card: Card) -> None:
    """From now on, the record of a play is of the permanent, and says where it was played to."""
    terms = table.played_on.get(on_chain)
    at = terms.enters_at if terms and terms.enters_at is not None else table.status[card.id].at
    for index in reversed(range(len(table.records))):
        record = table.records[index]
        if record.deed == "played" and record.card and record.card.id == on_chain:
            table.records[index] = structs.replace(record, card=card, at=at)
            return


class PermanentEntered(Moved, frozen=True):
    at: Open[int]
    place: Open[str]
    exhausted: Open[bool] = False
    hidden_at: Open[int | None] = None

    text: ClassVar[str] = "{seat}'s {card} enters at {place}, ready."

    def sentence(self) -> str:
        return "{seat}'s {card} enters at {place}, exhausted." if self.exhausted else self.text

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        table.status[self.card.id] = Status(self.at, self.exhausted, fresh=True, hidden_at=self.hidden_at)
        _note_entry(table, self.was.id, self.card)


class TokenPlayed(TableEvent, frozen=True):
    """It enters the board from the chain, where it was item `link` under the same id."""

    seat: Seat
    card: Card
    at: Open[int]
    place: Open[str]
    exhausted: Open[bool] = False
    link: Bookkeeping[int] = 0

    text: ClassVar[str] = "{seat} plays a {card} token at {place}."

    def apply(self, table: RiftboundTable) -> None:
        if item := table.item(self.link):
            table.unchain(item.id)
            table.take(item.source)
            del table.departed[item.source.id]
            table.played_on[self.card.id] = item.context.terms
        table.put(self.card)
        table.status[self.card.id] = Status(self.at, self.exhausted)
        table.record("played", self.card, self.seat)


def _claim_a_play(table: RiftboundTable, card: Card) -> None:
    """A scenario's permanent that was played this turn is one of the plays that it left unnamed."""
    for index, record in enumerate(table.records):
        if record.deed == "played" and record.by == card.seat and record.card and not record.card.id:
            table.records[index] = structs.replace(record, card=card, at=table.status[card.id].at)
            return


class CardStationed(TableEvent, frozen=True):
    """A card that lies on the board without having been played there."""

    card: Card
    at: Open[int]
    place: Open[str]
    exhausted: Open[bool] = False
    fresh: Open[bool] = False
    moves: Open[int] = 0
    damage: Open[int] = 0
    buffs: Open[int] = 0
    hidden_at: Open[int | None] = None
    damaged_by: Open[Bookkeeping[tuple[SeatId, ...]]] = ()

    text: ClassVar[str] = "{card} lies at {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.station(self.card, self.at)
        status = table.status[self.card.id]
        for _ in range(self.moves - status.moves):
            table.record("moves", self.card, self.card.seat)
        if self.fresh and not status.fresh and self.card.zone == "board":
            _claim_a_play(table, self.card)
        status.exhausted, status.fresh, status.moves = self.exhausted, self.fresh, self.moves
        status.damage, status.buffs, status.hidden_at = self.damage, self.buffs, self.hidden_at
        status.damaged_by = self.damaged_by or status.damaged_by


class TokenVanished(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} is a token, and ceases to exist."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.take(self.card)


class CardHidden(Moved, frozen=True):
    at: Open[int]
    place: Open[str]

    text: ClassVar[str] = "{seat} hides {card} at {place}."

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        status = table.status[self.card.id]
        status.at, status.fresh = self.at, True


class CardKilled(Moved, frozen=True):
    text: ClassVar[str] = "{card} dies, and goes to {seat}'s trash."

    def apply(self, table: RiftboundTable) -> None:
        table.record("dies", self.was, None)
        super().apply(table)


class CardTrashed(Moved, frozen=True):
    text: ClassVar[str] = "{card} goes to {seat}'s trash."


class CardBanished(Moved, frozen=True):
    text: ClassVar[str] = "{card} is banished from the {origin}."


class CardBurned(Moved, frozen=True):
    text: ClassVar[str] = "{seat} burns {card}."


class CardSetAside(Moved, frozen=True):
    text: ClassVar[str] = "{card} is replaced, and waits in {seat}'s banishment."


class CardPutOnDeck(Moved, frozen=True):
    text: ClassVar[str] = "{card} is put on top of {seat}'s deck."

    def sentence(self) -> str:
        return self.text.replace("on top of", "under") if self.bottom else self.text


class CardRecycled(Moved, frozen=True):
    text: ClassVar[str] = "{card} is recycled to {seat}'s {zone}."


class DiscardNoted(TableEvent, frozen=True):
    """The first discard of a seat's turn."""

    seat: Seat

    text: ClassVar[str] = "{seat} has now discarded this turn."
    minor: ClassVar[bool] = True
    bookkeeping: ClassVar[bool] = True


class DeckReordered(Reordered, frozen=True):
    """`order` holds the ids of the cards at one end of the deck, from the bottom up."""

    seat: Seat
    count: Open[int]
    end: Open[str]
    order: tuple[CardId, ...]

    text: ClassVar[str] = "The {end} {count} cards of {seat}'s deck are put in a secret order."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        span = slice(-self.count, None) if self.end == "top" else slice(self.count)
        table.zones["deck"][self.seat][span] = [table.cards[card_id] for card_id in self.order]

    def mixed_for(self, seat: SeatId | None) -> tuple[CardId, ...]:
        """A player chooses the order of the top, and that of the bottom is random."""
        return () if self.end == "top" and seat == self.seat else self.order


class RunesOrdered(Reordered, frozen=True):
    """`order` holds the ids of the runes at the bottom of a rune deck, from the bottom up."""

    seat: Seat
    count: Open[int]
    order: tuple[CardId, ...]

    text: ClassVar[str] = "{seat} puts the {count} recycled runes in an order of their choice."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.zones["rune_deck"][self.seat][: self.count] = [table.cards[card_id] for card_id in self.order]

    def mixed_for(self, seat: SeatId | None) -> tuple[CardId, ...]:
        return () if seat == self.seat else self.order


class CardsReadied(TableEvent, frozen=True):
    cards: tuple[Card, ...]

    text: ClassVar[str] = "Readied: {cards}."

    def apply(self, table: RiftboundTable) -> None:
        for card in self.cards:
            table.status[card.id].exhausted = False
        table.touch_conditions()


class CardsExhausted(TableEvent, frozen=True):
    cards: tuple[Card, ...]

    text: ClassVar[str] = "Exhausted: {cards}."

    def apply(self, table: RiftboundTable) -> None:
        for card in self.cards:
            table.status[card.id].exhausted = True
        table.touch_conditions()


class UnitMoved(TableEvent, frozen=True):
    seat: Seat
    card: Card
    at: Open[int]
    place: Open[str]

    text: ClassVar[str] = "{seat}'s {card} moves to {place}."

    def apply(self, table: RiftboundTable) -> None:
        status = table.status[self.card.id]
        status.came_from = status.at
        status.moves += 1
        table.station(self.card, self.at)
        table.record("moves", self.card, self.seat)


class Recalled(TableEvent, frozen=True):
    seat: Seat
    card: Card
    at: Open[int]

    text: ClassVar[str] = "{card} is recalled to {seat}'s base."

    def apply(self, table: RiftboundTable) -> None:
        table.station(self.card, self.at)


class Forbidden(TableEvent, frozen=True):
    card: Card
    action: Open[Wording[str]]
    by: Open[str]

    text: ClassVar[str] = "{card} cannot {action}, because of {by}."


class ControlTaken(TableEvent, frozen=True):
    seat: Seat
    card: Card

    text: ClassVar[str] = "{seat} takes control of {card}."

    def apply(self, table: RiftboundTable) -> None:
        table.hand_over(self.card, self.seat)
        for item in table.chain:
            if item.kind == "card" and item.source.id == self.card.id:
                table.update(item.with_context(item.context.for_seat(self.seat).with_source(table.cards[self.card.id])))
        if status := table.status.get(self.card.id):
            claims = [change.controller for change in status.changes if change.controller is not None]
            if claims and claims[-1] != self.seat:
                status.changes.append(Change("", "ever", controller=self.seat))


class GearAttached(TableEvent, frozen=True):
    card: Card
    wearer: Card

    text: ClassVar[str] = "{card} is attached to {wearer}."

    def apply(self, table: RiftboundTable) -> None:
        status = table.status[self.card.id]
        status.attached_to, status.at = self.wearer.id, table.status[self.wearer.id].at
        if table.phase != "set-up":
            table.record("attached", self.card, self.card.seat)
        table.touch(abilities=True)


class DamageDealt(TableEvent, frozen=True):
    """`amount` includes `bonus`, and `marked` is all the damage that the unit now has.

    `through` is the id of the card whose spell or ability dealt it, if any.
    """

    card: Card
    amount: Open[int]
    source: Open[str]
    marked: Open[int]
    seat: Seat
    bonus: Open[int] = 0
    spell: Open[bool] = False
    through: Bookkeeping[CardId] = NO_CARD

    text: ClassVar[str] = "{card} takes {amount} damage from {source}, and has {marked} marked."

    def sentence(self) -> str:
        return self.text.replace(" from", " ({bonus} of it bonus) from") if self.bonus else self.text

    def apply(self, table: RiftboundTable) -> None:
        status = table.edit(self.card)
        earlier = status.damaged_by if status.damage else ()
        status.damage, status.damaged_by, status.prevents_first = self.marked, (*earlier, self.seat), None
        table.record("damaged", self.card, self.seat, self.amount, source=table.cards.get(self.through))
        table.blows[self.card.id] = self.seat, self.spell


class DamagePrevented(TableEvent, frozen=True):
    """`effect` is the lasting effect that did it, if any."""

    card: Card
    amount: Open[int]
    by: Open[str]
    effect: Bookkeeping[int] = 0

    text: ClassVar[str] = "{by} prevents {amount} damage to {card}."

    def apply(self, table: RiftboundTable) -> None:
        table.status[self.card.id].prevents_first = None
        for index, effect in enumerate(table.lasting):
            if effect.id == self.effect:
                table.lasting[index] = structs.replace(effect, prevented=effect.prevented + self.amount)
                table.touch(abilities=True)


class UnitsHealed(TableEvent, frozen=True):
    cards: tuple[Card, ...]

    text: ClassVar[str] = "Healed: {cards}."

    def apply(self, table: RiftboundTable) -> None:
        for card in self.cards:
            table.edit(card).damage = 0


class DeathReplaced(TableEvent, frozen=True):
    card: Card
    by: Open[str]

    text: ClassVar[str] = "{card} would die, and {by} replaces that."


class UnitStunned(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} is stunned."

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).stunned = True


class UnitBuffed(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} gets a buff."

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).buffs += 1


class BuffSpent(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "A buff of {card} is spent."

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).buffs -= 1


class MightChanged(TableEvent, frozen=True):
    """`note` explains a snapshot that differs from what the card says."""

    card: Card
    amount: Open[int]
    source: Open[str]
    note: Open[Wording[str]] = ""
    until: Open[Span] = "turn"

    text: ClassVar[str] = "{card} gets {amount:+} might this {until} from {source}."

    def sentence(self) -> str:
        return self.text[:-1] + " ({note})." if self.note else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).changes.append(Change(self.source, self.until, self.amount, note=self.note))


class KeywordGained(TableEvent, frozen=True):
    card: Card
    keyword: Open[str]
    source: Open[str]
    until: Open[Span]

    text: ClassVar[str] = "{card} gains {keyword} this {until} from {source}."

    def sentence(self) -> str:
        return "{card} gains {keyword} from {source}." if self.until == "ever" else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).changes.append(Change(self.source, self.until, keyword=self.keyword))


class KeywordsChanged(TableEvent, frozen=True):
    """All the keywords that a permanent now has, recorded so that a frame needs no rule to show them."""

    card: Card
    keywords: Open[dict[str, int]]
    words: Open[Wording[str]]

    text: ClassVar[str] = "{card} has {words}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.status[self.card.id].keywords = self.keywords


class EffectsExpired(TableEvent, frozen=True):
    until: Open[Span]

    text: ClassVar[str] = "The effects that lasted for this {until} end."

    def apply(self, table: RiftboundTable) -> None:
        over: set[str] = {self.until, "combat"}
        for status in table.status.values():
            status.changes = [change for change in status.changes if change.until not in over]
            status.stunned &= self.until != "turn"
        if self.until == "turn":
            over.add("cleanup")
        table.lasting = [effect for effect in table.lasting if effect.until not in over]
        table.touch(abilities=True)
