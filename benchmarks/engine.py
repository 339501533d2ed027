"""Decisions per CPU second in bot play, events per second in load-and-fold, and the cost of a fork."""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from uuid import UUID

import typer
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from benchmarks.common import DEEPEST, Played, peer, play, play_tournament_lists, rows_of, show
from domain.games import GAME_IDS, game_named
from domain.match.core.ids import with_positions
from domain.match.state.game import Game
from domain.match.state.match import match_at
from domain.match.state.match_events import DecisionAsked
from domain.match.table.hidden_information import JUDGE
from ledger.ledger import Ledger
from ledger.settings import Settings
from replays.frames import frame_at
from replays.log import Log


class Stock(Aggregate):
    """The library's usual style, with events much smaller than ours."""

    def __init__(self) -> None:
        self.zones: dict[int, str] = {}

    @event("Moved")
    def move(self, card: int, zone: str) -> None:
        self.zones[card] = zone


def rate(work: Callable[[], int], seconds: float) -> float:
    """Units of work per CPU second, after one run to warm up."""
    work()
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        done += work()
    return done / spent


def _decisions(game: Game, seconds: float, one: Callable[[Game, int], Played] = play) -> float:
    numbers = count()
    return rate(lambda: sum(one(game, next(numbers)).real), seconds)


def _playing(peers: Path | None, rounds: int, seconds: float) -> None:
    ours: dict[str, list[float]] = {game_id: [] for game_id in GAME_IDS}
    reducer, showdown, lists = [], [], []
    for _ in range(rounds):
        reducer.append(peer(peers, "boardgameio.js", "reducer", "moves_per_cpu_s"))
        for game_id in GAME_IDS:
            ours[game_id].append(_decisions(game_named(game_id), seconds))
        lists.append(_decisions(game_named(DEEPEST), seconds, play_tournament_lists))
        showdown.append(peer(peers, "showdown.js", "play", "decisions_per_cpu_s"))
    for game_id, rates in ours.items():
        against = (showdown, "Showdown", "5") if game_id == DEEPEST else (reducer, "boardgame.io", "1.5")
        show(f"{game_id}: decisions per CPU second", rates, *against)
    show(what=f"{DEEPEST}: the same with tournament lists", ours=lists, theirs=showdown, name="Showdown", target="4")


def _forking(game: Game, rounds: int, seconds: float) -> None:
    """Forks are made at every tenth decision of three matches, and held against every decision, forced ones too."""
    matches = [play(game, number).match for number in range(3)]
    asked = [(match, n) for match in matches for n, event in with_positions(match.log) if type(event) is DecisionAsked]
    moments = [match_at(match, position) for match, position in asked[::10]]

    def fork() -> int:
        # Each is dropped at once, as in a search. Hundreds that were kept would time the garbage collector.
        for moment in moments:
            moment.fork()
        return len(moments)

    def decide() -> int:
        return sum(len(play(game, number).commands) for number in range(3))

    ours, theirs = zip(*[(rate(fork, seconds), rate(decide, seconds)) for _ in range(rounds)], strict=True)
    show(what=f"{game.id}: forks per CPU second", ours=ours, theirs=theirs, name="decisions", target="1")


def _loading(game: Game, folder: Path, peers: Path | None, rounds: int, seconds: float) -> None:
    median_match = sorted((play(game, number) for number in range(21)), key=lambda played: played.match.position)[10]
    events = median_match.match.position
    stock: Application[UUID] = Application(
        {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(folder / f"{game.id}.db")}
    )
    aggregate = Stock()
    for number in range(events - 1):
        aggregate.move(number % 150, "hand")
    stock.save(aggregate)
    with closing(Ledger(Settings(data=folder / game.id))) as ledger:
        ledger.store.append(rows_of(ledger, "median", game, median_match.commands))

        def load(frame: bool = False) -> int:
            match = ledger.matches.fold(ledger.matches.rows("median")).match
            return int(frame_at(Log(match, JUDGE), events).position == events) if frame else match.position

        pairs = [
            (rate(load, seconds), rate(lambda: stock.repository.get(aggregate.id).version, seconds))
            for _ in range(rounds)
        ]
        ours, theirs = zip(*pairs, strict=True)
        show(
            what=f"{game.id}: events per second, loading {events:,}",
            ours=ours,
            theirs=theirs,
            name="stock Aggregate",
            target="10",
        )
        if game.id == DEEPEST:
            times, resim = [], []
            for _ in range(rounds):
                times.append(1000 / rate(partial(load, frame=True), seconds))
                battles = peer(peers, "showdown.js", "resim", "battles_per_cpu_s")
                resim.append(battles and 1000 / battles)
            show(
                what=f"{game.id}: CPU ms to the last frame, cold",
                ours=times,
                theirs=resim,
                name="Showdown",
                target="at most 0.5",
            )


def main(peers: Path | None = None, rounds: int = 3, seconds: float = 1.5) -> None:
    """`peers` is a folder with the peers' drivers installed; they then run alternately with ours."""
    _playing(peers, rounds, seconds)
    with tempfile.TemporaryDirectory() as folder:
        for game_id in GAME_IDS:
            _loading(game=game_named(game_id), folder=Path(folder), peers=peers, rounds=rounds, seconds=seconds / 3)
            _forking(game_named(game_id), rounds, seconds / 3)


if __name__ == "__main__":
    typer.run(main)
