"""Cards on their way into and out of a hand."""

from collections.abc import Sequence

from domain.games.final_blast.language.effects import Search
from domain.games.final_blast.state.events import CardFound
from domain.games.final_blast.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question
from domain.match.table.events import CardDiscarded, CardDrawn
from domain.toolkit.hands import ChooseDiscards, finish_search, offer_search


def draw(play: Play, seat: SeatId, count: int, rule: str) -> None:
    deck = play.table.zones["deck"][seat]
    for _ in range(min(count, len(deck))):
        play.move(CardDrawn, deck[-1], "hand", rule)


class Discarding(ChooseDiscards, frozen=True):
    def discard(self, play: Play, card: Card) -> None:
        play.move(CardDiscarded, card, "otherworld", "FB-Q25")


class Searching(Question, frozen=True):
    seat: SeatId
    search: Search

    def ask(self, play: Play) -> Offer:
        search = self.search
        return offer_search(play, self.seat, f"You may {search}.", lambda c: c.kind == search.kind and c.fits(search))

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        finish_search(play, self.seat, pick=picks[0], found=CardFound, rule="FB-Q25")
