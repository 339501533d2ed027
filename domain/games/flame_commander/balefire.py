"""The balefire: cards arrive on top, and the eleventh from the top turns to ash."""

from collections.abc import Callable, Sequence

from domain.games.flame_commander.events import HandCardDiscarded, TurnedToAsh
from domain.games.flame_commander.table import BURNING, Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.events import Event
from domain.match.names import counted

DISCARD = Verb("discard", "Discard {card}")


def settle(play: Play, seat: int, cause: int = 0) -> None:
    """Ash is a zone of its own, so that it stays ash when cards above it are taken (FC-Q21)."""
    pile = play.table.zones["balefire"][seat]
    while len(pile) > BURNING:
        play.emit(TurnedToAsh(pile[0], play.table.arriving(pile[0], "ash")), "FC-54", cause)


def burn(play: Play, kind: Callable[..., Event], card: Card, rule: str, *fields: int, cause: int = 0) -> int:
    """Moves a card to its owner's balefire with an event of this kind, and returns that event's position."""
    position = play.emit(kind(card, play.table.arriving(card, "balefire"), *fields), rule, cause)
    settle(play, card.owner, position)
    return position


def offer_discards(play: Play, seat: int, zone: str, count: int, prompt: str) -> Offer | None:
    cards = play.table.zones[zone][seat]
    if count <= 0 or not cards:
        return None
    offer = play.offer(seat, prompt.format(counted(min(count, len(cards)), "card")), count, count)
    offer.ordered = True
    offer.options += [Option(DISCARD, card) for card in cards]
    return offer


class DiscardFromHand(Question, frozen=True):
    seat: int
    count: int
    rule: str

    def ask(self, play: Play) -> Offer | None:
        return offer_discards(play, self.seat, "hand", self.count, "Discard {} from your hand.")

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        for pick in picks:
            assert pick.card is not None
            burn(play, HandCardDiscarded, pick.card, self.rule, self.seat)
