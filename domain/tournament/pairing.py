"""Swiss pairings by maximum-weight matching, and the bracket of the cut."""

import hashlib
from collections.abc import Callable, Sequence

from domain.match.core.errors import Conflict
from domain.match.table.chance import Stream
from domain.tournament.standings import swiss_order, tallies
from domain.tournament.state import Tournament

Pairs = tuple[tuple[str, ...], ...]
Edge = tuple[int, int, int]
# Given a number of nodes and weighted edges, the heaviest of the matchings that have the most edges.
Matcher = Callable[[int, Sequence[Edge]], Sequence[tuple[int, int]]]

# Each player is first tried against this many below them, which is nearly always enough and keeps the graph small.
_NEAR = 24
# Chance adds less than this to an edge, so that the heaviest matching is one and the same for every library.
_NOISE = 1 << 20


def chance(tournament: Tournament, purpose: str, draw: int) -> Stream:
    return Stream(hashlib.sha256(bytes.fromhex(tournament.seed) + purpose.encode()).digest(), draw)


def swiss_pairs(tournament: Tournament, matcher: Matcher) -> Pairs:
    """No two meet twice, nobody has two byes, and the squares of the gaps in points add up to the least.

    With power pairing, the last round pairs by the gaps in rank instead. A bye goes as low as it can.
    """
    stream, still_in = chance(tournament, "pairing", tournament.pairings), set(tournament.still_in)
    played = tallies(tournament)
    points = {player: sum(played[player].matches) for player in still_in}
    is_last = len(tournament.rounds) + 1 == tournament.planned_rounds
    if tournament.fixed.power_pairing and is_last and tournament.rounds:
        order = [place.player for place in swiss_order(tournament) if place.player in still_in]
        level = {player: len(order) - rank for rank, player in enumerate(order)}
    else:
        order = sorted(stream.shuffled(sorted(still_in)), key=points.__getitem__, reverse=True)
        level = points
    tables = [table.players for each in tournament.rounds for table in each.tables]
    met = {frozenset(players) for players in tables}
    count, lowest = len(order), min(level.values())
    # One gap outweighs all the noise, and one step of the bye outweighs all the gaps.
    unit = _NOISE * count
    step = (max(level.values()) - lowest + 1) ** 2 * count

    def edges(near: int) -> list[Edge]:
        costs = [
            (one, other, (level[order[one]] - level[order[other]]) ** 2)
            for one in range(count)
            for other in range(one + 1, min(count, one + 1 + near))
            if frozenset((order[one], order[other])) not in met
        ]
        if count % 2:
            without_bye = [one for one in range(count) if frozenset((order[one],)) not in met]
            costs += [(one, count, (level[order[one]] - lowest) * step) for one in without_bye[-near:]]
        most = max((cost for _, _, cost in costs), default=0) + 1
        return [(one, other, (most - cost) * unit + stream.below(_NOISE)) for one, other, cost in costs]

    for near in (_NEAR, count) if count > _NEAR else (count,):
        matching = matcher(count + count % 2, edges(near))
        if 2 * len(matching) >= count:
            ordered = sorted((max(pair) == count, *sorted(pair)) for pair in matching)
            return tuple((order[one],) if bye else (order[one], order[other]) for bye, one, other in ordered)
    raise Conflict("these players cannot be paired without a rematch or a second bye; set fewer rounds")


def cut_seeds(tournament: Tournament) -> tuple[str, ...]:
    still_in = set(tournament.still_in)
    return tuple(place.player for place in swiss_order(tournament) if place.player in still_in)[: tournament.fixed.cut]


def opening_bracket(seeds: Sequence[str]) -> Pairs:
    """The first seed meets the last, and the first two can meet only in the final. Missing players are byes."""
    order = [0]
    while len(order) < len(seeds):
        order = [seed for each in order for seed in (each, 2 * len(order) - 1 - each)]
    pairs = zip(order[::2], order[1::2], strict=True)
    return tuple(tuple(seeds[seed] for seed in pair if seed < len(seeds)) for pair in pairs)


def next_bracket(tournament: Tournament) -> Pairs:
    """Winners of neighbouring tables meet. Nobody takes the place of one who has left (414.6)."""
    still_in, seeds, winners = set(tournament.still_in), tournament.seeds, []
    for table in tournament.rounds[-1].tables:
        score = tournament.score(table)
        winner = None if score is None or score.winner is None else table.players[score.winner]
        winners.append([winner] if winner and winner in still_in else [])
    pairs = [sum(winners[n : n + 2], []) for n in range(0, len(winners), 2)]  # noqa: RUF017 (two short lists)
    return tuple(
        tuple(sorted(pair, key=lambda each: seeds.index(each) if each in seeds else 0)) for pair in pairs if pair
    )
