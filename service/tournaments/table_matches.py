"""Keeps each table's match in step with its tournament. It is safe to do twice, and to stop at any point.

A paper table's result is filed as a match without plays, which carries it into history. An online table has a match
from the moment that it is paired, and takes its result from that. A match's id follows from the seed and the table,
so every worker makes the same one. An id that is no longer wanted is never wanted again, and its match is annulled.
"""

import hmac
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from domain.games import game_named
from domain.match.core.errors import Conflict, Illegal
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, SeatId
from domain.match.core.results import Result
from domain.match.core.stated_results import StatedResult
from domain.match.core.terms import MatchTerms
from domain.match.decks.deck import Deck
from domain.match.engine.seating import terms_for
from domain.match.state.commands import SERVICE, Annul, CallTime, Command, Create, ImposeLoss, RecordPaper
from domain.match.state.match import Match
from domain.tournament.commands import Author, GiveResult
from domain.tournament.state import Table, Tournament
from domain.tournament.terms import Score
from ledger.matches.tournament_log import TournamentRecord
from ledger.store.event_store import Collision
from ledger.store.uptime import now
from projections.standings import TableMatch, table_matches
from service.judging.scenarios import store_commands
from service.runtime.service import Service
from service.tournaments.commanding import matcher_of

_LOSSES = {"game_loss", "match_loss", "disqualification"}


@dataclass
class _Work:
    entries: int
    game: str = ""
    is_running_online: bool = False
    to_create: dict[str, list[Command]] = field(default_factory=dict)
    to_command: list[tuple[str, Command]] = field(default_factory=list)
    to_report: list[GiveResult] = field(default_factory=list)


def match_id_of(tournament: Tournament, table: Table) -> str | None:
    """None for a bye, and for a paper table that has no result in which anybody played or won."""
    score, version = tournament.score(table), ""
    if table.is_bye:
        return None
    if not tournament.fixed.online:
        if score is None or score.double_loss:
            return None
        losses = [(call.number, call.penalty) for call in table.losses if {call.penalty, call.first_penalty} & _LOSSES]
        version = f"{table.results_recorded} {score} {losses}"
    message = f"match {table.pairing} {table.number} {version}".encode()
    return "m" + hmac.digest(bytes.fromhex(tournament.seed), message, "sha256")[:8].hex()


def _match_terms(tournament: Tournament, table: Table, games: int = 0) -> MatchTerms:
    """A drawn game does not count towards a best-of-three, so a paper match may have had more games."""
    terms = tournament.fixed
    game = game_named(terms.game)
    return terms_for(
        game,
        game.cards,
        terms.mode,
        best_of=min(7, max(terms.best_of, games | 1)),
        options=terms.options,
        rated=terms.online,
        visibility="open" if terms.decklists == "open" else "public",
        tournament=tournament.id,
        invite=table.players if terms.online else (),
    )


def _opening(tournament: Tournament, table: Table) -> list[Command]:
    score, seed = tournament.score(table), secrets.token_hex(32)
    if tournament.fixed.online or score is None:
        return [Create(_match_terms(tournament, table), seed)]
    games = ((FIRST_SEAT,),) * score.wins[0] + ((SECOND_SEAT,),) * score.wins[1] + ((),) * score.draws
    result = StatedResult(() if score.winner is None else (SeatId(score.winner),), games=games[:7])
    decks = tuple(tournament.players[player].deck or Deck() for player in table.players)
    return [Create(_match_terms(tournament, table, len(games)), seed), RecordPaper(table.players, result, decks)]


def _score_of(tournament: Tournament, table: Table, result: Result, seated: list[str]) -> Score:
    """The games that a loser never played, as after conceding the match, go to the winner."""
    seats = [seated.index(player) for player in table.players]
    wins = [sum(seat in game.winners for game in result.games) for seat in seats]
    for place, seat in enumerate(seats):
        if seat in result.winners and (
            wins[place] <= wins[1 - place] or result.ended_by in ("concession", "abandoned")
        ):
            wins[place] = tournament.fixed.wins_needed
            wins[1 - place] = min(wins[1 - place], wins[place] - 1)
    return Score(tuple(wins), sum(not game.winners for game in result.games))


def _commands_for(tournament: Tournament, table: Table, match: TableMatch) -> list[Command]:
    """For an online match that is not over. It refuses those that it has carried out already."""
    score, ends_at = tournament.score(table), tournament.ends_at(table)
    if score is not None:
        can_be_lost = score.winner is not None and match.status == "live"
        return [ImposeLoss(table.players[1 - (score.winner or 0)], "match") if can_be_lost else Annul()]
    if match.status != "live":
        return []
    losses = [call for call in table.losses if call.penalty == "game_loss" and not call.simultaneous]
    commands: list[Command] = [ImposeLoss(call.player or "", "game", call.number) for call in losses]
    if ends_at is not None and ends_at <= now() and game_named(tournament.fixed.game).turns_at_time is not None:
        commands.append(CallTime())
    return commands


def _work_for(record: TournamentRecord, existing: dict[str, TableMatch]) -> _Work:
    tournament, work = record.tournament, _Work(len(record.entries))
    if tournament.terms is None:
        return work
    work.game, work.is_running_online = tournament.terms.game, tournament.terms.online and not tournament.finished
    if "matches" not in record.worked_out:
        tables = [table for each in tournament.rounds for table in each.tables]
        record.worked_out["matches"] = {
            match_id: table for table in tables if (match_id := match_id_of(tournament, table))
        }
    wanted: dict[str, Table] = record.worked_out["matches"]
    for match_id, table in wanted.items():
        if (match := existing.get(match_id)) is None:
            work.to_create[match_id] = _opening(tournament, table)
        elif match.result is None:
            work.to_command += [(match_id, command) for command in _commands_for(tournament, table, match)]
        elif tournament.terms.online and match.result.outcome != "void" and table.recorded_by in ("", SERVICE):
            score = _score_of(tournament, table, match.result, match.players)
            if tournament.score(table) == table.recorded != score:
                work.to_report.append(GiveResult(table.round, table.number, score))
    for match_id, match in existing.items():
        if match_id not in wanted and (match.result is None or match.result.outcome != "void"):
            work.to_command.append((match_id, Annul()))
    return work


async def _create(service: Service, game_id: str, match_id: str, commands: list[Command]) -> None:
    game = game_named(game_id)
    with suppress(Collision):
        await store_commands(service, Match(game, game.cards), commands, SERVICE, match_id=match_id)


async def _command(service: Service, match_id: str, command: Command) -> None:
    with suppress(Conflict):
        async with service.ledger.matches.writing(match_id, lambda draft: draft.do(command, SERVICE)):
            pass


async def _report(service: Service, tournament_id: str, result: GiveResult) -> None:
    """A result that the tournament refuses, such as a draw in the cut, is left for the staff."""
    log, author = service.ledger.tournament_log, Author(SERVICE, now())
    with suppress(Conflict, Illegal):
        await log.write(
            tournament_id, command=lambda _: result, author=author, matcher=matcher_of(service), view=lambda _: None
        )


async def settle(service: Service, tournament_id: str) -> None:
    # The matches are read first, so none of them can be newer than the state that judges it.
    existing = await service.query(None, lambda connection, _: table_matches(connection, tournament_id))
    log = service.ledger.tournament_log
    work = await log.read(tournament_id, lambda record: _work_for(record, existing))
    for match_id, commands in work.to_create.items():
        await _create(service, work.game, match_id, commands)
    for match_id, command in work.to_command:
        await _command(service, match_id, command)
    for result in work.to_report:
        await _report(service, tournament_id, result)
    if work.to_create or work.to_command:
        # A rival may have changed the table meanwhile, and have looked before this match was there.
        await log.in_thread(lambda: service.ledger.tournaments.unsettle(tournament_id))
    elif not work.is_running_online:
        await log.in_thread(lambda: service.ledger.tournaments.settle(tournament_id, work.entries))
