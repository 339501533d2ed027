"""One request: who is calling, and how to answer."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ParamSpec, TypeVar
from urllib.parse import urlsplit

import msgspec
from fastapi import Request, Response

from api.bodies import Bodies
from api.problems import HEADERS
from api.throttle import Throttle
from domain.match.core.errors import Forbidden
from ledger.errors import Unauthenticated
from ledger.identity.accounts import Account
from ledger.matches.idempotency import Retry
from service.people.accounts import holder_of
from service.play.streams import Watchers
from service.runtime.service import Service

P = ParamSpec("P")
T = TypeVar("T")

COOKIE = "judgecall_session"
HANDLER_THREADS = 8
# A browser sends these by itself, to a proxy that asks for a password. They are not meant for us.
_PROXY_SCHEMES = ("basic", "digest", "negotiate", "ntlm")

_encode = msgspec.json.Encoder().encode


@dataclass(frozen=True)
class Server:
    """What all requests of one worker share. `demo` offers switching between the demo's accounts."""

    service: Service
    watchers: Watchers
    throttle: Throttle
    demo: bool = False
    bodies: Bodies = field(default_factory=Bodies)
    threads: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(HANDLER_THREADS, "handlers"))


@dataclass(slots=True)
class Call:
    server: Server
    request: Request
    who: Account | None = None
    retry: Retry | None = None

    @property
    def service(self) -> Service:
        return self.server.service

    @property
    def token(self) -> str | None:
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None

    @property
    def cookie(self) -> str | None:
        return self.request.cookies.get(COOKIE)

    @property
    def address(self) -> str:
        return self.request.client.host if self.request.client else ""

    @property
    def caller(self) -> str:
        """Whom limits are counted against: the account, or else the address."""
        return self.who.id if self.who else self.address

    @property
    def base_url(self) -> str:
        return self.service.settings.public_url or str(self.request.base_url).rstrip("/")

    async def in_thread(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """For work that may be slow. The event loop's own threads are kept for the short look-ups that play needs."""
        return await asyncio.get_running_loop().run_in_executor(self.server.threads, partial(work, *arguments, **named))

    def accepts(self, media_type: str) -> bool:
        return media_type in self.request.headers.get("accept", "")

    def check_origin(self, *, required: bool) -> None:
        """Another site's page can make a browser send our cookie, but not our origin."""
        origin, ours = self.request.headers.get("origin"), urlsplit(self.base_url)
        if origin != f"{ours.scheme}://{ours.netloc}" and (required or origin is not None):
            raise Forbidden(f"a browser may write only from {self.base_url}; JUDGECALL_PUBLIC_URL sets that address")

    async def identify(self) -> Account | None:
        """A wrong token is an error. A stale cookie is only a visitor who is not signed in."""
        header = self.request.headers.get("authorization")
        if header is not None and header.partition(" ")[0].lower() not in _PROXY_SCHEMES:
            if not (token := self.token) or not (account := await holder_of(self.service, token, "bearer")):
                raise Unauthenticated("the token is not valid; send 'Authorization: Bearer TOKEN'")
            return account
        if not (cookie := self.cookie) or not (account := await holder_of(self.service, cookie, "session")):
            return None
        if self.request.method not in ("GET", "HEAD"):
            self.check_origin(required=True)
        return account


def call_of(request: Request) -> Call:
    """A call whose caller is yet to be identified."""
    return Call(request.app.state.server, request)


def json_response(value: Any, status: int = 200) -> Response:
    return Response(
        None if status == 204 else _encode(value), status, HEADERS, None if status == 204 else "application/json"
    )
