"""Fits a game's win chances on bot play, and tests them on whole games that were held out."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from domain.match.bots import SeatView, greedy_bot, random_bot
from domain.match.bots.simulation import begun, recent_decks
from domain.match.core.ids import BOTH_SEATS
from domain.match.engine.choosing import choose_unrecorded
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.views.win_chances import Weights, occasions, shares_of

Array = NDArray[np.float64]

# The share of choices that are made at random, so that the fit also sees what the greedy bot would never do.
EXPLORATION = 0.05
HELD_OUT = 0.25
_RIDGE = 3e-3
# How far a position's target leans on the end of its game, and not on the next position's estimate: TD(lambda).
_LAMBDA = 0.95


@dataclass
class Sample:
    """One game. Each row is a decision: seat A's features less seat B's. `outcome` is A's share of the win."""

    rows: Array
    by_score: Array
    outcome: float


class Tenth(Struct):
    """The positions whose estimate fell in one tenth, with their mean estimate and how often the seat then won."""

    positions: int
    estimated: float
    won: float


class FitReport(Struct):
    """`brier_by_score` is for the same kind of model, given only the score and the turn."""

    games: int
    held_out: int
    brier: float
    brier_by_score: float
    tenths: list[Tenth]


def _row(match: Match, features: Sequence[dict[str, float]]) -> Array:
    own, theirs = (np.outer(list(features[seat].values()), occasions(match, seat)).ravel() for seat in BOTH_SEATS)
    return np.asarray(own - theirs, dtype=float)


def play_sample(game: Game, number: int, rng: Random) -> tuple[Sample, list[str]]:
    """Also gives the features' names."""
    match, rows, by_score, names = begun(game, f"fit {number}", recent_decks(game, rng)), [], [], []
    while match.asked is not None:
        view = SeatView(match, rng)
        if match.table.turn and view.count > view.min:
            features = [game.features(match, seat) for seat in BOTH_SEATS]
            names = list(features[0])
            rows.append(_row(match, features))
            by_score.append(_row(match, [{"seat": 1, "score": match.table.score(seat)} for seat in BOTH_SEATS]))
        explores = rng.random() < EXPLORATION and not any(each.verb in game.routine_verbs for each in view.options)
        choose_unrecorded(match, random_bot(view) if explores else greedy_bot(view))
    return Sample(np.array(rows), np.array(by_score), shares_of(match.mode, match.games[0].winners)[0]), names


def _chances(rows: Array, weights: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.clip(rows @ weights, -30, 30))))


def _logistic(rows: Array, targets: Array, ridge: float = _RIDGE) -> Array:
    """Ridge regression by Newton's method."""
    scale = np.sqrt((rows**2).mean(axis=0)) + 1e-9
    scaled, weights = rows / scale, np.zeros(rows.shape[1])
    for _ in range(8):
        chances = _chances(scaled, weights)
        gradient = scaled.T @ (chances - targets) / len(rows) + ridge * weights
        curvature = (scaled.T * (chances * (1 - chances))) @ scaled / len(rows) + ridge * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, gradient)
    return np.asarray(weights / scale)


def _outcomes(samples: Sequence[Sample]) -> Array:
    return np.concatenate([np.full(len(each.rows), each.outcome) for each in samples])


def _smoothed(sample: Sample, weights: Array) -> list[float]:
    targets = [sample.outcome]
    for following in _chances(sample.rows, weights)[:0:-1]:
        targets.append(_LAMBDA * targets[-1] + (1 - _LAMBDA) * following)
    return targets[::-1]


def _fitted(samples: Sequence[Sample]) -> Array:
    rows, outcomes = np.concatenate([each.rows for each in samples]), _outcomes(samples)
    weights = _logistic(rows, outcomes)
    for _ in range(2):
        weights = _logistic(rows, np.concatenate([_smoothed(each, weights) for each in samples]), _RIDGE / 10)
    # Smoothing and the ridge both draw the estimates towards a half, which one factor undoes.
    return np.asarray(weights * _logistic((rows @ weights)[:, None], outcomes, 1e-9)[0])


def _tenths(chances: Array, outcomes: Array) -> list[Tenth]:
    """From both seats' sides."""
    chances, outcomes = np.concatenate([chances, 1 - chances]), np.concatenate([outcomes, 1 - outcomes])
    tenths = [np.minimum(9, (chances * 10).astype(int)) == tenth for tenth in range(10)]
    return [
        Tenth(int(its.sum()), float(chances[its].mean()), float(outcomes[its].mean())) for its in tenths if its.any()
    ]


def fit(samples: Sequence[Sample], names: Sequence[str]) -> tuple[Weights, FitReport]:
    held = round(len(samples) * HELD_OUT)
    testing, training = samples[:held], samples[held:]
    weights, outcomes = _fitted(training), _outcomes(testing)
    plain = _logistic(np.concatenate([each.by_score for each in training]), _outcomes(training), 1e-6)
    chances = _chances(np.concatenate([each.rows for each in testing]), weights)
    by_score = _chances(np.concatenate([each.by_score for each in testing]), plain)
    report = FitReport(
        games=len(samples),
        held_out=held,
        brier=float(((chances - outcomes) ** 2).mean()),
        brier_by_score=float(((by_score - outcomes) ** 2).mean()),
        tenths=_tenths(chances, outcomes),
    )
    triples = np.round(weights, 5).reshape(-1, 3).tolist()
    return {name: (one, two, three) for name, (one, two, three) in zip(names, triples, strict=True)}, report
