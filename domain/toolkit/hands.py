"""Two decisions that games ask alike: which cards to discard, and which card to take from the deck."""

from collections.abc import Callable, Sequence
from typing import Any

from domain.match.core.events import Event
from domain.match.core.ids import SeatId
from domain.match.core.names import counted
from domain.match.engine.play import AnyPlay
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Verb
from domain.match.table.events import CardsRevealed

DISCARD = Verb("discard", "Discard {card}")
TAKE = Verb("take", "Take {0}")
DECLINE = Option(Verb("decline", "Decline to take a card"))


def offer_discards(play: AnyPlay, seat: SeatId, cards: Sequence[Card], count: int, prompt: str) -> Offer:
    """`prompt` has a `{}` for how many. An option's `data` is its card."""
    offer = play.offer(seat, prompt.format(counted(min(count, len(cards)), "card")), count, count)
    offer.options += [Option(DISCARD, card, data=card) for card in cards]
    return offer


class ChooseDiscards(Question, frozen=True):
    """For a game whose discard pile has no order: nobody is asked if the whole hand must go."""

    seat: SeatId
    count: int

    def discard(self, play: AnyPlay, card: Card) -> None:
        raise NotImplementedError

    def ask(self, play: AnyPlay) -> Offer | None:
        hand = play.table.zones["hand"][self.seat]
        return (
            offer_discards(play, self.seat, cards=hand, count=self.count, prompt="Discard {}.")
            if len(hand) > self.count
            else None
        )

    def run(self, play: AnyPlay) -> None:
        # By name, so that the order in which a hand was drawn stays private.
        for card in sorted(play.table.zones["hand"][self.seat], key=lambda card: card.name):
            self.discard(play, card)

    def answer(self, play: AnyPlay, picks: Sequence[Option]) -> None:
        for pick in picks:
            self.discard(play, pick.data)


def offer_search(play: AnyPlay, seat: SeatId, prompt: str, fits: Callable[[Any], bool]) -> Offer:
    """To be asked even when nothing fits, or the asking would tell of the deck."""
    offer = play.offer(seat, prompt)
    for name in sorted({card.name for card in play.table.zones["deck"][seat]}):
        if fits(play.cards[name]):
            offer.add(Option(TAKE, None, (name,), name))
    offer.add(DECLINE)
    return offer


def finish_search(play: AnyPlay, seat: SeatId, pick: Option, found: Callable[..., Event], rule: str) -> None:
    """`found` is the game's event for the move. The card is shown from the hand: its old id tells where it lay."""
    if pick is not DECLINE:
        card = next(card for card in play.table.zones["deck"][seat] if card.name == pick.data)
        play.emit(CardsRevealed(seat, (play.move(found, card, "hand", rule).revealed(),)), rule)
    play.shuffle(seat, "deck", rule)
