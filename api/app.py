"""Builds the application."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from fastapi import FastAPI, Request, Response

from api.calls import Server
from api.docs import add_docs
from api.problems import HANDLED, answer_for
from api.routes import ROUTES
from api.routing import endpoint_of
from api.schema import openapi
from api.throttle import Throttle
from api.web.pages import add_pages
from service.service import Service
from service.watching import Watchers, keep_running

Endpoint = Callable[[Request], Awaitable[Response]]


def _by_method(endpoints: dict[str, Endpoint]) -> Endpoint:
    """One route for each path, so that a 405 lists all of the path's methods."""

    async def dispatch(request: Request) -> Response:
        return await endpoints["GET" if request.method == "HEAD" else request.method](request)

    return dispatch


def create_app(service: Service, *, demo: bool = False) -> FastAPI:
    server = Server(service, Watchers(), Throttle(service.settings.rate_limit), demo)
    service.ledger.matches.listeners.append(server.watchers.wake)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        housekeeping = asyncio.create_task(keep_running(service, server.watchers))
        # What start-up built lives for ever; left in the collector's care it lengthens every pause.
        gc.collect()
        gc.freeze()
        yield
        housekeeping.cancel()

    app = FastAPI(openapi_url=None, lifespan=lifespan, redirect_slashes=False)
    app.state.server = server
    paths: dict[str, dict[str, Endpoint]] = {}
    for route in ROUTES:
        paths.setdefault(route.path, {})[route.method] = endpoint_of(route, server)
    for path, endpoints in paths.items():
        app.add_route(path, _by_method(endpoints), list(endpoints))
    for kind in HANDLED:
        app.add_exception_handler(kind, answer_for)

    @cache
    def schema() -> dict[str, Any]:
        return openapi(ROUTES, [service.game(game_id) for game_id in service.settings.games])

    add_docs(app, schema)
    add_pages(app, server)
    return app
