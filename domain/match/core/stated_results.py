"""A result as a judge or an organiser states it."""

from collections import Counter
from collections.abc import Sequence
from statistics import multimode
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from domain.match.core.catalogue import Mode
from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId, with_seats
from domain.match.core.results import GameResult, Result, ranks_of, void

SeatNumber = Annotated[SeatId, Meta(ge=0, le=3)]
Seats = Annotated[tuple[SeatNumber, ...], Meta(max_length=4)]
Ranks = Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(max_length=4)]
Ending = Annotated[str, Meta(pattern=r"^\w{1,40}$", description="Ignored, so that a result can be copied and edited.")]


class StatedGame(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A game as a match's `result` lists it. Its `winners` alone count."""

    winners: Seats = ()
    ranks: Ranks | None = None
    ended_by: Ending | None = None


class StatedResult(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """No winners is a draw. `games` lists each game, or only its winners, and `ranks` each seat's place from 1."""

    winners: Seats = ()
    outcome: Literal["win", "draw", "void"] | None = None
    ranks: Ranks | None = None
    games: Annotated[tuple[Seats | StatedGame, ...], Meta(max_length=9)] | None = None
    ended_by: Ending | None = None


def _side(mode: Mode, winners: tuple[SeatId, ...]) -> tuple[SeatId, ...]:
    if any(seat >= mode.seats for seat in winners):
        raise Illegal(f"this match has seats 0 to {mode.seats - 1}", "JC-13")
    if len({mode.teams[seat] for seat in winners}) > 1:
        raise Illegal("the winners must be one side; for a draw, name none", "JC-13")
    return mode.team_of(winners[0]) if winners else ()


def _check_ranks(mode: Mode, ranks: tuple[int, ...], winners: tuple[SeatId, ...]) -> None:
    """Ratings go by the ranks, so these must say what the outcome says."""
    if len(ranks) != mode.seats or len(set(zip(mode.teams, ranks, strict=True))) != len(set(mode.teams)):
        raise Illegal("ranks must give each seat a place, and teammates the same one", "JC-13")
    firsts = tuple(seat for seat, rank in with_seats(ranks) if rank == 1)
    if firsts != winners if winners else len({mode.teams[seat] for seat in firsts}) < 2:
        raise Illegal("rank 1 goes to the winners alone or, in a draw, to two sides or more", "JC-13")


def _check_games(sides: list[tuple[SeatId, ...]], winners: tuple[SeatId, ...]) -> None:
    leaders = multimode(side for side in sides if side)
    if winners and leaders and winners not in leaders:
        raise Illegal("the games do not fit the winners: another side won more of them", "JC-13")
    if not winners and len(leaders) == 1:
        raise Illegal("the games do not fit a draw: one side won more of them", "JC-13")


def _reranked(mode: Mode, winners: tuple[SeatId, ...], played: tuple[GameResult, ...]) -> tuple[int, ...]:
    """New winners go first, and the other sides keep the order in which they finished."""
    if not (winners and played):
        return ranks_of(mode.seats, winners)
    places = [0 if seat in winners else rank for seat, rank in with_seats(played[-1].ranks)]
    return tuple(1 + sum(other < own for other in places) for own in places)


def stated_result(mode: Mode, stated: StatedResult, played: tuple[GameResult, ...], ended_by: str) -> Result:
    """A series keeps its games as played, unless they are given. `overturned` then makes them fit."""
    winners = _side(mode, stated.winners)
    if stated.outcome is not None and (stated.outcome == "win") != bool(winners):
        raise Illegal(f"outcome {stated.outcome!r} does not fit winners {list(winners)}", "JC-13")
    if stated.outcome == "void":
        return void(played, ended_by)
    if stated.ranks is not None:
        _check_ranks(mode, stated.ranks, winners)
    ranks = stated.ranks or _reranked(mode, winners, played)
    sides = [_side(mode, game.winners if isinstance(game, StatedGame) else game) for game in stated.games or ()]
    # Games that were only copied from the old result say nothing new.
    if sides and sides != [game.winners for game in played]:
        _check_games(sides, winners)
        played = tuple(GameResult(side, ranks_of(mode.seats, side), ended_by) for side in sides)
    elif len(played) < 2:
        played = (GameResult(winners, ranks, ended_by),)
    return Result(outcome="win" if winners else "draw", winners=winners, ranks=ranks, games=played, ended_by=ended_by)


def _lead(games: Sequence[GameResult], side: tuple[SeatId, ...]) -> int:
    wins = Counter(game.winners for game in games if game.winners)
    return wins.pop(side, 0) - max(wins.values(), default=0)


def games_fitted(mode: Mode, best_of: int, played: Sequence[GameResult], outcome: GameResult) -> tuple[GameResult, ...]:
    """The games of a match that is to have this outcome, with as few changed as will do, the latest first.

    A new winner takes games until it has won the series. For a draw, the leader's extra wins become drawn games.
    """
    if len(played) < 2:
        return (outcome,)
    games, winners = list(played), outcome.winners
    if winners and _lead(games, winners) > 0:
        return tuple(games)
    for index, game in reversed(list(enumerate(played))):
        if winners:
            must_change = game.winners != winners and 2 * sum(one.winners == winners for one in games) <= best_of
        else:
            must_change = bool(game.winners) and _lead(games, game.winners) > 0
        if must_change:
            games[index] = GameResult(winners, ranks_of(mode.seats, winners), outcome.ended_by)
    return tuple(games)


def overturned(mode: Mode, best_of: int, stated: StatedResult, played: tuple[GameResult, ...]) -> Result:
    """A judge's result, whose games never contradict it. Games that are left out, or only copied, are made to fit."""
    result = stated_result(mode, stated, played, "ruling")
    if result.outcome == "void":
        return result
    if any(not isinstance(game, StatedGame) for game in stated.games or ()) or result.games != played:
        _check_games([game.winners for game in result.games], result.winners)
        return result
    outcome = GameResult(result.winners, result.ranks, "ruling")
    return structs.replace(result, games=games_fitted(mode, best_of, played, outcome))
