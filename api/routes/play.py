"""Playing a match, and following it live."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Response
from msgspec import Meta

from api.calls import Call
from api.event_streams import EVENT_STREAM, event_stream, last_event_id, message
from api.routing import MsgspecRoute, RouteOptions
from domain.match.core.errors import Conflict
from projections.paging import Place
from replays.log import EventView
from service.play import matches
from service.play.streams import QUIET_SECONDS, Pending, follow
from service.study.event_search import ViewQuery

router = APIRouter(tags=["play"], route_class=MsgspecRoute)


class Following(ViewQuery, kw_only=True):
    after: Place = 0
    heartbeat: Annotated[
        Annotated[int, Meta(ge=1, le=15)] | None,
        Meta(description="Send a `heartbeat` message after this many seconds of silence."),
    ] = None


@router.post("/v1/matches/{id}/commands")
@RouteOptions(retries="ledger")
async def send_command(call: Call, id: str, body: matches.MatchCommand) -> matches.Reply:
    """Choose, concede, set auto-pass, or cancel a match that has not started."""
    return await matches.command(call.service, call.who, match_id=id, asked=body, retry=call.retry)


@router.get("/v1/matches/{id}")
async def get_match(call: Call, id: str, query: ViewQuery) -> matches.MatchView:
    """Your view of a match."""
    async with call.service.opened(call.who, id, query.seen_as) as access:
        return matches.match_view(call.service, access)


@router.post("/v1/matches", status_code=201)
@RouteOptions(retries="ledger")
async def create_match(call: Call, body: matches.NewMatch) -> matches.Created:
    """Create a match."""
    return await matches.create_match(call.service, call.who, body, call.retry)


@router.get("/v1/matches/{id}/invitation")
async def get_invitation(call: Call, id: str) -> matches.Invitation:
    """The terms of a match in which you may sit, or the reason that you may not."""
    return await matches.invitation(call.service, call.who, id)


@router.post("/v1/matches/{id}/seats", status_code=201)
@RouteOptions(retries="ledger")
async def take_seat(call: Call, id: str, body: matches.Joining) -> matches.Seated:
    """Take a seat, or seat a bot. The last seat starts the match."""
    return await matches.join(call.service, call.who, match_id=id, joining=body, retry=call.retry)


def _messages(events: list[EventView], pending: Pending | None) -> bytes:
    messages = [message(event.position, event) for event in events]
    if pending:
        messages.append(b"event: decision\ndata: %b\n\n" % msgspec.json.encode(pending))
    return b"".join(messages)


@router.get("/v1/matches/{id}/stream")
@RouteOptions(also=(EVENT_STREAM,))
async def stream_match(call: Call, id: str, query: Following) -> Response:
    """Follow a match as server-sent events.

    Each event is a message whose id is its position. Once caught up, a `decision` message gives the status and the
    pending decision. Resume with `Last-Event-ID` or `after`. The stream ends when the match is over.
    """
    last = last_event_id(call.request, "an event's position")
    after = query.after if last is None else last
    batches = follow(
        call.service,
        call.server.watchers,
        who=call.identify,
        match_id=id,
        seen_as=query.seen_as,
        after=after,
        address=call.address,
        heartbeat=query.heartbeat or QUIET_SECONDS,
    )
    # A comment keeps proxies from closing the stream, but an `EventSource` shows it to no script.
    sign_of_life = b"event: heartbeat\ndata: {}\n\n" if query.heartbeat else b": alive\n\n"
    first = await anext(batches, None) or ([], None)
    if (pending := first[1]) and pending.position < after:
        await batches.aclose()
        raise Conflict(f"the match is at position {pending.position}, so a stream cannot resume after {after}")
    return event_stream(_messages(*first), batches, lambda batch: _messages(*batch) or sign_of_life)
