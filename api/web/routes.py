"""The pages' addresses. A page about one thing looks it up first, so that a wrong address is a real 404."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import Response
from fastapi.responses import RedirectResponse

from api.calls import Call
from api.problems import HEADERS
from api.web import demo
from api.web.rendering import render
from domain.match.core.errors import NotFound
from domain.match.judging.disputes import dispute_of
from service.authorisation import require_role
from service.judging.desk import split_id
from service.runtime.service import MatchAccess
from service.tournaments.organising import tournament_view

Page = Callable[[Call], Awaitable[Response]]


def _plain(template: str) -> Page:
    async def page(call: Call) -> Response:
        return render(call, template)

    return page


def _id(call: Call) -> str:
    return str(call.request.path_params["id"])


def _about(access: MatchAccess, match_id: str) -> dict[str, Any]:
    """`match_id` is the one that it was opened by, which for a link is not the record's."""
    return {"match_id": match_id, "game": access.record.match.game, "seats": access.log.names}


async def home(call: Call) -> Response:
    return await demo.opening(call) or render(call, "home.html")


async def match(call: Call) -> Response:
    async with call.service.opened(call.who, _id(call)) as access:
        return render(call, "match.html", **_about(access, _id(call)))


async def what_if(call: Call) -> Response:
    async with call.service.opened(call.who, _id(call)) as access:
        return render(call, "what-if.html", **_about(access, _id(call)))


async def case(call: Call) -> Response:
    match_id, number = split_id(_id(call))
    async with call.service.opened(call.who, match_id) as access:
        dispute_of(access.record.match, number)
        return render(call, "case.html", dispute_id=_id(call), number=number, **_about(access, match_id))


async def player(call: Call) -> Response:
    return render(call, "player.html", player=await asyncio.to_thread(call.service.ledger.accounts.get, _id(call)))


async def tournament(call: Call) -> Response:
    view = await tournament_view(call.service, call.who, _id(call))
    return render(call, "event.html" if view.terms else "tournament.html", tournament=view)


async def display(call: Call) -> Response:
    view = await tournament_view(call.service, call.who, _id(call))
    if view.organiser is None:
        raise NotFound("nobody has set this tournament up, so it has no page for a projector")
    return render(call, "display.html", tournament=view)


async def rulebook(call: Call) -> Response:
    return render(call, "rulebook.html", game=call.service.game(_id(call)))


async def account(call: Call) -> Response:
    return render(call, "account.html") if call.who else RedirectResponse("/sign-in?next=/account", 302, HEADERS)


async def accounts(call: Call) -> Response:
    if call.who is None:
        return RedirectResponse("/sign-in?next=/accounts", 302, HEADERS)
    require_role(call.who, "admin")
    return render(call, "accounts.html")


async def nowhere(_: Call) -> Response:
    raise NotFound("there is no page at this address")


PAGES: dict[str, Page] = {
    "/": home,
    "/play": _plain("play.html"),
    "/matches": _plain("history.html"),
    "/matches/{id}": match,
    "/matches/{id}/what-if": what_if,
    "/leaderboards": _plain("leaderboards.html"),
    "/stats": _plain("stats.html"),
    "/players/{id}": player,
    "/tournaments": _plain("tournaments.html"),
    "/tournaments/{id}": tournament,
    "/tournaments/{id}/display": display,
    "/ask": _plain("ask.html"),
    "/table": _plain("table.html"),
    "/rules": _plain("rules.html"),
    "/rules/{id}": rulebook,
    "/disputes": _plain("docket.html"),
    "/disputes/{id}": case,
    "/penalties": _plain("penalties.html"),
    "/scenarios": _plain("scenarios.html"),
    "/verify": _plain("verify.html"),
    "/sign-in": _plain("sign-in.html"),
    "/account": account,
    "/accounts": accounts,
}
