"""Pairings and standings, against figures that are worked out here from the results alone."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from domain.match.core.errors import Conflict, Forbidden, Illegal
from domain.tournament import commands
from domain.tournament.standings import swiss_order
from domain.tournament.state import Tournament
from tests.properties import seeded
from tests.tournaments.running import Event

SCORES = [(2, 0, 0), (2, 1, 0), (0, 2, 0), (1, 2, 0), (1, 1, 1), (0, 0, 0), (1, 0, 1), None]


def expected_merits(slips):
    """Tournament Rules 409. A slip is the players and their games, or None for a double loss. A bye is a 2-0 win."""
    points, matches, game_points, games, met = Counter(), Counter(), Counter(), Counter(), defaultdict(list)
    for players, score in slips:
        for seat, player in enumerate(players):
            matches[player] += 1
            met[player] += players[:seat] + players[seat + 1 :]
            if score:
                own, other = score[seat], score[1 - seat]
                points[player] += 3 if own > other else 1 if own == other else 0
                game_points[player] += 3 * own + score[2]
                games[player] += sum(score)

    def share(won, played):
        return max(Fraction(1, 3), Fraction(won, 3 * played)) if played else 0

    def mean(player, won, played):
        return sum(share(won[other], played[other]) for other in met[player]) / Fraction(len(met[player]) or 1)

    return {
        player: (
            points[player],
            mean(player, points, matches),
            share(game_points[player], games[player]),
            mean(player, game_points, games),
        )
        for player in matches
    }


@seeded(25)
@given(players=st.integers(4, 200), seed=st.integers(0, 999), power=st.booleans())
@example(players=200, seed=1, power=True)
@example(players=5, seed=2, power=False)
def test_an_event_with_drops_late_entries_and_corrections_has_the_standings_of_its_slips(players, seed, power):
    rounds = 2 if players < 8 else min(6, players.bit_length())
    event, rng, slips, out = Event(players, seed, rounds=rounds, power_pairing=power), Random(seed), {}, set()

    def enter(table):
        score = slips[table.round, table.number] = table.players, rng.choice(SCORES)
        event.result(table, *(score[1] or (0, 0))[:2], draws=(score[1] or (0, 0, 0))[2], double_loss=not score[1])

    for number in range(1, rounds + 1):
        seated = [player for pair in event.pair() for player in pair]
        assert sorted(seated) == sorted(set(event.state.players) - out)
        if players > 12 and number < rounds:
            out.add(leaving := rng.choice(seated))
            event.do(commands.Drop(leaving), by=leaving)
            event.do(commands.Enrol((f"late{number}",)))
        for table in event.tables:
            if table.is_bye:
                slips[number, table.number] = table.players, (2, 0, 0)
            else:
                enter(table)
        enter(rng.choice([table for each in event.state.rounds for table in each.tables if not table.is_bye]))

    assert max(Counter(frozenset(players) for players, _ in slips.values()).values()) == 1
    expected, places = expected_merits(slips.values()), swiss_order(event.state)
    assert {place.player: tuple(place.merit) for place in places} == expected
    assert [expected[place.player] for place in places] == sorted(expected.values(), reverse=True)
    assert event.state.finished
    folded = Tournament()
    for each in event.events:
        each.apply(folded)
    assert folded == event.state


@pytest.mark.parametrize("seed", range(4))
def test_no_pairing_without_a_rematch_has_closer_records(seed):
    event, rng = Event(8, seed, rounds=5), Random(seed)
    for _ in range(3):
        event.pair()
        for table in event.tables:
            event.result(table, *rng.choice([(2, 0), (0, 2), (1, 1)]))
    points = {place.player: place.merit.points for place in swiss_order(event.state)}
    met = {frozenset(table.players) for each in event.state.rounds for table in each.tables}

    def cost(pairs):
        return sum(999 if frozenset(pair) in met else (points[pair[0]] - points[pair[1]]) ** 2 for pair in pairs)

    assert cost(event.pair()) == min(cost(zip(order[::2], order[1::2], strict=True)) for order in permutations(points))


def test_the_bye_goes_to_the_lowest_record_and_never_twice():
    event, byes = Event(5, rounds=5), []
    for _ in range(3):
        points = {place.player: place.merit.points for place in swiss_order(event.state)}
        (bye,) = event.pair()[-1]
        assert points[bye] == min(points[player] for player in points if player not in byes)
        byes.append(bye)
        event.finish_round()
    assert len(set(byes)) == 3


def test_power_pairing_seats_the_last_round_by_rank():
    event = Event(16, rounds=2, power_pairing=True)
    event.pair()
    event.finish_round()
    order = event.order()
    assert event.pair() == list(zip(order[::2], order[1::2], strict=True))


def test_the_cut_is_seeded_and_places_its_players_without_adding_to_their_points():
    event = Event(12, rounds=2, cut=8)
    for _ in range(2):
        event.pair()
        event.finish_round()
    seeds, points = event.order(), [place.merit.points for place in swiss_order(event.state)]
    assert event.pair() == [(seeds[a], seeds[b]) for a, b in ((0, 7), (3, 4), (1, 6), (2, 5))]
    with pytest.raises(Illegal, match="needs a winner"):
        event.result(event.tables[0], 1, 1)
    for expected in ([(4, 7), (5, 6)], [(6, 7)], None):
        for table in event.tables:
            event.result(table, 0, 2)
        assert expected is None or event.pair() == [(seeds[a], seeds[b]) for a, b in expected]
    assert event.order() == [seeds[n] for n in (7, 6, 4, 5, 0, 1, 2, 3, 8, 9, 10, 11)]
    assert [place.merit.points for place in swiss_order(event.state)] == points and event.state.finished


def test_pairing_again_takes_fresh_chance_and_a_swap_makes_no_rematch():
    event = Event(16, rounds=3)
    first = event.pair()
    event.do(commands.UnpairRound(1))
    (one, other), *_ = second = event.pair()
    assert second != first == Event(16, rounds=3).pair()
    event.finish_round()
    beside = next(player for pair in event.pair() if one in pair for player in pair if player != one)
    with pytest.raises(Conflict, match="a rematch"):
        event.do(commands.SwapPlayers(2, (beside, other)))


def test_two_reports_that_agree_are_the_result_and_two_that_differ_wait_for_staff():
    event = Event(4)
    event.pair()
    first, second = event.tables
    event.result(first, 2, 1, by=first.players[0])
    assert first.recorded is None
    event.result(first, 2, 1, by=first.players[1])
    assert first.recorded.wins == (2, 1)
    with pytest.raises(Conflict, match="call a judge"):
        event.result(first, 0, 2, by=first.players[1])
    with pytest.raises(Forbidden):
        event.result(second, 2, 0, by=first.players[0])
    for player, wins in zip(second.players, ((2, 0), (0, 2)), strict=True):
        event.result(second, *wins, by=player)
    assert second.disagreement
    with pytest.raises(Conflict, match="no result yet from table 2"):
        event.pair()
    for impossible in ((3, 0), (2, 2)):
        with pytest.raises(Illegal, match="best-of-3"):
            event.result(second, *impossible, by="Floor")
