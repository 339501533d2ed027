"""Match history, newest first."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Row, case, func, select

from domain.match.core.ids import EventPosition, SeatId
from domain.match.core.results import Result
from domain.match.state.match import Status
from projections.filters import Asker, HistoryQuery, conditions_of, happened
from projections.history_search import newest_matches
from projections.paging import Page, key_in, moment, page_of
from projections.tables import happenings, matches, seats


class SeatSummary(Struct):
    """`deck` is null unless the caller may know it."""

    seat: SeatId
    player: str
    name: str = ""
    deck: str | None = None


class MatchSummary(Struct):
    """`positions` answers the filters `event`, `card`, `rule` and `by`."""

    id: str
    game: str
    mode: str
    best_of: int
    status: Status
    rated: bool
    visibility: str
    origin: str
    tournament: str | None
    created_at: datetime
    finished_at: datetime | None
    position: EventPosition
    turns: int
    to_decide: SeatId | None
    seats: list[SeatSummary]
    result: Result | None
    positions: list[EventPosition] | None


def _summaries(
    connection: Connection, rows: Sequence[Row[Any]], query: HistoryQuery, asker: Asker
) -> list[MatchSummary]:
    on_page = matches.c.seq.in_([row.seq for row in rows])
    sat: dict[int, list[SeatSummary]] = defaultdict(list)
    deck = case((asker.knows_deck(seats), seats.c.deck))
    seated = select(seats.c.match, seats.c.seat, seats.c.account, deck).join(matches, matches.c.seq == seats.c.match)
    for seq, seat, account, known in connection.execute(seated.where(on_page).order_by(seats.c.match, seats.c.seat)):
        sat[seq].append(SeatSummary(seat, account, deck=known or None))
    positions: dict[int, list[EventPosition]] = defaultdict(list)
    if query.asks_for_events:
        found = select(matches.c.seq, happenings.c.position).distinct().where(on_page, happened(query, asker))
        for seq, position in connection.execute(found.order_by(happenings.c.position)):
            positions[seq].append(position)
    return [
        MatchSummary(
            id=row.id,
            game=row.game,
            mode=row.mode,
            best_of=row.best_of,
            status=row.status,
            rated=row.rated,
            visibility=row.visibility,
            origin=row.origin,
            tournament=row.tournament,
            created_at=moment(row.created_at),
            finished_at=moment(row.finished_at) if row.finished_at else None,
            position=row.position,
            turns=row.turns,
            to_decide=row.to_decide,
            seats=sat[row.seq],
            result=msgspec.json.decode(row.result, type=Result) if row.result else None,
            positions=positions.get(row.seq),
        )
        for row in rows
    ]


def history(connection: Connection, query: HistoryQuery, asker: Asker) -> Page[MatchSummary]:
    conditions = conditions_of(query, query.game, asker)
    rows = newest_matches(connection, query, asker, conditions, before=key_in(query.cursor), wanted=query.limit + 1)
    return page_of(rows, query.limit, lambda row: row.seq, lambda page: _summaries(connection, page, query, asker))


def overdue(connection: Connection, clock: int, limit: int = 100) -> list[str]:
    """The matches in which a time limit has run out."""
    return list(
        connection.scalars(select(matches.c.id).where(matches.c.due <= clock).order_by(matches.c.due).limit(limit))
    )


def unfinished(connection: Connection, creator: str) -> int:
    """An account's matches that are still open. Stored scenarios never close, and are left out."""
    open_ones = (
        matches.c.creator == creator,
        matches.c.status.in_(("waiting", "live", "paused")),
        matches.c.origin == "played",
    )
    return connection.execute(select(func.count()).select_from(matches).where(*open_ones)).scalar_one()


def tournaments_played(connection: Connection, account: str) -> list[str]:
    played = select(matches.c.tournament).distinct().join(seats, seats.c.match == matches.c.seq)
    return list(connection.scalars(played.where(seats.c.account == account, matches.c.tournament.is_not(None))))
