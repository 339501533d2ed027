"""Random play with every card, the library's invented ones included."""

from collections import Counter
from random import Random

import pytest

from domain.games.bloodless.game import GAME
from domain.games.bloodless.mechanics.stats import refresh
from domain.match.bots import random_bot
from domain.match.bots.simulation import bot_commands, opening, seed_from
from domain.match.core.catalogue import settings_of
from domain.match.decide import decide
from domain.match.decks.deck import Deck
from domain.match.engine.flow import resume
from domain.match.engine.play import Play
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match, match_at
from replays.scenarios.library import library

CARDS = GAME.cards.extended(card for ruling in library(GAME) for card in ruling.scenario.cards.by_name.values())
CREATURES = [card.name for card in CARDS.by_name.values() if not card.flask and not card.token]


@pytest.mark.parametrize("seed", range(30))
def test_recorded_stats_are_current_and_nothing_dead_stands_at_each_free_move(seed):
    rng, match = Random(seed), Match(GAME, CARDS)
    options = {setting.name: rng.choice(setting.values) for setting in settings_of(GAME.options_type) if setting.values}
    flasks = {"Blood Flask": 16, "Flask Of Ants": 2}
    decks = [Deck("", {"creatures": dict(Counter(rng.choices(CREATURES, k=24))), "flasks": flasks}) for _ in "AB"]
    for command in opening(terms_for(GAME, CARDS, options=options), seed_from(seed), decks, ["random"] * 2):
        decide(match, command)
    for command in bot_commands(match, [random_bot] * 2, rng):
        if resume(match)[1].quiet:
            position = match.position
            refresh(Play(match))
            assert (match.log[position:], match.table.dying()) == ([], [])
        assert all(card.zone == "battlefield" for card in match.table.cards.values() if card.token)
        decide(match, command)
    assert match.games[0].ended_by != "endless"
    assert match_at(match, match.position).table == match.table
