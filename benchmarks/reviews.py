"""What a review costs, and how many of its mistakes hold up: `python -m benchmarks.reviews GAME`.

The greedy bot plays each game, with a share of random choices, so that there are mistakes to find. A mistake holds up
if the better choice also wins more often in as many fresh playouts again.
"""

import time
from random import Random
from statistics import fmean, median

import typer

from domain.games import game_named
from domain.match.bots import SeatView, bot_command, greedy_bot, random_bot
from domain.match.bots.simulation import begun, recent_decks
from domain.match.core.ids import BOTH_SEATS
from domain.match.decide import decide
from replays import reviews

SLIPS = 0.1


def _careless(view: SeatView) -> list[str]:
    return list(random_bot(view) if view.rng.random() < SLIPS else greedy_bot(view))


def main(game_id: str, games: int = 10) -> None:
    game, seconds, fresh = game_named(game_id), [], []
    for number in range(games):
        rng = Random(number)
        match = begun(game, f"review {number}", recent_decks(game, rng))
        while match.asked is not None:
            decide(match, bot_command(match, _careless, rng))
        started = time.process_time()
        reviews.graph_of(match)
        suspects = [reviews.screen(match, reviews.decisions_of(match, seat)) for seat in BOTH_SEATS]
        flagged = {mistake.position for own in suspects for mistake in reviews.confirm(match, own)}
        seconds.append(time.process_time() - started)
        for suspect in (each for own in suspects for each in own if each.position in flagged):
            fresh.append(fmean(reviews.paired_gains(match, suspect, reviews.CONFIRMING_BUDGET, "fresh")[0]))
    print(f"{game_id}: a review takes {median(seconds):.1f} CPU s (at most {max(seconds):.1f}), target 30")
    print(f"{sum(gain > 0 for gain in fresh)} of {len(fresh)} mistakes in {games} games hold up, target 9 in 10")


if __name__ == "__main__":
    typer.run(main)
