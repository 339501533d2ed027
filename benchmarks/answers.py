"""How often two cards of the 2026 tournament lists get a line together, and what a question costs."""

import time
from random import Random
from statistics import median

import typer

from benchmarks.common import DEEPEST, play
from domain.games import game_named
from domain.games.riftbound.decks.tournament_lists import TOURNAMENT_LISTS
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from service.catalogue.answers import answer_in_place


def seeded_pairs(count: int) -> list[list[str]]:
    """Of all the lists' cards but runes."""
    cards = game_named(DEEPEST).cards
    names = sorted({name for deck in TOURNAMENT_LISTS for name in deck.counts() if cards[name].kind != "rune"})
    return [Random(number).sample(names, 2) for number in range(count)]


def main(pairs: int = 300) -> None:
    game, costs, matches, met, legal, lines, failing = game_named(DEEPEST), [], [], 0, 0, 0, 0
    answer_in_place(game, "Flash and Hidden Blade")
    for number, (one, other) in enumerate(seeded_pairs(pairs)):
        started = time.process_time()
        answer = answer_in_place(game, f"What happens with {one} and {other}?")
        costs.append(time.process_time() - started)
        play(game, number)
        matches.append(time.process_time() - started - costs[-1])
        together = [line for line in answer.lines if {one, other} <= set(line.cards)]
        met += bool(together)
        legal += any(line.legal for line in together)
        if not together:
            print(f"no line for both {one} and {other}")
        for line in answer.lines:
            lines += 1
            if failure := run_scenario(read_scenarios(line.scenario)[0])[0].failure:
                failing += 1
                print(f"{line.title}: {failure}")
    print(f"{met} of {pairs} pairs get a line with both cards (target 9 in 10); {legal} get a legal one")
    print(f"{lines - failing} of {lines} lines pass as scenarios")
    print(f"the median question costs {median(costs) / median(matches):.2f} random matches (target at most 2)")


if __name__ == "__main__":
    typer.run(main)
