"""Hands each command to its handler."""

from collections.abc import Callable
from typing import Any

from domain.match.core.errors import NotFound
from domain.match.state.game import Game
from domain.tournament import calls, commands, enrolment, rounds
from domain.tournament.deciding import Deciding
from domain.tournament.events import AnyEvent, TournamentFinished
from domain.tournament.pairing import Matcher
from domain.tournament.state import Tournament

_HANDLERS: dict[type, Callable[[Deciding, Any], None]] = {
    commands.CreateTournament: enrolment.create,
    commands.SetTerms: enrolment.set_terms,
    commands.ChangeStaff: enrolment.change_staff,
    commands.Enrol: enrolment.enrol,
    commands.StrikeOff: enrolment.strike_off,
    commands.Drop: enrolment.drop,
    commands.Readmit: enrolment.readmit,
    commands.RegisterList: enrolment.register_list,
    commands.PairRound: rounds.pair_round,
    commands.UnpairRound: rounds.unpair_round,
    commands.SwapPlayers: rounds.swap_players,
    commands.ImportRound: rounds.import_round,
    commands.StartClock: rounds.start_clock,
    commands.GiveResult: rounds.give_result,
    commands.WithdrawResult: rounds.withdraw_result,
    commands.FinishTournament: rounds.finish,
    commands.WantJudge: calls.want_judge,
    commands.ClearWant: calls.clear_want,
    commands.DrawDeckCheck: calls.draw_deck_check,
    commands.MakeCall: calls.make_call,
    commands.AppealCall: calls.appeal_call,
    commands.DecideAppeal: calls.decide_appeal,
}


def decide(
    tournament: Tournament,
    command: commands.AnyCommand,
    author: commands.Author,
    game_named: Callable[[str], Game],
    matcher: Matcher,
) -> list[AnyEvent]:
    """Applies the command's events to the tournament, and gives them. There are none if it was so already."""
    if not tournament.id and not isinstance(command, commands.CreateTournament):
        raise NotFound("no tournament with that id has been set up")
    work = Deciding(tournament, author, game_named(tournament.terms.game) if tournament.terms else None, matcher)
    _HANDLERS[type(command)](work, command)
    # Other software may have more rounds to come, so an event that it pairs is finished by its organiser.
    if work.events and not tournament.finished and rounds.has_ended(tournament) and not tournament.rounds[-1].imported:
        work.emit(TournamentFinished(tournament.seed))
    return work.events
