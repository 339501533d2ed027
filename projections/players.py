"""Leaderboards, and a player's record."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Row, case, func, select, tuple_

from projections.filters import Asker
from projections.paging import Page, Paging, Place, Text, key_in, moment, page_of
from projections.tables import matches, rating_steps, ratings, seats

MOST_HISTORY = 1_000


class Leader(Struct):
    """Equal ratings share a rank."""

    rank: int
    player: str
    name: str
    rating: float
    matches: int
    wins: int
    draws: int
    losses: int


class RatingPoint(Struct):
    """`match` is null if it is not the caller's to see."""

    match: str | None
    at: datetime
    rating: float


class Rating(Struct):
    """`history` holds the last 1,000 rated matches, oldest first."""

    game: str
    mode: str
    rating: float
    matches: int
    wins: int
    draws: int
    losses: int
    history: list[RatingPoint]
    rank: int = 0


class Tally(Struct):
    matches: int
    wins: int
    draws: int
    losses: int


def _counts(row: Any) -> tuple[int, int, int, int]:
    return row.matches, row.wins, row.draws, row.matches - row.wins - row.draws


def leaderboard(connection: Connection, game: str, mode: str, paging: Paging) -> Page[Leader]:
    ladder = ratings.c.game == game, ratings.c.mode == mode
    query, above = select(ratings).where(*ladder), 0
    ranks: dict[float, int] = {}
    if paging.cursor is not None:
        rating, player, above = key_in(paging.cursor, tuple[float, Text, Place])
        query = query.where(tuple_(ratings.c.rating, ratings.c.player) < (rating, player))
        # A tie may have begun on an earlier page.
        tied = select(func.count()).where(*ladder, ratings.c.rating == rating, ratings.c.player >= player)
        ranks[rating] = max(1, above + 1 - connection.execute(tied).scalar_one())
    rows = connection.execute(
        query.order_by(ratings.c.rating.desc(), ratings.c.player.desc()).limit(paging.limit + 1)
    ).all()

    def leaders(page: Sequence[Row[Any]]) -> list[Leader]:
        for place, row in enumerate(page, above + 1):
            ranks.setdefault(row.rating, place)
        return [Leader(ranks[row.rating], row.player, "", row.rating, *_counts(row)) for row in page]

    return page_of(rows, paging.limit, lambda row: (row.rating, row.player, above + paging.limit), leaders)


def ratings_of(connection: Connection, player: str, asker: Asker) -> list[Rating]:
    steps, found = rating_steps, []
    own = select(ratings).where(ratings.c.player == player, ratings.c.game.in_(asker.games))
    for row in connection.execute(own.order_by(ratings.c.game, ratings.c.mode)).all():
        points = connection.execute(
            select(case((asker.may_see(), matches.c.id)), matches.c.finished_at, steps.c.rating)
            .join(matches, matches.c.seq == steps.c.match)
            .where(steps.c.player == player, steps.c.game == row.game, steps.c.mode == row.mode)
            .order_by(steps.c.finished_seq.desc())
            .limit(MOST_HISTORY)
        ).all()
        history = [RatingPoint(match, moment(at), rating) for match, at, rating in reversed(points)]
        found.append(Rating(row.game, row.mode, row.rating, *_counts(row), history))
    return found


def tally_of(connection: Connection, player: str, asker: Asker) -> Tally:
    """Rated or not, of the matches that the asker may see."""
    counts = (
        func.count().label("matches"),
        func.count(case((seats.c.won, 1))).label("wins"),
        func.count(case((seats.c.drew, 1))).label("draws"),
    )
    played = select(*counts).select_from(seats.join(matches, matches.c.seq == seats.c.match))
    counted = played.where(seats.c.account == player, matches.c.outcome != "void", asker.may_see())
    return Tally(*_counts(connection.execute(counted).one()))


def ratings_before(connection: Connection, seqs: Sequence[int]) -> dict[tuple[int, str], float]:
    """Each player's rating as they finished each of these matches, before it counted. A first match has none."""
    steps = rating_steps
    ladder = steps.c.player == seats.c.account, steps.c.game == matches.c.game, steps.c.mode == matches.c.mode
    earlier = select(steps.c.rating).where(*ladder, steps.c.finished_seq < matches.c.finished_seq)
    latest = earlier.order_by(steps.c.finished_seq.desc()).limit(1).scalar_subquery()
    query = select(seats.c.match, seats.c.account, latest).join(matches, matches.c.seq == seats.c.match)
    rows = connection.execute(query.where(seats.c.match.in_(seqs)))
    return {(seq, account): rating for seq, account, rating in rows if rating is not None}
