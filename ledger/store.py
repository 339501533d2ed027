"""The event store: `eventsourcing`'s recorder, holding bytes that we encode with msgspec.

A row is one ledger entry, one card set or one idempotency key. Hashes are of the stored bytes,
so no mapper stands between the recorder and the callers.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from eventsourcing.persistence import ApplicationRecorder, IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from ledger.errors import Unavailable

_SYNCHRONOUS_FULL = 2


class Row(NamedTuple):
    stream: str
    number: int
    topic: str
    data: bytes


class Collision(Exception):
    """A row's number is taken. It may be by our own write, whose acknowledgement was lost."""


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise Collision from error
    except PersistenceError as error:
        raise Unavailable("the ledger cannot be reached just now; try again") from error


class Store:
    def __init__(self, path: Path) -> None:
        self._datastore = SQLiteDatastore(path.resolve().as_uri(), lock_timeout=10, originator_id_type="text")
        recorder = SQLiteApplicationRecorder(self._datastore, "ledger")
        with _translated():
            recorder.create_table()
            with self._datastore.transaction(commit=False) as cursor:
                cursor.execute("PRAGMA synchronous")
                if cursor.fetchone()[0] < _SYNCHRONOUS_FULL:
                    raise Unavailable("this build of SQLite does not sync each commit, so it could lose plays")
        self._recorder: ApplicationRecorder = recorder

    def append(self, rows: Sequence[Row]) -> None:
        """All of the rows durably, or none."""
        stored = [
            StoredEvent(originator_id=row.stream, originator_version=row.number, topic=row.topic, state=row.data)
            for row in rows
        ]
        with _translated():
            self._recorder.insert_events(stored)

    def read(self, stream: str, after: int = -1, through: int | None = None) -> list[Row]:
        with _translated():
            stored = self._recorder.select_events(stream, gt=after, lte=through)
        return [Row(stream, row.originator_version, row.topic, row.state) for row in stored]

    def follow(self, after: int, limit: int) -> list[tuple[int, Row]]:
        """Rows of every stream in the order of their commits, each with its place. Places may have gaps."""
        with _translated():
            found = self._recorder.select_notifications(after + 1, limit)
        return [(row.id, Row(str(row.originator_id), row.originator_version, row.topic, row.state)) for row in found]

    def last_place(self) -> int:
        with _translated():
            return self._recorder.max_notification_id() or 0

    def close(self) -> None:
        self._datastore.close()
