"""Adds the pages and their files to the application."""

from collections.abc import Awaitable, Callable

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.types import Scope

from api.calls import Call, Server, call_of
from api.problems import HANDLED, ProblemDocument, answer_for
from api.web import demo
from api.web.rendering import error_page
from api.web.routes import PAGES, Page, nowhere


class _Files(StaticFiles):
    """Modules import each other by plain names, so a browser must ask whether its copy is still current."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update({"cache-control": "no-cache", "x-content-type-options": "nosniff"})
        return response


async def _show(page: Page, call: Call) -> Response:
    try:
        call.who = await call.identify()
        call.server.throttle.spend(call.caller, 1)
        if any("\0" in value or len(value) > 400 for value in call.request.path_params.values()):
            return await nowhere(call)
        return await page(call)
    except tuple(kind for kind in HANDLED if kind is not Exception) as error:
        problem = msgspec.json.decode((await answer_for(call.request, error)).body, type=ProblemDocument)
        return error_page(call, problem.status, problem.detail)


def _endpoint(page: Page) -> Callable[..., Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return await _show(page, call_of(request))

    return endpoint


def add_pages(app: FastAPI, server: Server) -> None:
    for path, page in PAGES.items():
        app.add_api_route(path, _endpoint(page), methods=["GET", "HEAD"])
    if server.demo:
        app.include_router(demo.router)
    app.mount("/static", _Files(packages=[("api.web", "static")]))

    async def lost(request: Request, error: Exception) -> Response:
        """A person gets a page where a program gets a problem document."""
        browsing = "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/v1/")
        if browsing and isinstance(error, HTTPException) and error.status_code == 404:
            return await _show(nowhere, call_of(request))
        return await answer_for(request, error)

    app.add_exception_handler(HTTPException, lost)
