"""Bundles that someone has opened in the viewer. They are kept for an hour, so that any worker can show them."""

import secrets

from sqlalchemy import Engine, delete, func, insert, select

from domain.match.core.errors import Illegal
from ledger.errors import Throttled
from ledger.store.database import opened_bundles
from ledger.store.uptime import now

KEPT_MILLISECONDS = 3_600_000
MOST_KEPT = 200
MOST_PACKED_BYTES = 1024 * 1024


class OpenedBundles:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def keep(self, packed: bytes) -> str:
        if len(packed) > MOST_PACKED_BYTES:
            raise Illegal("this bundle is too large to open here; 'judgecall replay FILE' has no limit")
        self.sweep()
        token = secrets.token_hex(16)
        with self._engine.begin() as connection:
            if connection.execute(select(func.count()).select_from(opened_bundles)).scalar_one() >= MOST_KEPT:
                raise Throttled(f"{MOST_KEPT} bundles are open already; try again later")
            connection.execute(
                insert(opened_bundles).values(id=token, expires=now() + KEPT_MILLISECONDS, packed=packed)
            )
        return token

    def find(self, token: str) -> bytes | None:
        query = select(opened_bundles.c.packed).where(opened_bundles.c.id == token, opened_bundles.c.expires > now())
        with self._engine.connect() as connection:
            packed: bytes | None = connection.scalar(query)
        return packed

    def sweep(self) -> None:
        with self._engine.begin() as connection:
            connection.execute(delete(opened_bundles).where(opened_bundles.c.expires <= now()))
