"""History, leaderboards and memory at 100,000 matches, against the same at 10,000.

The matches are real and rated, but short: each is conceded after four decisions, so that the stores
can be made in minutes. They are kept in `folder` for the next run.
"""

import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median

import msgspec
import typer

from benchmarks.common import Served, command_line, peak_megabytes, play, rows_of, served, store_at
from domain.games import GAME_IDS, game_named
from domain.match.state.commands import Concede
from ledger.ledger import Ledger
from ledger.settings import Settings
from projections.paging import cursor_of

MATCHES_A_PLAYER = 200
PAGES = (
    "/v1/matches",
    "/v1/matches?cursor={oldest}",
    "/v1/matches?game=final-blast&mode=duel&rated=true",
    "/v1/matches?status=live",
    "/v1/matches?joinable=true",
    "/v1/matches?player=player-1",
    "/v1/matches?winner=player-1&game=bloodless&limit=10",
    "/v1/matches?player=player-1&opponent=player-2&limit=1",
    "/v1/matches?until=2020-01-01T00:00:00Z",
    "/v1/matches?since=2999-01-01T00:00:00Z",
    "/v1/matches?ended_by=timeout",
    "/v1/matches?outcome=draw",
    "/v1/matches?rated=false",
    "/v1/matches?mode=ffa4",
    "/v1/matches?deck=Swarm",
    "/v1/matches?deck=unplayed",
    "/v1/matches?event=card_drawn&card=Bee",
    "/v1/matches?event=card_liberated",
    "/v1/matches?event=deck_shuffled&card=Bee",
    "/v1/matches?card=Giraffe",
    # The worst cases: each filter fits many matches, and together they fit none.
    "/v1/matches?game=riftbound&deck=Swarm",
    "/v1/matches?game=final-blast&card=Bee&rated=true&status=finished",
    "/v1/leaderboards/bloodless",
)


def _fill(store: dict[str, str], matches: int) -> None:
    with closing(Ledger(Settings.from_env(store))) as ledger:
        if ledger.store.last_place():
            return
        players = [ledger.accounts.add(f"player-{n}").id for n in range(max(3, 2 * matches // MATCHES_A_PLAYER))]
        rng, rows = Random(0), []
        for number in range(matches):
            game = game_named(GAME_IDS[0] if number % 4 else GAME_IDS[number // 4 % len(GAME_IDS)])
            # One pair meets at the start, where a search finds it last.
            played = play(game, number, rng.sample(players, 2) if number else players[1:3], most=7)
            rows += rows_of(ledger, f"m{rng.getrandbits(64):016x}", game, [*played.commands, Concede(rng.randrange(2))])
            if len(rows) > 5_000 or number == matches - 1:
                ledger.store.append(rows)
                rows = []


def _rebuild_megabytes(store: dict[str, str]) -> float:
    """Read while it runs, since the peak that a child reports at its end may be its parent's."""
    with command_line(store, "rebuild") as rebuilding:
        peak = 0.0
        while rebuilding.poll() is None:
            with suppress(IndexError):
                peak = peak_megabytes(rebuilding.pid)
            time.sleep(0.05)
    assert rebuilding.returncode == 0
    return peak


def _fetch(connection: HTTPConnection, path: str, accept: str = "application/json") -> float:
    """Milliseconds. The body is read in pieces, and dropped."""
    started = time.perf_counter()
    connection.request("GET", path.format(oldest=cursor_of(1_000)), headers={"accept": accept})
    response = connection.getresponse()
    assert response.status == 200, msgspec.json.decode(response.read())
    while response.read(1 << 16):
        pass
    return 1000 * (time.perf_counter() - started)


def _compare(what: str, small: float, large: float, target: float) -> None:
    print(
        f"{what:<60}{small:>9.1f}{large:>9.1f}{large / small:>7.2f}{'' if large / small <= target else '  missed'}",
        flush=True,
    )


def _serving(servers: list[Served]) -> None:
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=3_600) for server in servers]
    for path in PAGES:
        times = [[_fetch(connection, path) for connection in connections] for _ in range(15)]
        small, large = (median(column) for column in zip(*times, strict=True))
        _compare(f"ms, {path}", small, large, 1.5)
    _compare("MB, serving", peak_megabytes(servers[0].pid), peak_megabytes(servers[1].pid), 1.25)
    for server in servers:
        _fetch(HTTPConnection("127.0.0.1", server.port, timeout=3_600), "/v1/matches", "application/x-ndjson")
    _compare("MB, exporting all history", peak_megabytes(servers[0].pid), peak_megabytes(servers[1].pid), 1.25)


def main(folder: Path, small: int = 10_000, large: int = 100_000, rebuild: bool = True, postgres: str = "") -> None:
    """`postgres` is a URL with `{}` for the count of matches, naming two databases, empty or as last left."""
    stores = [store_at(folder / str(matches), postgres.format(matches)) for matches in (small, large)]
    for store, matches in zip(stores, (small, large), strict=True):
        _fill(store, matches)
    print(f"{'':<60}{small:>9,}{large:>9,}  ratio", flush=True)
    if rebuild:
        _compare("MB, rebuilding", _rebuild_megabytes(stores[0]), _rebuild_megabytes(stores[1]), 1.25)
    with ExitStack() as running:
        _serving([running.enter_context(served(store)) for store in stores])


if __name__ == "__main__":
    typer.run(main)
