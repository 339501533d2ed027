"""Where the read models live: a file of their own on SQLite, and a schema of their own on PostgreSQL.

A rebuild fills a second home while the first goes on serving, and then changes over in one step.
"""

import re
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, inspect, update

from ledger.settings import Settings
from ledger.store.database import postgres_engine, setting_up, sqlite_engine
from ledger.store.event_store import Store
from projections.projector import Projector
from projections.tables import progress

HOME = "projections"
_SPARE = "rebuilding_"


def _file(settings: Settings, home: str) -> Path:
    return settings.data / f"{home}.sqlite3"


def _engine(settings: Settings, home: str) -> Engine:
    if settings.database_url is None:
        # A commit that a power cut loses is simply projected again, so it does not wait for the disk.
        return sqlite_engine(_file(settings, home), "synchronous=NORMAL")
    engine = postgres_engine(settings.database_url, read_models=home)
    with engine.begin() as connection:
        # 'IF NOT EXISTS' would need the right to create it even if it is there.
        if not inspect(connection).has_schema(home):
            connection.exec_driver_sql(f"CREATE SCHEMA {home}")
    return engine


def open_projector(settings: Settings, store: Store, ledger: Engine, home: str = HOME) -> Projector:
    with setting_up(settings, ledger):
        return Projector(store, _engine(settings, home))


def _change_over(settings: Settings, live: Engine, fresh: str) -> None:
    if settings.database_url is None:
        new = sqlite3.connect(f"{_file(settings, fresh).resolve().as_uri()}?mode=rw", uri=True)
        with closing(new), closing(sqlite3.connect(_file(settings, HOME), timeout=60)) as old:
            new.backup(old)
        return
    with live.begin() as connection:
        # A follower that is waiting for the old progress row must find it moved, and start again in the new home.
        connection.execute(update(progress).values(place=-1))
        for old_name, new_name in ((HOME, f"{fresh}_old"), (fresh, HOME), (f"{fresh}_old", fresh)):
            connection.exec_driver_sql(f"ALTER SCHEMA {old_name} RENAME TO {new_name}")


def _remove_spare_homes(settings: Settings, live: Engine) -> None:
    if settings.database_url is None:
        for file in settings.data.glob(f"{_SPARE}*.sqlite3*"):
            file.unlink()
        return
    with live.begin() as connection:
        for home in inspect(connection).get_schema_names():
            if re.fullmatch(f"{_SPARE}[0-9a-f]+", home):
                connection.exec_driver_sql(f"DROP SCHEMA {home} CASCADE")


def rebuild(
    settings: Settings, store: Store, ledger: Engine, live: Projector, report: Callable[[int], None] | None = None
) -> None:
    """The caller sees that only one runs at a time, since each clears away what an interrupted one left."""
    _remove_spare_homes(settings, live.engine)
    home = _SPARE + secrets.token_hex(4)
    fresh = open_projector(settings, store, ledger, home)
    try:
        # The second pass takes in what was played during the first, so that little is left for after the change.
        fresh.catch_up(report)
        fresh.catch_up()
        _change_over(settings, live.engine, home)
    finally:
        fresh.engine.dispose()
        _remove_spare_homes(settings, live.engine)
    live.catch_up()
