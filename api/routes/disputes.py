"""The docket, and a dispute from call to appeal."""

from functools import partial
from typing import Annotated

from fastapi import Response
from msgspec import Meta

from api.calls import Call
from api.lists import EXPORTS, listing
from api.problems import HEADERS
from api.routing import Routes
from domain.match.remedies import Position
from domain.match.rewinds import RewindPreview
from projections.docket import DisputeSummary, DocketQuery
from projections.pages import Page, Query
from projections.penalties import PenaltyQuery, PenaltyRecord
from service import desk, history
from service.cases import Case, case_of
from service.finding import Seeing
from service.reports import case_report
from service.service import signed_in

routes = Routes("disputes")


class RewindTarget(Query, kw_only=True):
    to: Annotated[Position | None, Meta(description="By default, the decision that led to the disputed event.")] = None


@routes("POST /v1/matches/{id}/disputes", status=201, retries="ledger")
async def call_judge(call: Call, id: str, body: desk.Call) -> desk.DisputeReply:
    """Dispute an event. A live match pauses."""
    return await desk.call_judge(call.service, call.who, id, body, call.retry)


@routes("GET /v1/disputes", returns=Page[DisputeSummary], also=EXPORTS)
async def list_disputes(call: Call, query: DocketQuery) -> Response:
    """The docket, newest first."""
    return await listing(call, partial(history.find_disputes, call.service, call.who), query, DisputeSummary)


@routes("GET /v1/disputes/{id}", cost=10)
async def get_case(call: Call, id: str, query: Seeing) -> Case:
    """The case: frames, explanation, verification, statements and rulings."""
    return await case_of(call.service, call.who, id, query.seen_as)


@routes("GET /v1/disputes/{id}/report", also=("text/plain",), cost=10)
async def get_report(call: Call, id: str, query: Seeing) -> Response:
    """The case as one readable report, redacted for you."""
    return Response(case_report(await case_of(call.service, call.who, id, query.seen_as)), 200, HEADERS, "text/plain")


@routes("POST /v1/disputes/{id}/statements", retries="ledger")
async def make_statement(call: Call, id: str, body: desk.Statement) -> desk.DisputeReply:
    """Give your side."""
    return await desk.state(call.service, call.who, id, body, call.retry)


@routes("POST /v1/disputes/{id}/claim", retries="ledger")
async def claim_dispute(call: Call, id: str) -> desk.DisputeReply:
    """Take the case. Everyone is told, and you see every card until you rule."""
    return await desk.claim(call.service, call.who, id, call.retry)


@routes("GET /v1/disputes/{id}/rewind-preview", cost=5)
async def preview_rewind(call: Call, id: str, query: RewindTarget) -> RewindPreview:
    """What a rewind would undo, and which hidden cards each seat has seen since."""
    return await desk.preview_rewind(call.service, call.who, id, query.to)


@routes("POST /v1/disputes/{id}/rulings", retries="ledger")
async def make_ruling(call: Call, id: str, body: desk.Ruling) -> desk.DisputeReply:
    """Rule on a dispute, or on its appeal."""
    return await desk.rule(call.service, call.who, id, body, call.retry)


@routes("POST /v1/disputes/{id}/appeal", retries="ledger")
async def appeal_ruling(call: Call, id: str, body: desk.Appeal) -> desk.DisputeReply:
    """Appeal the ruling to a head judge, once."""
    return await desk.appeal(call.service, call.who, id, body, call.retry)


@routes("GET /v1/penalties", returns=Page[PenaltyRecord], also=EXPORTS)
async def list_penalties(call: Call, query: PenaltyQuery) -> Response:
    """Penalties by player and tournament. Judges see everyone's, and players their own."""
    return await listing(call, partial(history.find_penalties, call.service, signed_in(call.who)), query, PenaltyRecord)
