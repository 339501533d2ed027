"""Where a tournament stands, for one caller. It is small, since every phone in the room keeps asking for it."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from domain.tournament.rounds import has_ended
from domain.tournament.state import StaffRole, Tournament
from domain.tournament.terms import TournamentTerms, usual_cut, usual_rounds
from ledger.identity.accounts import Account
from ledger.matches.tournament_log import TournamentRecord
from ledger.store.uptime import now
from projections.paging import moment
from replays.tournaments.narration import terms_in_words
from service.runtime.service import Service
from service.tournaments.commanding import is_staff, judges
from service.tournaments.rounds import PairedTable, name_players, table_view

PlayerStatus = Literal["playing", "dropped", "disqualified"]


class Progress(Struct, kw_only=True):
    """`entries` grows with every change. `now` is the server's time, against which the clocks run.

    `organises`, `role`, `status`, `has_list` and `table` are the caller's. A `role` is null for staff who also play.
    """

    entries: int
    now: datetime
    terms: TournamentTerms | None
    summary: str
    players: int
    round: int
    planned_rounds: int | None
    usual_rounds: int
    usual_cut: int
    tables_out: int
    all_played: bool
    finished: bool
    organises: bool
    on_staff: bool
    role: StaffRole | None
    status: PlayerStatus | None
    has_list: bool
    table: PairedTable | None


def _status(tournament: Tournament, account: str) -> PlayerStatus | None:
    if not tournament.plays(account):
        return None
    player = tournament.players[account]
    return (
        "disqualified"
        if account in tournament.disqualified
        else "dropped"
        if player.dropped or player.struck_off
        else "playing"
    )


def _progress(record: TournamentRecord, who: Account | None) -> Progress:
    tournament, account = record.tournament, who.id if who else ""
    terms, is_admin = tournament.terms, who is not None and who.at_least("admin")
    if "counts" not in record.worked_out:
        record.worked_out["counts"] = len(tournament.still_in), len(tournament.tables_out()), has_ended(tournament)
    players, tables_out, all_played = record.worked_out["counts"]
    table = tournament.rounds[-1].by_player.get(account) if tournament.rounds else None
    return Progress(
        entries=len(record.entries),
        now=moment(now()),
        terms=terms,
        summary=terms_in_words(terms) if terms else "",
        players=players,
        round=len(tournament.rounds),
        planned_rounds=tournament.planned_rounds if terms else None,
        usual_rounds=usual_rounds(players),
        usual_cut=usual_cut(players),
        tables_out=tables_out,
        all_played=all_played,
        finished=tournament.finished,
        organises=is_admin or account == tournament.organiser,
        on_staff=is_staff(tournament, who),
        role=("head_judge" if is_admin else tournament.role_of(account)) if judges(tournament, who) else None,
        status=_status(tournament, account),
        has_list=account in tournament.players and tournament.players[account].deck is not None,
        table=table_view(tournament, table) if table else None,
    )


async def progress_of(service: Service, who: Account | None, tournament_id: str) -> Progress:
    progress = await service.ledger.tournament_log.read(tournament_id, lambda record: _progress(record, who))
    await name_players(service, [progress.table] if progress.table else [])
    return progress
