"""What hostile requests and much-rewound matches cost. `python -m benchmarks.limits`"""

import socket
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from random import Random

import typer

from benchmarks.common import DEEPEST, Served, peak_megabytes, play, rows_of, served, show, store_at
from domain.games import game_named
from domain.match.bots import bot_command, random_bot
from domain.match.core.ids import EventPosition
from domain.match.decide import decide
from domain.match.state.commands import Command, MakeRuling, OpenDispute
from domain.match.state.remedies import Rewind
from domain.match.table.hidden_information import JUDGE
from ledger.ledger import Ledger
from ledger.matches.tournaments import Tournament
from ledger.settings import Settings
from replays.frames import frame_at
from replays.log import Log
from replays.verification import verify_stored

_EVENTS_BETWEEN_REWINDS = 517


def _much_rewound(rewinds: int) -> list[Command]:
    """One long game. Each rewind leaves one more decision standing than the one before."""
    played, rng = play(game_named(DEEPEST), 0, most=3), Random(0)
    match, commands = played.match, played.commands

    def do(command: Command) -> None:
        decide(match, command)
        commands.append(command)

    for number in range(1, rewinds + 1):
        decisions = []
        while match.position < number * _EVENTS_BETWEEN_REWINDS:
            decisions.append(match.decision)
            do(bot_command(match, random_bot, rng))
        do(OpenDispute(f"judge {number}", match.position, ""))
        do(
            MakeRuling(
                dispute=number,
                judge=f"judge {number}",
                reason="",
                rules=(),
                remedies=(Rewind(decisions[1]),),
                head_judge=True,
            )
        )
    return commands


def _milliseconds(work: Callable[[], object]) -> float:
    runs, start = 0, time.process_time()
    while (spent := time.process_time() - start) < 0.3:
        work()
        runs += 1
    return 1000 * spent / runs


def _rewinds(folder: Path, rounds: int) -> None:
    game = game_named(DEEPEST)
    with closing(Ledger(Settings(data=folder / "rewinds"))) as ledger:

        def cold(match_id: str) -> Log:
            return Log(ledger.matches.fold(ledger.matches.rows(match_id)).match, JUDGE)

        def costs(match_id: str) -> dict[str, Callable[[], object]]:
            log, stored = cold(match_id), [row.data for row in ledger.matches.rows(match_id)]
            return {
                "a cold open": partial(cold, match_id),
                "a frame": partial(frame_at, log, EventPosition(log.match.position - 1)),
                "verification": partial(verify_stored, match_id, game, game.cards, stored),
            }

        for match_id, rewinds in (("small", 6), ("large", 60)):
            ledger.store.append(rows_of(ledger, match_id, game, _much_rewound(rewinds)))
            print(f"{match_id}: {cold(match_id).match.position:,} events and {rewinds} rewinds")
        small, large = costs("small"), costs("large")
        for what in large:
            pairs = [(_milliseconds(large[what]), _milliseconds(small[what])) for _ in range(rounds)]
            ours, tenth = zip(*pairs, strict=True)
            show(
                what=f"CPU ms for {what}",
                ours=ours,
                theirs=tenth,
                name="at a tenth",
                target="none" if what == "verification" else "at most 12",
            )


def _post(path: str, token: str, body: bytes) -> bytes:
    return (
        f"POST {path} HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
    )


def _hostile(token: str) -> Iterator[tuple[str, bytes]]:
    verify, roster = partial(_post, "/v1/verifications", token), partial(_post, "/v1/tournaments/cup/roster", token)
    yield "JSON of small keys", verify(b"{" + b"".join(b'"%07d":0,' % n for n in range(5_250_000)) + b'"":0}')
    yield "JSON of empty receipts", verify(b'{"bundle":"","receipts":[' + b"{}," * 21_000_000 + b"{}]}")
    yield "JSON of one string", verify(b'{"bundle":"' + b"x" * 63_000_000 + b'"}')
    yield "a roster of one name", roster(b"name\n" + b"a\n" * 999_000)
    yield "a roster of one row", roster(b"name\n" + b"ab," * 666_000)
    yield "a roster of blank lines", roster(b"name\n" + b"\n" * 1_998_000 + b"a")
    yield "a header", b"GET /health HTTP/1.1\r\nX: " + b"x" * 50_000_000 + b"\r\n\r\n"


def _status_for(server: Served, request: bytes) -> int:
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        with suppress(ConnectionError):
            connection.sendall(request)
        response = HTTPResponse(connection)
        response.begin()
        return response.status


def _peaks(server: Served) -> tuple[float, float]:
    """Of the worker, and of its helper processes together."""
    children = [pid for file in Path(f"/proc/{server.pid}/task").glob("*/children") for pid in file.read_text().split()]
    return peak_megabytes(server.pid), sum(peak_megabytes(int(pid)) for pid in children)


def _refusal(store: dict[str, str], token: str, what: str, request: bytes) -> None:
    with served(store) as server, ThreadPoolExecutor(1) as sender:
        # This starts a helper process, whose size at rest is no cost of the request.
        _status_for(server, _post("/v1/verifications", token, b"{}"))
        bystander, before, waits = HTTPConnection("127.0.0.1", server.port), _peaks(server), [0.0]
        start, refusing = time.perf_counter(), sender.submit(_status_for, server, request)
        while not refusing.done():
            asked = time.perf_counter()
            bystander.request("GET", "/health")
            bystander.getresponse().read()
            waits.append(time.perf_counter() - asked)
            time.sleep(0.005)
        seconds, size = time.perf_counter() - start, len(request) / 2**20
        worker, helpers = ((now - then) / size for now, then in zip(_peaks(server), before, strict=True))
    print(
        f"{what:<26}{len(request) / 1e6:>4.0f} MB: {refusing.result()} in {seconds:.2f} s; a bystander waited "
        f"{1000 * max(waits):.0f} ms at worst; memory grew by {worker:.2f} + {helpers:.2f} times its size, target 3",
        flush=True,
    )


def _refusals(folder: Path) -> None:
    with closing(Ledger(Settings(data=folder / "refusals"))) as ledger:
        organiser = ledger.accounts.add("Organiser", "judge")
        ledger.tournaments.add(Tournament("cup", "Cup", organiser.id))
        token = ledger.accounts.issue(organiser.id)
    for what, request in _hostile(token):
        _refusal(store_at(folder / "refusals"), token, what, request)


def main(rounds: int = 5) -> None:
    """Each request goes to a fresh server of our own. Memory is the worker's, plus its helper processes'."""
    with tempfile.TemporaryDirectory() as folder:
        _rewinds(Path(folder), rounds)
        _refusals(Path(folder))


if __name__ == "__main__":
    typer.run(main)
