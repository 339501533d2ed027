"""Studying a finished match: branches, notes, links and its review."""

from fastapi import APIRouter

from api.calls import Call
from api.routing import MsgspecRoute, RouteOptions
from projections.branches import Variation
from projections.paging import Page
from service.study import branches, notes, reviewing
from service.study.event_search import ViewQuery

router = APIRouter(tags=["study"], route_class=MsgspecRoute)


@router.post("/v1/matches/{id}/branches", status_code=201)
@RouteOptions(retries="ledger", cost=10)
async def start_branch(call: Call, id: str, body: branches.NewBranch) -> branches.BranchMade:
    """Play on from a decision. The branch is a match of your own, in which you decide for each seat that has no bot."""
    return await branches.start_branch(call.service, call.who, match_id=id, new=body, retry=call.retry)


@router.get("/v1/matches/{id}/branches")
async def list_branches(call: Call, id: str) -> Page[Variation]:
    """Your branches of a match."""
    return Page(await branches.branches_of(call.service, call.who, id))


@router.get("/v1/matches/{id}/notes")
async def list_notes(call: Call, id: str) -> notes.Notes:
    """Your notes on a match or, through a link, its owner's."""
    return await notes.notes_on(call.service, call.who, id)


@router.post("/v1/matches/{id}/notes", status_code=201)
async def add_note(call: Call, id: str, body: notes.NewNote) -> notes.Note:
    """Add a note or a mark to an event. It is private until you share the match."""
    return await notes.add_note(call.service, call.who, id, body)


@router.delete("/v1/matches/{id}/notes/{note}", status_code=204)
async def remove_note(call: Call, id: str, note: str) -> None:
    """Erase a note."""
    await notes.remove_note(call.service, call.who, id, note)


@router.post("/v1/matches/{id}/shares", status_code=201)
@RouteOptions(retries="none")
async def share_match(call: Call, id: str, body: notes.NewShare) -> notes.Share:
    """Make a link that shows the match as your seat knew it, with your notes.

    The last part of the `url` is a match's id, which serves every route that reads one and needs no account.
    """
    return await notes.share_match(call.service, call.who, match_id=id, new=body, base_url=call.base_url)


@router.get("/v1/matches/{id}/shares")
async def list_shares(call: Call, id: str) -> Page[notes.Share]:
    """Your links to a match."""
    return Page(await notes.shares_of(call.service, call.who, id))


@router.delete("/v1/matches/{id}/shares/{share}", status_code=204)
def revoke_share(call: Call, id: str, share: str) -> None:
    """Revoke a link."""
    notes.revoke_share(call.service, call.who, share)


@router.post("/v1/matches/{id}/review", status_code=202)
@RouteOptions(retries="none", cost=10)
async def ask_for_review(call: Call, id: str) -> reviewing.ReviewView:
    """Ask for a finished match's review. It is worked out once, and kept."""
    return await reviewing.ask_for_review(call.service, call.who, id)


@router.get("/v1/matches/{id}/review")
async def get_review(call: Call, id: str, query: ViewQuery) -> reviewing.ReviewView:
    """The review's progress and then its win chances and turning points, as you may know them."""
    return await reviewing.review_of(call.service, call.who, id, query.seen_as)
