"""The event store: `eventsourcing`'s recorder, holding bytes that we encode with msgspec.

A row is one ledger entry, one card set or one idempotency key. Hashes are of the stored bytes,
so no mapper stands between the recorder and the callers.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent

from ledger.errors import Unavailable
from ledger.settings import Settings
from ledger.store.sqlite import sqlite_recorder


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
        raise Unavailable("the ledger cannot be read or written just now; try again") from error


class Store:
    """The caller holds the lock on setting up while this is made. A read of an `embedded` store never waits."""

    def __init__(self, settings: Settings) -> None:
        self.embedded = settings.database_url is None
        with _translated():
            if settings.database_url is None:
                self._recorder: Any = sqlite_recorder(settings.ledger_file)
            else:
                # The driver is slow to import, and an embedded store has no use for it.
                from ledger.store.postgres import postgres_recorder

                self._recorder = postgres_recorder(settings.database_url)

    def append(self, rows: Sequence[Row]) -> None:
        """All of the rows durably, or none. With no rows it still takes the locks, which shows that it could write."""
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

    def follow(
        self, after: int, limit: int, through: int | None = None, topics: Sequence[str] = ()
    ) -> list[tuple[int, Row]]:
        """Rows of every stream, or of some topics, in the order of their commits, each with its place.

        Places may have gaps.
        """
        with _translated():
            found = self._recorder.select_notifications(after + 1, limit, through, topics)
        return [(row.id, Row(str(row.originator_id), row.originator_version, row.topic, row.state)) for row in found]

    def last_place(self) -> int:
        with _translated():
            return int(self._recorder.max_notification_id() or 0)

    def close(self) -> None:
        self._recorder.datastore.close()
