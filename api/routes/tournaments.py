"""Tournaments."""

from fastapi import Response

from api.calls import Call
from api.lists import EXPORTS, listing
from api.routing import Routes
from formats.text import MOST_BYTES
from ledger.tournaments import Tournament
from projections.pages import Page, Paging, Text, key_in, page_of, slice_of
from projections.standings import Standing
from service import paper_results, tournaments
from service.catalogue import Whole
from service.play import Created

routes = Routes("tournaments")


@routes("GET /v1/tournaments")
def list_tournaments(call: Call, query: Paging) -> Page[Tournament]:
    """The tournaments that have been set up."""
    found = call.service.ledger.tournaments.page(key_in(query.cursor, Text) or "", query.limit + 1)
    return page_of(found, query.limit, lambda tournament: tournament.id, list)


@routes("POST /v1/tournaments", status=201)
async def create_tournament(call: Call, body: tournaments.NewTournament) -> tournaments.TournamentView:
    """Set up a tournament. For judges, who may name anyone as its organiser."""
    return await tournaments.create_tournament(call.service, call.who, body)


@routes("GET /v1/tournaments/{id}")
async def get_tournament(call: Call, id: str) -> tournaments.TournamentView:
    """A tournament and its roster."""
    return await tournaments.tournament_view(call.service, call.who, id)


@routes("POST /v1/tournaments/{id}/roster", upload="csv", most_body=MOST_BYTES, cost=20)
def load_roster(call: Call, id: str, body: tournaments.Roster) -> Page[tournaments.Entrant]:
    """Add players from a spreadsheet, and get their sign-in links. For the organiser."""
    return Page(tournaments.load_roster(call.service, call.who, id, body, call.base_url))


@routes("DELETE /v1/tournaments/{id}/roster/{player}")
def strike_off(call: Call, id: str, player: str) -> tournaments.Entrant:
    """Take a player off the roster. Their results stay. For the organiser."""
    return tournaments.strike_off(call.service, call.who, id, player)


@routes("POST /v1/tournaments/{id}/results", status=201, retries="ledger")
async def record_result(call: Call, id: str, body: paper_results.PaperResult) -> Created:
    """Record a match played on paper. For the organiser."""
    return await paper_results.record_result(call.service, call.who, id, body, call.retry)


@routes("GET /v1/tournaments/{id}/standings", returns=Page[Standing], also=EXPORTS)
async def get_standings(call: Call, id: str, query: Whole) -> Response:
    """Points, record and tie-breaks."""
    table = await tournaments.standings_of(call.service, call.who, id)

    async def find(paging: Whole) -> Page[Standing]:
        return slice_of(table, paging.cursor, paging.limit)

    return await listing(call, find, query, Standing)
