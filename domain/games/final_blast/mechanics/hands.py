"""Cards on their way into and out of a hand."""

from collections.abc import Sequence

from domain.games.final_blast.language.effects import Search
from domain.games.final_blast.state.events import CardFound
from domain.games.final_blast.state.table import Play
from domain.match.table.decisions import Offer, Option, Question
from domain.match.table.events import CardDiscarded, CardDrawn
from domain.toolkit.hands import finish_search, offer_discards, offer_search


def draw(play: Play, seat: int, count: int, rule: str) -> None:
    deck = play.table.zones["deck"][seat]
    for _ in range(min(count, len(deck))):
        play.move(CardDrawn, deck[-1], "hand", rule)


class Discarding(Question, frozen=True):
    seat: int
    count: int

    def ask(self, play: Play) -> Offer | None:
        hand = play.table.zones["hand"][self.seat]
        return offer_discards(play, self.seat, hand, self.count, "Discard {}.") if len(hand) > self.count else None

    def run(self, play: Play) -> None:
        # By name, so that the order in which a hand was drawn stays private.
        for card in sorted(play.table.zones["hand"][self.seat], key=lambda card: card.name):
            play.move(CardDiscarded, card, "otherworld", "FB-Q25")

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        for pick in picks:
            play.move(CardDiscarded, pick.data, "otherworld", "FB-Q25")


class Searching(Question, frozen=True):
    seat: int
    search: Search

    def ask(self, play: Play) -> Offer:
        search = self.search
        return offer_search(play, self.seat, f"You may {search}.", lambda c: c.kind == search.kind and c.fits(search))

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        finish_search(play, self.seat, picks[0], CardFound, "FB-Q25")
