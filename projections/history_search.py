"""Finds a page of history by testing only the matches that have the facets of all its filters."""

from collections.abc import Collection, Iterator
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
    named = [("player", who) for who in (query.player, query.opponent, query.winner, query.by, mine)]
    named += [("archetype", query.archetype), ("archetype", query.against), ("in_deck", query.in_deck)]
    named += [("rule", query.rule and query.rule.partition(".")[0])]
    named += [("deck", query.deck), ("status", "waiting" if query.joinable else "live" if query.my_turn else None)]
    if asker.account is None:
        named.append(("seen by", "anyone"))
    wanted = of_columns(asdict(query)) | {facet(name, value) for name, value in named if value is not None}
    # Facets are only ever combined by 'and', so several event types give none.
    kind = None if query.event is None or "," in query.event else query.event
    if kind is not None or query.card is not None:
        event, card, both = of_happening(kind or "", query.card or "")
        wanted.add(event if query.card is None else card if kind is None else both)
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


def candidates(
    connection: Connection, query: HistoryQuery, asker: Asker, before: int | None, also: Collection[str] = ()
) -> Iterator[int]:
    """The numbers of the matches that may fit, the newest first. `also` holds further facets."""
    return sharing(connection, {*_facets(query, asker), *also}, *_span(connection, query, before))


def newest_matches(
    connection: Connection,
    query: HistoryQuery,
    asker: Asker,
    conditions: list[Condition],
    before: int | None,
    wanted: int,
    also: Collection[str] = (),
) -> list[Row[Any]]:
    """The facets only say where to look. `conditions` alone decide what fits."""
    numbered, count = candidates(connection, query, asker, before, also), wanted
    found: list[Row[Any]] = []
    while len(found) < wanted and (numbers := list(islice(numbered, count))):
        # Asked for by number beside other filters, a planner may prefer another index and read all of it.
        seqs = connection.scalars(select(matches.c.seq).where(matches.c.number.in_(numbers))).all()
        fitting = select(matches).where(matches.c.seq.in_(seqs), *conditions)
        found += connection.execute(fitting.order_by(matches.c.seq.desc()).limit(wanted - len(found))).all()
        count = min(4 * count, _MOST_AT_A_TIME)
    return found
