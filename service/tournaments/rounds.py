"""Pairing rounds, and taking their results."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.match.core.errors import Forbidden, Problem, Unreadable
from domain.match.core.names import Names, name_key
from domain.tournament import commands
from domain.tournament.rounds import next_round
from domain.tournament.state import Table, Tournament
from domain.tournament.terms import GameCount, Score
from formats.pairings import PairingRow, read_pairings
from ledger.identity.accounts import Account
from ledger.matches.tournament_log import TournamentRecord
from projections.paging import Text, moment
from service.runtime.requests import Body
from service.runtime.service import Service
from service.tournaments.commanding import carry_out, ids_of, is_staff, matcher_of
from service.tournaments.organising import Spreadsheet
from service.tournaments.table_matches import match_id_of, settle


class NewRound(Body, kw_only=True):
    number: Annotated[int | None, Meta(description="Refused unless this is the next round.")] = None


class Swap(Body, kw_only=True):
    players: tuple[Text, Text]


class RoundFile(Spreadsheet, kw_only=True, omit_defaults=True):
    elimination: Annotated[bool, Meta(description="It is a round of the cut.")] = False


class TableResult(Body, kw_only=True):
    wins: Annotated[tuple[GameCount, ...], Meta(max_length=2, description="In the order of the table's players.")]
    draws: GameCount = 0
    double_loss: bool = False
    absent: Annotated[
        tuple[Text, ...], Meta(max_length=2, description="Players who never came. They are dropped.")
    ] = ()


class PairedTable(Struct, kw_only=True):
    """A bye has one player. `reports` holds what each player has said, until there is a `result`.

    `match` is the online match, or the one that carries a paper result into history.
    """

    table: int
    players: list[str]
    names: list[str] = []
    result: Score | None = None
    by_penalty: bool = False
    reports: list[Score | None] = []
    disagreement: bool = False
    wants_judge: bool = False
    game_losses: list[int] = []
    extension_seconds: int = 0
    ends_at: datetime | None = None
    match: str | None = None


class RoundView(Struct, kw_only=True):
    """`ends_at` is set once the clock of a Swiss round has been started."""

    number: int
    elimination: bool
    ends_at: datetime | None = None
    tables: list[PairedTable]


def table_view(tournament: Tournament, table: Table) -> PairedTable:
    score, ends_at = tournament.score(table), tournament.ends_at(table)
    return PairedTable(
        table=table.number,
        players=list(table.players),
        result=score,
        by_penalty=score != table.recorded and not table.is_bye,
        reports=[] if score else [table.reports.get(player) for player in table.players],
        disagreement=table.disagreement and score is None,
        wants_judge=table.wanted_by is not None,
        game_losses=table.penalised("game_loss"),
        extension_seconds=table.extension_seconds,
        ends_at=moment(ends_at) if ends_at else None,
        match=match_id_of(tournament, table),
    )


def round_view(tournament: Tournament, number: int) -> RoundView:
    current = tournament.round(number)
    is_timed = current.started_at is not None and not current.elimination
    return RoundView(
        number=number,
        elimination=current.elimination,
        ends_at=moment((current.started_at or 0) + 60_000 * tournament.fixed.round_minutes) if is_timed else None,
        tables=[table_view(tournament, table) for table in current.tables],
    )


async def name_players(service: Service, tables: list[PairedTable]) -> None:
    names = await service.names(player for table in tables for player in table.players)
    for table in tables:
        table.names = [names[player] for player in table.players]


async def _named(service: Service, view: RoundView) -> RoundView:
    await name_players(service, view.tables)
    return view


async def get_round(service: Service, tournament_id: str, number: int) -> RoundView:
    log = service.ledger.tournament_log
    return await _named(service, await log.read(tournament_id, lambda record: round_view(record.tournament, number)))


async def preview_round(service: Service, who: Account | None, tournament_id: str) -> RoundView:
    matcher = matcher_of(service)

    def preview(record: TournamentRecord) -> RoundView:
        if not is_staff(record.tournament, who):
            raise Forbidden("only the tournament's staff can preview a round")
        paired = next_round(record.tournament, matcher)
        tables = [PairedTable(table=number, players=list(players)) for number, players in enumerate(paired.tables, 1)]
        return RoundView(number=paired.round, elimination=paired.elimination, tables=tables)

    return await _named(service, await service.ledger.tournament_log.read(tournament_id, preview))


async def change_round(
    service: Service, who: Account | None, tournament_id: str, command: commands.AnyCommand, number: int | None = None
) -> RoundView:
    """Gives the round as the command leaves it: by default the latest."""

    def view(record: TournamentRecord) -> RoundView:
        return round_view(record.tournament, number or len(record.tournament.rounds))

    changed = await carry_out(service, who, tournament_id, command, view)
    await settle(service, tournament_id)
    return await _named(service, changed)


async def unpair_round(service: Service, who: Account | None, tournament_id: str, number: int) -> None:
    await carry_out(service, who, tournament_id, command=commands.UnpairRound(number), view=lambda _: None)
    await settle(service, tournament_id)


async def swap_players(service: Service, who: Account | None, tournament_id: str, number: int, swap: Swap) -> RoundView:
    one, other = await ids_of(service, swap.players)
    return await change_round(service, who, tournament_id, commands.SwapPlayers(number, (one, other)))


def _imported_tables(rows: list[PairingRow], roster: dict[str, str]) -> tuple[commands.ImportedTable, ...]:
    """`roster` gives each player's name. A name may also be written surname first. Byes take the last numbers."""
    by_key, problems = {name_key(name): player for player, name in roster.items()}, list[Problem]()

    def player_named(name: str, line: int) -> str:
        found = by_key.get(name_key(name)) or by_key.get(name_key(" ".join(reversed(name.split(", ", 1)))))
        if found is None and len(problems) < 20:
            problems.append(Problem(Names(roster.values()).unknown("player", name), line=line))
        return found or ""

    last, tables = max(row.table or 0 for row in rows), []
    for row in sorted(rows, key=lambda row: (row.table is None, row.table, len(row.names) == 1)):
        last += row.table is None
        players = tuple(player_named(name, row.line) for name in row.names)
        tables.append(commands.ImportedTable(row.table or last, players, row.score))
    if problems:
        raise Unreadable(problems)
    return tuple(tables)


async def import_round(
    service: Service, who: Account | None, tournament_id: str, number: int, file: RoundFile
) -> RoundView:
    def players(record: TournamentRecord) -> list[str]:
        if not is_staff(record.tournament, who):
            raise Forbidden("only the tournament's staff can import a round")
        return [player for player in record.tournament.players if record.tournament.plays(player)]

    log = service.ledger.tournament_log
    roster = await service.names(await log.read(tournament_id, players))
    tables = await log.in_thread(lambda: _imported_tables(read_pairings(file.csv), roster))
    return await change_round(
        service, who, tournament_id, command=commands.ImportRound(number, tables, file.elimination), number=number
    )


async def change_table(
    service: Service, who: Account | None, tournament_id: str, command: commands.AnyTableCommand
) -> PairedTable:
    def view(record: TournamentRecord) -> PairedTable:
        return table_view(record.tournament, record.tournament.table(command.round, command.table))

    table = await carry_out(service, who, tournament_id, command, view)
    if isinstance(command, commands.GiveResult | commands.WithdrawResult):
        await settle(service, tournament_id)
    await name_players(service, [table])
    return table


async def give_result(
    service: Service, who: Account | None, tournament_id: str, at: tuple[int, int], result: TableResult
) -> PairedTable:
    """`at` is the round and the table."""
    score = Score(result.wins, result.draws, result.double_loss)
    command = commands.GiveResult(*at, score, await ids_of(service, result.absent))
    return await change_table(service, who, tournament_id, command)


async def draw_deck_check(service: Service, who: Account | None, tournament_id: str) -> PairedTable:
    def view(record: TournamentRecord) -> PairedTable:
        return table_view(record.tournament, record.tournament.table(*record.tournament.deck_checks[-1]))

    table = await carry_out(service, who, tournament_id, command=commands.DrawDeckCheck(), view=view)
    await name_players(service, [table])
    return table
