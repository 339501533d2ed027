"""Each seat's chance of winning the current game: a logistic model of public facts, fitted on bot play.

It reads nothing that is hidden, so it is the same for every viewer. `judgecall fit-chances` fits it.
"""

import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from operator import mul

import msgspec

from domain.match.core.catalogue import Mode
from domain.match.core.ids import SeatId, all_seats
from domain.match.state.game import Game
from domain.match.state.match import Match

WEIGHTS_FILE = "win-chances.json"
# Each feature has three weights: as it is, on its seat's own turn, and late in the game.
Weights = dict[str, tuple[float, float, float]]
_LATE_TURN = 20


@cache
def weights_of(game: Game) -> Weights:
    return msgspec.json.decode(files(game.package).joinpath(WEIGHTS_FILE).read_bytes(), type=Weights)


def occasions(match: Match, seat: SeatId) -> tuple[float, float, float]:
    """How much each of a feature's weights counts now."""
    return 1, match.table.active == seat, min(1, match.table.turn / _LATE_TURN)


def shares_of(mode: Mode, winners: Sequence[SeatId]) -> list[float]:
    return [float(seat in winners) if winners else 1 / len(set(mode.teams)) for seat in all_seats(mode.seats)]


def win_chances(match: Match) -> list[float]:
    """By seat. Teammates share one chance."""
    table, teams, weights = match.table, match.mode.teams, weights_of(match.game)
    if not table.turn:
        return shares_of(match.mode, ())
    strengths: dict[int, list[float]] = {}
    for seat in set(all_seats(len(teams))) - set(table.out):
        now, features = occasions(match, seat), match.game.features(match, seat)
        strength = sum(value * sum(map(mul, weights[name], now)) for name, value in features.items())
        strengths.setdefault(teams[seat], []).append(strength)
    means = {team: sum(each) / len(each) for team, each in strengths.items()}
    odds = {team: math.exp(mean - max(means.values())) for team, mean in means.items()}
    return [odds.get(team, 0) / sum(odds.values()) for team in teams]
