"""A seat's own commands: choosing, auto-pass and conceding."""

from collections.abc import Sequence

from domain.match.core.errors import Conflict, Illegal
from domain.match.core.ids import SeatId, all_seats
from domain.match.core.names import LETTERS
from domain.match.core.results import void
from domain.match.engine.flow import MOST_EVENTS, finish_match, forfeit, passes_itself, resume, run
from domain.match.engine.play import AnyPlay, UnrecordedPlay
from domain.match.state.commands import Choose, Concede, SetAutoPass
from domain.match.state.match import Match
from domain.match.state.match_events import AutoPassSet, Conceded, DecisionMade
from domain.match.table.decisions import Offer, Option, Question, Step
from domain.match.table.hidden_information import Viewer

_VIEWERS = [Viewer(seat) for seat in all_seats(len(LETTERS))]


def _pending(match: Match, command: Choose) -> tuple[list[Step], Offer]:
    if match.asked is None or match.paused:
        raise Conflict(f"the match is {match.status}")
    if command.decision != match.decision:
        raise Conflict(f"decision {command.decision} is not pending; the pending one is {match.decision}")
    if command.seat != match.asked.seat:
        raise Conflict("another seat is to decide")
    return resume(match)


def _selection(match: Match, offer: Offer, option_ids: Sequence[str], explaining: bool = True) -> list[Option]:
    picks = []
    for option_id in option_ids:
        option = offer.find(option_id)
        if option is None:
            raise (resume(match, explaining=True)[1] if explaining else offer).refusal(option_id)
        picks.append(option)
    count = len(picks)
    if count > 1 and len(set(option_ids)) < count:
        raise Illegal("an option can be chosen only once", "JC-02")
    if not offer.min <= count <= offer.max:
        raise Illegal(f"choose {offer.wanted()}, not {count}", "JC-02")
    return picks


def choose(play: AnyPlay, command: Choose) -> None:
    (*play.steps, question), offer = _pending(play.match, command)
    assert isinstance(question, Question)
    picks, viewer = _selection(play.match, offer, command.options), _VIEWERS[command.seat]
    choice = picks[0].label(viewer) if len(picks) == 1 else "; ".join([pick.label(viewer) for pick in picks])
    forced = len(offer.options) <= offer.min or (offer.window and picks == list(offer.default or ()))
    play.lead(DecisionMade(command.seat, command.options, choice or "nothing", forced), "JC-02")
    question.answer(play, picks)
    run(play)


def choose_unrecorded(match: Match, option_ids: Sequence[str]) -> None:
    """`choose` for a playout: with no label, and no stored work from which another process could go on."""
    play = UnrecordedPlay(match)
    (*play.steps, question), offer = resume(match)
    assert isinstance(question, Question)
    picks = _selection(match, offer, option_ids, explaining=False)
    forced = len(offer.options) <= offer.min or (offer.window and picks == list(offer.default or ()))
    play.lead(DecisionMade(offer.seat, (), "", forced), "JC-02")
    question.answer(play, picks)
    run(play)


def _check_playing(match: Match, seat: SeatId) -> None:
    if match.result:
        raise Conflict("the match is finished")
    if not 0 <= seat < len(match.seats) or seat in match.table.out:
        raise Conflict("that seat is not in the game")


def set_auto_pass(play: AnyPlay, command: SetAutoPass) -> None:
    match = play.match
    _check_playing(match, command.seat)
    if match.position - match.game_began > MOST_EVENTS:
        raise Conflict("the game has reached its limit of events", "JC-06")
    play.lead(AutoPassSet(command.seat, command.setting), "JC-08")
    if match.status == "live" and passes_itself(match, offer := resume(match)[1]):
        choose(play, Choose(offer.seat, match.decision, tuple(option.id for option in offer.default or ())))


def concede(play: AnyPlay, command: Concede) -> None:
    match = play.match
    _check_playing(match, command.seat)
    if match.status == "waiting":
        play.lead(Conceded(command.seat, "match"), "JC-04")
        finish_match(play, void((), "withdrawn"), "JC-04")
    else:
        play.lead(Conceded(command.seat, command.scope), match.game.concede_rule)
        forfeit(play, command.seat, command.scope, ended_by="concession", rule=match.game.concede_rule)
