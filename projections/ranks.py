"""Leaderboard ranks, and the changes from which Redis keeps its own copy of a ladder."""

from typing import NamedTuple

from sqlalchemy import Connection, func, select

from projections.tables import ladders, rating_steps, ratings


class Version(NamedTuple):
    """The ledger places of a ladder's last overturned result, and of its last result of any kind."""

    recast: int
    changed: int


def version_of(connection: Connection, game: str, mode: str) -> Version:
    row = connection.execute(
        select(ladders.c.recast, ladders.c.changed).where(ladders.c.game == game, ladders.c.mode == mode)
    ).first()
    return Version(*row or (0, 0))


def ratings_since(connection: Connection, game: str, mode: str, place: int) -> dict[str, float]:
    """The present rating of everyone who has finished a rated match after a place."""
    steps = rating_steps.c
    played = select(steps.player).where(steps.game == game, steps.mode == mode, steps.finished_seq > place)
    query = select(ratings.c.player, ratings.c.rating).where(ratings.c.game == game, ratings.c.mode == mode)
    return {
        row.player: row.rating
        for row in connection.execute(query.where(ratings.c.player.in_(played)) if place else query)
    }


def rank_of(connection: Connection, game: str, mode: str, rating: float) -> int:
    """It counts everyone with a higher rating, so equal ratings share a rank."""
    above = ratings.c.game == game, ratings.c.mode == mode, ratings.c.rating > rating
    return 1 + connection.execute(select(func.count()).select_from(ratings).where(*above)).scalar_one()
