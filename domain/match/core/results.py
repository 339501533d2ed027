"""How games and matches end."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from domain.match.core.catalogue import Mode
from domain.match.core.ids import SeatId, all_seats, with_seats


class GameResult(Struct, frozen=True):
    """No winners is a draw. `ranks` gives each seat's place, from 1; `ended_by` is one word."""

    winners: tuple[SeatId, ...]
    ranks: tuple[int, ...]
    ended_by: str


class Result(Struct, frozen=True):
    outcome: Literal["win", "draw", "void"]
    winners: tuple[SeatId, ...]
    ranks: tuple[int, ...]
    games: tuple[GameResult, ...]
    ended_by: str


def drawn_by(result: Result | GameResult) -> tuple[SeatId, ...]:
    """The seats that share a draw. Among three or four sides, one that placed behind them has lost."""
    return () if result.winners else tuple(seat for seat, rank in with_seats(result.ranks) if rank == 1)


def ranks_of(seats: int, winners: Sequence[SeatId], out: Sequence[SeatId] = ()) -> tuple[int, ...]:
    """Winners first, then those who stayed to the end, then those who left, the latest first."""
    merit = [1 if seat in winners else out.index(seat) - seats if seat in out else 0 for seat in all_seats(seats)]
    return tuple(1 + sum(other > own for other in merit) for own in merit)


def won_by(mode: Mode, winners: Sequence[SeatId], games: Sequence[GameResult], ended_by: str) -> Result:
    ranks = ranks_of(mode.seats, winners)
    if games and games[-1].winners == tuple(winners) and len(set(mode.teams)) > 2:
        ranks = games[-1].ranks
    return Result(
        outcome="win" if winners else "draw", winners=tuple(winners), ranks=ranks, games=tuple(games), ended_by=ended_by
    )


def void(games: Sequence[GameResult], ended_by: str) -> Result:
    return Result(outcome="void", winners=(), ranks=(), games=tuple(games), ended_by=ended_by)


def annulled(seats: int) -> GameResult:
    """A game that was lost by a penalty since rescinded. It counts as drawn."""
    return GameResult((), (1,) * seats, "rescinded")


def match_result(mode: Mode, best_of: int, games: Sequence[GameResult]) -> Result | None:
    """JC-05. None while another game is due."""
    (leader, most), (_, next_most), *_ = [
        *Counter(game.winners for game in games if game.winners).most_common(2),
        ((), 0),
        ((), 0),
    ]
    if most * 2 <= best_of and len(games) < best_of:
        return None
    return won_by(mode, leader if most > next_most else (), games, games[-1].ended_by)
