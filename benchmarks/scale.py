"""History, statistics, datasets and memory at 20,000 matches, against the same at 2,000.

The matches are whole and rated, and 85% of them are private. To make the stores in minutes, each game's matches repeat
a few dozen played ones between other players. The stores are kept in `folder` for the next run.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import msgspec
import typer

from benchmarks.common import Served, command_line, peak_megabytes, play, served, store_at
from domain.games import GAME_IDS, game_named
from domain.match.bots import greedy_bot
from domain.match.state.game import Game
from domain.match.state.match import Match
from ledger.ledger import Ledger
from ledger.matches.records import Record
from ledger.settings import Settings
from ledger.store.event_store import Row
from projections.paging import cursor_of

MATCHES_A_PLAYER = 200
PLAYED = 40
_STAND_INS = ("first stand-in", "second stand-in")
# A limit keeps a page equally full in both stores, where the small one has few matches that fit.
PAGES = (
    "/v1/matches",
    "/v1/matches?cursor={oldest}&limit=1",
    "/v1/matches?game=final-blast&mode=duel&rated=true&limit=10",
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
    "/v1/stats/bloodless/decks?ended_by=timeout",
    "/v1/stats/bloodless/matchups?player=nobody",
    "/v1/stats/bloodless/cards",
    "/v1/stats/bloodless/draws",
    "/v1/stats/bloodless/matchups",
)


@cache
def _whole_match(game: Game, number: int) -> list[Row]:
    played = play(game, number, _STAND_INS, greedy_bot)
    record = Record("", Match(game, game.cards))
    return [record.carry_out(command, _STAND_INS[getattr(command, "seat", 0)], 0) for command in played.commands]


def _repeated(rows: list[Row], match_id: str, players: list[str], visibility: str) -> Iterator[Row]:
    """The copy's hashes no longer chain, which nothing here checks."""
    for row in rows:
        data = row.data
        if row.number <= 1 + len(players):
            data = data.replace(b'"visibility":"open"', f'"visibility":"{visibility}"'.encode())
            for stand_in, player in zip(_STAND_INS, players, strict=True):
                data = data.replace(stand_in.encode(), player.encode())
        yield Row(match_id, row.number, row.topic, data)


def _fill(store: dict[str, str], matches: int) -> None:
    with closing(Ledger(Settings.from_env(store))) as ledger:
        if ledger.store.last_place():
            return
        players = [ledger.accounts.add(f"player-{n}").id for n in range(max(3, 2 * matches // MATCHES_A_PLAYER))]
        rng, rows = Random(0), list[Row]()
        for number in range(matches):
            game = game_named(GAME_IDS[0] if number % 4 else GAME_IDS[number // 4 % len(GAME_IDS)])
            ledger.card_sets.keep(game.cards)
            # One pair meets at the start, where a search finds it last.
            seated = rng.sample(players, 2) if number else players[1:3]
            visibility = rng.choices(("private", "public", "open"), (85, 10, 5))[0]
            rows += _repeated(
                _whole_match(game, rng.randrange(PLAYED)), f"m{rng.getrandbits(64):016x}", seated, visibility
            )
            if len(rows) > 5_000 or number == matches - 1:
                ledger.store.append(rows)
                rows = []


def _peak_megabytes(store: dict[str, str], *command: str) -> float:
    """Read while it runs, since the peak that a child reports at its end may be its parent's."""
    with command_line(store, *command) as running:
        peak = 0.0
        while running.poll() is None:
            with suppress(IndexError):
                peak = peak_megabytes(running.pid)
            time.sleep(0.05)
    assert running.returncode == 0
    return peak


def _fetch(connection: HTTPConnection, path: str, headers: dict[str, str] | None = None) -> float:
    """Milliseconds. The body is read in pieces, and dropped."""
    started = time.perf_counter()
    connection.request("GET", path.format(oldest=cursor_of(1_000)), headers=headers or {})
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


def _dataset_against_events(connection: HTTPConnection, judge_token: str) -> None:
    """As a judge, who gets every seat's cards. Fetching the events is given no time to read them."""
    headers, listed, cursor = {"authorization": f"Bearer {judge_token}"}, list[dict[str, Any]](), ""
    while cursor is not None:
        connection.request(
            "GET", f"/v1/matches?game=bloodless&limit=1000{cursor and '&cursor='}{cursor}", None, headers
        )
        page = msgspec.json.decode(connection.getresponse().read())
        listed, cursor = listed + page["items"], page["next"]
    pages = [(match["id"], after) for match in listed for after in range(0, match["position"], 1_000)]
    paths = [f"/v1/matches/{match}/events?limit=1000&after={after}" for match, after in pages]
    fetching = sum(_fetch(connection, path, headers) for path in paths)
    writing = sum(_fetch(connection, f"/v1/datasets/bloodless/{table}", headers) for table in ("games", "cards"))
    print(f"a dataset of {len(listed):,} matches: {fetching / writing:.0f} times as fast as their events, target 20")


def _judge_token(store: dict[str, str]) -> str:
    with closing(Ledger(Settings.from_env(store))) as ledger:
        return ledger.accounts.issue(ledger.accounts.add(f"judge-{secrets.token_hex(4)}", "judge").id)


def _serving(servers: list[Served], judge_token: str) -> None:
    connections = [HTTPConnection("127.0.0.1", server.port, timeout=3_600) for server in servers]
    for path in PAGES:
        times = [[_fetch(connection, path) for connection in connections] for _ in range(15)]
        small, large = (median(column) for column in zip(*times, strict=True))
        _compare(f"ms, {path}", small, large, 1.5)
    _compare("MB, serving", peak_megabytes(servers[0].pid), peak_megabytes(servers[1].pid), 1.25)
    for server in servers:
        _fetch(
            HTTPConnection("127.0.0.1", server.port, timeout=3_600), "/v1/matches", {"accept": "application/x-ndjson"}
        )
    _compare("MB, exporting all history", peak_megabytes(servers[0].pid), peak_megabytes(servers[1].pid), 1.25)
    _dataset_against_events(HTTPConnection("127.0.0.1", servers[0].port, timeout=3_600), judge_token)


def main(folder: Path, small: int = 2_000, large: int = 20_000, rebuild: bool = True, postgres: str = "") -> None:
    """`postgres` is a URL with `{}` for the count of matches, naming two databases, empty or as last left."""
    stores = [store_at(folder / str(matches), postgres.format(matches)) for matches in (small, large)]
    for store, matches in zip(stores, (small, large), strict=True):
        _fill(store, matches)
    print(f"{'':<60}{small:>9,}{large:>9,}  ratio", flush=True)
    if rebuild:
        _compare("MB, rebuilding", _peak_megabytes(stores[0], "rebuild"), _peak_megabytes(stores[1], "rebuild"), 1.25)
    for file_format in ("csv", "parquet"):
        command = "dataset", "bloodless", str(folder / "dataset"), "--format", file_format
        _compare(
            f"MB, a dataset as {file_format}",
            _peak_megabytes(stores[0], *command),
            _peak_megabytes(stores[1], *command),
            1.25,
        )
    with ExitStack() as running:
        _serving([running.enter_context(served(store)) for store in stores], _judge_token(stores[0]))


if __name__ == "__main__":
    typer.run(main)
