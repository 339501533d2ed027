"""Builds the application."""

import asyncio
import gc
import mimetypes
import signal
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from types import FrameType
from typing import Any

from fastapi import FastAPI

from api.calls import Server
from api.connections import most_streams
from api.docs import add_docs
from api.middleware import middleware_for
from api.problems import HANDLED, answer_for
from api.routes import ROUTES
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

    app = FastAPI(
        openapi_url=None, lifespan=lifespan, redirect_slashes=False, middleware=middleware_for(service.settings)
    )
    app.state.server = server
    # `include_router` would match each request twice, and build every route again for each application.
    app.router.routes += ROUTES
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
