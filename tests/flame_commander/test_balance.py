"""The two starter decks in greedy play. docs/games/flame-commander.md gives `tally(600)` for each reading."""

from collections import Counter
from random import Random

from domain.games.flame_commander.game import GAME
from domain.match.bots import greedy_bot
from domain.match.bots.simulation import bot_commands, opening, seed_from
from domain.match.decide import decide
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match


def tally(matches, **options):
    """Counts the wins of each deck and of the starting player, and how the games ended."""
    counts = Counter()
    for seed in range(matches):
        match, decks = Match(GAME, GAME.cards), GAME.cards.decks[:: 1 if seed % 2 else -1]
        for command in opening(terms_for(GAME, GAME.cards, options=options), seed_from(seed), decks, ["greedy"] * 2):
            decide(match, command)
        starter = match.table.active
        for command in bot_commands(match, [greedy_bot] * 2, Random(seed)):
            decide(match, command)
        counts.update([match.result.ended_by, *(decks[seat].name for seat in match.result.winners)])
        counts["starter"] += starter in match.result.winners
    return counts


def test_most_games_end_by_hp_and_neither_deck_wins_above_70_in_100():
    counts = tally(100)
    assert counts["hp"] > 50
    assert max(counts["Blaze"], counts["Hearth"]) <= 70
