"""`eventsourcing`'s PostgreSQL recorder, on a pool that fails at once and recovers at once.

The stock pool waits for a connection and reconnects on a growing delay, and the recorder tries each
call ten times: a caller would wait many seconds for its 503, and minutes more after a long outage.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.rows import dict_row
from psycopg.sql import SQL, Identifier
from sqlalchemy import QueuePool
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ledger.errors import Unavailable
from ledger.store.database import APPENDING, MOST_CONNECTIONS
from ledger.store.postgres_connections import connect

# A worker that stalls in an append is cut off before the others tire of waiting for it.
_LIMITS = {"idle_in_transaction_session_timeout": "4s", "lock_timeout": "5s"}
_TABLE = "ledger"
_WHERE = """
SELECT (SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
        WHERE pg_class.oid = to_regclass(%s)) AS found, current_schema() AS first
"""


class _Pool:
    def __init__(self, url: str) -> None:
        def new_connection() -> Any:
            connection = connect(url, _LIMITS)
            connection.row_factory = dict_row
            return connection

        self._pool = QueuePool(new_connection, MOST_CONNECTIONS, 0, timeout=5, use_lifo=True, reset_on_return=None)

    def open(self, *_: object) -> None:
        """Connections are made as they are needed."""

    @contextmanager
    def connection(self) -> Iterator[Any]:
        try:
            held = self._pool.connect()
        except (psycopg.OperationalError, PoolTimeout) as error:
            raise Unavailable("the database cannot be reached just now; try again") from error
        connection: Any = held.driver_connection
        try:
            yield connection
        except psycopg.OperationalError as error:
            if connection.closed:
                raise
            # The recorder would sit out a lock's timeout ten times over. It lets our own errors through.
            raise Unavailable("the ledger is locked, or cannot be written just now; try again") from error
        finally:
            if connection.closed:
                # The server went away, so the idle connections are dead too. The recorder then tries again.
                held.invalidate()
                self.close()
            held.close()

    def close(self) -> None:
        self._pool, old = self._pool.recreate(), self._pool
        old.dispose()


class _Recorder(PostgresApplicationRecorder):
    def __init__(self, datastore: PostgresDatastore) -> None:
        super().__init__(datastore, events_table_name=_TABLE)
        # Appends take turns, so that places are in commit order. The stock exclusive lock would also shut out vacuum.
        # The table's lock is the one that any insert takes. It comes first, so that nobody waits for it in their turn.
        self.lock_table_statements = [
            SQL("LOCK TABLE {} IN ROW EXCLUSIVE MODE").format(Identifier(datastore.schema, _TABLE)),
            SQL("SELECT pg_advisory_xact_lock({})").format(APPENDING),
        ]

    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        if stored_events:
            super().insert_events(stored_events)
            return
        with self.datastore.transaction(commit=False) as cursor:
            self._insert_stored_events(cursor, [])


def postgres_recorder(url: str) -> PostgresApplicationRecorder:
    pool = _Pool(url)
    with pool.connection() as connection:
        schemas = connection.execute(_WHERE, [_TABLE]).fetchone()
    # Its database functions stay off: they skip the lock that keeps places in commit order.
    schema = schemas["found"] or schemas["first"] or "public"
    datastore = PostgresDatastore(
        dbname="",
        host="",
        port="",
        user="",
        password="",
        schema=schema,
        originator_id_type="text",
        enable_db_functions=False,
    )
    datastore.pool = pool  # type: ignore[assignment]
    recorder = _Recorder(datastore)
    # Even 'CREATE INDEX IF NOT EXISTS' queues behind a vacuum, and every append would queue behind that.
    if not schemas["found"]:
        recorder.create_table()
    return recorder
