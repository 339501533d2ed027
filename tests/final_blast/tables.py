"""Sets up Final Blast matches for tests that a scenario cannot express."""

from random import Random

from domain.games.final_blast.game import GAME
from domain.match.bots import BOTS
from domain.match.bots.simulation import bot_commands, opening, seed_from
from domain.match.decide import decide
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario


def run_of(position):
    (scenario,) = read_scenarios(f"game: final-blast\nposition: {position}")
    return run_scenario(scenario)[0]


def started(decks, seed, cards=GAME.cards, options=None):
    match = Match(GAME, cards)
    for command in opening(terms_for(GAME, cards, options=options), seed_from(seed), decks, ["bot"] * 2):
        decide(match, command)
    return match


def played_out(match, bot, seed):
    for command in bot_commands(match, [BOTS[bot]] * 2, Random(seed)):
        decide(match, command)
    return match
