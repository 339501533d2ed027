"""The standings of a tournament without rounds, from the effective results of its matches."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from domain.games import game_named
from domain.match.core.ids import SeatId, with_seats
from domain.match.core.results import GameResult, Result, drawn_by
from domain.match.state.commands import SERVICE
from domain.tournament.tie_breaks import DRAW, WIN, Merit, Tally, merits
from projections.tables import matches, seats, tournament_results


class Standing(Struct):
    """The three tie-breaks apply in this order. Players level on all of them share a rank, or with rounds draw lots."""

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

    @classmethod
    def of(cls, rank: int, player: str, tally: Tally, merit: Merit) -> "Standing":
        wins, losses, draws = tally.record
        return cls(
            rank=rank,
            player=player,
            name="",
            points=merit.points,
            wins=wins,
            losses=losses,
            draws=draws,
            opponents_match_win=round(float(merit.opponents_match_win), 4),
            game_win=round(float(merit.game_win), 4),
            opponents_game_win=round(float(merit.opponents_game_win), 4),
        )


def _points(seat: SeatId, result: Result | GameResult) -> int:
    return WIN if seat in result.winners else DRAW if seat in drawn_by(result) else 0


def standings(connection: Connection, tournament: str, roster: Iterable[str]) -> list[Standing]:
    entrants: dict[str, Tally] = defaultdict(Tally, {player: Tally() for player in roster})
    sat: dict[tuple[int, str, str, str], list[str]] = defaultdict(list)
    query = select(matches.c.seq, matches.c.game, matches.c.mode, matches.c.result, seats.c.account)
    query = query.join(seats, seats.c.match == matches.c.seq).where(
        matches.c.tournament == tournament, matches.c.outcome != "void"
    )
    for row in connection.execute(query.order_by(matches.c.seq, seats.c.seat)):
        sat[row.seq, row.game, row.mode, row.result].append(row.account)
    for (_, game, mode, stored), players in sat.items():
        result, teams = msgspec.json.decode(stored, type=Result), game_named(game).mode(mode).teams
        for seat, player in with_seats(players):
            entrant = entrants[player]
            entrant.matches.append(_points(seat, result))
            entrant.games += [_points(seat, played) for played in result.games]
            entrant.opponents += [other for place, other in enumerate(players) if teams[place] != teams[seat]]
    merit, ranked = merits(entrants), list[Standing]()
    for place, player in enumerate(sorted(sorted(merit), key=merit.__getitem__, reverse=True), 1):
        is_level = ranked and merit[ranked[-1].player] == merit[player]
        ranked.append(Standing.of(ranked[-1].rank if is_level else place, player, entrants[player], merit[player]))
    return ranked


def last_change(connection: Connection, tournament: str) -> int:
    """The ledger place of the last result, or change of a result, among its matches."""
    return (
        connection.scalar(select(tournament_results.c.changed).where(tournament_results.c.tournament == tournament))
        or 0
    )


class TableMatch(NamedTuple):
    status: str
    result: Result | None
    players: list[str]


def table_matches(connection: Connection, tournament: str) -> dict[str, TableMatch]:
    """The matches that the service has made for a tournament's tables, by id."""
    query = select(matches.c.id, matches.c.status, matches.c.result, seats.c.account)
    query = query.outerjoin(seats, seats.c.match == matches.c.seq).order_by(matches.c.seq, seats.c.seat)
    found: dict[str, TableMatch] = {}
    for match_id, status, result, account in connection.execute(
        query.where(matches.c.tournament == tournament, matches.c.creator == SERVICE)
    ):
        if match_id not in found:
            found[match_id] = TableMatch(status, result and msgspec.json.decode(result, type=Result), [])
        if account:
            found[match_id].players.append(account)
    return found
