from collections import Counter

from domain.games.final_blast.game import GAME
from domain.match.decks.deck import Deck
from tests.final_blast.tables import played_out, started


def test_greedy_games_end_by_life_and_neither_deck_wins_over_seven_in_ten():
    endings, wins = Counter(), Counter()
    for seed in range(100):
        result = played_out(started(GAME.cards.decks, seed), "greedy", seed).result
        endings[result.ended_by] += 1
        wins.update(result.winners)
    assert endings["life"] > 90
    assert max(wins.values()) <= 70


def test_a_deck_of_over_100_cards_puts_off_the_drawn_game():
    everything = Deck("", {"main": dict.fromkeys(GAME.cards.by_name, 3)})
    assert started([GAME.cards.decks[0], everything], 0).table.last_turn == 2 * 3 * 35
    assert started(GAME.cards.decks, 0).table.last_turn == 200
