"""The two jobs that only one worker can do at a time, appending and projecting, and the disk that a match takes."""

import tempfile
import time
from contextlib import closing
from itertools import zip_longest
from pathlib import Path

import typer

from benchmarks.common import play, rows_of, show, store_at
from domain.games import GAME_IDS, game_named
from domain.match.bots import greedy_bot
from ledger.matches.idempotency import Outcome, Retry
from ledger.settings import Settings
from service.runtime.service import Service

BATCH = 32


def _bytes(service: Service) -> int:
    if service.settings.database_url:
        with service.ledger.engine.connect() as connection:
            return int(connection.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one())
    return sum(file.stat().st_size for file in service.settings.data.glob("*.sqlite3"))


def main(matches: int = 100, postgres: str = "") -> None:
    """Greedy bots play `matches` of each game. `postgres` is the URL of an empty database, which is left full."""
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Service(Settings.from_env(store_at(Path(folder), postgres)))) as service,
    ):
        empty, ledger, played = _bytes(service), service.ledger, []
        for game in map(game_named, GAME_IDS):
            for number in range(matches):
                commands = play(game, number, (f"a{number}", f"b{number}"), greedy_bot).commands
                played.append(rows_of(ledger, f"{game.id}-{number}", game, commands))
        # The matches take turns, and each entry has its idempotency key.
        entries = [row for turn in zip_longest(*played) for row in turn if row]
        rows = []
        for row in entries:
            retry = Retry(row.stream, str(row.number), "0" * 64)
            rows += [row, retry.row(Outcome(retry.request, row.stream, row.number, row.number))]

        started = time.perf_counter()
        for start in range(0, len(rows), 2 * BATCH):
            ledger.store.append(rows[start : start + 2 * BATCH])
        appended = time.perf_counter()
        service.projector.catch_up()
        projected = time.perf_counter()

        show(f"commands appended a second, {BATCH} to a commit", [len(entries) / (appended - started)])
        show("commands projected a second", [len(entries) / (projected - appended)])
        show("commands in a match", [len(entries) / len(played)])
        show("kB of disk for a match", [(_bytes(service) - empty) / len(played) / 1000])


if __name__ == "__main__":
    typer.run(main)
