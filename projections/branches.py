"""The branches of a match."""

from datetime import datetime

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, or_, select

from domain.match.core.ids import EventPosition
from domain.match.core.results import Result
from ledger.matches.studies import StoredShare
from projections.paging import moment
from projections.tables import branches, matches


class Variation(Struct):
    """A branch that parts from the match at `position`. It is `redealt` if the hidden cards were dealt again."""

    id: str
    position: EventPosition
    redealt: bool
    created_at: datetime
    result: Result | None


def variations(connection: Connection, parent: str, owner: str, share: StoredShare | None = None) -> list[Variation]:
    """Through a `share`, only those that show nothing beyond what its seat knew."""
    query = select(matches.c.id, branches.c.position, branches.c.redealt, matches.c.created_at, matches.c.result)
    query = query.join(matches, matches.c.seq == branches.c.match).where(
        branches.c.parent == parent, branches.c.owner == owner
    )
    if share:
        query = query.where(
            branches.c.shareable, or_(branches.c.dealt_for.is_(None), branches.c.dealt_for == share.seat)
        )
    return [
        Variation(
            id=row.id,
            position=row.position,
            redealt=row.redealt,
            created_at=moment(row.created_at),
            result=row.result and msgspec.json.decode(row.result, type=Result),
        )
        for row in connection.execute(query.order_by(branches.c.position, branches.c.match))
    ]


def count_branches(connection: Connection, owner: str, since: int) -> int:
    query = select(func.count()).select_from(branches).join(matches, matches.c.seq == branches.c.match)
    return connection.execute(query.where(branches.c.owner == owner, matches.c.created_at >= since)).scalar_one()
