"""The docket, and a dispute from call to appeal."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta

from api.calls import Call
from api.lists import EXPORTS, listing
from api.problems import HEADERS
from api.routing import MsgspecRoute, RouteOptions
from domain.match.judging.rewind_points import RewindPoints
from domain.match.judging.rewinds import RewindPreview
from domain.match.state.remedies import StatedPosition
from projections.docket import DisputeSummary, DocketQuery
from projections.paging import Page, Query
from projections.penalties import PenaltyQuery, PenaltyRecord
from replays.ruling_previews import Corrections, RulingPreview
from service.authorisation import require_role
from service.judging import desk, previews
from service.judging.case_reports import case_report
from service.judging.cases import Case, case_of
from service.study import history
from service.study.event_search import ViewQuery

router = APIRouter(tags=["disputes"], route_class=MsgspecRoute)


class RewindTarget(Query, kw_only=True):
    to: Annotated[
        StatedPosition | None, Meta(description="By default, the decision that led to the disputed event.")
    ] = None


@router.post("/v1/matches/{id}/disputes", status_code=201)
@RouteOptions(retries="ledger")
async def call_judge(call: Call, id: str, body: desk.Call) -> desk.DisputeReply:
    """Dispute an event. A live match pauses."""
    return await desk.call_judge(call.service, call.who, match_id=id, call=body, retry=call.retry)


@router.get("/v1/disputes", response_model=Page[DisputeSummary])
@RouteOptions(also=EXPORTS)
async def list_disputes(call: Call, query: DocketQuery) -> Response:
    """The docket, newest first."""
    return await listing(call, partial(history.find_disputes, call.service, call.who), query, DisputeSummary)


@router.get("/v1/disputes/{id}")
@RouteOptions(cost=10)
async def get_case(call: Call, id: str, query: ViewQuery) -> Case:
    """The case: frames, explanation, verification, statements and rulings."""
    return await case_of(call.service, call.who, id, query.seen_as)


@router.get("/v1/disputes/{id}/report")
@RouteOptions(also=("text/plain",), cost=10)
async def get_report(call: Call, id: str, query: ViewQuery) -> Response:
    """The case as one readable report, redacted for you."""
    return Response(case_report(await case_of(call.service, call.who, id, query.seen_as)), 200, HEADERS, "text/plain")


@router.post("/v1/disputes/{id}/statements")
@RouteOptions(retries="ledger")
async def make_statement(call: Call, id: str, body: desk.Statement) -> desk.DisputeReply:
    """Give your side."""
    return await desk.state(call.service, call.who, dispute=id, statement=body, retry=call.retry)


@router.post("/v1/disputes/{id}/evidence")
@RouteOptions(retries="ledger")
async def attach_evidence(call: Call, id: str, body: desk.Statement) -> desk.DisputeReply:
    """Add words or a table's link to a dispute that you hold as its judge. Both sides can read it."""
    return await desk.attach_evidence(call.service, call.who, dispute=id, evidence=body, retry=call.retry)


@router.post("/v1/disputes/{id}/claim")
@RouteOptions(retries="ledger")
async def claim_dispute(call: Call, id: str) -> desk.DisputeReply:
    """Take the case. Everyone is told, and you see every card until you rule."""
    return await desk.claim(call.service, call.who, id, call.retry)


@router.post("/v1/disputes/{id}/release")
@RouteOptions(retries="ledger")
async def release_dispute(call: Call, id: str) -> desk.DisputeReply:
    """Put a case that you hold back on the docket, for any judge."""
    return await desk.release(call.service, call.who, id, call.retry)


@router.post("/v1/disputes/{id}/referral")
@RouteOptions(retries="ledger")
async def refer_dispute(call: Call, id: str) -> desk.DisputeReply:
    """Leave a case to a head judge. You need not claim it first."""
    return await desk.release(call.service, call.who, id, call.retry, refer=True)


@router.get("/v1/disputes/{id}/rewind-points")
@RouteOptions(cost=5)
async def list_rewind_points(call: Call, id: str) -> RewindPoints:
    """The decisions to which the game can go back, and the start of the disputed action."""
    return await previews.list_rewind_points(call.service, call.who, id)


@router.get("/v1/disputes/{id}/rewind-preview")
@RouteOptions(cost=5)
async def preview_rewind(call: Call, id: str, query: RewindTarget) -> RewindPreview:
    """What a rewind would undo, and which hidden cards each seat has seen since."""
    return await previews.preview_rewind(call.service, call.who, id, query.to)


@router.post("/v1/disputes/{id}/corrections")
@RouteOptions(retries="none", cost=5)
async def list_corrections(call: Call, id: str, body: previews.Proposal) -> Corrections:
    """Every `adjust`, `move` and `set` that could follow these remedies in one ruling. It changes nothing."""
    return await previews.list_corrections(call.service, call.who, id, body)


@router.post("/v1/disputes/{id}/ruling-preview")
@RouteOptions(retries="none", cost=5)
async def preview_ruling(call: Call, id: str, body: previews.Proposal) -> RulingPreview:
    """What a ruling with these remedies would do, or its refusal. It changes nothing."""
    return await previews.preview_remedies(call.service, call.who, id, body)


@router.post("/v1/disputes/{id}/rulings")
@RouteOptions(retries="ledger")
async def make_ruling(call: Call, id: str, body: desk.Ruling) -> desk.DisputeReply:
    """Rule on a dispute, or on its appeal."""
    return await desk.rule(call.service, call.who, dispute=id, ruling=body, retry=call.retry)


@router.post("/v1/disputes/{id}/appeal")
@RouteOptions(retries="ledger")
async def appeal_ruling(call: Call, id: str, body: desk.Appeal) -> desk.DisputeReply:
    """Appeal the ruling to a head judge, once."""
    return await desk.appeal(call.service, call.who, dispute=id, asked=body, retry=call.retry)


@router.get("/v1/penalties", response_model=Page[PenaltyRecord])
@RouteOptions(also=EXPORTS)
async def list_penalties(call: Call, query: PenaltyQuery) -> Response:
    """Penalties by player and tournament. Judges see everyone's, and players their own."""
    return await listing(
        call, partial(history.find_penalties, call.service, require_role(call.who)), query, PenaltyRecord
    )
