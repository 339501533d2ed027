"""The record of penalties, by player and tournament."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from sqlalchemy import Connection, Row, literal, or_, select, tuple_, union_all

from projections.calls import may_see_call
from projections.docket import dispute_id
from projections.filters import Asker
from projections.paging import Page, Paging, Place, Text, key_in, moment, page_of
from projections.tables import calls, matches, penalties


class PenaltyQuery(Paging, kw_only=True):
    player: Text | None = None
    tournament: Text | None = None


class PenaltyRecord(Struct):
    """A penalty that was given at a tournament's table has its `call`, and an empty `match` and `dispute`."""

    player: str
    penalty: Literal["warning", "game_loss", "match_loss", "disqualification"]
    match: str
    dispute: str
    tournament: str | None
    at: datetime
    name: str = ""
    call: int | None = None


def penalties_of(connection: Connection, query: PenaltyQuery, asker: Asker) -> Page[PenaltyRecord]:
    """The latest first. For judges, and each player's own for them."""
    in_matches = (
        select(penalties.c.at, penalties.c.match, penalties.c.position, penalties.c.player, penalties.c.penalty)
        .add_columns(matches.c.tournament, matches.c.id, penalties.c.dispute)
        .join(matches, matches.c.seq == penalties.c.match)
        .where(matches.c.origin != "imported", or_(asker.judges(), penalties.c.player == (asker.account or "")))
    )
    at_tables = (
        select(calls.c.at, calls.c.seq, calls.c.number, calls.c.player, calls.c.penalty)
        .add_columns(calls.c.tournament, literal(""), literal(0))
        .where(calls.c.penalty != "none", may_see_call(asker))
    )
    given = union_all(in_matches, at_tables).subquery()
    found, order = select(given), (given.c.at, given.c.match, given.c.position)
    if query.player is not None:
        found = found.where(given.c.player == query.player)
    if query.tournament is not None:
        found = found.where(given.c.tournament == query.tournament)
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
                dispute=dispute_id(r.id, r.dispute) if r.id else "",
                tournament=r.tournament,
                at=moment(r.at),
                call=None if r.id else r.position,
            )
            for r in page
        ]

    return page_of(rows, query.limit, lambda row: (row.at, row.match, row.position), records)
