"""The route class that lets FastAPI's routes take and give msgspec types.

A handler takes `call`, its path's parameters, and optionally `query` and `body`. Any other parameter is FastAPI's to
fill, as with `Depends`. Its annotations are its schema, and its docstring is its documentation. A plain `def` runs in
a thread. A body that is annotated `Upload[...]` is saved to a file and left undecoded.
"""

import inspect
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin, get_type_hints
from urllib.parse import unquote

from fastapi import Depends, Request, Response
from fastapi.datastructures import DefaultPlaceholder
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from starlette.routing import Match
from starlette.types import Scope

from api.bodies import Body
from api.calls import Call, call_of, json_response
from api.decoding import Upload, read_json, read_upload
from api.idempotency import answer_once, retry_of
from api.queries import read_query
from domain.match.core.errors import Illegal, NotFound
from domain.match.core.names import quoted
from projections.paging import Query
from service.authorisation import require_role

F = TypeVar("F", bound=Callable[..., Any])

MOST_BODY = 128 * 1024
# Stands for an escaped slash while a path is matched. No decoded path holds a lone surrogate.
_SLASH = "\ud800"


@dataclass(frozen=True, kw_only=True)
class RouteOptions:
    """What FastAPI's decorators have no word for. It is a decorator too, and goes beneath the router's."""

    # Media types on offer beside JSON.
    also: tuple[str, ...] = ()
    # The body's field that holds a file, which may then be sent bare.
    upload: str | None = None
    most_body: int = MOST_BODY
    # What stands for a body that is left out, where one may be.
    when_empty: bytes = b""
    # Who honours an Idempotency-Key: `api.idempotency` by keeping the reply, the ledger, or nobody.
    retries: Literal["reply", "ledger", "none"] = "reply"
    # Whether a caller may write without signing in.
    anonymous: bool = False
    # Against the rate limit, in ordinary requests.
    cost: int = 1

    def __call__(self, handler: F) -> F:
        if vars(handler).setdefault("route_options", self) is not self:
            raise TypeError(f"{handler.__name__} takes one RouteOptions, beneath the router's decorator")
        return handler


async def admit(request: Request) -> Call:
    """The dependency of every route: it authenticates the caller, and charges the rate limit even if that fails.

    It reads the token and the cookie itself, since solving each further dependency costs as much as a play.
    """
    route: MsgspecRoute = request.scope["route"]
    call = request.scope["call"] = call_of(request)
    try:
        call.who = await call.identify()
    finally:
        await call.server.throttle.spend_everywhere(call.caller, route.options.cost)
    if route.needs_account:
        require_role(call.who)
    return call


def _path_value(name: str, text: str, kind: Any) -> Any:
    if "\0" in text or len(text) > 400:
        raise NotFound(f"there is nothing with that {name}")
    if kind is not int:
        return text
    if not (text.isascii() and text.isdecimal() and len(text) < 16):
        raise Illegal(f"{name!r} in the path must be a whole number, not {quoted(text)}")
    return int(text)


async def _headers_of(response: StreamingResponse) -> Response:
    """The answer to HEAD. The body's generator is started before it is closed, so that its clean-up runs."""
    if isinstance(chunks := response.body_iterator, AsyncGenerator):
        async with aclosing(chunks):
            await anext(chunks, None)
    return StreamingResponse([], response.status_code, response.headers)


class MsgspecRoute(APIRoute):
    """`response_model` is needed only where the handler builds its own `Response` of JSON."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **details: Any) -> None:
        hints = get_type_hints(endpoint, include_extras=True)
        [self.method] = details["methods"]
        self.handler = endpoint
        self.is_async = inspect.iscoroutinefunction(endpoint)
        self.options: RouteOptions = vars(endpoint).setdefault("route_options", RouteOptions())
        self.writes: bool = self.method != "GET"
        self.needs_account = self.writes and not self.options.anonymous
        self.status: int = details["status_code"] or 200
        self.path_types = {name: kind for name, kind in hints.items() if f"{{{name}}}" in path}
        self.query_type = hints.get("query")
        self.saves_body = get_origin(hints.get("body")) is Upload
        self.body_type: Any = get_args(hints["body"])[0] if self.saves_body else hints.get("body")
        self.answer_type: Any = details["response_model"]
        if isinstance(self.answer_type, DefaultPlaceholder):
            self.answer_type = None if hints["return"] in (Response, type(None)) else hints["return"]
        summary, _, description = (inspect.getdoc(endpoint) or "").partition("\n")
        details.update(
            methods=[self.method] if self.writes else ["GET", "HEAD"],
            response_model=None,
            name=details["name"] or endpoint.__name__,
            operation_id=details["operation_id"] or endpoint.__name__,
            summary=details["summary"] or summary,
            description=details["description"] or description.strip(),
        )
        super().__init__(path, self._endpoint(hints), **details)

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        """`%2F` ends no segment of a path, since an account's name may hold a slash."""
        raw = scope.get("raw_path") or b""
        if b"%2f" not in raw.lower():
            return super().matches(scope)
        path = "/".join(unquote(segment).replace("/", _SLASH) for segment in raw.split(b"/"))
        match, found = super().matches({**scope, "path": path})
        if match is not Match.NONE:
            found["path_params"] = {name: value.replace(_SLASH, "/") for name, value in found["path_params"].items()}
        return match, found

    def _endpoint(self, hints: dict[str, Any]) -> Callable[..., Awaitable[Response]]:
        """The handler as FastAPI sees it: without the parameters that msgspec decodes."""

        async def endpoint(call: Call, **injected: Any) -> Response:
            return await self._answer(call, injected)

        hints = hints | {"call": Annotated[Call, Depends(admit)]}
        parameters = [
            parameter.replace(annotation=hints[name], kind=parameter.KEYWORD_ONLY)
            for name, parameter in inspect.signature(self.handler).parameters.items()
            if name not in ("query", "body", *self.path_types)
        ]
        vars(endpoint)["__signature__"] = inspect.Signature(parameters)
        return endpoint

    async def _answer(self, call: Call, injected: dict[str, Any]) -> Response:
        with Body(call.server.bodies, call.request, call.caller, self.options.most_body) as body:
            arguments = await self._decode(call, body) | injected
            if self.writes and self.options.retries != "none":
                call.retry = retry_of(call, arguments.get("body"))
            if call.retry and self.options.retries == "reply":
                run = partial(self._run_handler, call, arguments)
                return await answer_once(call.service.ledger, call.retry, self.status, run)
            response = await self._run_handler(call, arguments)
        if call.request.method == "HEAD" and isinstance(response, StreamingResponse):
            return await _headers_of(response)
        return response

    async def _decode(self, call: Call, body: Body) -> dict[str, Any]:
        request = call.request
        arguments = {name: _path_value(name, request.path_params[name], kind) for name, kind in self.path_types.items()}
        parameters = request.query_params.multi_items() if request.scope["query_string"] else []
        if field := self.options.upload:
            if self.saves_body:
                path, digest = await body.save()
                arguments["body"] = Upload(
                    path=path, digest=digest, parameters=parameters, kind=self.body_type, field=field
                )
            else:
                arguments["body"] = await call.in_thread(
                    read_upload, await body.read(), parameters, self.body_type, field
                )
            return arguments
        if self.query_type is not None:
            arguments["query"] = read_query(parameters, self.query_type)
        elif parameters:
            read_query(parameters, Query)
        if self.body_type is not None:
            arguments["body"] = read_json(await body.read() or self.options.when_empty, self.body_type)
        elif self.writes and (data := await body.read()).strip():
            read_json(data, Query)
        return arguments

    async def _run_handler(self, call: Call, arguments: dict[str, Any]) -> Response:
        if self.is_async:
            answer = await self.handler(call, **arguments)
        else:
            answer = await call.in_thread(self.handler, call, **arguments)
        return answer if isinstance(answer, Response) else json_response(answer, self.status)
