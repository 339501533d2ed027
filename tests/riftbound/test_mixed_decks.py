"""Random legal decks bring together cards that no sample deck does."""

from random import Random

import pytest

from domain.games.riftbound.decks import random_deck
from domain.games.riftbound.game import GAME
from domain.match.bots import BOTS, bot_command
from domain.match.bots.simulation import opening, seed_from
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.engine.seating import terms_for
from domain.match.state.commands import Concede
from domain.match.state.match import Match


def started(mode_id, preset, rng):
    mode, decks = GAME.mode(mode_id), []
    while len(decks) < mode.seats:
        deck = random_deck(rng, GAME.cards)
        decks += [] if GAME.seating_problems(deck, decks, mode) else [deck]
    match = Match(GAME, GAME.cards)
    terms = terms_for(GAME, GAME.cards, mode_id, options={"preset": preset})
    for command in opening(terms, seed_from(rng.random()), decks, ["random"] * mode.seats):
        decide(match, command)
    return match


@pytest.mark.parametrize("preset", ["faq", "core-1.5"])
@pytest.mark.parametrize("mode", [mode.id for mode in GAME.modes])
def test_matches_finish_when_every_decision_is_resumed_from_the_log(mode, preset):
    rng = Random(mode + preset)
    match = started(mode, preset, rng)
    while match.asked:
        match.resumable = None
        decide(match, bot_command(match, BOTS[rng.choice(("random", "greedy"))], rng))
    assert match.result.outcome == "win"


@pytest.mark.parametrize("seed", range(8))
def test_play_goes_on_when_the_deciding_seat_leaves(seed):
    rng = Random(seed)
    match = started("ffa4", "faq", rng)
    for _ in range(seed * 25):
        decide(match, bot_command(match, BOTS["random"], rng))
    decide(match, Concede(leaver := match.asked.seat))
    while match.asked:
        assert match.asked.seat != leaver
        assert not match.table.zones["board"][leaver]
        decide(match, bot_command(match, BOTS["greedy"], rng))
    assert match.result.ranks[leaver] == 4


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_answers_offer_what_the_full_search_does(seed):
    rng = Random(seed)
    match = started("duel" if seed else "ffa3", "core-1.5", rng)
    while match.asked:
        assert resume(match)[1].options == resume(match, explaining=True)[1].options
        decide(match, bot_command(match, BOTS[rng.choice(("random", "greedy"))], rng))
