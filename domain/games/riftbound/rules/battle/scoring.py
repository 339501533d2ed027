"""Holding and conquering (CR-471), and the final point (CR-473)."""

from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.turn.drawing import DrawCards
from domain.games.riftbound.rules.turn.points import gain_points
from domain.games.riftbound.state.events import battle
from domain.games.riftbound.state.table import Play


def score(play: Play, seat: int, at: int, conquering: bool) -> None:
    """A battlefield is scored once a turn by each side, whether or not that gives a point."""
    table, cause = play.table, play.cause
    battlefield, team = table.battlefields[at], table.teams[seat]
    if team in battlefield.scored or play.ending:
        return
    kind = battle.BattlefieldConquered if conquering else battle.BattlefieldHeld
    play.lead(kind(seat, at, battlefield.name), "CR-471")
    final = conquering and table.points[seat] >= table.victory - 1
    if final and not all(team in other.scored for other in table.battlefields):
        denied = play.emit(battle.FinalPointDenied(seat, at, battlefield.name), "CR-473")
        play.then(DrawCards(seat, 1, "CR-473", cause=denied))
    else:
        gain_points(play, seat, 1, "CR-473" if final else "CR-471")
    if not play.ending:
        refresh(play)
        fire(play, "conquered" if conquering else "held", [battlefield.card], seat)
        fire(play, "conquers" if conquering else "holds", [u for u in table.units_at(at) if u.seat == seat], seat)
    play.cause = cause


def take_control(play: Play, seat: int, at: int) -> None:
    battlefield = play.table.battlefields[at]
    if battlefield.controller != seat:
        play.lead(battle.BattlefieldTaken(seat, at, battlefield.name), "CR-190")
        score(play, seat, at, conquering=True)
