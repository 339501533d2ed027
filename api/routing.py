"""Declares routes from typed functions, and does what every request needs.

A handler takes `call`, its path's parameters, and optionally `query` and `body`. Its annotations
are its schema, and its docstring is its documentation. A plain `def` runs in a thread. A body that is
annotated `Upload[...]` is saved to a file and left undecoded.
"""

import inspect
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from api.bodies import Body
from api.calls import Call, Server, json_response
from api.decoding import Upload, read_json, read_upload
from api.idempotency import answer_once, retry_of
from api.problems import answer_for
from api.queries import read_query
from api.telemetry import logger, observe
from domain.match.core.errors import Illegal, NotFound
from domain.match.core.names import quoted
from projections.paging import Query
from service.authorisation import require_role

F = TypeVar("F", bound=Callable[..., Any])

MOST_BODY = 128 * 1024


@dataclass(frozen=True)
class Route:
    """`retries` says who honours an Idempotency-Key: `api.idempotency` by keeping the reply, the ledger, or nobody."""

    method: str
    path: str
    handler: Callable[..., Any]
    tag: str
    status: int = 200
    # The JSON that it answers with, if its annotation is `Response`; and other media types on offer.
    returns: Any = None
    also: tuple[str, ...] = ()
    # The body's field that holds a file, which may then be sent bare.
    upload: str | None = None
    most_body: int = MOST_BODY
    retries: Literal["reply", "ledger", "none"] = "reply"
    anonymous: bool = False
    cost: int = 1

    @cached_property
    def hints(self) -> dict[str, Any]:
        return get_type_hints(self.handler, include_extras=True)

    @cached_property
    def saves_body(self) -> bool:
        return get_origin(self.hints.get("body")) is Upload

    @cached_property
    def body(self) -> Any:
        """The type of its body, if it takes one."""
        return get_args(self.hints["body"])[0] if self.saves_body else self.hints.get("body")

    @cached_property
    def path_parameters(self) -> dict[str, Any]:
        return {name: kind for name, kind in self.hints.items() if f"{{{name}}}" in self.path}

    @cached_property
    def is_async(self) -> bool:
        return inspect.iscoroutinefunction(self.handler)

    @property
    def writes(self) -> bool:
        return self.method != "GET"


@dataclass
class Routes:
    tag: str
    routes: list[Route] = field(default_factory=list)

    def __call__(self, method_and_path: str, **details: Any) -> Callable[[F], F]:
        def declare(handler: F) -> F:
            method, path = method_and_path.split()
            self.routes.append(Route(method, path, handler, self.tag, **details))
            return handler

        return declare


def _path_value(name: str, text: str, kind: Any) -> Any:
    if "\0" in text or len(text) > 400:
        raise NotFound(f"there is nothing with that {name}")
    if kind is not int:
        return text
    if not (text.isascii() and text.isdecimal() and len(text) < 16):
        raise Illegal(f"{name!r} in the path must be a whole number, not {quoted(text)}")
    return int(text)


async def _arguments(route: Route, call: Call, body: Body) -> dict[str, Any]:
    request = call.request
    arguments = {
        name: _path_value(name, request.path_params[name], kind) for name, kind in route.path_parameters.items()
    }
    if route.upload:
        parameters = request.query_params.multi_items()
        if route.saves_body:
            path, digest = await body.save()
            arguments["body"] = Upload(
                path=path, digest=digest, parameters=parameters, kind=route.body, field=route.upload
            )
        else:
            arguments["body"] = await call.in_thread(
                read_upload, await body.read(), parameters, route.body, route.upload
            )
        return arguments
    if "query" in route.hints:
        arguments["query"] = read_query(request.query_params.multi_items(), route.hints["query"])
    elif request.scope["query_string"]:
        read_query(request.query_params.multi_items(), Query)
    if route.body is not None:
        arguments["body"] = read_json(await body.read(), route.body)
    elif route.writes and (data := await body.read()).strip():
        read_json(data, Query)
    return arguments


async def _handled(route: Route, call: Call, arguments: dict[str, Any]) -> Response:
    answer = await (
        route.handler(call, **arguments) if route.is_async else call.in_thread(route.handler, call, **arguments)
    )
    return answer if isinstance(answer, Response) else json_response(answer, route.status)


async def _headers_of(response: StreamingResponse) -> Response:
    """The answer to HEAD. The body's generator is started before it is closed, so that its clean-up runs."""
    if isinstance(chunks := response.body_iterator, AsyncGenerator):
        async with aclosing(chunks):
            await anext(chunks, None)
    return StreamingResponse([], response.status_code, response.headers)


async def _answer(route: Route, call: Call) -> Response:
    try:
        call.who = await call.identify()
    finally:
        await call.server.throttle.spend_everywhere(call.caller, route.cost)
    if route.writes and not route.anonymous:
        require_role(call.who)
    with Body(call.server.bodies, call.request, call.caller, route.most_body) as body:
        arguments = await _arguments(route, call, body)
        if route.writes and route.retries != "none":
            call.retry = retry_of(call, arguments.get("body"))
        if call.retry and route.retries == "reply":
            handle = partial(_handled, route, call, arguments)
            return await answer_once(call.service.ledger, call.retry, route.status, handle)
        response = await _handled(route, call, arguments)
    if call.request.method == "HEAD" and isinstance(response, StreamingResponse):
        return await _headers_of(response)
    return response


def endpoint_of(route: Route, server: Server) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        call, started = Call(server, request), time.perf_counter()
        try:
            response = await _answer(route, call)
        except Exception as error:
            response = await answer_for(request, error)
            if response.status_code == 500:
                logger.exception("a request failed", extra={"route": route.path})
        named = (
            request.path_params.get("id", "")[:80] if route.path.startswith(("/v1/matches", "/v1/disputes")) else None
        )
        observe(
            route.method,
            route=route.path,
            status=response.status_code,
            seconds=time.perf_counter() - started,
            account=call.who.id if call.who else None,
            match=named,
        )
        return response

    return endpoint
