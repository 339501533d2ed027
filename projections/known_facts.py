"""The facts of the finished matches that history's filters pick, with how much of each the asker may know."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from msgspec.structs import asdict
from sqlalchemy import Connection, Row, and_, case, select, true

from projections.facts import MatchFacts
from projections.filters import Asker, Condition, Filters, HistoryQuery, conditions_of, plays_against, seat_conditions
from projections.finished import decode_facts
from projections.history_search import newest_matches
from projections.tables import match_facts, matches, seats

AT_A_TIME = 200


class Known(NamedTuple):
    """`row` is the match's, `known` holds the seats whose cards the asker may know, and `picked` those that fit."""

    row: Row[Any]
    facts: MatchFacts
    known: Collection[int]
    picked: Collection[int]


def page_of_facts(
    connection: Connection, game: str, filters: Filters, asker: Asker, before: int | None, also: Collection[str] = ()
) -> tuple[list[Known], int | None]:
    """The newest matches before a ledger place, and the place from which to go on. `also` holds further facets."""
    query = HistoryQuery(**asdict(filters), game=game)
    conditions = [*conditions_of(query, game, asker), matches.c.outcome != "void"]
    rows = newest_matches(connection, query, asker, conditions, before=before, wanted=AT_A_TIME, also=also)
    if not rows:
        return [], None
    seqs = [row.seq for row in rows]
    fitting: list[Condition] = seat_conditions(filters, asker, seats)
    if filters.opponent is not None:
        fitting.append(plays_against([game], seats, filters.opponent))
    flags = case((asker.knows_deck(seats), 1), else_=0), case((and_(true(), *fitting), 1), else_=0)
    sat = select(seats.c.match, seats.c.seat, *flags).join(matches, matches.c.seq == seats.c.match)
    known: dict[int, list[int]] = {seq: [] for seq in seqs}
    picked: dict[int, list[int]] = {seq: [] for seq in seqs}
    for seq, seat, is_known, is_picked in connection.execute(sat.where(seats.c.match.in_(seqs))):
        if is_known:
            known[seq].append(seat)
        if is_picked:
            picked[seq].append(seat)
    stored = {
        row.match: row.facts for row in connection.execute(select(match_facts).where(match_facts.c.match.in_(seqs)))
    }
    found = [
        Known(row, decode_facts(stored[row.seq]), known[row.seq], picked[row.seq]) for row in rows if row.seq in stored
    ]
    return found, seqs[-1] if len(rows) == AT_A_TIME else None


def all_facts(
    connection: Connection, game: str, filters: Filters, asker: Asker, also: Collection[str] = ()
) -> Iterator[Known]:
    found, before = page_of_facts(connection, game, filters, asker=asker, before=None, also=also)
    yield from found
    while before is not None:
        found, before = page_of_facts(connection, game, filters, asker, before, also)
        yield from found
