"""Accounts, their passwords and their tokens. The chain holds only an account's id."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, get_args

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Engine, delete, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from domain.match.errors import Conflict, Illegal, NotFound
from domain.match.names import name_key, quoted
from ledger.database import accounts, tokens, upsert, uptime, words
from ledger.errors import Unauthenticated
from ledger.uptime import now

Role = Literal["player", "judge", "head_judge", "admin"]
TokenKind = Literal["bearer", "session", "link"]

ERASED = "(erased)"
_LIFETIMES: dict[TokenKind, int | None] = {"bearer": None, "session": 30 * 86_400_000, "link": 7 * 86_400_000}
_LIKE_AN_ID = re.compile(r"u[0-9a-f]{16}|(bot|scenario):.*", re.IGNORECASE)
_hasher = PasswordHasher()


class Account(Struct, frozen=True):
    id: str
    name: str
    role: Role

    def at_least(self, role: Role) -> bool:
        """Each role has the powers of those before it."""
        roles = get_args(Role)
        return roles.index(self.role) >= roles.index(role)


class Token(Struct):
    id: str
    kind: TokenKind
    created: int


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= 80:
        raise Illegal("a name has 1 to 80 characters")
    # Joiners hold emoji and some scripts together; other invisible characters only deceive.
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in "\u200c\u200d" for c in name):
        raise Illegal("a name cannot hold control characters")
    if not name.strip(" \u200c\u200d") or name_key(name) == ERASED or _LIKE_AN_ID.fullmatch(name):
        raise Illegal(f"{quoted(name)} would be mistaken for an id, or for no name")
    return name


def _password_hash(password: str) -> str:
    if not 8 <= len(password) <= 200:
        raise Illegal("a password has 8 to 200 characters")
    return _hasher.hash(password)


@cache
def _decoy() -> str:
    return _hasher.hash(secrets.token_hex(8))


def _unexpired() -> ColumnElement[bool]:
    return or_(tokens.c.expires.is_(None), tokens.c.expires > now())


_ACCOUNT = select(accounts.c.id, accounts.c.name, accounts.c.role)


class Accounts:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    @contextmanager
    def _changing(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            yield connection
            connection.execute(update(uptime).values(changes=uptime.c.changes + 1))

    def _first(self, query: Any) -> Account | None:
        with self._engine.connect() as connection:
            row = connection.execute(query).first()
        return Account(*row) if row else None

    def _write(self, statement: Any, name: str | None) -> int:
        """Gives the number of rows written."""
        try:
            with self._changing() as connection:
                written: int = connection.execute(statement).rowcount
        except IntegrityError:
            raise Conflict(f"the name {quoted(name or '')} is taken") from None
        return written

    def add(self, name: str, role: Role = "player", password: str | None = None, sponsor: str | None = None) -> Account:
        account = Account("u" + secrets.token_hex(8), checked_name(name), role)
        hashed = None if password is None else _password_hash(password)
        values = {"id": account.id, "name": account.name, "name_key": name_key(account.name), "role": role}
        self._write(insert(accounts).values(**values, password=hashed, sponsor=sponsor), name)
        return account

    def change(
        self, account_id: str, name: str | None = None, role: Role | None = None, password: str | None = None
    ) -> Account:
        values: dict[str, str | None] = {"role": role} if role else {}
        if name is not None:
            values |= {"name": checked_name(name), "name_key": name_key(name)}
        if password is not None:
            values["password"] = _password_hash(password)
        if role or password is not None:
            # The account is now its holder's own, and no organiser can sign in to it.
            values["sponsor"] = None
        changing = update(accounts).where(accounts.c.id == account_id, accounts.c.name_key.is_not(None))
        if values and not self._write(changing.values(values), name):
            raise Conflict("an erased or imported account cannot be changed")
        return self.get(account_id)

    def find(self, id_or_name: str) -> Account | None:
        by_id = self._first(_ACCOUNT.where(accounts.c.id == id_or_name))
        return by_id or self.named(id_or_name)

    def named(self, name: str) -> Account | None:
        return self._first(_ACCOUNT.where(accounts.c.name_key == name_key(name)))

    def get(self, id_or_name: str) -> Account:
        if account := self.find(id_or_name):
            return account
        raise NotFound(f"no account has the id or name {quoted(id_or_name)}")

    def all(self) -> list[Account]:
        with self._engine.connect() as connection:
            return [Account(*row) for row in connection.execute(_ACCOUNT.order_by(accounts.c.name_key))]

    def names(self, ids: Iterable[str]) -> dict[str, str]:
        with self._engine.connect() as connection:
            rows = connection.execute(select(accounts.c.id, accounts.c.name).where(accounts.c.id.in_(list(ids))))
            return {row.id: row.name for row in rows}

    def is_sponsored(self, account_id: str, sponsor: str) -> bool:
        return self._first(_ACCOUNT.where(accounts.c.id == account_id, accounts.c.sponsor == sponsor)) is not None

    def add_guests(self, names: Mapping[str, str]) -> None:
        """The people of an imported match. They have a name here, and cannot sign in."""
        if rows := [{"id": guest, "name": name, "role": "player"} for guest, name in names.items()]:
            with self._changing() as connection:
                connection.execute(upsert(connection, accounts).on_conflict_do_nothing(), rows)

    def erase(self, account_id: str) -> None:
        """Removes a person's name, words and means of signing in. Their matches hold none of these."""
        blank = {"name": ERASED, "name_key": None, "password": None, "role": "player", "sponsor": None}
        with self._changing() as connection:
            connection.execute(update(accounts).where(accounts.c.id == account_id).values(blank))
            connection.execute(delete(tokens).where(tokens.c.account == account_id))
            connection.execute(delete(words).where(words.c.account == account_id))
        if self._engine.dialect.name == "sqlite":
            with self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def issue(self, account_id: str, kind: TokenKind = "bearer") -> str:
        """A new secret. Only its hash is stored."""
        token, lifetime = f"jc_{secrets.token_urlsafe(32)}", _LIFETIMES[kind]
        values = {"hash": token_hash(token), "account": account_id, "kind": kind, "created": now()}
        with self._engine.begin() as connection:
            if not connection.execute(
                _ACCOUNT.where(accounts.c.id == account_id, accounts.c.name_key.is_not(None))
            ).first():
                raise Conflict("nobody can sign in to an erased or imported account")
            connection.execute(insert(tokens).values(**values, expires=lifetime and now() + lifetime))
        return token

    def holder(self, token: str, kind: TokenKind) -> Account | None:
        held = tokens.c.hash == token_hash(token), tokens.c.kind == kind, _unexpired()
        return self._first(_ACCOUNT.join(tokens, tokens.c.account == accounts.c.id).where(*held))

    def tokens_of(self, account_id: str) -> list[Token]:
        with self._engine.connect() as connection:
            held = select(tokens).where(tokens.c.account == account_id, _unexpired())
            rows = connection.execute(held.order_by(tokens.c.created, tokens.c.hash))
            return [Token(row.hash, row.kind, row.created) for row in rows]

    def revoke(self, account_id: str, token_id: str | None = None) -> int:
        """One of an account's tokens, by its hash, or all of them. Returns how many."""
        chosen = [tokens.c.account == account_id] + ([] if token_id is None else [tokens.c.hash == token_id])
        with self._changing() as connection:
            return connection.execute(delete(tokens).where(*chosen)).rowcount

    def end_sessions(self, account_id: str, but: str | None = None) -> None:
        """Signs out every browser, apart from the one that holds this session."""
        others = tokens.c.account == account_id, tokens.c.kind != "bearer", tokens.c.hash != token_hash(but or "")
        with self._changing() as connection:
            connection.execute(delete(tokens).where(*others))

    def by_link(self, token: str) -> Account:
        account = self.holder(token, "link")
        if account is None or not self.revoke(account.id, token_hash(token)):
            raise Unauthenticated("this sign-in link has been used or has expired; ask for a new one")
        return account

    def by_password(self, name: str, password: str) -> Account:
        with self._engine.connect() as connection:
            row = connection.execute(select(accounts).where(accounts.c.name_key == name_key(name))).first()
        try:
            # An unknown name costs as much time as a wrong password.
            _hasher.verify((row and row.password) or _decoy(), password)
        except VerificationError:
            row = None
        if row is None:
            raise Unauthenticated("the name or the password is wrong")
        return Account(row.id, row.name, row.role)
