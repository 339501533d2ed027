"""Errors, as RFC 9457 problem documents."""

import logging
from collections.abc import Mapping
from http import HTTPStatus

import msgspec
from fastapi import Request, Response
from fastapi.routing import iter_route_contexts
from msgspec import Struct
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from starlette.exceptions import HTTPException

from domain.match.core.citations import split
from domain.match.core.errors import Conflict, Forbidden, NotFound, Problem, Problems, Refusal
from ledger.errors import Throttled, TooLarge, TooSlow, Unauthenticated, Unavailable

MEDIA_TYPE = "application/problem+json"
HEADERS = {"cache-control": "no-store", "x-content-type-options": "nosniff"}

STATUSES: dict[type[Refusal], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    TooSlow: 408,
    Conflict: 409,
    TooLarge: 413,
    Throttled: 429,
    Unavailable: 503,
}
# PostgreSQL reports some faults of its own as internal errors, such as a half-written page on a full disk.
_DATABASE_FAULTS = (OperationalError, InterfaceError, InternalError, PoolTimeout)
_ADVICE = {
    401: {"www-authenticate": "Bearer"},
    408: {"connection": "close"},
    429: {"retry-after": "1"},
    503: {"retry-after": "1"},
}

logger = logging.getLogger("judgecall")


class ProblemDocument(Struct, omit_defaults=True):
    """`rule` is the clause behind a refusal, and `rule_number` the rulebook's exact number.

    `problems` lists each fault of a deck or a file.
    """

    type: str
    title: str
    status: int
    detail: str
    rule: str | None = None
    problems: list[Problem] = []
    rule_number: str | None = None


def problem(
    status: int,
    detail: str,
    rule: str | None = None,
    problems: list[Problem] | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    # A message may quote the caller's bytes, which need not be valid text.
    detail = detail.encode(errors="replace").decode()
    clause, number = split(rule or "")
    title = HTTPStatus(status).phrase
    document = ProblemDocument(
        type="about:blank",
        title=title,
        status=status,
        detail=detail,
        rule=clause or None,
        problems=problems or [],
        rule_number=number or None,
    )
    return Response(
        msgspec.json.encode(document), status, {**HEADERS, **_ADVICE.get(status, {}), **(headers or {})}, MEDIA_TYPE
    )


def _allowed_methods(request: Request) -> dict[str, str]:
    """FastAPI names only the methods of the first route that has the path."""
    path = getattr(request.scope.get("route"), "path", None)
    routes = [route for route in iter_route_contexts(request.app.routes) if route.path == path]
    methods = {method for route in routes for method in route.methods or ()}
    return {"allow": ", ".join(sorted(methods))} if methods else {}


async def answer_for(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        problems = error.problems if isinstance(error, Problems) else None
        status = next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 422)
        return problem(status, error.reason, error.citation, problems)
    if isinstance(error, HTTPException):
        details = {404: "there is no such route; /docs lists them", 405: f"this route does not take {request.method}"}
        headers = _allowed_methods(request) if error.status_code == 405 else None
        return problem(
            error.status_code, details.get(error.status_code, error.detail), headers=headers or error.headers
        )
    if isinstance(error, _DATABASE_FAULTS):
        logger.error("the database cannot be reached: %s", type(error).__name__)
        return problem(503, "the database cannot be reached just now; try again")
    return problem(500, "the service failed; a write can safely be sent again with its Idempotency-Key")


HANDLED: tuple[type[Exception], ...] = (
    Refusal,
    HTTPException,
    *_DATABASE_FAULTS,
    Exception,
)
