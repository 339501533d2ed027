"""People's free text, kept beside the chain under a salted digest so that it can be erased."""

import hashlib
import secrets
from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import Engine, select

from ledger.database import upsert, words


class Words(Struct, frozen=True):
    account: str
    salt: str
    text: str

    @classmethod
    def of(cls, account: str, text: str) -> "Words":
        return cls(account, secrets.token_hex(16), text)

    @property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.salt}:{self.text}".encode()).hexdigest()


class WordStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def keep(self, said: Iterable[Words]) -> None:
        rows = [{"digest": w.digest, "account": w.account, "salt": w.salt, "text": w.text} for w in said]
        if rows:
            with self._engine.begin() as connection:
                connection.execute(upsert(connection, words).on_conflict_do_nothing(), rows)

    def find(self, digests: Iterable[str]) -> dict[str, Words]:
        """Erased words are absent."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(words).where(words.c.digest.in_(list(digests))))
            return {row.digest: Words(row.account, row.salt, row.text) for row in rows}
