"""Matches with no store."""

from random import Random

from domain.games import game_named
from domain.match.bots.simulation import fitting_decks, opening, seed_from
from domain.match.engine.seating import terms_for
from tests.games.twins import replayed


def begun(game_id="bloodless", label=0, **terms):
    game = game_named(game_id)
    terms = terms_for(game, game.cards, **terms)
    decks = fitting_decks(game, game.cards, terms, Random(0))
    return replayed(game, opening(terms, seed_from(label), decks, ["random"] * len(decks)))
