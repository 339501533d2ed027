"""`eventsourcing`'s SQLite recorder, made to sync each commit, and inserting many rows with one statement.

The stock recorder runs a statement for each row, and each hands the interpreter's lock to the event loop and back.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteConnection, SQLiteConnectionPool, SQLiteDatastore

from ledger.store.database import SYNCED

_ROWS_AT_A_TIME = 200


class _Pool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        with connection.cursor() as cursor:
            for pragma in SYNCED:
                cursor.execute(f"PRAGMA {pragma}")
        return connection


class _Recorder(SQLiteApplicationRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        with self.datastore.transaction(commit=True) as cursor:
            if not stored_events:
                cursor.execute(f"DELETE FROM {self.events_table_name} WHERE 0")
            for start in range(0, len(stored_events), _ROWS_AT_A_TIME):
                rows = stored_events[start : start + _ROWS_AT_A_TIME]
                values = [v for row in rows for v in (row.originator_id, row.originator_version, row.topic, row.state)]
                cursor.execute(self.insert_events_statement + ",(?,?,?,?)" * (len(rows) - 1), values)


def sqlite_recorder(path: Path) -> SQLiteApplicationRecorder:
    address = path.resolve().as_uri()
    datastore = SQLiteDatastore(address, originator_id_type="text")
    datastore.pool = _Pool(db_name=address, lock_timeout=8, max_overflow=60)
    recorder = _Recorder(datastore, "ledger")
    recorder.create_table()
    return recorder
