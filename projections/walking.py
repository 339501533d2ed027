"""Finds a page of history at a cost that does not grow with the store, if the matches that fit are common, or any
one filter is rare.

Each filter has an index that lists its matches, newest first. A round reads a little of every such
list, and tests only the matches of the one that reached furthest back. No query planner is trusted
to make that choice, since it cannot know which value is the rare one.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, and_, func, select

from projections.filters import Asker, Condition, HistoryQuery
from projections.pages import milliseconds
from projections.tables import HOUR, INDEXED, happenings, hours, matches, seats

_MOST_AT_A_TIME = 2_000


class _Lead(NamedTuple):
    """An index that holds every match that fits one filter."""

    seq: ColumnElement[int]
    key: Condition | None

    def newest(self, connection: Connection, first: int, last: int, count: int) -> Sequence[int]:
        query = select(self.seq).distinct().where(self.seq.between(first, last)).order_by(self.seq.desc()).limit(count)
        return connection.scalars(query if self.key is None else query.where(self.key)).all()


def _leads(query: HistoryQuery, asker: Asker) -> list[_Lead]:
    keyed: list[tuple[Any, Any, object]] = [(matches.c.seq, matches.c[name], getattr(query, name)) for name in INDEXED]
    mine = asker.account if query.my_turn or (query.opponent and not query.player) else None
    keyed += [(seats.c.match, seats.c.account, who) for who in (query.player, query.opponent, query.winner, mine)]
    keyed += [
        (matches.c.seq, matches.c.status, "waiting" if query.joinable else "live" if query.my_turn else None),
        (seats.c.match, seats.c.deck, query.deck),
    ]
    leads = [_Lead(seq, column == value) for seq, column, value in keyed if value is not None]
    named = {"type": query.event, "card": query.card}
    if happening := [happenings.c[column] == value for column, value in named.items() if value is not None]:
        leads.append(_Lead(happenings.c.match, and_(*happening)))
    return leads or [_Lead(matches.c.seq, None)]


def _span(connection: Connection, query: HistoryQuery) -> tuple[int, int]:
    """The first and last place at which a match of the time range can lie."""
    if query.since is None and query.until is None:
        return 0, 2**62
    span = select(func.min(hours.c.first), func.max(hours.c.last))
    if query.since:
        span = span.where(hours.c.hour >= milliseconds(query.since) // HOUR)
    if query.until:
        span = span.where(hours.c.hour <= milliseconds(query.until) // HOUR)
    first, last = connection.execute(span).one()
    return (1, 0) if first is None else (first, last)


def newest_matches(
    connection: Connection,
    query: HistoryQuery,
    asker: Asker,
    conditions: list[Condition],
    before: int | None,
    wanted: int,
) -> list[Row[Any]]:
    """The leads only say where to look. `conditions` alone decide what fits."""
    leads, (first, last) = _leads(query, asker), _span(connection, query)
    last, count = last if before is None else min(last, before - 1), wanted
    found: list[Row[Any]] = []
    while len(found) < wanted and first <= last:
        lists = [lead.newest(connection, first, last, count) for lead in leads]
        candidates = min(lists, key=lambda seqs: seqs[-1] if len(seqs) == count else len(seqs) - count)
        if candidates:
            fitting = select(matches).where(matches.c.seq.in_(candidates), *conditions)
            found += connection.execute(fitting.order_by(matches.c.seq.desc()).limit(wanted - len(found))).all()
        if len(candidates) < count:
            break
        last, count = candidates[-1] - 1, min(4 * count, _MOST_AT_A_TIME)
    return found
