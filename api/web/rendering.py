"""Turns a template into a page, under a policy that runs only our own files."""

from http import HTTPStatus
from typing import Any

import msgspec
from fastapi import Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from api.calls import Call
from api.problems import HEADERS
from api.web.demo import DEMO_ACCOUNTS
from formats.options import of_today

POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "form-action 'self'",
        "base-uri 'none'",
        "frame-ancestors 'none'",
        # The browser itself then refuses to make markup of a string.
        "require-trusted-types-for 'script'",
    )
)
# Under "no-referrer" a browser would leave out the Origin that our writes are checked by.
_HEADERS = {**HEADERS, "content-security-policy": POLICY, "referrer-policy": "same-origin"}

_templates = Environment(
    loader=PackageLoader("api.web"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def render(call: Call, template: str, status: int = 200, **values: Any) -> Response:
    settings = call.service.settings
    offered = map(call.service.game, settings.games)
    games = [{"id": game.id, "name": game.name, "dated": bool(of_today(game))} for game in offered]
    page = _templates.get_template(template).render(
        me=call.who,
        games=games,
        session={"me": msgspec.to_builtins(call.who), "games": games},
        demo_accounts=DEMO_ACCOUNTS if call.server.demo else {},
        open_signup=settings.open_signup,
        path=call.request.url.path,
        **values,
    )
    return HTMLResponse(page.encode(errors="replace"), status, _HEADERS)


def error_page(call: Call, status: int, detail: str) -> Response:
    return render(call, "error.html", status, code=status, phrase=HTTPStatus(status).phrase, detail=detail)
