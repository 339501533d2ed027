"""Accounts, tokens and signing in."""

import asyncio
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.match.errors import Forbidden, Illegal, NotFound
from ledger.accounts import Account, Role, TokenKind, token_hash
from ledger.errors import Unauthenticated
from projections.pages import Text, moment
from service.catalogue import Body
from service.service import Service, signed_in

Password = Annotated[str, Meta(min_length=8, max_length=200)]


class NewAccount(Body, kw_only=True):
    name: Text
    password: Password | None = None
    role: Annotated[Role, Meta(description="Only an admin can give a role other than player.")] = "player"


class AccountChange(Body, kw_only=True):
    name: Text | None = None
    password: Password | None = None
    role: Role | None = None


class Registered(Struct):
    id: str
    name: str
    role: Role
    token: str


class Credentials(Body, kw_only=True):
    """A name with its password, or the token of a sign-in link."""

    name: Text | None = None
    password: Text | None = None
    link: Text | None = None


class TokenView(Struct, omit_defaults=True):
    """`token` is shown only when it is made."""

    id: str
    kind: TokenKind
    created_at: datetime | None = None
    token: str | None = None


class SignInLink(Struct):
    link: str


async def holder_of(service: Service, token: str, kind: TokenKind) -> Account | None:
    service.forget(only_if_old=True)
    holders, key = service.holders, f"{kind}:{token}"
    account = holders.get(key) or await asyncio.to_thread(service.ledger.accounts.holder, token, kind)
    if account:
        holders[key] = account
    return account


def accounts_named(service: Service, names: Iterable[str]) -> list[Account]:
    """What a body names must exist, or the body is wrong: that is a 422, not a 404."""
    try:
        return [service.ledger.accounts.get(name) for name in names]
    except NotFound as missing:
        raise Illegal(missing.reason) from None


def sign_in_link(service: Service, account: str, base_url: str) -> str:
    # In the fragment, the token reaches no server log and no referrer.
    return f"{base_url}/sign-in#{service.ledger.accounts.issue(account, 'link')}"


def register(service: Service, who: Account | None, new: NewAccount) -> Registered:
    if new.role != "player" or not service.settings.open_signup:
        if who is None and new.role == "player":
            raise Unauthenticated("sign-up is closed here; ask an admin for an account")
        signed_in(who, "admin")
    account = service.ledger.accounts.add(new.name, new.role, new.password)
    return Registered(account.id, account.name, account.role, service.ledger.accounts.issue(account.id))


def change_account(
    service: Service, who: Account | None, account: str, change: AccountChange, session: str | None = None
) -> Account:
    """A new password signs out every browser but the caller's, whose cookie is `session`."""
    caller, target = signed_in(who), service.ledger.accounts.get(account)
    if (caller.id != target.id or change.role) and not caller.at_least("admin"):
        raise Forbidden("only an admin can change a role, or another person's account")
    changed = service.ledger.accounts.change(target.id, change.name, change.role, change.password)
    if change.password is not None:
        service.ledger.accounts.end_sessions(target.id, but=session)
    service.forget()
    return changed


def erase(service: Service, who: Account | None, account: str) -> Account:
    signed_in(who, "admin")
    accounts = service.ledger.accounts
    accounts.erase(account_id := accounts.get(account).id)
    service.forget()
    return accounts.get(account_id)


def sign_in(service: Service, credentials: Credentials) -> Account:
    accounts = service.ledger.accounts
    if credentials.link is not None:
        return accounts.by_link(credentials.link)
    if credentials.name is None or credentials.password is None:
        raise Illegal("give 'name' and 'password', or 'link'")
    return accounts.by_password(credentials.name, credentials.password)


def new_token(service: Service, who: Account | None) -> TokenView:
    token = service.ledger.accounts.issue(signed_in(who).id)
    return TokenView(token_hash(token), "bearer", token=token)


def tokens_of(service: Service, who: Account | None) -> list[TokenView]:
    return [
        TokenView(token.id, token.kind, moment(token.created))
        for token in service.ledger.accounts.tokens_of(signed_in(who).id)
    ]


def revoke(service: Service, who: Account | None, token_id: str) -> None:
    if not service.ledger.accounts.revoke(signed_in(who).id, token_id):
        raise NotFound("you have no token with that id")
    service.forget()
