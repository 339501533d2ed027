"""Cards on their way into and out of a hand."""

from collections.abc import Sequence

from domain.games.final_blast.effects import Search
from domain.games.final_blast.events import CardFound
from domain.games.final_blast.table import Play
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.names import counted
from domain.match.table_events import CardDiscarded, CardDrawn, CardsRevealed

DISCARD = Verb("discard", "Discard {card}")
TAKE = Verb("take", "Take {0}")
DECLINE = Option(Verb("decline", "Decline to take a card"))


def draw(play: Play, seat: int, count: int, rule: str) -> None:
    deck = play.table.zones["deck"][seat]
    for _ in range(min(count, len(deck))):
        play.move(CardDrawn, deck[-1], "hand", rule)


class Discarding(Question, frozen=True):
    seat: int
    count: int

    def ask(self, play: Play) -> Offer | None:
        hand = play.table.zones["hand"][self.seat]
        if len(hand) <= self.count:
            return None
        offer = play.offer(self.seat, f"Discard {counted(self.count, 'card')}.", self.count, self.count)
        for card in hand:
            offer.add(Option(DISCARD, card))
        return offer

    def run(self, play: Play) -> None:
        self.answer(play, [Option(DISCARD, card) for card in play.table.zones["hand"][self.seat]])

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        for pick in picks:
            assert pick.card
            play.move(CardDiscarded, pick.card, "otherworld", "FB-Q25")


class Searching(Question, frozen=True):
    """Asked even when nothing fits, or the asking would tell of the deck."""

    seat: int
    search: Search

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, f"You may {self.search}.")
        for name in sorted({card.name for card in play.table.zones["deck"][self.seat]}):
            if play.cards[name].kind == self.search.kind and play.cards[name].fits(self.search):
                offer.add(Option(TAKE, None, (name,)))
        offer.add(DECLINE)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        table = play.table
        if picks[0] is not DECLINE:
            card = next(card for card in table.zones["deck"][self.seat] if (card.name,) == picks[0].targets)
            # It is shown from the hand, as its id in the deck would tell where it lay.
            found = play.move(CardFound, card, "hand", "FB-Q25")
            play.emit(CardsRevealed(self.seat, (found.revealed(),)), "FB-Q25")
        play.shuffle(self.seat, "deck", "FB-Q25")
