"""Named locks that hold among all the processes of a store, and that end with the process that took them."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from domain.match.core.errors import Conflict
from ledger.errors import Unavailable
from ledger.settings import Settings

# The server drops the session, and its locks, within half a minute of its host's going silent.
_KEEPALIVE = {"tcp_keepalives_idle": "10", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3"}


class _AdvisoryLocks:
    """All on one connection, so that holding a lock takes nothing from the pools that its holder needs."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._connection: Any = None

    def _call(self, function: str, name: str) -> bool:
        # The driver is slow to import, and an embedded store has no use for it.
        import psycopg

        from ledger.store.postgres_connections import connect

        number = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
        # The first try may find that the server has restarted since the last call.
        for _ in range(2):
            with suppress(psycopg.OperationalError):
                if self._connection is None or self._connection.closed:
                    self._connection = connect(self._url, _KEEPALIVE)
                return bool(self._connection.execute(f"SELECT {function}(%s)", [number]).fetchone()[0])
        raise Unavailable("the database cannot be reached just now; try again")

    def take(self, name: str) -> bool:
        return self._call("pg_try_advisory_lock", name)

    def release(self, name: str) -> None:
        with suppress(Unavailable):
            self._call("pg_advisory_unlock", name)

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()


class _FileLocks:
    """SQLite's own locks, which work alike on every system. Names of one kind share 256 empty files."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, sqlite3.Connection] = {}

    def take(self, name: str) -> bool:
        self._folder.mkdir(exist_ok=True)
        path = self._folder / f"{name.partition(':')[0]}-{hashlib.sha256(name.encode()).hexdigest()[:2]}"
        file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            file.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            file.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return False
            raise Unavailable("the store's folder cannot be written just now; try again") from error
        self._files[name] = file
        return True

    def release(self, name: str) -> None:
        self._files.pop(name).close()

    def close(self) -> None:
        for name in list(self._files):
            self.release(name)


class Locks:
    """A name is a kind, such as 'key', and then optionally a colon and anything."""

    def __init__(self, settings: Settings) -> None:
        url = settings.database_url
        self._shared = _AdvisoryLocks(url) if url else _FileLocks(settings.data / "locks")
        self._held: set[str] = set()
        self._guard = threading.Lock()

    def take(self, name: str) -> bool:
        """False if anybody holds it, this process included. It never waits for them."""
        with self._guard:
            if name in self._held or not self._shared.take(name):
                return False
            self._held.add(name)
            return True

    def release(self, name: str) -> None:
        with self._guard:
            self._held.remove(name)
            self._shared.release(name)

    @contextmanager
    def alone(self, name: str, refusal: str) -> Iterator[None]:
        if not self.take(name):
            raise Conflict(refusal)
        try:
            yield
        finally:
            self.release(name)

    def close(self) -> None:
        with self._guard:
            self._shared.close()
