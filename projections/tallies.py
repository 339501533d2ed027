"""Counts wins from matches' facts. Stored totals, filtered statistics and `simulate` all count through this."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Literal, get_args

from projections.facts import MatchFacts, SeatFacts

# The first three count matches, and the rest count games.
Kind = Literal["deck", "listed card", "opponent", "archetype", "matchup", "first", "mulligans", "card"]
KINDS: tuple[Kind, ...] = get_args(Kind)
# Everyone who may see a match knows these.
PUBLIC_KINDS: tuple[Kind, ...] = ("opponent", "first", "mulligans")

Key = tuple[Kind, str, str]
# How many were played, won and drawn.
Tallies = dict[Key, list[int]]


def new_tallies() -> Tallies:
    return defaultdict(lambda: [0, 0, 0])


def _of_match(kind: Kind, facts: MatchFacts, seat: SeatFacts) -> Iterator[tuple[str, str]]:
    if kind == "opponent":
        yield from ((other.account, "") for other in facts.seats if other.team != seat.team)
    elif seat.deck:
        yield from ((name, "") for name in ([seat.deck] if kind == "deck" else seat.listed))


def _of_game(kind: Kind, facts: MatchFacts, seat: SeatFacts, number: int) -> Iterator[tuple[str, str]]:
    game = seat.games[number]
    if kind == "archetype" and seat.archetype:
        yield seat.archetype, ""
    elif kind == "matchup" and len(facts.seats) == 2 and all(each.archetype for each in facts.seats):
        yield seat.archetype, next(other.archetype for other in facts.seats if other is not seat)
    elif kind == "first" and game.went_first is not None:
        yield "first" if game.went_first else "later", ""
    elif kind == "mulligans" and game.mulligans is not None:
        yield str(game.mulligans), ""
    elif kind == "card" and game.went_first is not None:
        yield from ((name, seen) for name, card in game.cards.items() for seen in card.seen())


def count(
    tallies: Tallies,
    facts: MatchFacts,
    kinds: Collection[Kind],
    known: Collection[int],
    seats: Collection[int] | None = None,
    sign: int = 1,
) -> None:
    """Adds a match, or with `sign` -1 takes it away. `known` holds the seats whose cards may be counted."""

    def add(kind: Kind, names: Iterator[tuple[str, str]], won: bool, drew: bool) -> None:
        for name, detail in names:
            tally = tallies[kind, name, detail]
            tally[0] += sign
            if won:
                tally[1] += sign
            if drew:
                tally[2] += sign

    for number, seat in enumerate(facts.seats):
        for kind in kinds if seats is None or number in seats else ():
            if kind not in PUBLIC_KINDS and (number not in known or (kind == "matchup" and len(known) < 2)):
                continue
            if kind in KINDS[:3]:
                add(kind, _of_match(kind, facts, seat), seat.won, seat.drew)
            elif not facts.is_scenario:
                for index, game in enumerate(seat.games):
                    add(kind, _of_game(kind, facts, seat, index), game.won, game.drew)
