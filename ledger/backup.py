"""Copies a whole store, byte for byte.

A backup is an embedded store, so restoring one and moving to PostgreSQL are the same job.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Engine, delete, insert, inspect, select

from domain.match.core.errors import Conflict, Illegal
from ledger.identity.key_rotation import published
from ledger.identity.signing import Signer, write_key
from ledger.ledger import Ledger
from ledger.settings import Settings
from ledger.store.database import accounts, ledger_engine, metadata, public_keys, setting_up
from ledger.store.event_store import Row, Store
from ledger.store.locks import Locks

_AT_A_TIME = 500


class Copied(Struct):
    """`digest` covers every row of the ledger in order, and was the same on both sides."""

    rows: int
    digest: str


def _batches(store: Store, last: int) -> Iterator[tuple[int, list[Row]]]:
    place = 0
    while placed := [entry for entry in store.follow(place, _AT_A_TIME) if entry[0] <= last]:
        place = placed[-1][0]
        yield place, [row for _, row in placed]


def _summary(store: Store, last: int) -> Copied:
    digest, count = hashlib.sha256(), 0
    for _, rows in _batches(store, last):
        count += len(rows)
        for row in rows:
            digest.update(f"{row.stream} {row.number} {row.topic} {len(row.data)}\n".encode() + row.data)
    return Copied(count, digest.hexdigest())


def _copy_tables(source: Engine, target: Engine) -> None:
    with source.connect() as reading, target.begin() as writing:
        for table in metadata.sorted_tables:
            writing.execute(delete(table))
            for rows in reading.execution_options(yield_per=_AT_A_TIME).execute(select(table)).mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in rows])


def _check_empty(target: Settings, store: Store, engine: Engine, signer: Signer) -> None:
    if store.last_place() and not published(engine):
        raise Conflict("the destination holds an incomplete copy, from a run that did not finish; empty it first")
    with engine.connect() as connection:
        if store.last_place() or connection.execute(select(accounts.c.id).limit(1)).first():
            raise Conflict("the destination already holds a store; copy only into an empty one")
    if target.signing_key and Signer(target.signing_key).public != signer.public:
        raise Illegal(f"JUDGECALL_SIGNING_KEY is not the store's key {signer.public.id}; set it to that one")


def check_source(source: Settings) -> None:
    """Before an embedded store is opened for copying, since opening an empty one would make a new store of it."""
    if not source.ledger_file.is_file():
        raise Illegal(f"{source.data} holds no store")
    engine = ledger_engine(source)
    try:
        with engine.connect() as connection:
            if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
                raise Illegal(f"the store in {source.data} is damaged: {verdict}")
        if not inspect(engine).has_table(public_keys.name) or not published(engine):
            raise Illegal(f"{source.data} is an incomplete backup: the run that was writing it did not finish")
    finally:
        engine.dispose()


def _fill(source: Ledger, target: Settings, store: Store, engine: Engine, report: Callable[[int, int], None]) -> Copied:
    """The tables come last, in one commit. Until then the copy has no public key, which marks it as incomplete."""
    with engine.begin() as connection:
        connection.execute(delete(public_keys))
    last = source.store.last_place()
    for place, rows in _batches(source.store, last):
        store.append(rows)
        report(place, last)
    copied = _summary(store, store.last_place())
    if copied != _summary(source.store, last):
        raise Conflict("the copy differs from its source; was something else writing to the destination?")
    if not target.signing_key:
        write_key(target.key_file, source.signer.secret)
    _copy_tables(source.engine, engine)
    return copied


def copy(source: Ledger, target: Settings, report: Callable[[int, int], None]) -> Copied:
    """Safe beside a running source: rows are taken up to one commit, and the tables beside them afterwards."""
    engine = ledger_engine(target)
    with setting_up(target, engine):
        store = Store(target)
        metadata.create_all(engine)
    try:
        with closing(Locks(target)) as locks, locks.alone("copy", "another backup or restore is writing there"):
            _check_empty(target, store, engine, source.signer)
            return _fill(source, target, store, engine, report)
    finally:
        store.close()
        engine.dispose()


def embedded_at(folder: Path, like: Settings) -> Settings:
    return replace(like, data=folder, database_url=None, redis_url=None, signing_key=None)
