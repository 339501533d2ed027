"""The report of `simulate --report`: the same figures as the statistics page."""

from collections.abc import Iterator

from msgspec import Struct

from cli.output import table
from projections.stats import CardRate, GameRate, Matchup, game_rates
from projections.tallies import Kind, Tallies

REPORTED: tuple[Kind, ...] = ("deck", "matchup", "first", "mulligans", "card")


class Report(Struct):
    """`decks` counts matches, and the rest count games."""

    decks: list[GameRate]
    matchups: list[GameRate]
    going_first: list[GameRate]
    mulligans: list[GameRate]
    draws: list[GameRate]

    @classmethod
    def of(cls, tallies: Tallies) -> "Report":
        return cls(*(game_rates(tallies, kind) for kind in REPORTED))

    def lines(self) -> Iterator[str]:
        parts = {
            "Deck": self.decks,
            "Matchup": self.matchups,
            "Going": self.going_first,
            "Cards exchanged": self.mulligans,
            "Card": self.draws,
        }
        for heading, rates in parts.items():
            if rates:
                rows = [
                    (_name(rate), rate.games, f"{rate.win_rate:.1%}", f"{rate.low:.1%} to {rate.high:.1%}")
                    for rate in rates
                ]
                yield ""
                yield from table((heading, "Played", "Won", "95% interval"), rows)
        yield ""
        yield "A card's rates are correlations: a long game draws more cards, whoever wins it."


def _name(rate: GameRate) -> str:
    if isinstance(rate, Matchup):
        return f"{rate.name} v {rate.against}"
    return f"{rate.name}: {rate.seen.replace('_', ' ')}" if isinstance(rate, CardRate) else rate.name
