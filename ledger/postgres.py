"""`eventsourcing`'s PostgreSQL recorder, on a pool that fails at once and recovers at once.

The stock pool waits for a connection and reconnects on a growing delay, and the recorder tries each
call ten times: a caller would wait many seconds for its 503, and minutes more after a long outage.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.rows import dict_row
from sqlalchemy import QueuePool
from sqlalchemy.exc import TimeoutError as PoolTimeout

from ledger.database import CONNECTING, MOST_CONNECTIONS
from ledger.errors import Unavailable

# A worker that stalls while it holds the table's lock must not stop the others for long.
_LIMITS = "-c idle_in_transaction_session_timeout=5s -c lock_timeout=10s"


class _Pool:
    def __init__(self, url: str) -> None:
        def connect() -> Any:
            return psycopg.connect(url, autocommit=True, row_factory=dict_row, options=_LIMITS, **CONNECTING)

        self._pool = QueuePool(connect, MOST_CONNECTIONS, 0, timeout=5, use_lifo=True, reset_on_return=None)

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
        finally:
            if connection.closed:
                # The server went away, so the idle connections are dead too. The recorder then tries again.
                held.invalidate()
                self.close()
            held.close()

    def close(self) -> None:
        self._pool, old = self._pool.recreate(), self._pool
        old.dispose()


def postgres_recorder(url: str) -> PostgresApplicationRecorder:
    # Its database functions stay off: they skip the lock that keeps places in commit order.
    datastore = PostgresDatastore("", "", "", "", "", originator_id_type="text", enable_db_functions=False)
    datastore.pool = _Pool(url)  # type: ignore[assignment]
    return PostgresApplicationRecorder(datastore, events_table_name="ledger")
