"""Accounts, tokens and signing in."""

import asyncio
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.match.core.errors import Forbidden, Illegal, NotFound
from domain.match.core.names import name_key
from ledger.errors import Unauthenticated
from ledger.identity.accounts import Account, AccountDetails, Role, TokenKind, token_hash
from projections.paging import Page, Paging, Text, key_in, moment, page_of
from service.authorisation import require_role
from service.runtime.requests import Body
from service.runtime.service import Service

Password = Annotated[str, Meta(min_length=8, max_length=200)]


class NewAccount(Body, kw_only=True):
    name: Text
    password: Password | None = None
    role: Annotated[Role, Meta(description="Only an admin can give a role other than player.")] = "player"
    with_token: Annotated[bool, Meta(description="If false, no token is made, and `token` is empty.")] = True


class AccountQuery(Paging, kw_only=True):
    q: Annotated[Text, Meta(description="A part of the name, or the whole id.")] = ""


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


def link_address(base_url: str, token: str) -> str:
    # In the fragment, the token reaches no server log and no referrer.
    return f"{base_url}/sign-in#{token}"


def sign_in_link(service: Service, account: str, base_url: str, proof: str | None = None) -> str:
    return link_address(base_url, service.ledger.accounts.issue(account, "link", proof=proof))


def find_accounts(service: Service, who: Account | None, query: AccountQuery) -> Page[AccountDetails]:
    require_role(who, "admin")
    found = service.ledger.accounts.search(query.q, key_in(query.cursor, Text) or "", query.limit + 1)
    return page_of(found, query.limit, lambda account: name_key(account.name), list)


def register(service: Service, who: Account | None, new: NewAccount) -> Registered:
    if new.role != "player" or not service.settings.open_signup:
        if who is None and new.role == "player":
            raise Unauthenticated("sign-up is closed here; ask an admin for an account")
        require_role(who, "admin")
    account = service.ledger.accounts.add(new.name, new.role, new.password)
    token = service.ledger.accounts.issue(account.id) if new.with_token else ""
    return Registered(account.id, account.name, account.role, token)


def change_account(
    service: Service,
    who: Account | None,
    account: str,
    change: AccountChange,
    *,
    proof: str | None = None,
    keep_an_admin: bool = False,
) -> Account:
    """`proof` is the token with which the caller signed in, which outlasts the change."""
    caller, target = require_role(who), service.ledger.accounts.get(account)
    if (caller.id != target.id or change.role) and not caller.at_least("admin"):
        raise Forbidden("only an admin can change a role, or another person's account")
    changed = service.ledger.accounts.change(
        target.id, change.name, change.role, change.password, proof=proof, keep_an_admin=keep_an_admin
    )
    service.forget()
    return changed


def sign_in(service: Service, credentials: Credentials) -> Account:
    accounts = service.ledger.accounts
    if credentials.link is not None:
        return accounts.by_link(credentials.link)
    if credentials.name is None or credentials.password is None:
        raise Illegal("give 'name' and 'password', or 'link'")
    return accounts.by_password(credentials.name, credentials.password)


def new_token(service: Service, who: Account | None, proof: str | None = None) -> TokenView:
    token = service.ledger.accounts.issue(require_role(who).id, proof=proof)
    return TokenView(token_hash(token), "bearer", token=token)


def tokens_of(service: Service, who: Account | None) -> list[TokenView]:
    return [
        TokenView(token.id, token.kind, moment(token.created))
        for token in service.ledger.accounts.tokens_of(require_role(who).id)
    ]


def revoke(service: Service, who: Account | None, token_id: str) -> None:
    if not service.ledger.accounts.revoke(require_role(who).id, token_id):
        raise NotFound("you have no token with that id")
    service.forget()
