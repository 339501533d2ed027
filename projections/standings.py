"""A tournament's standings, from the effective results of its matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from domain.games import game_named
from domain.match.core.results import GameResult, Result, drawn_by
from projections.tables import matches, seats

WIN, DRAW = 3, 1
# An opponent's percentage counts as at least this, so that beating a weak one is not punished without end.
FLOOR = Fraction(1, 3)


class Standing(Struct):
    """The three tie-breaks apply in this order. Players level on all of them share a rank."""

    rank: int
    player: str
    name: str
    points: int
    wins: int
    losses: int
    draws: int
    opponents_match_win: float
    game_win: float
    opponents_game_win: float


@dataclass
class _Entrant:
    # The points of each match and of each game.
    matches: list[int] = field(default_factory=list)
    games: list[int] = field(default_factory=list)
    opponents: list[str] = field(default_factory=list)


def _points(seat: int, result: Result | GameResult) -> int:
    return WIN if seat in result.winners else DRAW if seat in drawn_by(result) else 0


def _share(points: list[int]) -> Fraction:
    return max(FLOOR, Fraction(sum(points), WIN * len(points))) if points else Fraction(0)


def _mean(shares: list[Fraction]) -> Fraction:
    return sum(shares, Fraction(0)) / len(shares) if shares else Fraction(0)


def standings(connection: Connection, tournament: str, roster: Iterable[str]) -> list[Standing]:
    entrants: dict[str, _Entrant] = defaultdict(_Entrant, {player: _Entrant() for player in roster})
    sat: dict[tuple[int, str, str, str], list[str]] = defaultdict(list)
    query = select(matches.c.seq, matches.c.game, matches.c.mode, matches.c.result, seats.c.account)
    query = query.join(seats, seats.c.match == matches.c.seq).where(
        matches.c.tournament == tournament, matches.c.outcome != "void"
    )
    for row in connection.execute(query.order_by(matches.c.seq, seats.c.seat)):
        sat[row.seq, row.game, row.mode, row.result].append(row.account)
    for (_, game, mode, stored), players in sat.items():
        result, teams = msgspec.json.decode(stored, type=Result), game_named(game).mode(mode).teams
        for seat, player in enumerate(players):
            entrant = entrants[player]
            entrant.matches.append(_points(seat, result))
            entrant.games += [_points(seat, played) for played in result.games]
            entrant.opponents += [other for place, other in enumerate(players) if teams[place] != teams[seat]]
    merits = {
        player: (
            sum(entrant.matches),
            _mean([_share(entrants[other].matches) for other in entrant.opponents]),
            _share(entrant.games),
            _mean([_share(entrants[other].games) for other in entrant.opponents]),
        )
        for player, entrant in entrants.items()
    }
    ranked: list[Standing] = []
    for place, player in enumerate(sorted(sorted(merits), key=merits.__getitem__, reverse=True), 1):
        level = ranked and merits[ranked[-1].player] == merits[player]
        (points, *breaks), played = merits[player], entrants[player].matches
        first, second, third = (round(float(share), 4) for share in breaks)
        record = played.count(WIN), played.count(0), played.count(DRAW)
        ranked.append(
            Standing(ranked[-1].rank if level else place, player, "", int(points), *record, first, second, third)
        )
    return ranked
