"""Points, and winning the game (CR-194)."""

from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.rules.causes import latest
from domain.games.riftbound.state.events.turn import PointsDenied, PointsGained, VictoryScoreChanged
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import FIRST_SEAT, SeatId, with_seats
from domain.match.table.events import CardsRevealed, SeatLeft


def win(play: Play, seat: SeatId, ended_by: str, rule: str) -> None:
    play.finish(play.match.mode.team_of(seat), ended_by, rule)


def reveal_facedown(play: Play) -> None:
    """However a game ends, its facedown cards are shown."""
    for holder, pile in with_seats(play.table.zones["facedown"]):
        if pile:
            play.emit(CardsRevealed(holder, tuple(card.revealed() for card in pile)), "CR-811 422.4")


def check_victory(play: Play) -> None:
    table = play.table
    if max(table.points) < table.victory:
        return
    for seat in table.order_from(FIRST_SEAT):
        points = table.points[seat]
        if points >= table.victory and all(points > table.points[other] for other in table.opponents(seat)):
            play.cause = latest(play, (PointsGained, VictoryScoreChanged, SeatLeft))
            win(play, seat, "points", "CR-194 194.2")


def gain_points(play: Play, seat: SeatId, amount: int, rule: str, at_once: bool = False, holding: bool = False) -> None:
    """Points that win `at_once` are those of burning out again and again, which nothing can prevent (CR-432)."""
    cause = play.cause
    if not at_once and (forbidding := forbidden(play, "gain_points", None, seat)):
        play.emit(PointsDenied(seat, amount, forbidding.name), "CR-002 054.1")
        return
    play.lead(PointsGained(seat, amount, play.table.points[seat] + amount, holding), rule)
    if at_once or play.options.victory == "at_once":
        check_victory(play)
    play.cause = cause
