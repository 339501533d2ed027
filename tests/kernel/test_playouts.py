"""Playouts, the search bot, and what a review may rest on."""

from random import Random

import pytest

from domain.games import GAME_IDS, game_named
from domain.match.bots import Playout, SeatView, bot_command, greedy_bot, random_bot, search_bot
from domain.match.bots.simulation import begun, recent_decks
from domain.match.core.errors import Conflict, Illegal
from domain.match.decide import decide
from domain.match.forks import as_known_to
from domain.match.state.commands import Choose
from domain.match.table.hidden_information import JUDGE, Viewer
from domain.match.views import board_view
from domain.match.views.win_chances import weights_of, win_chances

pytestmark = pytest.mark.parametrize("game", [game_named(game_id) for game_id in GAME_IDS], ids=GAME_IDS)


def under_way(game, decisions):
    match, rng = begun(game, 1, recent_decks(game, Random(1))), Random(1)
    while decisions > 0 or SeatView(match, rng).count < 3:
        decide(match, bot_command(match, greedy_bot, rng))
        decisions -= 1
    return match


@pytest.mark.parametrize("seed", range(3))
def test_a_playout_is_the_same_game_as_recorded_play(game, seed):
    match, rng = begun(game, seed, recent_decks(game, Random(seed))), Random(seed)
    playout = Playout(match.fork())
    while match.asked:
        view = SeatView(match, rng)
        assert (playout.winners, playout.seat, playout.options, playout.min, playout.max) == (
            None,
            view.seat,
            view.options,
            view.min,
            view.max,
        )
        picks = tuple((random_bot if seed else greedy_bot)(view))
        decide(match, Choose(view.seat, match.decision, picks))
        playout.choose(picks)
    assert playout.winners == match.games[0].winners and playout._match.table == match.table
    assert list(map(type, playout._match.log)) == list(map(type, match.log))
    with pytest.raises(Conflict):
        playout.choose([])


def test_a_sample_and_its_copy_leave_the_match_and_each_other_alone(game):
    match = under_way(game, 20)
    before, sample = board_view(match, JUDGE), SeatView(match, Random(0)).sample()
    options, twin, rng = sample.options, sample.copy(), Random(0)
    with pytest.raises(Illegal, match="not an option"):
        twin.choose(["nonsense"])
    while twin.winners is None:
        twin.choose(greedy_bot(twin.view(rng)))
    assert sample.options == options == SeatView(match, rng).options and board_view(match, JUDGE) == before


def test_twins_that_differ_only_in_hidden_cards_give_one_sample_one_choice_and_one_chance(game):
    match = under_way(game, 24)
    twins = [as_known_to(match, Viewer(match.asked.seat), Random(seed)) for seed in (1, 2)]
    assert board_view(twins[0], JUDGE) != board_view(twins[1], JUDGE)
    one, other = (
        (
            board_view(SeatView(twin, Random(5)).sample()._match, JUDGE),
            search_bot(SeatView(twin, Random(5))),
            win_chances(twin),
        )
        for twin in twins
    )
    assert one == other


def test_every_feature_has_its_weights_and_the_chances_add_up(game):
    match = under_way(game, 20)
    assert list(game.features(match, 0)) == list(weights_of(game))
    assert sum(win_chances(match)) == pytest.approx(1)
