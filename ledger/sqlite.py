"""`eventsourcing`'s SQLite recorder, checked to sync each commit, and inserting many rows with one statement.

The stock recorder runs a statement for each row, and each hands the interpreter's lock to the event loop and back.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteApplicationRecorder, SQLiteDatastore

from ledger.errors import Unavailable

_SYNCHRONOUS_FULL = 2
_ROWS_AT_A_TIME = 200


class _Recorder(SQLiteApplicationRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        with self.datastore.transaction(commit=True) as cursor:
            for start in range(0, len(stored_events), _ROWS_AT_A_TIME):
                rows = stored_events[start : start + _ROWS_AT_A_TIME]
                values = [v for row in rows for v in (row.originator_id, row.originator_version, row.topic, row.state)]
                cursor.execute(self.insert_events_statement + ",(?,?,?,?)" * (len(rows) - 1), values)


def sqlite_recorder(path: Path) -> SQLiteApplicationRecorder:
    datastore = SQLiteDatastore(path.resolve().as_uri(), lock_timeout=10, max_overflow=60, originator_id_type="text")
    with datastore.transaction(commit=False) as cursor:
        cursor.execute("PRAGMA synchronous")
        if cursor.fetchone()[0] < _SYNCHRONOUS_FULL:
            raise Unavailable("this build of SQLite does not sync each commit, so it could lose plays")
    return _Recorder(datastore, "ledger")
