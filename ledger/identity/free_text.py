"""People's free text, kept beside the chain under a salted digest so that it can be erased."""

import hashlib
import secrets
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Engine, select, update

from ledger.errors import Unauthenticated
from ledger.identity.accounts import ERASED, lock_accounts
from ledger.store.database import accounts, purge_log, upsert, words

REDACTED = "(redacted)"
_AT_A_TIME = 500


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


class StoredText(NamedTuple):
    """`id` is the digest of the words as they were written. A redacted text has no salt, so it confirms no guess."""

    id: str
    account: str
    salt: str
    text: str


class FreeTextStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def keep(self, said: Iterable[Words]) -> None:
        """Refused if an author has been erased, even a moment ago."""
        rows = [{"digest": w.digest, "account": w.account, "salt": w.salt, "text": w.text} for w in said]
        if rows:
            with self._engine.begin() as connection:
                authors = lock_accounts(connection, accounts.c.id.in_({row["account"] for row in rows}))
                if any(author.name == ERASED for author in authors):
                    raise Unauthenticated("this account has been erased")
                connection.execute(upsert(connection, words).on_conflict_do_nothing(), rows)

    def find(self, digests: Iterable[str]) -> dict[str, StoredText]:
        """Erased words are absent."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(words).where(words.c.digest.in_(list(digests))))
            return {row.digest: StoredText(*row) for row in rows}

    def provable(self, digests: Iterable[str]) -> dict[str, Words]:
        """Those that still fit their digests, as a bundle's must. Redacted words are absent too."""
        found = {digest: Words(each.account, each.salt, each.text) for digest, each in self.find(digests).items()}
        return {digest: said for digest, said in found.items() if said.digest == digest}

    def all(self, after: str = "") -> Iterator[StoredText]:
        """In the order of their ids. No connection is held between batches."""
        while True:
            with self._engine.connect() as connection:
                query = select(words).where(words.c.digest > after).order_by(words.c.digest).limit(_AT_A_TIME)
                batch = [StoredText(*row) for row in connection.execute(query)]
            if not batch:
                return
            yield from batch
            after = batch[-1].id

    def _redact_one(self, stored: StoredText | None, redactor: Callable[[str], str]) -> bool:
        while stored and (redacted := redactor(stored.text)) != stored.text:
            unchanged = words.c.digest == stored.id, words.c.text == stored.text
            with self._engine.begin() as connection:
                if connection.execute(update(words).where(*unchanged).values(text=redacted, salt="")).rowcount:
                    return True
            # Another redaction got in first, and must not be undone.
            stored = self.find([stored.id]).get(stored.id)
        return False

    def redact(self, texts: Iterable[StoredText], redactor: Callable[[str], str]) -> int:
        """Replaces each text for good with what `redactor` makes of it. Gives the number that changed."""
        changed = sum(self._redact_one(stored, redactor) for stored in texts)
        if changed:
            purge_log(self._engine)
        return changed
