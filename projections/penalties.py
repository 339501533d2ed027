"""The record of penalties, by player and tournament."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct
from sqlalchemy import Connection, Row, or_, select, tuple_

from domain.match.state.dispute_events import Penalty
from projections.docket import dispute_id
from projections.filters import Asker
from projections.paging import Page, Paging, Place, Text, key_in, moment, page_of
from projections.tables import matches, penalties


class PenaltyQuery(Paging, kw_only=True):
    player: Text | None = None
    tournament: Text | None = None


class PenaltyRecord(Struct):
    player: str
    penalty: Penalty
    match: str
    dispute: str
    tournament: str | None
    at: datetime
    name: str = ""


def penalties_of(connection: Connection, query: PenaltyQuery, asker: Asker) -> Page[PenaltyRecord]:
    """The latest first. For judges, and each player's own for them."""
    found = select(penalties, matches.c.id, matches.c.tournament).join(matches, matches.c.seq == penalties.c.match)
    found = found.where(
        matches.c.origin != "imported", or_(asker.judges(), penalties.c.player == (asker.account or ""))
    )
    if query.player is not None:
        found = found.where(penalties.c.player == query.player)
    if query.tournament is not None:
        found = found.where(matches.c.tournament == query.tournament)
    order = penalties.c.at, penalties.c.match, penalties.c.position
    if query.cursor is not None:
        last = key_in(query.cursor, tuple[Place, Place, Annotated[int, Meta(ge=0, le=2**31 - 1)]])
        found = found.where(tuple_(*order) < last)
    rows = connection.execute(found.order_by(*(column.desc() for column in order)).limit(query.limit + 1)).all()

    def records(page: Sequence[Row[Any]]) -> list[PenaltyRecord]:
        return [
            PenaltyRecord(
                player=r.player,
                penalty=r.penalty,
                match=r.id,
                dispute=dispute_id(r.id, r.dispute),
                tournament=r.tournament,
                at=moment(r.at),
            )
            for r in page
        ]

    return page_of(rows, query.limit, lambda row: (row.at, row.match, row.position), records)
