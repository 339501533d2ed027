"""Deals the cards that a viewer cannot see again, from what that viewer knows and from nothing else."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from domain.match.core.ids import CardId, SeatId, all_seats
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.forks.knowledge import Knowledge, Place, Remembered, place_of
from domain.match.state.match import Match
from domain.match.table.cards import FACE_DOWN, Card
from domain.match.table.hidden_information import Viewer

# How many decks are tried for one that holds a card for each face-down place.
MOST_TRIES = 30


@dataclass(eq=False)
class Gap:
    """An unseen card. It is of a known section of its deck, and if it lies face down it passes the test `fits`."""

    id: CardId
    place: Place
    section: str
    fits: Callable[[Any], bool] | None = None


@dataclass
class Deal:
    """The new name of each unseen card by id, and the deck that each other seat is taken to have brought."""

    names: dict[CardId, str]
    decks: dict[SeatId, Deck]


class Holding:
    """What a viewer knows of the cards that one seat owns."""

    def __init__(self, match: Match, knowledge: Knowledge, owner: SeatId, named: set[CardId]) -> None:
        self._match = match
        table, viewer = match.table, knowledge.viewer
        self.owner = owner
        self.remembered = [each for each in knowledge.remembered if each.owner == owner]
        self.visible: Counter[str] = Counter()
        self.gaps: list[Gap] = []
        # The unseen cards that keep their names, because the viewer can still point at them.
        self.named: dict[CardId, str] = {}
        unseen: list[Card] = []
        for name, zone in table.layout.items():
            for pile in table.zones[name][: 1 if zone.shared else None]:
                owned = [card for card in pile if card.owner == owner and not card.token]
                self.visible.update(card.name for card in owned if viewer.knows(card))
                unseen += [card for card in owned if not viewer.knows(card)]
        self._find_gaps(unseen, named)
        self.sizes = Counter(gap.section for gap in self.gaps)
        self.sizes.update(self._section(name) for name in (*self.visible.elements(), *self.named.values()))
        # A seat knows its own deck, and so which of its cards it has yet to see.
        self.own_cards = Counter(card.name for card in unseen) if owner == viewer.seat else None
        self.seen = self.visible + Counter(self.named.values()) + Counter(each.name for each in self.remembered)
        self._add_earlier_games(viewer)

    def _section(self, name: str) -> str:
        return self._match.game.section_of(self._match.cards[name])

    def _find_gaps(self, unseen: list[Card], named: set[CardId]) -> None:
        match = self._match
        by_place: dict[Place, list[Card]] = {}
        for card in unseen:
            place = place_of(match.table, card)
            if card.id in named:
                self.named[card.id] = card.name
                fitting = [each for each in self.remembered if each.name == card.name and place in each.places]
                if fitting:
                    self.remembered.remove(min(fitting, key=lambda each: len(each.places)))
            else:
                by_place.setdefault(place, []).append(card)
        for place, cards in by_place.items():
            # Everyone saw from which deck each card of a hand was drawn, but not which of them is which.
            sections = sorted(self._section(card.name) for card in cards)
            for card, section in zip(cards, sections, strict=True):
                fits = match.game.could_lie_face_down(match, card.id) if card.seen & FACE_DOWN else None
                self.gaps.append(Gap(card.id, place, section, fits))

    def _add_earlier_games(self, viewer: Viewer) -> None:
        """What lay face up as an earlier game ended is taken to be in the deck still, if there is room."""
        earlier: Counter[str] = Counter()
        for table in self._match.tables[:-1]:
            owned = [card for card in table.cards.values() if card.owner == self.owner and not card.token]
            earlier |= Counter(card.name for card in owned if viewer.knows(card))
        room = self.sizes - Counter(map(self._section, self.seen.elements()))
        for name in sorted((earlier - self.seen).elements()):
            if room[section := self._section(name)] > 0:
                room[section] -= 1
                self.seen[name] += 1

    def deal(self, listed: Deck | None, rng: Random) -> tuple[dict[CardId, str], Deck | None]:
        """A name for each unseen card, and the deck that they came from unless it is the viewer's own."""
        match = self._match
        for tries_left in reversed(range(MOST_TRIES)):
            if self.own_cards is not None:
                deck, stock = None, self.own_cards.copy()
            else:
                deck = listed or match.game.plausible_deck(
                    match, seat=self.owner, held=self.seen, sizes=self.sizes, rng=rng
                )
                stock = Counter(deck.counts()) - self.visible
                # A sideboard's cards are dealt only once they have been seen.
                stock -= Counter(deck.sections.get(match.game.sideboard, {}))
            names = self.named | self._place_remembered(rng)
            stock.subtract(names.values())
            if self._fill(names, stock, rng, insist=not tries_left):
                break
        return names, deck

    def _fits(self, name: str, gap: Gap) -> bool:
        return self._section(name) == gap.section and (gap.fits is None or gap.fits(self._match.cards[name]))

    def _place_remembered(self, rng: Random) -> dict[CardId, str]:
        """Gives each remembered card a gap of its own: a random bipartite matching, by augmenting paths."""
        choices: dict[Remembered, list[Gap]] = {}
        for each in self.remembered:
            possible = [gap for gap in self.gaps if gap.place in each.places]
            choices[each] = [gap for gap in possible if self._fits(each.name, gap)] or possible
            rng.shuffle(choices[each])
        taken: dict[Gap, Remembered] = {}

        def settle(card: Remembered, tried: set[Gap]) -> bool:
            for gap in sorted(choices[card], key=taken.__contains__):
                if gap not in tried:
                    tried.add(gap)
                    if gap not in taken or settle(taken[gap], tried):
                        taken[gap] = card
                        return True
            return False

        for each in self.remembered:
            settle(each, set())
        return {gap.id: each.name for gap, each in taken.items()}

    def _fill(self, names: dict[CardId, str], stock: Counter[str], rng: Random, insist: bool) -> bool:
        """Fills the other gaps from the stock. Fails if no card is left for a face-down place, unless it insists."""
        piles: dict[str, list[str]] = {gap.section: [] for gap in self.gaps}
        for name in sorted(stock.elements()):
            piles.get(self._section(name), []).append(name)
        for pile in piles.values():
            rng.shuffle(pile)
        for gap in sorted((gap for gap in self.gaps if gap.id not in names), key=lambda gap: gap.fits is None):
            pile = piles[gap.section]
            if gap.fits is not None:
                if fitting := [name for name in pile if self._fits(name, gap)]:
                    pile.remove(chosen := rng.choice(fitting))
                    pile.append(chosen)
                elif not insist:
                    return False
            names[gap.id] = pile.pop() if pile else self._any_card(gap, rng)
        return True

    def _any_card(self, gap: Gap, rng: Random) -> str:
        """For a list that is too short for the table, as a scenario's can be."""
        cards = self._match.cards.by_name
        return rng.choice([name for name in cards if cards[name].playable and self._section(name) == gap.section])


class Dealer:
    """Reads the log once, and then deals any number of times. The match must not move on meanwhile."""

    def __init__(self, match: Match, viewer: Viewer, lists: Mapping[SeatId, Deck] | None = None) -> None:
        self._lists = lists or {}
        knowledge = Knowledge(match, viewer)
        named = {card_id for shown in knowledge.shown.values() for card_id in shown}
        offer = resume(match)[1]
        if offer.seat == viewer.seat:
            offered = [card for option in offer.options for card in (option.card, *option.targets)]
            named.update(card.id for card in offered if isinstance(card, Card) and viewer.knows(card))
        self._holdings = [Holding(match, knowledge, owner, named) for owner in all_seats(len(match.seats))]

    def deal(self, rng: Random) -> Deal:
        dealt = Deal({}, {})
        for holding in self._holdings:
            names, deck = holding.deal(self._lists.get(holding.owner), rng)
            dealt.names |= names
            if deck is not None:
                dealt.decks[holding.owner] = deck
        return dealt
