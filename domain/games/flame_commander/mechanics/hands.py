"""Cards on their way into and out of a hand."""

from collections.abc import Sequence

from domain.games.flame_commander.language.effects import Search
from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.state.events import CardFound, HandCardDiscarded
from domain.games.flame_commander.state.table import CARD_TEXT, Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Offer, Option, Question
from domain.toolkit.hands import finish_search, offer_discards, offer_search


class Discarding(Question, frozen=True):
    """Asked even if the whole hand must go, as the balefire keeps the order (FC-Q22)."""

    seat: SeatId
    count: int
    rule: str

    def ask(self, play: Play) -> Offer | None:
        if not (hand := play.table.zones["hand"][self.seat]):
            return None
        offer = offer_discards(play, self.seat, cards=hand, count=self.count, prompt="Discard {} from your hand.")
        offer.ordered = True
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        for pick in picks:
            burn(play, HandCardDiscarded, pick.data, self.rule, self.seat)


class Searching(Question, frozen=True):
    seat: SeatId
    search: Search

    def ask(self, play: Play) -> Offer:
        kinds = self.search.kinds
        return offer_search(play, self.seat, f"You may {self.search}.", lambda card: not kinds or card.kind in kinds)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        finish_search(play, self.seat, pick=picks[0], found=CardFound, rule=CARD_TEXT)
