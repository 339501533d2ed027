"""What a store is opened with, and what an operator is told if it cannot be."""

import os
import socket
import sqlite3
import struct
import threading
from contextlib import closing, contextmanager, suppress

import psycopg
import pytest

from domain.match.core.errors import Illegal
from ledger.errors import Unusable
from ledger.ledger import Ledger
from ledger.settings import Settings
from tests.harness import ROOT, SERVERS, Site, environment, judgecall, play, server_process, start

on_postgres = pytest.mark.parametrize("back_end", ["postgres"])


def opened(data, **settings):
    return closing(Ledger(Settings.from_env(environment(data, **settings))))


def url_of(data):
    return SERVERS[str(data)]["JUDGECALL_DATABASE_URL"]


def answers(ledger, question):
    """From a connection of the event store, and from one of the tables beside it."""
    with ledger.store._recorder.datastore.transaction(commit=False) as cursor:
        cursor.execute(question)
        (first,) = dict(cursor.fetchone()).values()
    with ledger.engine.connect() as connection:
        return first, connection.exec_driver_sql(question).scalar()


def test_sqlite_syncs_each_commit_past_the_drives_cache(data):
    with opened(data) as ledger:
        assert answers(ledger, "PRAGMA synchronous") == (2, 2)
        assert answers(ledger, "PRAGMA fullfsync") == (1, 1)


@on_postgres
@pytest.mark.parametrize(("set_to", "used"), [("off", "on"), ("remote_apply", "remote_apply"), ("local", "local")])
def test_postgres_waits_for_the_disk_whatever_the_database_is_set_to(data, postgres, set_to, used):
    postgres.run(f"ALTER DATABASE {url_of(data).rpartition('/')[2]} SET synchronous_commit = {set_to}")
    with opened(data) as ledger:
        assert answers(ledger, "SHOW synchronous_commit") == (used, used)


@on_postgres
def test_a_server_that_never_syncs_is_warned_of(data):
    with server_process(data) as (_, _, printed):
        assert "fsync=off" in printed


@on_postgres
def test_a_urls_own_settings_hold(data):
    own = "?application_name=hall&options=-c%20lock_timeout%3D7s%20-c%20synchronous_commit%3Doff"
    with opened(data, JUDGECALL_DATABASE_URL=url_of(data) + own) as ledger:
        assert answers(ledger, "SHOW application_name") == ("hall", "hall")
        assert answers(ledger, "SHOW lock_timeout") == ("7s", "7s")
        assert answers(ledger, "SHOW synchronous_commit") == ("on", "on")


@on_postgres
@pytest.mark.parametrize(("has_store", "schema"), [(False, "own"), (True, "public")])
def test_a_urls_search_path_places_a_new_store_and_hides_no_old_one(data, has_store, schema):
    if has_store:
        with opened(data):
            pass
    with psycopg.connect(url := url_of(data), autocommit=True) as connection:
        connection.execute("CREATE SCHEMA own")
        with Site.running(data, database_url=f"{url}?options=-c%20search_path%3Down") as site:
            alice, bob = site.user("Alice"), site.user("Bob")
            play(start(alice, bob), alice, bob, decisions=2)
            assert len(alice.items("/v1/matches")) == 1
        places = connection.execute("SELECT schemaname FROM pg_tables WHERE tablename IN ('ledger', 'accounts')")
        assert places.fetchall() == [(schema,), (schema,)]


@on_postgres
def test_a_role_that_may_not_create_tables_is_told_so(data, postgres):
    postgres.run("CREATE ROLE guest LOGIN")
    SERVERS[str(data)]["JUDGECALL_DATABASE_URL"] = url_of(data).replace("judgecall@", "guest@")
    for command in (("serve", "--port", "0"), ("user", "add", "Alice")):
        assert "needs the CREATE right" in judgecall(data, *command, expect=2)


@contextmanager
def pooler_that_refuses_options():
    """Answers a start-up message as PgBouncer does."""
    fields = b"SFATAL\0C08P01\0Munsupported startup parameter: options\0\0"

    def answer():
        with suppress(OSError):
            while True:
                with listener.accept()[0] as connection:
                    connection.recv(4096)
                    connection.sendall(b"E" + struct.pack("!i", 4 + len(fields)) + fields)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=answer, daemon=True).start()
        yield f"postgresql://judgecall@127.0.0.1:{listener.getsockname()[1]}/x?sslmode=disable&gssencmode=disable"


def test_a_pooler_that_refuses_options_is_named(data, monkeypatch):
    with pooler_that_refuses_options() as url:
        monkeypatch.setitem(SERVERS, str(data), {"JUDGECALL_DATABASE_URL": url})
        assert "PgBouncer" in judgecall(data, "serve", "--port", "0", expect=2)


def test_an_old_sqlite_is_named(data, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(Unusable, match=r"3\.34\.1.* needs 3\.35"):
        opened(data)


@pytest.mark.parametrize("folder", [r"\\server\share\judgecall", r"\\?\UNC\server\share\judgecall"])
def test_a_windows_network_path_is_named(folder):
    with pytest.raises(Unusable, match="network path"):
        opened(folder)


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("HTTPS://Judge.Example.org:443/", "https://judge.example.org"),
        (" http://judge.example.org:80", "http://judge.example.org"),
        ("https://judge.example.org:80", "https://judge.example.org:80"),
        ("http://[0:0:0:0:0:0:0:1]:8000", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_the_public_url_is_written_as_a_browser_writes_its_origin(given, origin):
    assert Settings.from_env({"JUDGECALL_PUBLIC_URL": given}).public_url == origin


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("judge.example.org", "must start with https://"),
        ("judge.example.org:8000", "must start with https://"),
        ("https://example.org/judge", "cannot have a path"),
        ("https://jo:secret@example.org", "user name"),
        ("https://example.org:port", "Port"),
        ("https://judge example.org", "not a host's name"),
    ],
)
def test_a_public_url_that_no_browser_would_send_is_refused(given, cause):
    with pytest.raises(Illegal, match=f"JUDGECALL_PUBLIC_URL.*{cause}"):
        Settings.from_env({"JUDGECALL_PUBLIC_URL": given})


def test_without_postgresqls_driver_the_embedded_store_works_and_a_url_is_refused(data, tmp_path, monkeypatch):
    (tmp_path / "psycopg.py").write_text("raise ImportError('no pq wrapper available')")
    without = {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    monkeypatch.setitem(SERVERS, str(data), without)
    with server_process(data) as (_, client, _):
        assert client.get("/ready").status_code == client.get("/v1/matches").status_code == 200
    without["JUDGECALL_DATABASE_URL"] = f"postgresql:///judgecall?host={tmp_path}"
    assert "libpq" in judgecall(data, "serve", "--port", "0", expect=2)
