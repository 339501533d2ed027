from collections import Counter

from domain.games.final_blast.game import GAME
from domain.match.catalogue import settings_of
from domain.match.decks import Deck
from replays.scenarios.library import library
from tests.final_blast.tables import played_out, started

SCENARIOS = [ruling.scenario for ruling in library(GAME)]


def test_the_library_proves_every_clause_and_worked_example():
    assert {clause for scenario in SCENARIOS for clause in scenario.proves} == {clause.id for clause in GAME.clauses}
    assert {f"FB-E{n}" for n in range(1, 13)} <= {scenario.title.partition(":")[0] for scenario in SCENARIOS}


def test_the_library_states_every_value_of_every_option():
    stated = {pair for scenario in SCENARIOS for take in scenario.takes for pair in take.stated.items()}
    assert stated == {(setting.name, value) for setting in settings_of(GAME.options_type) for value in setting.values}


def test_every_card_is_in_a_ruling_and_in_a_deck():
    assert {name for scenario in SCENARIOS for name in scenario.named_cards} == set(GAME.cards.by_name)
    assert {name for deck in GAME.cards.decks for name in deck.counts()} == set(GAME.cards.by_name)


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
