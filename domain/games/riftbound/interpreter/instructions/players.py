"""Instructions that befall a player."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.running import carries_out, remember
from domain.games.riftbound.interpreter.selecting import amount_of, seat_of
from domain.games.riftbound.language.effects import Add, Channel, Draw, ExtraTurn, GainPoints, PayAnyPower, Win
from domain.games.riftbound.rules.board.zones import channel
from domain.games.riftbound.rules.plays import resources
from domain.games.riftbound.rules.plays.paying import PAY, Pay
from domain.games.riftbound.rules.plays.resources import Price, covers, means
from domain.games.riftbound.rules.turn.drawing import DrawCards
from domain.games.riftbound.rules.turn.points import gain_points, win
from domain.games.riftbound.state.events.turn import ExtraTurnGained
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Offer, Option, Question


@carries_out(Draw)
def _draw(play: Play, item: Item, effect: Draw) -> None:
    seat, count = seat_of(play, item, effect.who), amount_of(play, item, effect.count) or 0
    if seat is not None and count > 0:
        play.then(DrawCards(seat, count, "CR-002"))


@carries_out(Channel)
def _channel(play: Play, item: Item, effect: Channel) -> None:
    if (seat := seat_of(play, item, effect.who)) is not None:
        remember(play, count=channel(play, seat, effect.count, "CR-002", effect.exhausted))


@carries_out(Add)
def _add(play: Play, item: Item, effect: Add) -> None:
    resources.add(play, item.seat, resources.yield_of([effect]))


class AskAmount(Question, frozen=True):
    seat: int
    purpose: str

    def ask(self, play: Play) -> Offer:
        offer, stock, amount = play.offer(self.seat, f"{self.purpose}: how much power?"), means(play, self.seat), 0
        while covers(stock, Price(0, ("any",) * amount)):
            offer.add(Option(PAY, None, (f"{amount} power",), amount))
            amount += 1
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        remember(play, count=picks[0].data)
        play.then(Pay(self.seat, Price(0, ("any",) * picks[0].data), self.purpose))


@carries_out(PayAnyPower)
def _pay_any(play: Play, item: Item, effect: PayAnyPower) -> None:
    play.then(AskAmount(item.seat, item.source.name))


@carries_out(GainPoints)
def _gain_points(play: Play, item: Item, effect: GainPoints) -> None:
    if (seat := seat_of(play, item, effect.who)) is not None:
        gain_points(play, seat, effect.count, "CR-002")


@carries_out(Win)
def _win(play: Play, item: Item, effect: Win) -> None:
    win(play, item.seat, "effect", "CR-194")


@carries_out(ExtraTurn)
def _extra_turn(play: Play, item: Item, effect: ExtraTurn) -> None:
    play.emit(ExtraTurnGained(item.seat), "CR-734")
