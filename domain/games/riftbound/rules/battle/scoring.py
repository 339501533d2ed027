"""Holding and conquering (CR-471), and the final point (CR-473)."""

from typing import ClassVar

from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.replacing import Impending, propose
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.turn.drawing import DrawCards
from domain.games.riftbound.rules.turn.points import gain_points
from domain.games.riftbound.state.events import battle
from domain.games.riftbound.state.events.cards import Forbidden
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card


class GainingPoint(Impending, frozen=True):
    """The point for conquering or holding."""

    event: ClassVar[Replaceable] = "scores"

    seat: SeatId
    rule: str
    holding: bool

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{LETTERS[self.seat]} would gain a point for scoring"

    def happen(self, play: Play) -> None:
        gain_points(play, self.seat, 1, self.rule, holding=self.holding)


def score(play: Play, seat: SeatId, at: int, conquering: bool) -> None:
    """A battlefield is scored once a turn by each side, whether or not that gives a point."""
    table, cause = play.table, play.cause
    battlefield, team = table.battlefields[at], table.teams[seat]
    if team in battlefield.scored or play.ending:
        return
    if forbidding := forbidden(play, "score", battlefield.card, seat):
        play.emit(Forbidden(battlefield.card, f"be scored by {LETTERS[seat]}", forbidding.name), "CR-002 054.1")
        return
    kind = battle.BattlefieldConquered if conquering else battle.BattlefieldHeld
    play.lead(kind(seat, at, battlefield.name), "CR-471 471.1" if conquering else "CR-471 471.2")
    final = conquering and table.points[seat] >= table.victory - 1
    if final and not all(team in other.scored for other in table.battlefields):
        denied = play.emit(battle.FinalPointDenied(seat, at, battlefield.name), "CR-473 473.1.b.1")
        play.then(DrawCards(seat, 1, "CR-473 473.1.b.1", cause=denied))
    else:
        propose(play, GainingPoint(seat, "CR-473 473.1.b.1" if final else "CR-471 473.1", holding=not conquering))
    if not play.ending:
        refresh(play)
        fire(play, "conquered" if conquering else "held", [battlefield.card], seat)
        fire(play, "conquers" if conquering else "holds", [u for u in table.units_at(at) if u.seat == seat], seat)
    play.cause = cause


def take_control(play: Play, seat: SeatId, at: int, rule: str) -> None:
    battlefield = play.table.battlefields[at]
    if battlefield.controller != seat:
        play.lead(battle.BattlefieldTaken(seat, at, battlefield.name), rule)
        score(play, seat, at, conquering=True)
