"""Accounts, their passwords and their tokens. The chain holds only an account's id."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, Literal, get_args

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, insert, or_, select, update
from sqlalchemy.exc import IntegrityError

from domain.match.core.errors import Conflict, Illegal, NotFound
from domain.match.core.names import name_key, quoted
from ledger.errors import Unauthenticated
from ledger.store.database import accounts, erased_names, former_names, purge_log, tokens, upsert, uptime, words
from ledger.store.uptime import now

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


class AccountDetails(Account, frozen=True):
    """`from_roster` holds while the organiser whose roster made the account can still sign in to it."""

    has_password: bool
    from_roster: bool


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


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except IntegrityError:
        raise Conflict(f"the name {quoted(name)} is taken") from None


def _name_hash(name: str) -> str:
    return hashlib.sha256(f"erased:{name_key(name)}".encode()).hexdigest()


def lock_accounts(connection: Connection, which: ColumnElement[bool]) -> Sequence[Row[Any]]:
    """Opens a transaction in which no other process can change these accounts, or their tokens and words."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    return connection.execute(select(accounts).where(which).order_by(accounts.c.id).with_for_update()).all()


def _lock_with_admins(connection: Connection, account_id: str, *, keep_an_admin: bool) -> Row[Any] | None:
    """The account. With `keep_an_admin`, it is refused if it is the only admin."""
    rows = lock_accounts(connection, or_(accounts.c.id == account_id, accounts.c.role == "admin"))
    if keep_an_admin and [row.id for row in rows if row.role == "admin"] == [account_id]:
        raise Conflict("this is the only admin; make somebody else an admin first")
    return next((row for row in rows if row.id == account_id), None)


def _check_proof(connection: Connection, proof: str | None) -> None:
    """A worker remembers a token for a moment after it is revoked, which must not be long enough to get another."""
    if proof is not None and not connection.scalar(select(tokens.c.kind).where(tokens.c.hash == token_hash(proof))):
        raise Unauthenticated("the token or link that this request came with has been used up or revoked")


def _new_token(connection: Connection, account_id: str, kind: TokenKind) -> str:
    token, lifetime = f"jc_{secrets.token_urlsafe(32)}", _LIFETIMES[kind]
    values = {"hash": token_hash(token), "account": account_id, "kind": kind, "created": now()}
    connection.execute(insert(tokens).values(**values, expires=lifetime and now() + lifetime))
    return token


def _kinds_ended(old: Row[Any], values: Mapping[str, str | None]) -> tuple[TokenKind, ...]:
    """The kinds of token that a change to an account revokes."""
    if "sponsor" not in values:
        return ()
    if old.sponsor is not None:
        # Every token so far descends from a link that the organiser saw.
        return ("link", "session", "bearer")
    return ("link", "session") if "password" in values else ("link",)


class Accounts:
    """Where a method takes `proof`, that is the token with which its caller signed in."""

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

    def add(self, name: str, role: Role = "player", password: str | None = None, sponsor: str | None = None) -> Account:
        account = Account("u" + secrets.token_hex(8), checked_name(name), role)
        hashed = None if password is None else _password_hash(password)
        values = {"id": account.id, "name": account.name, "name_key": name_key(account.name), "role": role}
        with _naming(name), self._changing() as connection:
            connection.execute(insert(accounts).values(**values, password=hashed, sponsor=sponsor))
        return account

    def change(
        self,
        account_id: str,
        name: str | None = None,
        role: Role | None = None,
        password: str | None = None,
        *,
        proof: str | None = None,
        keep_an_admin: bool = False,
    ) -> Account:
        """A new role or password also revokes the tokens that others may hold, though never `proof` itself."""
        values: dict[str, str | None] = {"role": role} if role else {}
        if name is not None:
            values |= {"name": checked_name(name), "name_key": name_key(name)}
        if password is not None:
            values["password"] = _password_hash(password)
        if not values:
            return self.get(account_id)
        with _naming(name or ""), self._changing() as connection:
            old = _lock_with_admins(connection, account_id, keep_an_admin=keep_an_admin and role not in (None, "admin"))
            _check_proof(connection, proof)
            if old is None or old.name_key is None:
                raise Conflict("an erased or imported account cannot be changed")
            if password is not None or role not in (None, old.role):
                # The account is now its holder's own, and no organiser can sign in to it.
                values["sponsor"] = None
            connection.execute(update(accounts).where(accounts.c.id == account_id).values(values))
            if name is not None:
                remember = upsert(connection, former_names).values(hash=_name_hash(old.name), account=account_id)
                connection.execute(remember.on_conflict_do_nothing())
            others = tokens.c.account == account_id, tokens.c.hash != token_hash(proof or "")
            connection.execute(delete(tokens).where(*others, tokens.c.kind.in_(_kinds_ended(old, values))))
        return self.get(account_id)

    def check_not_last_admin(self, account_id: str) -> None:
        with self._engine.begin() as connection:
            _lock_with_admins(connection, account_id, keep_an_admin=True)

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

    def search(self, text: str, after: str, limit: int) -> list[AccountDetails]:
        """By a part of the name, or the whole id. They come in the order of `name_key`, and `after` is one."""
        fits = or_(accounts.c.name_key.contains(name_key(text), autoescape=True), accounts.c.id == text)
        query = select(accounts).where(fits, accounts.c.name_key > after)
        with self._engine.connect() as connection:
            rows = connection.execute(query.order_by(accounts.c.name_key).limit(limit))
            return [
                AccountDetails(
                    id=row.id,
                    name=row.name,
                    role=row.role,
                    has_password=row.password is not None,
                    from_roster=row.sponsor is not None,
                )
                for row in rows
            ]

    def names_holding(self, name: str) -> list[str]:
        """The longer names that hold this one."""
        longer = accounts.c.name_key.contains(name_key(name), autoescape=True), accounts.c.name_key != name_key(name)
        with self._engine.connect() as connection:
            return list(connection.scalars(select(accounts.c.name).where(*longer)))

    def once_named(self, name: str) -> list[str]:
        """The ids of the accounts that have given this name up."""
        with self._engine.connect() as connection:
            return list(
                connection.scalars(select(former_names.c.account).where(former_names.c.hash == _name_hash(name)))
            )

    def was_erased(self, name: str) -> bool:
        with self._engine.connect() as connection:
            return connection.scalar(select(erased_names).where(erased_names.c.hash == _name_hash(name))) is not None

    def add_guests(self, names: Mapping[str, str]) -> None:
        """The people of an imported match. They have a name here, and cannot sign in."""
        if rows := [{"id": guest, "name": name, "role": "player"} for guest, name in names.items()]:
            with self._changing() as connection:
                connection.execute(upsert(connection, accounts).on_conflict_do_nothing(), rows)

    def erase(self, account_id: str, *, keep_an_admin: bool = False) -> None:
        """Removes a person's name, words and means of signing in. Their matches hold none of these."""
        blank = {"name": ERASED, "name_key": None, "password": None, "role": "player", "sponsor": None}
        with self._changing() as connection:
            old = _lock_with_admins(connection, account_id, keep_an_admin=keep_an_admin)
            if old is not None and old.name_key is not None:
                remember = upsert(connection, erased_names).values(hash=_name_hash(old.name))
                connection.execute(remember.on_conflict_do_nothing())
            connection.execute(update(accounts).where(accounts.c.id == account_id).values(blank))
            connection.execute(delete(tokens).where(tokens.c.account == account_id))
            connection.execute(delete(words).where(words.c.account == account_id))
            connection.execute(delete(former_names).where(former_names.c.account == account_id))
        purge_log(self._engine)

    def issue(self, account_id: str, kind: TokenKind = "bearer", *, proof: str | None = None) -> str:
        """A new secret. Only its hash is stored. A `proof` that is a link is used up."""
        with self._engine.begin() as connection:
            rows = lock_accounts(connection, accounts.c.id == account_id)
            _check_proof(connection, proof)
            if not rows or rows[0].name_key is None:
                raise Conflict("nobody can sign in to an erased or imported account")
            if proof is not None:
                connection.execute(delete(tokens).where(tokens.c.hash == token_hash(proof), tokens.c.kind == "link"))
            return _new_token(connection, account_id, kind)

    def sponsored_link(self, account_id: str, sponsor: str) -> str | None:
        """A link's token, if the account is still this organiser's to hand out."""
        with self._engine.begin() as connection:
            if not lock_accounts(connection, (accounts.c.id == account_id) & (accounts.c.sponsor == sponsor)):
                return None
            return _new_token(connection, account_id, "link")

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

    def by_link(self, token: str) -> Account:
        """The link lasts until it is given as the `proof` for a session."""
        account = self.holder(token, "link")
        if account is None:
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
