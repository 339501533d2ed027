"""The table of one game: its cards and its turn. Each game adds its own facts in a subclass."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal, Self, cast

from msgspec import Struct

from domain.match.core.ids import FIRST_SEAT, CardId, SeatId
from domain.match.table.cards import EVERYONE, FACE_DOWN, Card, Figure, Zone
from domain.match.table.copying import struct_copier


class CardStatus(Struct):
    """How a card lies. `place` and `attached_to` are public; the rest shows with the card's face."""

    place: str | None = None
    attached_to: CardId | None = None
    figures: dict[str, int] = {}
    marks: list[str] = []
    # The card whose text it has instead of its own.
    copy_of: str | None = None
    # The seat that controls a card which lies between the seats, such as a battlefield.
    controller: SeatId | None = None


class Link(Struct):
    """Something that waits: a link of the chain, or a declared attack. `text` must be public."""

    seat: SeatId
    text: str
    card: Card | None = None
    targets: tuple[Card | str, ...] = ()


class Table(Struct, kw_only=True):
    """Only `evolve` changes a table. It has no access to card behaviour, and so neither has a frame."""

    layout: ClassVar[dict[str, Zone]] = {}
    # The figures of a seat that `seat_figures` leaves out while they are 0.
    hidden_at_zero: ClassVar[tuple[str, ...]] = ()

    seats: int
    zones: dict[str, list[list[Card]]] = {}
    cards: dict[CardId, Card] = {}
    figures: dict[CardId, dict[str, Figure]] = {}
    next_id: CardId = CardId(1)
    turn: int = 0
    active: SeatId = FIRST_SEAT
    out: list[SeatId] = []

    def __post_init__(self) -> None:
        # This also runs on a table that was decoded, unpickled or replaced, and that already has its cards.
        for name in self.layout:
            if name not in self.zones:
                self.zones[name] = [[] for _ in range(self.seats)]
        self._join_shared_zones()

    def _join_shared_zones(self) -> None:
        """Every seat's pile of a shared zone is the same list."""
        for name, zone in self.layout.items():
            if zone.shared:
                self.zones[name] = self.zones[name][:1] * self.seats

    def copy(self) -> Self:
        """A table that no event on this one can change."""
        table: Self = struct_copier(type(self))(self)
        table._join_shared_zones()
        return table

    def seen_in(self, zone: str, seat: SeatId) -> int:
        privacy = self.layout[zone].privacy
        return EVERYONE if privacy == "public" else 1 << seat if privacy == "private" else 0

    def arriving(self, card: Card, zone: str, seat: SeatId | None = None, *, face_down: bool = False) -> Card:
        """What `card` becomes in a zone of `seat`, by default its owner's. For the very next event."""
        seat = card.owner if seat is None else seat
        seen = FACE_DOWN | 1 << seat if face_down else self.seen_in(zone, seat)
        return Card(self.next_id, card.name, card.owner, zone, seat, seen, card.token)

    def put(self, card: Card, bottom: bool = False) -> None:
        pile = self.zones[card.zone][card.seat]
        pile.insert(0 if bottom else len(pile), card)
        self.cards[card.id] = card
        if card.id >= self.next_id:
            self.next_id = CardId(card.id + 1)

    def take(self, card: Card) -> None:
        """Lifts a card out of its zone. A game overrides this to forget what it knew of the card."""
        card = self.cards.pop(card.id)
        pile = self.zones[card.zone][card.seat]
        if pile[-1] is card:
            pile.pop()
        else:
            pile.remove(card)
        self.figures.pop(card.id, None)

    def move(self, was: Card, card: Card, bottom: bool) -> None:
        """A card changes zone. A game overrides this to follow it."""
        self.take(was)
        self.put(card, bottom)

    def note(self, deed: Literal["drawn", "discarded"], card: Card) -> None:
        """A game overrides this to remember what the kernel's own events did to a card."""

    def start_turn(self, turn: int, seat: SeatId) -> None:
        """A game overrides this to forget what held only for the last turn."""
        self.turn = turn
        self.active = seat

    def stack(self, zone: str, seat: SeatId, names: tuple[str, ...], kept: tuple[int, ...] = ()) -> None:
        """Replaces a seat's pile with cards of these names, the first on top, except at the `kept` places."""
        pile, cards, seen = self.zones[zone][seat], self.cards, self.seen_in(zone, seat)
        numbered = cast("Iterator[tuple[CardId, str]]", enumerate(names[::-1], self.next_id))
        fresh = [Card(card_id, name, seat, zone, seat, seen) for card_id, name in numbered]
        for place in kept:
            fresh[-1 - place] = pile[-1 - place]
        for card in pile:
            del cards[card.id]
        pile[:] = fresh
        for card in pile:
            cards[card.id] = card
        self.next_id = CardId(self.next_id + len(names))

    def rename(self, names: Mapping[CardId, str]) -> None:
        """Unseen cards, by id, become other cards. A game overrides this if it keeps them anywhere but in zones."""
        cards = self.cards
        for card_id, name in names.items():
            card = cards[card_id]
            cards[card_id] = Card(card_id, name, card.owner, card.zone, card.seat, card.seen, card.token)
        for piles in self.zones.values():
            for pile in piles:
                pile[:] = [cards[card.id] for card in pile]

    # What a board shows besides the zones. All of it is public.

    def phase_name(self) -> str:
        return ""

    def shared_figures(self) -> dict[str, int]:
        return {}

    def seat_figures(self, seat: SeatId) -> dict[str, int]:
        return {}

    def seat_marks(self, seat: SeatId) -> list[str]:
        return []

    def places(self) -> list[str]:
        """Every `place` at which a card can stand."""
        return sorted(
            {place for card in self.cards.values() if (lying := self.card_status(card)) and (place := lying.place)}
        )

    def card_status(self, card: Card) -> CardStatus | None:
        return None

    def links(self) -> list[Link]:
        """Oldest first."""
        return []

    def score(self, seat: SeatId) -> int:
        """The figure that a graph of the game follows."""
        return 0
