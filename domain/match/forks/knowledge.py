"""What a viewer remembers of the cards that they cannot see now.

Only what the viewer was shown goes into this. A card that they saw go into a hand is not followed by its id,
since they cannot tell which card of that hand is played or hidden next.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from domain.match.core.events import Event
from domain.match.core.ids import CardId, SeatId, with_positions
from domain.match.state.fork_events import CardsRedealt
from domain.match.state.match import Match
from domain.match.state.match_events import DecisionMade
from domain.match.table.cards import FACE_DOWN, Card, cards_in
from domain.match.table.chance import DeckShuffled
from domain.match.table.events import CardsLookedAt, Moved, Reordered
from domain.match.table.hidden_information import Viewer
from domain.match.table.table import Table

# A card's id, where it has a place of its own: in a deck, or face down. Otherwise a hand's zone and seat.
Place = CardId | tuple[str, SeatId]


def place_of(table: Table, card: Card) -> Place:
    in_hand = table.layout[card.zone].privacy == "private" and not card.seen & FACE_DOWN
    return (card.zone, card.seat) if in_hand else card.id


@dataclass(eq=False)
class Remembered:
    """A card that the viewer has seen, and that now lies unseen in one of `places`."""

    name: str
    owner: SeatId
    places: set[Place]


class Knowledge:
    """One viewer's memory of the current game, leaving out what a rewind undid."""

    def __init__(self, match: Match, viewer: Viewer) -> None:
        self.viewer = viewer
        self.remembered: list[Remembered] = []
        # The ids of cards in another's hand that the viewer has been shown, and can still tell apart.
        self.shown: dict[Place, set[CardId]] = {}
        self._table = match.game.table_type(seats=len(match.seats))
        self._last_to_decide: SeatId | None = None
        for position, event in with_positions(match.log[match.game_began :], match.game_began + 1):
            if match.undone and match.is_undone(position):
                continue
            if event.on_table:
                self._watch(event)
            elif isinstance(event, DecisionMade):
                self._last_to_decide = event.seat

    def _is_unseen(self, card: Card) -> bool:
        lying = self._table.cards.get(card.id)
        return lying is not None and not self.viewer.knows(lying)

    def _watch(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._follow(event)
        elif isinstance(event, DeckShuffled):
            self._shuffle(event)
        else:
            event.apply(self._table)
            if isinstance(event, Reordered):
                self._mix(event.mixed_for(self.viewer.seat))
            elif isinstance(event, CardsRedealt):
                self._check_against(event)
            elif unseen := [card for card in cards_in(event) if self._is_unseen(card)]:
                self._see([card for card in unseen if self.viewer.knows(card)])
                if isinstance(event, CardsLookedAt):
                    # Whoever looks may go on to take any of them.
                    self._mix([card.id for card in unseen if not self.viewer.knows(card) and not card.seen & FACE_DOWN])

    def _follow(self, move: Moved) -> None:
        was, card, table = move.was, move.card, self._table
        origin = place_of(table, was) if self._is_unseen(was) else None
        move.apply(table)
        destination = place_of(table, card) if self._is_unseen(card) else None
        if origin is None or self.viewer.knows(was) or self.viewer.knows(card):
            if origin is not None:
                self._forget_one(card.name, origin)
            if destination is not None and not card.token:
                self.remembered.append(Remembered(card.name, card.owner, {destination}))
        elif destination is not None:
            for each in self.remembered:
                if origin in each.places:
                    each.places.add(destination)
        if isinstance(origin, int):
            self._rule_out(origin, self.remembered)
        elif origin is not None:
            if not table.zones[was.zone][was.seat]:
                self._rule_out(origin, self.remembered)
            if self._last_to_decide != self.viewer.seat:
                self.shown.pop(origin, None)

    def _forget_one(self, name: str, place: Place) -> None:
        """A card of this name has turned up here. It may be any that was remembered, so the rest stay in doubt."""
        fitting = [each for each in self.remembered if each.name == name and place in each.places]
        if fitting:
            found = min(fitting, key=lambda each: len(each.places))
            self.remembered.remove(found)
            for each in fitting:
                each.places |= found.places

    @staticmethod
    def _rule_out(place: Place, cards: Iterable[Remembered]) -> None:
        for each in cards:
            each.places.discard(place)

    def _see(self, cards: Sequence[Card]) -> None:
        """Cards are shown where they lie."""
        table = self._table
        by_place: dict[Place, dict[CardId, Card]] = {}
        for card in cards:
            by_place.setdefault(place_of(table, card), {})[card.id] = card
        for place, seen in by_place.items():
            for card in seen.values():
                self._forget_one(card.name, place)
            if not isinstance(place, int):
                self.shown.setdefault(place, set()).update(seen)
            if isinstance(place, int) or len(seen) == len(table.zones[place[0]][place[1]]):
                self._rule_out(place, self.remembered)
            self.remembered += [Remembered(card.name, card.owner, {place}) for card in seen.values()]

    def _mix(self, before: Sequence[CardId], after: Sequence[CardId] | None = None) -> None:
        """The viewer loses track of which of these cards is which. `after` holds their new ids, if they get any."""
        for each in self.remembered:
            if not each.places.isdisjoint(before):
                each.places.difference_update(before)
                each.places.update(before if after is None else after)

    def _shuffle(self, event: DeckShuffled) -> None:
        pile = self._table.zones[event.zone][event.seat]
        before = {card.id for card in pile}
        event.apply(self._table)
        after = {card.id for card in pile}
        self._mix(list(before - after), list(after - before))

    def _check_against(self, event: CardsRedealt) -> None:
        """A fork that was dealt for another viewer may have moved what this one had seen. They forget those cards."""
        table, kept = self._table, []
        lying = [(table.cards[card_id].name, place_of(table, table.cards[card_id])) for card_id in event.ids]
        dealt = {place for _, place in lying}
        for each in sorted(self.remembered, key=lambda each: len(each.places)):
            found = next((entry for entry in lying if entry[0] == each.name and entry[1] in each.places), None)
            if found:
                lying.remove(found)
            if found or each.places.isdisjoint(dealt):
                kept.append(each)
        self.remembered = [each for each in self.remembered if each in kept]
