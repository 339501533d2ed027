"""The service's commands to the match at a tournament's table (JC-19 and JC-20)."""

from domain.match.core.errors import Conflict
from domain.match.core.results import match_result, void
from domain.match.engine.flow import finish_match, forfeit
from domain.match.engine.play import AnyPlay
from domain.match.state.commands import Annul, CallTime, ImposeLoss
from domain.match.state.match import Match
from domain.match.state.tournament_events import LossImposed, ResultAnnulled, RoundTimeCalled, TableClosed


def _check_live(match: Match) -> None:
    if match.status != "live":
        raise Conflict(f"the match is {match.status}")


def call_time(play: AnyPlay, _: CallTime) -> None:
    match = play.match
    _check_live(match)
    if match.last_turn is not None or match.game.turns_at_time is None:
        raise Conflict("time cannot be called in this match", "JC-20")
    if match.games and not match.table.turn:
        # The players are between games, so no new one is started.
        play.lead(RoundTimeCalled(0), "JC-20")
        result = match_result(match.mode, len(match.games), match.games)
        assert result is not None
        finish_match(play, result, "JC-20")
    else:
        play.lead(RoundTimeCalled(max(1, match.table.turn) + match.game.turns_at_time), "JC-20")


def has_served(match: Match, call: int) -> bool:
    return any(isinstance(event, LossImposed) and event.call == call for event in match.log)


def impose_loss(play: AnyPlay, command: ImposeLoss) -> None:
    match = play.match
    _check_live(match)
    seat = match.seat_of(command.player)
    if seat is None or has_served(match, command.call):
        raise Conflict("that loss is not for this match to serve", "JC-19")
    play.lead(LossImposed(seat, command.scope, command.call), "JC-19")
    forfeit(play, seat, command.scope, ended_by="penalty", rule="JC-19")


def annul(play: AnyPlay, _: Annul) -> None:
    match, result = play.match, void(play.match.games, "annulled" if play.match.tables else "cancelled")
    if match.result and match.result.outcome == "void":
        raise Conflict("the match is void already", "JC-19")
    if match.result:
        play.lead(ResultAnnulled(result), "JC-19")
    else:
        play.lead(TableClosed(), "JC-19")
        finish_match(play, result, "JC-19")
