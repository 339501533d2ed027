"""Copies a whole store, byte for byte.

A backup is an embedded store, so restoring one and moving to PostgreSQL are the same job.
"""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Engine, delete, insert, select

from domain.match.errors import Conflict, Illegal
from ledger.database import accounts, ledger_engine, metadata, setting_up
from ledger.ledger import Ledger
from ledger.settings import Settings
from ledger.signing import Signer, write_key
from ledger.store import Row, Store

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
    with engine.connect() as connection:
        if store.last_place() or connection.execute(select(accounts.c.id).limit(1)).first():
            raise Conflict("the destination already holds a store; copy only into an empty one")
    if target.signing_key and Signer(target.signing_key).public != signer.public:
        raise Illegal(f"JUDGECALL_SIGNING_KEY is not the store's key {signer.public.id}; set it to that one")


def copy(source: Ledger, target: Settings, report: Callable[[int, int], None]) -> Copied:
    """Safe beside a running source: rows are taken up to one commit, and the tables beside them afterwards."""
    engine = ledger_engine(target)
    with setting_up(target, engine):
        store = Store(target)
        metadata.create_all(engine)
    try:
        _check_empty(target, store, engine, source.signer)
        last = source.store.last_place()
        for place, rows in _batches(source.store, last):
            store.append(rows)
            report(place, last)
        _copy_tables(source.engine, engine)
        if not target.signing_key:
            write_key(target.key_file, source.signer.secret)
        copied = _summary(store, store.last_place())
        if copied != _summary(source.store, last):
            raise Conflict("the copy differs from its source; was something else writing to the destination?")
        return copied
    finally:
        store.close()
        engine.dispose()


def embedded_at(folder: Path, like: Settings) -> Settings:
    return replace(like, data=folder, database_url=None, redis_url=None, signing_key=None)
