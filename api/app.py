"""Builds the application."""

import asyncio
import gc
import mimetypes
import re
import signal
import threading
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from types import FrameType
from typing import Any
from urllib.parse import unquote

from fastapi import FastAPI, Request, Response
from starlette.routing import compile_path
from starlette.types import Receive, Scope, Send

from api.calls import Server
from api.connections import most_streams
from api.docs import add_docs
from api.problems import HANDLED, answer_for
from api.routes import ROUTES
from api.routing import endpoint_of
from api.schema import openapi
from api.telemetry import streams
from api.throttle import Throttle
from api.web.pages import add_pages
from service.catalogue.library import prepare_search
from service.housekeeping import Housekeeping
from service.play.streams import Watchers
from service.runtime.service import Service

THREADS = 12
# Windows takes these from its registry, where a script is often plain text. A browser would then refuse to run it.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}

Endpoint = Callable[[Request], Awaitable[Response]]


# Stands for an escaped slash while a path is matched. No decoded path holds a lone surrogate.
_SLASH = "\ud800"


def _segmented(scope: Scope) -> str:
    """The path, in which `%2F` ends no segment: an account's name may hold a slash."""
    raw = scope.get("raw_path") or b""
    if b"%2f" not in raw.lower():
        return str(scope["path"])
    return "/".join(unquote(segment).replace("/", _SLASH) for segment in raw.split(b"/"))


class _App(FastAPI):
    """The API's endpoints answer their own errors, so a request for one skips the layers of middleware."""

    def __init__(self, **details: Any) -> None:
        super().__init__(**details)
        self._direct: list[tuple[re.Pattern[str], dict[str, Endpoint]]] = []

    def add_endpoints(self, path: str, by_method: dict[str, Endpoint]) -> None:
        self._direct.append((compile_path(path)[0], by_method))
        # The router answers HEAD, and any other method with a 405 that lists all of the path's.
        self.add_route(path, by_method.get("GET") or by_method[min(by_method)], [*by_method])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _segmented(scope) if scope["type"] == "http" else ""
        for pattern, by_method in self._direct if scope["type"] == "http" else ():
            if (found := pattern.match(path)) and (endpoint := by_method.get(scope["method"])):
                scope["path_params"] = {name: value.replace(_SLASH, "/") for name, value in found.groupdict().items()}
                return await (await endpoint(Request(scope, receive)))(scope, receive, send)
        return await super().__call__(scope, receive, send)


def _end_streams_on_signal(watchers: Watchers) -> None:
    """Uvicorn waits for open responses before it stops, and a stream would never end by itself."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ():

        def stop(number: int, frame: FrameType | None, then: Any = signal.getsignal(number)) -> None:  # noqa: B008
            loop.call_soon_threadsafe(watchers.close)
            then(number, frame)

        signal.signal(number, stop)


def create_app(service: Service, *, demo: bool = False) -> FastAPI:
    server = Server(
        service, Watchers(streams.set, most_streams()), Throttle(service.settings.rate_limit, service.redis), demo
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
        _end_streams_on_signal(server.watchers)
        housekeeping = asyncio.create_task(Housekeeping(service, server.watchers).run())
        for game_id in service.settings.games:
            prepare_search(service.game(game_id))
        # What start-up built lives for ever; left in the collector's care it lengthens every pause.
        gc.collect()
        gc.freeze()
        # A full collection walks every live match, for half a second at a thousand. Few hold a cycle, so it is rare.
        gc.set_threshold(5_000, 1, 400)
        yield
        housekeeping.cancel()
        await asyncio.wait([housekeeping], timeout=2)
        await service.redis.close()
        await asyncio.to_thread(service.process_pool.close)
        await asyncio.to_thread(service.queries.close)
        await asyncio.to_thread(server.threads.shutdown, cancel_futures=True)

    app = _App(openapi_url=None, lifespan=lifespan, redirect_slashes=False)
    app.state.server = server
    paths: dict[str, dict[str, Endpoint]] = {}
    for route in ROUTES:
        paths.setdefault(route.path, {})[route.method] = endpoint_of(route, server)
    for path, endpoints in paths.items():
        app.add_endpoints(path, endpoints)
    for kind in HANDLED:
        app.add_exception_handler(kind, answer_for)

    @cache
    def schema() -> dict[str, Any]:
        return openapi(ROUTES, [service.game(game_id) for game_id in service.settings.games])

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    add_docs(app, schema)
    add_pages(app, server)
    return app
