"""Tournaments."""

from fastapi import APIRouter, Response

from api.calls import Call
from api.lists import EXPORTS, listing
from api.routing import MsgspecRoute, RouteOptions
from formats.text import MOST_BYTES
from ledger.matches.tournaments import Tournament
from projections.paging import Page, Paging, Text, key_in, page_of, slice_of
from projections.standings import Standing
from service.play.matches import Created
from service.runtime.requests import ShortListPaging
from service.tournaments import organising, paper_results

router = APIRouter(tags=["tournaments"], route_class=MsgspecRoute)


@router.get("/v1/tournaments")
def list_tournaments(call: Call, query: Paging) -> Page[Tournament]:
    """The tournaments that have been set up."""
    found = call.service.ledger.tournaments.page(key_in(query.cursor, Text) or "", query.limit + 1)
    return page_of(found, query.limit, lambda tournament: tournament.id, list)


@router.post("/v1/tournaments", status_code=201)
async def create_tournament(call: Call, body: organising.NewTournament) -> organising.TournamentView:
    """Set up a tournament. For judges, who may name anyone as its organiser."""
    return await organising.create_tournament(call.service, call.who, body)


@router.get("/v1/tournaments/{id}")
async def get_tournament(call: Call, id: str) -> organising.TournamentView:
    """A tournament and its roster."""
    return await organising.tournament_view(call.service, call.who, id)


@router.post("/v1/tournaments/{id}/roster")
@RouteOptions(upload="csv", most_body=MOST_BYTES, cost=20)
def load_roster(call: Call, id: str, body: organising.Roster) -> Page[organising.Entrant]:
    """Add players from a spreadsheet, and get their sign-in links. For the organiser."""
    return Page(organising.load_roster(call.service, call.who, id, body, call.base_url))


@router.delete("/v1/tournaments/{id}/roster/{player}")
def strike_off(call: Call, id: str, player: str) -> organising.Entrant:
    """Take a player off the roster. Their results stay. For the organiser."""
    return organising.strike_off(call.service, call.who, id, player)


@router.post("/v1/tournaments/{id}/results", status_code=201)
@RouteOptions(retries="ledger")
async def record_result(call: Call, id: str, body: paper_results.PaperResult) -> Created:
    """Record a match played on paper. For the organiser."""
    return await paper_results.record_result(call.service, call.who, id, body, call.retry)


@router.get("/v1/tournaments/{id}/standings", response_model=Page[Standing])
@RouteOptions(also=EXPORTS)
async def get_standings(call: Call, id: str, query: ShortListPaging) -> Response:
    """Points, record and tie-breaks."""
    table = await organising.standings_of(call.service, call.who, id)

    async def find(paging: ShortListPaging) -> Page[Standing]:
        return slice_of(table, paging.cursor, paging.limit)

    return await listing(call, find, query, Standing)
