"""Instructions that befall a player."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.references import seat_of
from domain.games.riftbound.interpreter.running import remember
from domain.games.riftbound.interpreter.selecting import count_or_zero
from domain.games.riftbound.language import effects
from domain.games.riftbound.rules.board.channeling import Channeling
from domain.games.riftbound.rules.board.replacing import propose
from domain.games.riftbound.rules.plays import pool
from domain.games.riftbound.rules.plays.paying import PAY, Pay
from domain.games.riftbound.rules.plays.pool import Price, price_for
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.turn import points
from domain.games.riftbound.rules.turn.drawing import BurnCards, DrawCards
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.turn import ExtraTurnGained, XpChanged
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Offer, Option, Question


def draw(play: Play, context: Context, effect: effects.Draw) -> None:
    seat, count = seat_of(play, context, effect.who), count_or_zero(play, context, effect.count)
    if seat is not None and count:
        play.then(DrawCards(seat, count, "CR-002 414.2.b"))


def burn(play: Play, context: Context, effect: effects.Burn) -> None:
    remember(play, affected=())
    if (seat := seat_of(play, context, effect.who)) is not None:
        play.then(BurnCards(seat, effect.count, effect.to))


def channel(play: Play, context: Context, effect: effects.Channel) -> None:
    if (seat := seat_of(play, context, effect.who)) is not None:
        propose(play, Channeling(seat, effect.count, "CR-002 431.4.b", effect.exhausted, instructed=True), context)


def add(play: Play, context: Context, effect: effects.Add) -> None:
    pool.add(play, context.seat, pool.yield_of(play, context, [effect]))


class AskAmount(Question, frozen=True):
    seat: SeatId
    purpose: str
    energy: bool = False

    def _price(self, play: Play, amount: int) -> Price:
        return price_for(play, amount, ()) if self.energy else price_for(play, 0, ("any",) * amount)

    def ask(self, play: Play) -> Offer:
        resource, means, amount = "energy" if self.energy else "power", Means(play, self.seat), 0
        offer = play.offer(self.seat, f"{self.purpose}: how much {resource}?")
        while means.cover(self._price(play, amount)):
            offer.add(Option(PAY, None, (f"{amount} {resource}",), amount))
            amount += 1
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        remember(play, that_many=picks[0].data)
        play.then(Pay(self.seat, self._price(play, picks[0].data), self.purpose))


def pay_any(play: Play, context: Context, effect: effects.PayAnyPower | effects.PayAnyEnergy) -> None:
    play.then(AskAmount(context.seat, context.source.name, isinstance(effect, effects.PayAnyEnergy)))


def gain_xp(play: Play, context: Context, effect: effects.GainXp) -> None:
    if count := count_or_zero(play, context, effect.count):
        play.emit(XpChanged(context.seat, count, play.table.xp[context.seat] + count, gained=True), "CR-728 730.1")


def spend_xp(play: Play, context: Context, effect: effects.SpendXp) -> None:
    if count := min(effect.count, play.table.xp[context.seat]):
        play.emit(XpChanged(context.seat, -count, play.table.xp[context.seat] - count), "CR-728 730.2")


def gain_points(play: Play, context: Context, effect: effects.GainPoints) -> None:
    if (seat := seat_of(play, context, effect.who)) is not None:
        points.gain_points(play, seat, effect.count, "CR-002 194.1.c")


def win(play: Play, context: Context) -> None:
    points.win(play, context.seat, "effect", "CR-194 195")


def extra_turn(play: Play, context: Context) -> None:
    play.emit(ExtraTurnGained(context.seat), "CR-734 735")
