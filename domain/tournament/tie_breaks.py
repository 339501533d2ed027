"""Points and tie-breaks (Tournament Rules 409), from each player's matches, games and opponents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

WIN, DRAW = 3, 1
# A share counts as at least this, so that beating a weak opponent is not punished without end.
FLOOR = Fraction(1, 3)


@dataclass
class Tally:
    """The points of each match and of each game. A bye is a match with no opponent."""

    matches: list[int] = field(default_factory=list)
    games: list[int] = field(default_factory=list)
    opponents: list[str] = field(default_factory=list)

    @property
    def record(self) -> tuple[int, int, int]:
        """Wins, losses and draws."""
        return self.matches.count(WIN), self.matches.count(0), self.matches.count(DRAW)


class Merit(NamedTuple):
    """Compared in this order."""

    points: int
    opponents_match_win: Fraction
    game_win: Fraction
    opponents_game_win: Fraction


def _share(points: list[int]) -> Fraction:
    return max(FLOOR, Fraction(sum(points), WIN * len(points))) if points else Fraction(0)


def _mean(shares: list[Fraction]) -> Fraction:
    return sum(shares, Fraction(0)) / len(shares) if shares else Fraction(0)


def merits(tallies: Mapping[str, Tally]) -> dict[str, Merit]:
    match_win = {player: _share(tally.matches) for player, tally in tallies.items()}
    game_win = {player: _share(tally.games) for player, tally in tallies.items()}
    return {
        player: Merit(
            points=sum(tally.matches),
            opponents_match_win=_mean([match_win[other] for other in tally.opponents]),
            game_win=game_win[player],
            opponents_game_win=_mean([game_win[other] for other in tally.opponents]),
        )
        for player, tally in tallies.items()
    }
