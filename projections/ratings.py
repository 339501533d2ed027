"""Ratings: a fold over the effective results, in the order in which the matches first finished."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
from openskill.models import PlackettLuce
from sqlalchemy import Connection, and_, delete, func, insert, select

from domain.games import game_named
from domain.match.core.ids import with_seats
from domain.match.core.results import Result, drawn_by
from ledger.store.database import insert_all
from projections.tables import matches, rating_steps, ratings, seats

_MODEL = PlackettLuce()
_AT_A_TIME = 500
_FIGURES = [column.name for column in ratings.columns]

Standing = dict[str, Any]


def shown(mu: float, sigma: float) -> float:
    """A cautious estimate of skill, on a scale where a newcomer has 1000."""
    return round(1000 + 40 * (mu - 3 * sigma), 1)


def _after(before: list[Standing], teams: tuple[int, ...], result: Result) -> list[Standing]:
    sides = [[seat for seat, team in with_seats(teams) if team == side] for side in sorted(set(teams))]
    rated = _MODEL.rate(
        [[_MODEL.rating(before[seat]["mu"], before[seat]["sigma"]) for seat in side] for side in sides],
        ranks=[float(min(result.ranks[seat] for seat in side)) for side in sides],
    )
    after = []
    for side, new in zip(sides, rated, strict=True):
        for seat, rating in zip(side, new, strict=True):
            old = before[seat]
            counts = {
                "matches": old["matches"] + 1,
                "wins": old["wins"] + (seat in result.winners),
                "draws": old["draws"] + (seat in drawn_by(result)),
            }
            after.append(
                old | counts | {"mu": rating.mu, "sigma": rating.sigma, "rating": shown(rating.mu, rating.sigma)}
            )
    return after


def _take_back(connection: Connection, game: str, mode: str, finished_seq: int) -> None:
    """Returns the ladder to how it stood before a finish."""
    steps, earlier = rating_steps, rating_steps.alias()
    later = and_(steps.c.game == game, steps.c.mode == mode, steps.c.finished_seq >= finished_seq)
    touched = select(steps.c.player).where(later)
    if connection.execute(touched.limit(1)).first() is None:
        return
    connection.execute(
        delete(ratings).where(ratings.c.game == game, ratings.c.mode == mode, ratings.c.player.in_(touched))
    )
    own = steps.alias()
    last = select(func.max(earlier.c.finished_seq)).where(
        *(earlier.c[key] == own.c[key] for key in ("player", "game", "mode")), earlier.c.finished_seq < finished_seq
    )
    stood = select(*(own.c[name] for name in _FIGURES)).where(
        own.c.game == game, own.c.mode == mode, own.c.player.in_(touched), own.c.finished_seq == last.scalar_subquery()
    )
    connection.execute(insert(ratings).from_select(_FIGURES, stood))
    connection.execute(delete(steps).where(later))


def _standings(connection: Connection, game: str, mode: str, players: Iterable[str]) -> dict[str, Standing]:
    """Takes these players' rows out of the ladder, to be put back changed."""
    newcomer = {"game": game, "mode": mode, "mu": _MODEL.mu, "sigma": _MODEL.sigma, "matches": 0, "wins": 0, "draws": 0}
    standings = {player: newcomer | {"player": player} for player in players}
    theirs = delete(ratings).where(ratings.c.game == game, ratings.c.mode == mode, ratings.c.player.in_(standings))
    return standings | {row["player"]: dict(row) for row in connection.execute(theirs.returning(ratings)).mappings()}


def rate_from(connection: Connection, game: str, mode: str, finished_seq: int) -> None:
    """Rates every match of a ladder from this finish on. A new result and an overturned one are the same job."""
    _take_back(connection, game, mode, finished_seq)
    teams = game_named(game).mode(mode).teams
    counted = select(matches.c.seq, matches.c.finished_seq, matches.c.result).where(
        matches.c.game == game, matches.c.mode == mode, matches.c.rated, matches.c.outcome != "void"
    )
    page = counted.order_by(matches.c.finished_seq).limit(_AT_A_TIME)
    while finished := connection.execute(page.where(matches.c.finished_seq >= finished_seq)).all():
        sat: dict[int, list[str]] = defaultdict(list)
        seated = select(seats.c.match, seats.c.account).where(seats.c.match.in_([row.seq for row in finished]))
        for row in connection.execute(seated.order_by(seats.c.match, seats.c.seat)):
            sat[row.match].append(row.account)
        standings = _standings(connection, game, mode, {player for players in sat.values() for player in players})
        steps = []
        for match in finished:
            before = [standings[player] for player in sat[match.seq]]
            for standing in _after(before, teams, msgspec.json.decode(match.result, type=Result)):
                standings[standing["player"]] = standing
                steps.append(standing | {"finished_seq": match.finished_seq, "match": match.seq})
        insert_all(connection, rating_steps, steps)
        insert_all(connection, ratings, list(standings.values()))
        finished_seq = finished[-1].finished_seq + 1
