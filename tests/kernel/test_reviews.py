"""A review finds a thrown game, and tells each viewer only what they may know."""

from random import Random

from domain.games import game_named
from domain.match.bots import SeatView, bot_command, greedy_bot
from domain.match.bots.simulation import begun, recent_decks
from domain.match.decide import decide
from domain.match.forks import as_known_to
from domain.match.state.commands import Choose
from domain.match.state.match import match_at
from domain.match.state.match_events import DecisionMade
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer
from replays import reviews
from replays.fitting import fit, play_sample
from replays.reviews import Review, TurningPoint

GAME = game_named("final-blast")


def with_a_skipped_turn(seed):
    """Seat 0 ends a turn without playing anything. Gives the match, and that decision."""
    match, rng = begun(GAME, seed, recent_decks(GAME, Random(seed))), Random(seed)
    while not (
        match.table.turn > 0
        and match.asked.seat == 0
        and (view := SeatView(match, rng)).count > 2
        and "end" in [each.id for each in view.options]
    ):
        decide(match, bot_command(match, greedy_bot, rng))
    position = match.position
    decide(match, Choose(0, position, ("end",)))
    return match, position


def test_a_skipped_turn_is_confirmed_as_a_mistake_whatever_the_hidden_cards_were():
    found = [
        (match, position, reviews.confirm(match, reviews.screen(match, [position])))
        for match, position in map(with_a_skipped_turn, range(3))
    ]
    match, position, (mistake,) = next(each for each in found if each[2])
    assert (mistake.position, mistake.seat, mistake.played) == (position, 0, match.log[position].choice)
    assert mistake.better.gain >= reviews.STANDARD_ERRORS * mistake.better.error

    twins = [as_known_to(match_at(match, position), Viewer(0), Random(seed)) for seed in (1, 2)]
    for twin in twins:
        decide(twin, Choose(0, twin.decision, ("end",)))
    asked = max(n for n, event in enumerate(twins[0].log) if isinstance(event, DecisionMade))
    assert reviews.screen(twins[0], [asked]) == reviews.screen(twins[1], [asked]) != []


def test_another_seats_mistakes_and_draws_are_kept_from_a_viewer():
    review = Review([], [TurningPoint(5, 1, 0, "mistake", -0.2), TurningPoint(9, 2, 1, "draw", 0.3)])
    told = [
        [each.kind for each in review.as_known_to(viewer).moments] for viewer in (JUDGE, Viewer(0), Viewer(1), PUBLIC)
    ]
    assert told == [["mistake", "draw"], ["mistake", "choice"], ["draw"], ["choice"]]


def test_a_fit_beats_a_coin_on_games_that_were_held_out():
    played = [play_sample(GAME, number, Random(number)) for number in range(80)]
    weights, report = fit([sample for sample, _ in played], played[0][1])
    assert report.held_out == 20 and report.brier < 0.25 and "life" in weights
