"""Win rates, over the finished matches that history's filters pick. Decks count only where the asker may know them."""

from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import Connection, and_, case, func, select

from projections.filters import Asker, Filters, conditions_of, plays_against, seat_conditions, teammates
from projections.tables import deck_cards, matches, seats

Grouping = Literal["decks", "cards", "opponents"]


class WinRate(Struct, omit_defaults=True):
    """`matches` counts seats, so a deck that meets itself counts twice. For opponents, wins are `player`'s."""

    name: str
    matches: int
    wins: int
    draws: int
    win_rate: float
    player: str | None = None


def win_rates(connection: Connection, grouping: Grouping, game: str, filters: Filters, asker: Asker) -> list[WinRate]:
    """The most played first."""
    source: Any = matches.join(seats, seats.c.match == matches.c.seq)
    conditions = [*conditions_of(filters, game, asker), *seat_conditions(filters, asker, seats)]
    if filters.opponent is not None:
        conditions.append(plays_against([game], seats, filters.opponent))
    if grouping == "opponents":
        others = seats.alias()
        source = source.join(others, and_(others.c.match == seats.c.match, others.c.seat != seats.c.seat))
        conditions.append(~teammates([game], seats, others))
        key = others.c.account
        if filters.opponent is not None:
            conditions.append(key == filters.opponent)
    else:
        conditions += [asker.knows_deck(seats), seats.c.deck != ""]
        key = seats.c.deck if grouping == "decks" else deck_cards.c.card
    if grouping == "cards":
        source = source.join(deck_cards, and_(deck_cards.c.match == seats.c.match, deck_cards.c.seat == seats.c.seat))
    tallies = func.count(), func.count(case((seats.c.won, 1))), func.count(case((seats.c.drew, 1)))
    query = select(key, *tallies).select_from(source).where(matches.c.outcome != "void", *conditions).group_by(key)
    rates = [
        WinRate(name=name, matches=played, wins=wins, draws=draws, win_rate=round(wins / played, 4))
        for name, played, wins, draws in connection.execute(query)
    ]
    return sorted(rates, key=lambda rate: (-rate.matches, rate.name))
