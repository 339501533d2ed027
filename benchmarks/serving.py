"""Durable commands over HTTP, against a server that this starts on loopback.

The matches are played beforehand from known seeds, so the client only sends. Each command has an
idempotency key, and each reply has the new view, the events and a signed receipt.
"""

import asyncio
import resource
import secrets
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec
import typer

from benchmarks.common import DEEPEST, Served, peer, play, rows_of, served, show, store_at
from domain.games import game_named
from domain.match.state.commands import Choose
from ledger.ledger import Ledger
from ledger.settings import Settings

OPENING = 3


@dataclass
class Load:
    """`streams` follow each match. A match waits `pause` seconds on average before each of its `most` commands."""

    matches: int
    at_once: int
    streams: int = 0
    pause: float = 0
    most: int | None = None
    audited: bool = False


@dataclass
class Table:
    id: str
    tokens: list[str]
    choices: list[tuple[Choose, bool]]


def _prepare(store: dict[str, str], game_id: str, matches: int, most: int | None) -> list[Table]:
    game, tables = game_named(game_id), []
    with closing(Ledger(Settings.from_env(store))) as ledger:
        for number in range(matches):
            accounts = [ledger.accounts.add(secrets.token_hex(8)).id for _ in range(2)]
            played, match_id = play(game, number, accounts, most=most), "m" + secrets.token_hex(8)
            ledger.store.append(rows_of(ledger, match_id, game, played.commands[:OPENING]))
            choices = [(c, real) for c, real in zip(played.commands, played.real, strict=True) if isinstance(c, Choose)]
            tables.append(Table(match_id, [ledger.accounts.issue(account) for account in accounts], choices))
    return tables


async def _follow(port: int, match_id: str, token: str, watching: asyncio.Event) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(
            f"GET /v1/matches/{match_id}/stream HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
        )
        assert b" 200 " in await reader.readline()
        watching.set()
        while await reader.read(1 << 16):
            pass


async def _reply(reader: asyncio.StreamReader) -> None:
    headers = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(headers.partition(b"content-length: ")[2].split()[0]))
    assert headers.startswith(b"HTTP/1.1 200"), body


async def _send(port: int, table: Table, pause: float, waits: list[float]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    rng = Random(table.id)
    with closing(writer):
        for number, (choice, _) in enumerate(table.choices):
            if pause:
                await asyncio.sleep(rng.uniform(0, 2 * pause))
            body = msgspec.json.encode({"type": "choose", "decision": choice.decision, "options": choice.options})
            head = f"POST /v1/matches/{table.id}/commands HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
            head += f"Authorization: Bearer {table.tokens[choice.seat]}\r\nIdempotency-Key: {number}\r\n\r\n"
            sent = time.perf_counter()
            writer.write(head.encode() + body)
            await _reply(reader)
            waits.append(time.perf_counter() - sent)


async def _audit(port: int, match_id: str) -> None:
    """Verifies, re-runs, exports and replays a finished match, one after another without a break."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    jobs = [f"GET /v1/matches/{match_id}/{route}" for route in ("verification", "export", "film")]
    with closing(writer):
        for job in cycle([*jobs, f"POST /v1/matches/{match_id}/what-if"]):
            body = '{"options": {}}' if job.startswith("POST") else ""
            writer.write(f"{job} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            await _reply(reader)


async def _run(server: Served, tables: list[Table], load: Load, audited: str = "") -> list[float]:
    waits: list[float] = []
    queue, seating = iter(tables), asyncio.Semaphore(32)

    async def lane() -> None:
        for table in queue:
            following = []
            async with seating:
                for token in table.tokens[: load.streams]:
                    following.append(
                        asyncio.create_task(_follow(server.port, table.id, token, watching := asyncio.Event()))
                    )
                    await watching.wait()
            await _send(server.port, table, load.pause, waits)
            for stream in following:
                stream.cancel()

    auditor = asyncio.create_task(_audit(server.port, audited)) if audited else None
    await asyncio.wait_for(asyncio.gather(*(lane() for _ in range(load.at_once))), 600)
    if auditor and not auditor.cancel():
        auditor.result()
    # The read models' share of the work counts too.
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    with closing(writer):
        writer.write(b"GET /v1/matches?limit=1 HTTP/1.1\r\nHost: x\r\n\r\n")
        await reader.readline()
    return sorted(waits)


def _finished_match(store: dict[str, str]) -> str:
    game, match_id = game_named(DEEPEST), "m" + secrets.token_hex(8)
    with closing(Ledger(Settings.from_env(store))) as ledger:
        ledger.store.append(rows_of(ledger, match_id, game, play(game, 0).commands))
    return match_id


def measure(store: dict[str, str], game: str, load: Load) -> tuple[float, list[float]]:
    """Commands with a real choice per server CPU second, and each command's wait."""
    warming, *tables = _prepare(store, game, load.matches + 1, load.most and OPENING + load.most)
    audited = _finished_match(store) if load.audited else ""
    with served(store) as server:
        asyncio.run(_run(server, [warming], Load(1, 1, load.streams)))
        before = server.cpu_seconds()
        waits = asyncio.run(_run(server, tables, load, audited))
        return sum(real for table in tables for _, real in table.choices) / (server.cpu_seconds() - before), waits


def main(
    game: str = "bloodless",
    peers: Path | None = None,
    rounds: int = 3,
    matches: int = 96,
    crowd: int = 1_000,
    postgres: str = "",
) -> None:
    """Throughput at 32 matches at once, and then latency with `crowd` live matches, each followed on two streams.

    `postgres` is the URL of an empty database, which is left full.
    """
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(16_384, most_files), most_files))
    rates: dict[int, list[float]] = {0: [], 2: []}
    theirs = []
    with tempfile.TemporaryDirectory() as folder:
        store = store_at(Path(folder), postgres)
        for _ in range(rounds):
            for streams, found in rates.items():
                found.append(measure(store, game, Load(matches, 32, streams))[0])
            theirs.append(peer(peers, "boardgameio.js", "socket-flatfile", "moves_per_cpu_s"))
        for streams, found in rates.items():
            show(
                what=f"commands per server CPU second, {streams} streams a match",
                ours=found,
                theirs=theirs,
                name="boardgame.io",
                target="5",
            )
        for audited in (False, True) if crowd else ():
            waits = measure(store, game, Load(crowd, crowd, streams=2, pause=3, most=10, audited=audited))[1]
            for name, share in (("median", 0.5), ("99th percentile", 0.99), ("worst", 1)):
                what = f"ms at {crowd:,} live matches{' and an audit' if audited else ''}, {name}"
                show(what, [1000 * waits[int(share * (len(waits) - 1))]])


if __name__ == "__main__":
    typer.run(main)
