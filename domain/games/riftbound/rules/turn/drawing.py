"""Drawing cards, and burning out (CR-432)."""

from collections.abc import Sequence
from typing import Literal

from domain.games.riftbound.interpreter.running import remember, resolving
from domain.games.riftbound.rules.board.zones import send
from domain.games.riftbound.rules.chain.triggers import fire, fire_for
from domain.games.riftbound.rules.turn.points import gain_points
from domain.games.riftbound.state.events.cards import CardBanished, CardBurned, CardRecycled
from domain.games.riftbound.state.events.turn import BurnedOut
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Offer, Option, Player, Question, Step, Verb
from domain.match.table.events import CardDrawn

GIVE = Verb("give", "Give the point to {0}")


def _burn_out(play: Play, seat: SeatId, again: bool, rest: Step) -> None:
    play.lead(BurnedOut(seat), "CR-432 432.1")
    if trash := list(play.table.zones["trash"][seat]):
        for card in trash:
            play.move(CardRecycled, card, "deck", "CR-432 432.2.b")
        play.shuffle(seat, "deck", "CR-432 432.2.b")
        fire_for(play, "recycled", seat)
    play.then(GivePoint(seat, again), rest)


class DrawCards(Step, frozen=True):
    """`burns` counts the burn outs of this draw."""

    seat: SeatId
    count: int
    rule: str
    burns: int = 0

    def run(self, play: Play) -> None:
        seat, top = self.seat, play.table.zones["deck"][self.seat][: -self.count - 1 : -1]
        drawn = [play.move(CardDrawn, card, "hand", self.rule) for card in top]
        fire(play, "drawn", drawn, seat, amount=len(drawn))
        if len(drawn) < self.count:
            _burn_out(play, seat, self.burns > 0, DrawCards(seat, self.count - len(drawn), self.rule, self.burns + 1))


class BurnCards(Step, frozen=True):
    """An instruction's. `burns` counts its burn outs."""

    seat: SeatId
    count: int
    zone: Literal["trash", "banishment"]
    burns: int = 0

    def run(self, play: Play) -> None:
        seat, top = self.seat, play.table.zones["deck"][self.seat][: -self.count - 1 : -1]
        if self.zone == "trash":
            gone = send(play, kind=CardBurned, cards=top, zone="trash", rule="CR-002 441.1", by=seat)
            fire(play, "burned", gone, seat)
        else:
            gone = send(play, kind=CardBanished, cards=top, zone="banishment", rule="CR-002 428.1", by=seat)
        ids, memory = [card.id for card in gone], resolving(play).memory
        remember(play, moved=(*memory.moved, *ids), affected=(*memory.affected, *ids))
        if len(top) < self.count:
            _burn_out(play, seat, self.burns > 0, BurnCards(seat, self.count - len(top), self.zone, self.burns + 1))


class GivePoint(Question, frozen=True):
    seat: SeatId
    again: bool = False

    def ask(self, play: Play) -> Offer | None:
        opponents = play.table.opponents(self.seat)
        if len({play.table.teams[other] for other in opponents}) < 2:
            return None
        offer = play.offer(self.seat, "You have burned out. Which opponent gains the point?")
        for other in opponents:
            offer.add(Option(GIVE, None, (Player(other),), other))
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        gain_points(play, seat=picks[0].data, amount=1, rule="CR-432 432.2.c", at_once=self.again)

    def run(self, play: Play) -> None:
        gain_points(play, seat=play.table.opponents(self.seat)[0], amount=1, rule="CR-432 432.2.c", at_once=self.again)
