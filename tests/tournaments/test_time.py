"""The end of a round in an online Riftbound match (Tournament Rules 408.2 and 408.3)."""

from random import Random

import pytest

from domain.games import game_named
from domain.match.bots import greedy_bot
from domain.match.bots.simulation import bot_commands, fitting_decks
from domain.match.decide import decide
from domain.match.engine.seating import terms_for
from domain.match.state.commands import CallTime, Concede, Create, Join
from domain.match.state.match import Match

GAME = game_named("riftbound")


def begun(seed):
    match, terms = Match(GAME, GAME.cards), terms_for(GAME, GAME.cards, best_of=3)
    decide(match, Create(terms, f"{seed:064x}"))
    for account, deck in zip("AB", fitting_decks(GAME, GAME.cards, terms, Random(seed)), strict=True):
        decide(match, Join(account, deck))
    return match


def play_until(match, turn):
    for command in bot_commands(match, [greedy_bot] * 2, Random(0)):
        if match.table.turn == turn:
            break
        decide(match, command)


def test_the_turn_and_three_more_are_played_and_then_a_lead_of_two_wins():
    outcomes = set()
    for seed in range(6):
        match = begun(seed)
        play_until(match, 1 + seed % 3)
        decide(match, CallTime())
        play_until(match, None)
        lead = match.table.score(0) - match.table.score(1)
        assert (match.table.turn, len(match.games)) == (4 + seed % 3, 1)
        assert match.result.winners == ((0,) if lead >= 2 else (1,) if lead <= -2 else ())
        outcomes.add(match.result.outcome)
    assert outcomes == {"win", "draw"}


@pytest.mark.parametrize(("losers", "winners"), [((0,), (1,)), ((0, 1), ())])
def test_between_games_no_other_is_started_and_the_most_games_win(losers, winners):
    match = begun(0)
    for seat in losers:
        decide(match, Concede(seat, "game"))
    decide(match, CallTime())
    assert (match.result.winners, len(match.result.games)) == (winners, len(losers))
