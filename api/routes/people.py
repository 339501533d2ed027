"""Accounts, tokens, browser sessions, and the erasure of what people wrote."""

from fastapi import APIRouter, Response

from api.calls import COOKIE, Call, json_response
from api.routing import MsgspecRoute, RouteOptions
from ledger.identity.accounts import Account, AccountDetails, token_hash
from projections.paging import Page, slice_of
from service.authorisation import require_role
from service.people import accounts, erasure
from service.runtime.requests import ShortListPaging

router = APIRouter(tags=["accounts"], route_class=MsgspecRoute)

# A password costs the server a slow hash, and must cost a guesser as much.
PASSWORD_COST = 100


def _proof(call: Call) -> str | None:
    """The token with which the caller signed in."""
    return call.token or call.cookie


def session_for(call: Call, account: Account, link: str | None = None) -> Response:
    response = json_response(account, 201)
    token = call.service.ledger.accounts.issue(account.id, "session", proof=link)
    secure = call.base_url.startswith("https:")
    response.set_cookie(COOKIE, token, max_age=30 * 86_400, httponly=True, samesite="lax", secure=secure)
    return response


@router.post("/v1/accounts", status_code=201)
@RouteOptions(anonymous=True, cost=PASSWORD_COST // 5)
def register(call: Call, body: accounts.NewAccount) -> accounts.Registered:
    """Make an account. For admins, and for anyone as a player where sign-up is open."""
    return accounts.register(call.service, call.who, body)


@router.get("/v1/accounts")
def list_accounts(call: Call, query: accounts.AccountQuery) -> Page[AccountDetails]:
    """The accounts that can sign in, by name. For admins."""
    return accounts.find_accounts(call.service, call.who, query)


@router.get("/v1/me")
async def get_me(call: Call) -> Account:
    """Your account."""
    return require_role(call.who)


@router.patch("/v1/accounts/{id}")
@RouteOptions(cost=PASSWORD_COST // 5)
def change_account(call: Call, id: str, body: accounts.AccountChange) -> Account:
    """Change your name or password. An admin can change anyone's, and roles.

    A new password signs out the account's other browsers. It cancels unused links, as a new role does. On an account
    that a roster made, the first such change revokes every token but yours. The only admin keeps that role.
    """
    return accounts.change_account(call.service, call.who, id, body, proof=_proof(call), keep_an_admin=True)


@router.delete("/v1/accounts/{id}")
def erase_account(call: Call, id: str) -> Account:
    """Erase a person's words, and their name wherever it is written. For admins. Their matches still verify."""
    return erasure.erase(call.service, call.who, id, keep_an_admin=True)


@router.get("/v1/texts")
def find_texts(call: Call, query: erasure.TextQuery) -> Page[erasure.TextView]:
    """Search the claims, statements, rulings and appeals, to redact them. For admins."""
    return erasure.find_texts(call.service, call.who, query)


@router.post("/v1/texts/{id}/redactions")
def redact_text(call: Call, id: str, body: erasure.Redaction) -> erasure.TextView:
    """Remove a phrase from a text for good, or all of it. For admins. Bundles then leave it out, and still verify."""
    return erasure.redact(call.service, call.who, id, body)


@router.post("/v1/accounts/{id}/links", status_code=201)
def make_link(call: Call, id: str) -> accounts.SignInLink:
    """A one-time sign-in link for your own account. An admin can make anyone's."""
    account = call.service.ledger.accounts.get(id)
    require_role(call.who, "player" if call.who and call.who.id == account.id else "admin")
    return accounts.SignInLink(accounts.sign_in_link(call.service, account.id, call.base_url, _proof(call)))


@router.get("/v1/tokens")
def list_tokens(call: Call, query: ShortListPaging) -> Page[accounts.TokenView]:
    """Your tokens, sessions and unused links."""
    return slice_of(accounts.tokens_of(call.service, call.who), query.cursor, query.limit)


@router.post("/v1/tokens", status_code=201)
def make_token(call: Call) -> accounts.TokenView:
    """A new token for a program of yours."""
    return accounts.new_token(call.service, call.who, _proof(call))


@router.delete("/v1/tokens/{id}", status_code=204)
def revoke_token(call: Call, id: str) -> None:
    """Revoke one of your tokens."""
    accounts.revoke(call.service, call.who, id)


@router.post("/v1/sessions", status_code=201, response_model=Account)
@RouteOptions(retries="none", anonymous=True, cost=PASSWORD_COST)
def sign_in(call: Call, body: accounts.Credentials) -> Response:
    """Sign a browser in, with a password or a link's token."""
    call.check_origin(required=False)
    return session_for(call, accounts.sign_in(call.service, body), body.link)


@router.delete("/v1/sessions", status_code=204)
@RouteOptions(retries="none", anonymous=True)
def sign_out(call: Call) -> Response:
    """Sign this browser out."""
    if call.who and call.cookie:
        call.service.ledger.accounts.revoke(call.who.id, token_hash(call.cookie))
        call.service.forget()
    response = json_response(None, 204)
    response.delete_cookie(COOKIE)
    return response
