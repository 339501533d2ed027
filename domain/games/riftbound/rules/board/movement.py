"""Moves, their tolls, and recalls."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.in_force import abilities
from domain.games.riftbound.interpreter.passives import applying, forbidden
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.running import acted_on, resolving
from domain.games.riftbound.language.passives import Toll
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.readiness import exhaust
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.paying import Pay
from domain.games.riftbound.rules.plays.pool import Price, price_for
from domain.games.riftbound.state.events.cards import Forbidden, Recalled, UnitMoved
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_EVENT, CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Step

CROWDED = Bar("CR-449 449.2", "a teammate, or two other players, have units or a combat there")

Moves = Sequence[tuple[Card, int]]


def crowded(play: Play, seat: SeatId, at: int) -> bool:
    """Whether a battlefield is closed to a seat's units."""
    table = play.table
    if table.seats < 3 or at < 0:
        return False
    others = {unit.seat for unit in table.units_at(at)}
    if (showdown := table.showdown) and showdown.at == at and showdown.attacker is not None:
        others |= {fighter for fighter in (showdown.attacker, showdown.defender) if fighter is not None}
    others.discard(seat)
    return len(others) > 1 or any(table.teams[other] == table.teams[seat] for other in others)


def recall(play: Play, card: Card, rule: str) -> None:
    if play.table.status[card.id].at != base_of(card.seat):
        play.emit(Recalled(card.seat, card, base_of(card.seat)), rule)


def toll(play: Play, seat: SeatId, at: int, units: int) -> Price:
    """What a seat must pay to move so many units to a location at once."""
    if at < 0 or not abilities(play, Toll):
        return Price()
    energy = power = 0
    for active in applying(play, Toll, play.table.battlefields[at].card, seat):
        often = units - 1 if active.ability.beyond_first else 1
        energy += active.ability.energy * often
        power += active.ability.power * often
    return price_for(play, energy, ("any",) * power)


def _relocate(play: Play, moves: Moves, by: SeatId, rule: str, effect: bool) -> None:
    table, moved, position = play.table, [], NO_EVENT
    controller = resolving(play).controller if effect else None
    for card, to in moves:
        if forbidding := forbidden(play, action="move", card=card, by=by, to=to, effect=effect, controller=controller):
            play.emit(Forbidden(card, f"move to {table.place_name(to)}", forbidding.name), "CR-002 358.3.a")
        elif card.id in table.figures and crowded(play, card.seat, to):
            recall(play, card, "CR-449 449.2.c")
        else:
            position = play.emit(UnitMoved(card.seat, card, to, table.place_name(to)), rule)
            moved.append(card)
    if effect:
        acted_on(play, moved)
    refresh(play)
    fire(play, "moves", moved, by, cause=position)


class FinishStandardMove(Step, frozen=True):
    seat: SeatId
    moves: tuple[tuple[CardId, int], ...]
    rule: str

    def run(self, play: Play) -> None:
        _relocate(play, _still_there(play, self.moves), self.seat, self.rule, effect=False)


def _by_id(moves: Moves) -> tuple[tuple[CardId, int], ...]:
    return tuple((card.id, to) for card, to in moves)


def _still_there(play: Play, moves: Sequence[tuple[CardId, int]]) -> Moves:
    return [(card, to) for card_id, to in moves for card in existing(play, [card_id])]


def _carry_out(play: Play, moves: Moves, by: SeatId, rule: str, effect: bool) -> None:
    if not effect:
        exhaust(play, [card for card, _ in moves], by, "CR-144 144.2")
        if play.table.triggered:
            # CR-203: the cost comes first, so its triggers go on the chain beneath those of the move.
            play.then(StackTriggers(), FinishStandardMove(by, _by_id(moves), rule))
            return
    _relocate(play, moves, by, rule, effect)


class PayToll(Pay, frozen=True):
    """If it is not paid, nothing moves."""

    moves: tuple[tuple[CardId, int], ...]
    rule: str
    effect: bool

    def cancellable(self, play: Play) -> bool:
        return True

    def cancelled(self, play: Play) -> None:
        for card in existing(play, [card_id for card_id, _ in self.moves]):
            play.emit(Forbidden(card, "move", "an unpaid toll"), "CR-002 204.4.c")

    def paid(self, play: Play, price: Price) -> None:
        _carry_out(play, moves=_still_there(play, self.moves), by=self.seat, rule=self.rule, effect=self.effect)


def move(play: Play, moves: Moves, by: SeatId, rule: str, effect: bool = True) -> None:
    """Moves permanents together, by an instruction or else by their standard move. Any base means a card's own."""
    table = play.table
    moves = [(card, base_of(card.seat) if to < 0 else to) for card, to in moves]
    moves = [(card, to) for card, to in moves if table.status[card.id].at != to]
    going = [to for card, to in moves if card.id in table.figures and to >= 0]
    tolls = [price for to in dict.fromkeys(going) if (price := toll(play, by, to, going.count(to)))]
    if not tolls:
        _carry_out(play, moves, by, rule, effect)
        return
    if effect:
        acted_on(play, ())
    price = price_for(play, sum(each.energy for each in tolls), tuple(power for each in tolls for power in each.power))
    play.then(PayToll(seat=by, price=price, purpose="the move", moves=_by_id(moves), rule=rule, effect=effect))
