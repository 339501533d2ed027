"""What only `judgecall demo` offers: a first page worth seeing, and its accounts without a password."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from api.calls import Call
from api.problems import HEADERS
from api.routes.people import session_for
from api.routing import MsgspecRoute, RouteOptions
from domain.match.core.errors import NotFound
from projections.docket import DocketQuery
from service.demo import HEAD_JUDGE, JUDGE, PLAYERS
from service.runtime.requests import Body
from service.study import history

DEMO_ACCOUNTS = {PLAYERS[0]: "Player 1", PLAYERS[1]: "Player 2", JUDGE: "Judge", HEAD_JUDGE: "Head judge"}

router = APIRouter(tags=["demo"], route_class=MsgspecRoute)


class Switch(Body, kw_only=True):
    name: str


@router.post("/demo/sessions")
@RouteOptions(retries="none", anonymous=True)
def switch_account(call: Call, body: Switch) -> Response:
    call.check_origin(required=True)
    account = call.service.ledger.accounts.named(body.name) if body.name in DEMO_ACCOUNTS else None
    if account is None:
        raise NotFound("this store has no such demo account; the demo makes them only in an empty store")
    return session_for(call, account)


async def opening(call: Call) -> Response | None:
    """A new visitor starts at a disputed moment. An appealed one comes first, as the demo's is open to all."""
    from_within = call.request.headers.get("referer", "").startswith(call.base_url)
    if not call.server.demo or call.who or from_within or not call.accepts("text/html"):
        return None
    for query in (DocketQuery(status="appealed", limit=1), DocketQuery(limit=1)):
        for dispute in (await history.find_disputes(call.service, None, query)).items:
            return RedirectResponse(f"/matches/{dispute.match}?at={dispute.position}", 302, HEADERS)
    return None
