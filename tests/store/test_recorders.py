"""Each internal of `eventsourcing` that the ledger overrides or reads. Run these before raising its version."""

import pytest

from ledger.errors import Unavailable
from ledger.store.database import APPENDING
from ledger.store.event_store import Row


@pytest.fixture
def store(site):
    return site.service.ledger.store


def rows(stream, count):
    return [Row(stream, number, "test", b"%d" % number) for number in range(count)]


def test_more_rows_than_one_statement_takes_are_stored_in_order(store):
    store.append(rows("many", 450))
    assert store.read("many") == rows("many", 450)


def test_an_append_of_nothing_stores_nothing(store):
    before = store._recorder.max_notification_id()
    store.append([])
    assert store._recorder.max_notification_id() == before


def test_the_recorder_uses_our_connections_and_our_lock(store):
    datastore = store._recorder.datastore
    if store.embedded:
        with datastore.transaction(commit=False) as cursor:
            cursor.execute("PRAGMA synchronous")
            assert cursor.fetchone()[0] == 2, "FULL"
        return
    with datastore.transaction(commit=False) as cursor:
        assert cursor.execute("SHOW lock_timeout").fetchone() == {"lock_timeout": "5s"}
        store._recorder._insert_stored_events(cursor, [])
        held = cursor.execute("SELECT locktype, mode, objid FROM pg_locks WHERE pid = pg_backend_pid()").fetchall()
    assert {"locktype": "advisory", "mode": "ExclusiveLock", "objid": APPENDING} in held
    assert {lock["mode"] for lock in held if lock["locktype"] == "relation"} <= {"RowExclusiveLock", "AccessShareLock"}


def test_our_own_errors_pass_through_the_recorder(store, monkeypatch):
    def refuse(*_, **__):
        raise Unavailable("locked")

    with monkeypatch.context() as patch, pytest.raises(Unavailable, match="locked"):
        patch.setattr(store._recorder.datastore.pool, "get_connection" if store.embedded else "connection", refuse)
        store.append(rows("refused", 1))
    assert store.read("refused") == []
