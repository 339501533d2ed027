"""Win rates, over the finished matches that history's filters pick. Cards count only where the asker may know them."""

from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from domain.match.core.intervals import wilson
from projections.facets import facet
from projections.filters import Asker, Filters
from projections.finished import TOTALLED, known_to_anyone
from projections.known_facts import all_facts
from projections.tables import totals
from projections.tallies import Kind, Tallies, count, new_tallies

Grouping = Literal["decks", "cards", "opponents"]
_KINDS: dict[Grouping, Kind] = {"decks": "deck", "cards": "listed card", "opponents": "opponent"}


class WinRate(Struct, omit_defaults=True):
    """`matches` counts seats, so a deck that meets itself counts twice. For opponents, wins are `player`'s.

    `low` and `high` bound the 95% Wilson interval.
    """

    name: str
    matches: int
    wins: int
    draws: int
    win_rate: float
    player: str | None = None
    low: float | None = None
    high: float | None = None


class GameRate(Struct):
    """A win rate over games, with its 95% Wilson interval. A drawn game counts as one that was not won."""

    name: str
    games: int
    wins: int
    draws: int
    win_rate: float
    low: float
    high: float


class Matchup(GameRate):
    """How the archetype `name` fared `against` another. A mirror counts from both sides."""

    against: str


class CardRate(GameRate):
    """The win rate of the games in which the card was `seen` so. 'drawn' takes in the opening hand."""

    seen: str


def _from_totals(connection: Connection, kind: Kind, game: str, filters: Filters, asker: Asker) -> Tallies:
    """What everyone may know, or all for a judge. To that a player adds what they know of their own matches."""
    query = select(totals.c.name, totals.c.detail, *(func.sum(totals.c[name]) for name in ("played", "wins", "draws")))
    query = query.where(
        totals.c.game == game, totals.c.audience == ("judges" if asker.is_judge else "anyone"), totals.c.kind == kind
    )
    if filters.bots is not None:
        query = query.where(totals.c.bots == filters.bots)
    tallies = new_tallies()
    for name, detail, *counts in connection.execute(query.group_by(totals.c.name, totals.c.detail)):
        tallies[kind, name, detail] = list(map(int, counts))
    if asker.account and not asker.is_judge:
        theirs = [facet("player", asker.account), *(facet("tournament", each) for each in asker.on_staff_of)]
        found = {
            each.row.seq: each
            for one in theirs
            for each in all_facts(connection, game, filters, asker=asker, also=[one])
        }
        for row, facts, known, _ in found.values():
            count(tallies, facts, [kind], known)
            if (public := known_to_anyone(row.visibility, facts)) is not None:
                count(tallies, facts, [kind], public, sign=-1)
    return tallies


def tallies_of(connection: Connection, kind: Kind, game: str, filters: Filters, asker: Asker) -> Tallies:
    given = {name for name, value in asdict(filters).items() if value is not None} - {"cursor", "limit", "bots"}
    if kind in TOTALLED and not given and not (asker.is_judge and asker.playing_in):
        return _from_totals(connection, kind, game, filters, asker)
    tallies = new_tallies()
    for _, facts, known, picked in all_facts(connection, game, filters, asker):
        count(tallies, facts, kinds=[kind], known=known, seats=picked)
    return tallies


def game_rates(tallies: Tallies, kind: Kind) -> list[GameRate]:
    """The most played first, with the rows of one name together."""
    rates: list[GameRate] = []
    sizes = Counter[str]()
    for (its_kind, name, detail), (games, wins, draws) in sorted(tallies.items()):
        if its_kind == kind and games:
            low, high = wilson(wins, games)
            rate = GameRate(
                name=name,
                games=games,
                wins=wins,
                draws=draws,
                win_rate=round(wins / games, 4),
                low=round(low, 4),
                high=round(high, 4),
            )
            if detail != "opening":
                sizes[name] += games
            rates.append(
                Matchup(**asdict(rate), against=detail)
                if kind == "matchup"
                else CardRate(**asdict(rate), seen=detail)
                if detail
                else rate
            )
    return rates if kind in ("first", "mulligans") else sorted(rates, key=lambda rate: -sizes[rate.name])


def win_rates(connection: Connection, grouping: Grouping, game: str, filters: Filters, asker: Asker) -> list[WinRate]:
    """Over matches, the most played first."""
    kind = _KINDS[grouping]
    return [
        WinRate(
            name=rate.name,
            matches=rate.games,
            wins=rate.wins,
            draws=rate.draws,
            win_rate=rate.win_rate,
            low=rate.low,
            high=rate.high,
        )
        for rate in game_rates(tallies_of(connection, kind, game, filters, asker), kind)
        if grouping != "opponents" or filters.opponent in (None, rate.name)
    ]
