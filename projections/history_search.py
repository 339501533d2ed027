"""Finds a page of history by testing only the matches that have the facets of all its filters."""

from itertools import islice
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection, Row, func, select

from projections.facets import facet, of_columns, of_happening, sharing
from projections.filters import Asker, Condition, HistoryQuery
from projections.paging import milliseconds
from projections.tables import HOUR, hours, matches

_MOST_AT_A_TIME = 2_000


def _facets(query: HistoryQuery, asker: Asker) -> set[str]:
    mine = asker.account if query.my_turn or (query.opponent and not query.player) else None
    named = [("player", who) for who in (query.player, query.opponent, query.winner, mine)]
    named += [("deck", query.deck), ("status", "waiting" if query.joinable else "live" if query.my_turn else None)]
    wanted = of_columns(asdict(query)) | {facet(name, value) for name, value in named if value is not None}
    if query.event is not None or query.card is not None:
        event, card, both = of_happening(query.event or "", query.card or "")
        wanted.add(event if query.card is None else card if query.event is None else both)
    return wanted


def _span(connection: Connection, query: HistoryQuery, before: int | None) -> tuple[int, int]:
    """The numbers of the first and last match that can lie in the time range, and before the cursor."""
    newest = select(matches.c.number).order_by(matches.c.seq.desc()).limit(1)
    last = connection.scalar(newest if before is None else newest.where(matches.c.seq < before)) or 0
    if query.since is None and query.until is None:
        return 1, last
    span = select(func.min(hours.c.first), func.max(hours.c.last))
    if query.since:
        span = span.where(hours.c.hour >= milliseconds(query.since) // HOUR)
    if query.until:
        span = span.where(hours.c.hour <= milliseconds(query.until) // HOUR)
    earliest, latest = connection.execute(span).one()
    return (1, 0) if earliest is None else (earliest, min(last, latest))


def newest_matches(
    connection: Connection,
    query: HistoryQuery,
    asker: Asker,
    conditions: list[Condition],
    before: int | None,
    wanted: int,
) -> list[Row[Any]]:
    """The facets only say where to look. `conditions` alone decide what fits."""
    candidates, count = sharing(connection, _facets(query, asker), *_span(connection, query, before)), wanted
    found: list[Row[Any]] = []
    while len(found) < wanted and (numbers := list(islice(candidates, count))):
        # Asked for by number beside other filters, a planner may prefer another index and read all of it.
        seqs = connection.scalars(select(matches.c.seq).where(matches.c.number.in_(numbers))).all()
        fitting = select(matches).where(matches.c.seq.in_(seqs), *conditions)
        found += connection.execute(fitting.order_by(matches.c.seq.desc()).limit(wanted - len(found))).all()
        count = min(4 * count, _MOST_AT_A_TIME)
    return found
