"""What happens to cards and permanents."""

from typing import ClassVar

from domain.games.riftbound.state.table import Change, RiftboundTable, Span, Status
from domain.match.cards import Card
from domain.match.events import TableEvent
from domain.match.table_events import Moved
from domain.match.visibility import Open, Seat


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


class TokenPlayed(TableEvent, frozen=True):
    seat: Seat
    card: Card
    at: Open[int]
    place: Open[str]
    exhausted: Open[bool] = False

    text: ClassVar[str] = "{seat} plays a {card} token at {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.put(self.card)
        table.status[self.card.id] = Status(self.at, self.exhausted)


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

    text: ClassVar[str] = "{card} lies at {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.station(self.card, self.at)
        status = table.status[self.card.id]
        status.exhausted, status.fresh, status.moves = self.exhausted, self.fresh, self.moves
        status.damage, status.buffs, status.hidden_at = self.damage, self.buffs, self.hidden_at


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
        if self.was.id in table.figures:
            table.bereaved.add(self.was.seat)
        super().apply(table)


class CardTrashed(Moved, frozen=True):
    text: ClassVar[str] = "{card} goes to {seat}'s trash."


class CardBanished(Moved, frozen=True):
    text: ClassVar[str] = "{card} is banished from the {origin}."


class CardRecycled(Moved, frozen=True):
    text: ClassVar[str] = "{card} is recycled to {seat}'s {zone}."


class DiscardNoted(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has now discarded this turn."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.discarded.add(self.seat)
        table.touch()


class DeckReordered(TableEvent, frozen=True):
    """`order` holds the ids of the cards at one end of the deck, from the bottom up."""

    seat: Seat
    count: Open[int]
    end: Open[str]
    order: tuple[int, ...]

    text: ClassVar[str] = "The {end} {count} cards of {seat}'s deck are put in a secret order."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        span = slice(-self.count, None) if self.end == "top" else slice(self.count)
        table.zones["deck"][self.seat][span] = [table.cards[card_id] for card_id in self.order]


class RunesOrdered(TableEvent, frozen=True):
    """`order` holds the ids of the runes at the bottom of a rune deck, from the bottom up."""

    seat: Seat
    count: Open[int]
    order: tuple[int, ...]

    text: ClassVar[str] = "{seat} puts the {count} recycled runes in an order of their choice."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.zones["rune_deck"][self.seat][: self.count] = [table.cards[card_id] for card_id in self.order]


class CardsReadied(TableEvent, frozen=True):
    cards: tuple[Card, ...]

    text: ClassVar[str] = "Readied: {cards}."

    def apply(self, table: RiftboundTable) -> None:
        for card in self.cards:
            table.status[card.id].exhausted = False
        table.touch()


class CardsExhausted(TableEvent, frozen=True):
    cards: tuple[Card, ...]

    text: ClassVar[str] = "Exhausted: {cards}."

    def apply(self, table: RiftboundTable) -> None:
        for card in self.cards:
            table.status[card.id].exhausted = True
        table.touch()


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


class Recalled(TableEvent, frozen=True):
    seat: Seat
    card: Card
    at: Open[int]

    text: ClassVar[str] = "{card} is recalled to {seat}'s base."

    def apply(self, table: RiftboundTable) -> None:
        table.station(self.card, self.at)


class Forbidden(TableEvent, frozen=True):
    card: Card
    action: Open[str]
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
                table.amend(item.id, seat=self.seat, source=table.cards[self.card.id])


class GearAttached(TableEvent, frozen=True):
    card: Card
    wearer: Card

    text: ClassVar[str] = "{card} is attached to {wearer}."

    def apply(self, table: RiftboundTable) -> None:
        status = table.status[self.card.id]
        status.attached_to, status.at = self.wearer.id, table.status[self.wearer.id].at
        table.touch(abilities=True)


class DamageDealt(TableEvent, frozen=True):
    """`amount` includes `bonus`, and `marked` is all the damage that the unit now has."""

    card: Card
    amount: Open[int]
    source: Open[str]
    marked: Open[int]
    seat: Seat
    bonus: Open[int] = 0
    spell: Open[bool] = False

    text: ClassVar[str] = "{card} takes {amount} damage from {source}, and has {marked} marked."

    def sentence(self) -> str:
        return self.text.replace(" from", " ({bonus} of it bonus) from") if self.bonus else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).damage = self.marked
        table.blows[self.card.id] = self.seat, self.spell


class DamagePrevented(TableEvent, frozen=True):
    card: Card
    amount: Open[int]
    by: Open[str]

    text: ClassVar[str] = "{by} prevents {amount} damage to {card}."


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
    note: Open[str] = ""

    text: ClassVar[str] = "{card} gets {amount:+} might this turn from {source}."

    def sentence(self) -> str:
        return self.text[:-1] + " ({note})." if self.note else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).changes.append(Change(self.source, "turn", self.amount, note=self.note))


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
    words: Open[str]

    text: ClassVar[str] = "{card} has {words}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.status[self.card.id].keywords = self.keywords


class EffectsExpired(TableEvent, frozen=True):
    until: Open[Span]

    text: ClassVar[str] = "The effects that lasted for this {until} end."

    def apply(self, table: RiftboundTable) -> None:
        over = {self.until, "combat"}
        for status in table.status.values():
            status.changes = [change for change in status.changes if change.until not in over]
            status.stunned &= self.until != "turn"
        table.lasting = [item for item in table.lasting if self.until != "turn"]
        table.touch(abilities=True)
