"""Playouts against recorded play: `python -m benchmarks.playouts`.

Both play the same random games. Recorded play is what the server does for a command short of storing it and replying:
it decides, and then encodes and hashes the entry.
"""

import time
from statistics import median

from benchmarks.common import Played, play
from domain.games import GAME_IDS, game_named
from domain.match.bots import Playout
from domain.match.decide import decide
from domain.match.state.commands import Choose
from domain.match.state.match import Match
from ledger.matches.records import Record

GAMES, ROUNDS = 8, 5


def _seconds(played: Played, way: str) -> float:
    record = Record("m", Match(played.match.game, played.match.cards))
    choices = [command for command in played.commands if isinstance(command, Choose)]
    for command in played.commands[: -len(choices)]:
        record.carry_out(command, "benchmark", 0)
    playout, started = Playout(record.match), time.process_time()
    for choice in choices:
        if way == "playout":
            playout.choose(choice.options)
        elif way == "decided":
            decide(record.match, choice)
        else:
            record.carry_out(choice, "benchmark", 0)
    return time.process_time() - started


def main() -> None:
    for game_id in GAME_IDS:
        games = [play(game_named(game_id), number) for number in range(GAMES)]
        rounds = [
            {way: sum(_seconds(each, way) for each in games) for way in ("playout", "decided", "recorded")}
            for _ in range(ROUNDS)
        ]
        recorded, decided = (median(each[way] / each["playout"] for each in rounds) for way in ("recorded", "decided"))
        print(f"{game_id}: {recorded:.2f} times recorded play, target 3; {decided:.2f} times deciding alone")


if __name__ == "__main__":
    main()
