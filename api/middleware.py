"""What surrounds every route: CORS, gzip, and the log and metrics of requests."""

import re
import time

from fastapi import Request
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.problems import answer_for
from api.routing import MsgspecRoute
from api.telemetry import logger, observe
from ledger.settings import Settings

# A smaller answer fits one packet as it is.
LEAST_COMPRESSED = 1_000


class ObserveRequests:
    """Logs and times each request of the API, up to the start of its answer, and answers one that failed."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started, answering = time.perf_counter(), False

        async def send_and_observe(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                answering = True
                _observe(scope, message["status"], time.perf_counter() - started)
            await send(message)

        try:
            return await self.app(scope, receive, send_and_observe)
        except Exception as error:
            if answering:
                raise
            # Starlette's own last resort would answer outside CORS, and uvicorn would then drop the connection.
            logger.exception("a request failed", extra={"route": getattr(scope.get("route"), "path", None)})
            response = await answer_for(Request(scope), error)
            return await response(scope, receive, send_and_observe)


_TOKEN = re.compile(r"(?<=^share\.)\w+|(?<=^bundle\.)\w+")


def _observe(scope: Scope, status: int, seconds: float) -> None:
    if (call := scope.get("call")) is None:
        return
    route: MsgspecRoute = scope["route"]
    names_a_match = route.path.startswith(("/v1/matches", "/v1/disputes"))
    observe(
        route.method,
        route=route.path,
        status=status,
        seconds=seconds,
        account=call.who.id if call.who else None,
        # A link's token is a secret.
        match=_TOKEN.sub("", scope["path_params"].get("id", "")[:80]) if names_a_match else None,
    )


class ApiCors(CORSMiddleware):
    """Other sites may call the API. They may not read the pages or the metrics."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"].startswith(("/v1/", "/openapi.json")):
            await super().__call__(scope, receive, send)
        else:
            await self.app(scope, receive, send)


class GzipIfAccepted(GZipMiddleware):
    """Starlette's own also inspects each answer to a caller who accepts no gzip, only to leave it as it is."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if any(name == b"accept-encoding" for name, _ in scope.get("headers", ())):
            await super().__call__(scope, receive, send)
        else:
            await self.app(scope, receive, send)


def middleware_for(settings: Settings) -> list[Middleware]:
    """The outermost comes first."""
    cors = Middleware(
        ApiCors,
        allow_origins=settings.cors_origins,
        allow_methods=("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"),
        allow_headers=("Authorization", "Content-Type", "Idempotency-Key", "Last-Event-ID"),
        expose_headers=("Content-Disposition", "Retry-After", "WWW-Authenticate"),
        # So a browser shows another site no answer to a request that carried our cookie.
        allow_credentials=False,
    )
    # It leaves `text/event-stream` alone. Compression shares the event loop with live play, so it is the quickest.
    gzip = Middleware(GzipIfAccepted, minimum_size=LEAST_COMPRESSED, compresslevel=1)
    always = [gzip, Middleware(ObserveRequests)]
    return [cors, *always] if settings.cors_origins else always
