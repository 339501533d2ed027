"""The search bot against the greedy one, on paired seeds with seats swapped: `python -m benchmarks.bots GAME`."""

import time
from random import Random

import typer

from domain.games import game_named
from domain.match.bots import SeatView, greedy_bot, search_bot
from domain.match.bots.simulation import begun, recent_decks
from domain.match.core.intervals import wilson
from domain.match.engine.choosing import choose_unrecorded


def main(game_id: str, games: int = 200, first: int = 0) -> None:
    """Each pair of games has the same decks and shuffles, and the search bot plays each deck once."""
    game, wins, draws, decisions, seconds = game_named(game_id), 0, 0, 0, 0.0
    for number in range(first, first + games):
        pair, seat = divmod(number, 2)
        match, rng = begun(game, f"duel {pair}", recent_decks(game, Random(pair))), Random(number)
        while match.asked is not None:
            view, started = SeatView(match, rng), time.process_time()
            picks = (search_bot if view.seat == seat else greedy_bot)(view)
            if view.seat == seat and view.count > view.min:
                decisions, seconds = decisions + 1, seconds + time.process_time() - started
            choose_unrecorded(match, picks)
        wins += match.games[0].winners == (seat,)
        draws += not match.games[0].winners
        if (played := number - first + 1) % 20 == 0 or played == games:
            low, high = wilson(wins, played)
            print(
                f"{game_id}: search won {wins} of {played} ({wins / played:.1%}, {low:.1%} to {high:.1%}) and drew "
                f"{draws}, at {seconds / decisions:.3f} CPU s for each decision with a choice",
                flush=True,
            )


if __name__ == "__main__":
    typer.run(main)
