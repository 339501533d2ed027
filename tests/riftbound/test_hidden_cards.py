"""Twins of matches whose decks are full of the cards that look at, reveal, guess or hide others."""

from random import Random

import pytest

from domain.games.riftbound.decks import random_deck
from domain.games.riftbound.game import GAME
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.scripts import terms_in
from domain.match.bots import BOTS, bot_command
from domain.match.bots.simulation import opening, seed_from
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match
from domain.match.table.hidden_information import PUBLIC, Viewer
from tests.games.test_every_game import told
from tests.games.twins import twins

_HIDDEN_THINGS = {"in_hand", "seen", "shown", "facedown", "look_at"}


def _deals_in_secrets(card):
    if card.kind not in ("unit", "gear", "spell") or card.supertype == "champion":
        return True
    terms = terms_in((card.effects, card.abilities))
    looks = any(isinstance(term, effects.Look | effects.Predict | effects.Reveal) for term in terms)
    return looks or "hidden" in card.keywords or not _HIDDEN_THINGS.isdisjoint(card.script.mentions)


SECRETIVE = CardSet("riftbound", "secretive", filter(_deals_in_secrets, GAME.cards.by_name.values()))


def commands_of(seed, count):
    rng, match = Random(seed), Match(GAME, GAME.cards)
    terms = terms_for(GAME, GAME.cards, "duel", options={"preset": "core-1.5"})
    decks = [random_deck(rng, SECRETIVE) for _ in range(2)]
    commands = opening(terms, seed_from(seed), decks, ["greedy"] * 2)
    for command in commands:
        decide(match, command)
    while match.asked and len(commands) < count:
        commands.append(bot_command(match, BOTS[rng.choice(("random", "greedy", "greedy"))], rng))
        decide(match, commands[-1])
    return commands if match.asked else commands[:-1]


@pytest.mark.parametrize("seed", range(6))
def test_twins_look_the_same(seed):
    viewer = (PUBLIC, Viewer(0), Viewer(1))[seed % 3]
    pair = twins(GAME, commands_of(seed, 150), viewer, seed)
    assert pair
    for one, other in zip(*(told(GAME, twin, viewer) for twin in pair), strict=True):
        assert one == other
