"""Stepping through a match, and asking why."""

import asyncio

from fastapi import APIRouter

from api.calls import Call
from api.replaying import replayed
from api.routing import MsgspecRoute, RouteOptions
from domain.match.core.ids import EventPosition
from projections.paging import Page
from replays import why
from replays.frames import Frame, frame_at
from replays.log import EventView
from replays.what_if import WhatIf
from service.catalogue.games import CardQuery, find_cards
from service.judging import scenarios
from service.study import proof
from service.study.event_search import EventQuery, ViewQuery, find_events

router = APIRouter(tags=["replays"], route_class=MsgspecRoute)


@router.get("/v1/matches/{id}/events")
async def list_events(call: Call, id: str, query: EventQuery) -> Page[EventView]:
    """A match's events, as you may know them."""
    async with call.service.opened(call.who, id, query.seen_as) as access:
        return await asyncio.to_thread(find_events, access.log, query)


@router.get("/v1/matches/{id}/frames/{n}")
async def get_frame(call: Call, id: str, n: int, query: ViewQuery) -> Frame:
    """The board after event n."""
    return await replayed(call, id, query.seen_as, lambda log: frame_at(log, EventPosition(n)))


@router.get("/v1/matches/{id}/events/{n}/why")
async def explain_event(call: Call, id: str, n: int, query: ViewQuery) -> why.Why:
    """Why event n happened: its causes back to the command, with rules, cards and arithmetic."""
    return await replayed(call, id, query.seen_as, lambda log: why.why(log, EventPosition(n)))


@router.get("/v1/matches/{id}/frames/{n}/why-not")
async def explain_options(call: Call, id: str, n: int, query: ViewQuery) -> why.WhyNot:
    """What the deciding seat could do at position n, and the rule that blocked all else."""
    return await proof.ask_why_not(
        call.service, call.who, match_id=id, position=EventPosition(n), seen_as=query.seen_as
    )


@router.post("/v1/matches/{id}/what-if")
@RouteOptions(retries="none", anonymous=True, cost=20)
async def what_if(call: Call, id: str, body: proof.OtherReadings) -> WhatIf:
    """Repeat the match under other options, up to the first difference. Nothing is changed."""
    return await proof.ask_what_if(call.service, call.who, id, body)


@router.get("/v1/matches/{id}/frames/{n}/scenario")
async def export_position(call: Call, id: str, n: int) -> scenarios.WrittenScenario:
    """A position with nothing left to resolve, written as a scenario."""
    async with call.service.opened(call.who, id) as access:
        return await asyncio.to_thread(scenarios.as_scenario, call.service, access, EventPosition(n))


@router.get("/v1/matches/{id}/cards")
async def list_pinned_cards(call: Call, id: str, query: CardQuery) -> Page[why.CardText]:
    """The card set as the match pinned it."""
    async with call.service.opened(call.who, id) as access:
        cards = access.record.match.cards
    return await call.in_thread(find_cards, cards, query)


@router.post("/v1/scenarios")
@RouteOptions(upload="text", most_body=scenarios.MOST_SCENARIO, anonymous=True, cost=20)
async def submit_scenario(call: Call, body: scenarios.Submission) -> scenarios.Submitted:
    """Play out a scenario, and optionally store it as a match.

    The answer is 200 whether or not it passes: `failure` gives the first illegal step, its rule and what was legal.
    """
    return await scenarios.submit(call.service, call.who, body, call.retry)
