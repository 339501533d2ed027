"""What all games share: series, conceding, auto-pass, and commands that fail."""

from random import Random

import pytest

from domain.games import GAME_IDS, game_named
from domain.match.bots import bot_command, random_bot
from domain.match.core.errors import Conflict, Illegal
from domain.match.core.results import GameResult, match_result
from domain.match.decide import decide
from domain.match.engine import choosing, flow
from domain.match.engine.flow import resume
from domain.match.state.commands import Choose, Concede, SetAutoPass
from domain.match.table.hidden_information import JUDGE
from domain.match.views import board_view, decision_view
from tests.kernel.matches import begun
from tests.riftbound.tables import match_of


@pytest.mark.parametrize(
    ("best_of", "games", "winner"),
    [
        (1, "A", "A"),
        (1, "-", "-"),
        (3, "A", None),
        (3, "AB", None),
        (3, "A-", None),
        (3, "BB", "B"),
        (3, "ABA", "A"),
        (3, "--B", "B"),
        (3, "AB-", "-"),
        (5, "AABB", None),
        (5, "ABAA", "A"),
    ],
)
def test_a_series_ends_at_a_majority_or_after_its_last_game(best_of, games, winner):
    seats = {"A": (0,), "B": (1,), "-": ()}
    result = match_result(game_named("bloodless").modes[0], best_of, [GameResult(seats[g], (), "pool") for g in games])
    assert (result and result.winners) == seats.get(winner)


@pytest.mark.parametrize("game", GAME_IDS)
def test_conceding_a_game_starts_the_next_and_keeps_the_seed_secret(game):
    match = begun(game, best_of=3)
    types = [event.type for event in decide(match, Concede(0, "game"))]
    assert (match.status, [game.winners for game in match.games]) == ("live", [(1,)])
    assert "game_started" in types and "seed_revealed" not in types
    assert decide(match, Concede(0, "game"))[-1].type == "seed_revealed"
    assert (match.result.winners, match.result.ended_by) == ((1,), "concession")


def test_conceding_the_match_loses_it_even_from_ahead():
    match = begun(best_of=5)
    for command in (Concede(1, "game"), Concede(1, "game"), Concede(0)):
        decide(match, command)
    assert (match.result.winners, match.result.ranks, len(match.games)) == ((1,), (2, 1), 3)
    with pytest.raises(Conflict):
        decide(match, Concede(1))


def test_a_series_has_an_odd_length():
    with pytest.raises(Illegal, match="best_of"):
        begun(best_of=2)


def _windows(match):
    """Plays on at random, and yields the offer of each response window that is asked."""
    rng = Random(0)
    while match.asked:
        if (offer := resume(match)[1]).window:
            yield offer
        decide(match, bot_command(match, random_bot, rng))


@pytest.mark.parametrize(("setting", "asked"), [("off", {True, False}), ("own", {False}), ("always", set())])
def test_auto_pass_answers_only_the_windows_of_its_seat_and_setting(setting, asked):
    match = begun("riftbound")
    decide(match, SetAutoPass(0, setting))
    windows = list(_windows(match))
    assert {offer.own for offer in windows if offer.seat == 0} == asked
    assert {offer.own for offer in windows if offer.seat == 1} == {True, False}


def test_setting_auto_pass_answers_the_pending_window():
    match = begun("riftbound")
    offer, decision = next(_windows(match)), match.decision
    decide(match, SetAutoPass(offer.seat, "always"))
    assert match.decision > decision


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_command_that_fails_midway_changes_nothing(game, monkeypatch):
    match, undisturbed, rng, running = begun(game), begun(game), Random(0), choosing.run

    def fail_at_the_end(play):
        running(play)
        raise RuntimeError

    for _ in range(15):
        command = bot_command(match, random_bot, rng)
        with monkeypatch.context() as patched, pytest.raises(RuntimeError):
            patched.setattr(choosing, "run", fail_at_the_end)
            decide(match, command)
        assert match.log == undisturbed.log
        assert all(view(match, JUDGE) == view(undisturbed, JUDGE) for view in (board_view, decision_view))
        assert decide(match, command) == decide(undisturbed, command)


def _run_up_events(match, *seats):
    while match.position - match.game_began < flow.MOST_EVENTS:
        decide(match, SetAutoPass(seats[match.position % len(seats)], "off"))
    decide(match, bot_command(match, random_bot, Random(0)))


@pytest.mark.parametrize(
    ("mode", "stallers", "winners", "ranks"),
    [("duel", [1], (0,), (1, 2)), ("2v2", [0], (1, 3), (3, 1, 3, 1)), ("ffa3", [1], (), (1, 3, 1))],
)
def test_a_side_that_runs_up_the_events_by_itself_loses(monkeypatch, mode, stallers, winners, ranks):
    match = begun("riftbound", mode=mode)
    monkeypatch.setattr(flow, "MOST_EVENTS", 500)
    _run_up_events(match, *stallers)
    assert match.games == [GameResult(winners, ranks, "stalling")]


def test_a_game_that_both_sides_drag_out_is_a_draw(monkeypatch):
    monkeypatch.setattr(flow, "MOST_EVENTS", 500)
    _run_up_events(match := begun(), 0, 1)
    assert match.games == [GameResult((), (1, 1), "endless")]


def test_playing_and_cancelling_for_ever_gains_no_draw(monkeypatch):
    monkeypatch.setattr(flow, "MOST_EVENTS", 300)
    match = match_of("position: {A: {hand: [Pouty Poro]}}")
    while not match.result:
        option = next(option for option in resume(match)[1].options if option.verb.name in ("play", "cancel"))
        decide(match, Choose(0, match.decision, (option.id,)))
    assert (match.result.winners, match.result.ended_by) == ((1,), "stalling")
