"""Tournaments."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from msgspec import Meta

from api.calls import Call
from api.lists import EXPORTS, listing
from api.routing import MsgspecRoute, RouteOptions
from domain.tournament import commands
from formats.text import MOST_BYTES
from ledger.matches.tournaments import Tournament
from projections.paging import Page, Paging, Text, key_in, page_of, slice_of
from projections.standings import Standing
from replays.tournaments.bundles import TournamentBundle, TournamentVerification
from service.authorisation import require_role
from service.play.matches import Created
from service.runtime.requests import ShortListPaging
from service.tournaments import decklists, organising, paper_results, records
from service.tournaments.commanding import ids_of
from service.tournaments.progress import Progress, progress_of
from service.tournaments.standings import standings_page
from service.tournaments.terms import TermsAsked

router = APIRouter(tags=["tournaments"], route_class=MsgspecRoute)


class TournamentQuery(Paging, kw_only=True):
    mine: Annotated[bool, Meta(description="Only those with rounds still to finish, in which you play or work.")] = (
        False
    )


@router.get("/v1/tournaments")
def list_tournaments(call: Call, query: TournamentQuery) -> Page[Tournament]:
    """The tournaments that have been set up."""
    if query.mine:
        return slice_of(
            call.service.ledger.tournaments.running_for(require_role(call.who).id), query.cursor, query.limit
        )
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
async def load_roster(call: Call, id: str, body: organising.Roster) -> Page[organising.Entrant]:
    """Add players from a spreadsheet, and get their sign-in links. For the organiser."""
    return Page(
        await organising.load_roster(call.service, call.who, tournament_id=id, roster=body, base_url=call.base_url)
    )


@router.delete("/v1/tournaments/{id}/roster/{player}")
async def strike_off(call: Call, id: str, player: str) -> organising.Entrant:
    """Take a player off the roster. Their results stay. For the organiser."""
    return await organising.strike_off(call.service, call.who, id, player)


@router.post("/v1/tournaments/{id}/results", status_code=201)
@RouteOptions(retries="ledger")
async def record_result(call: Call, id: str, body: paper_results.PaperResult) -> Created:
    """Record a match played on paper. For the organiser."""
    return await paper_results.record_result(call.service, call.who, tournament_id=id, paper=body, retry=call.retry)


@router.get("/v1/tournaments/{id}/standings", response_model=Page[Standing])
@RouteOptions(also=EXPORTS)
async def get_standings(call: Call, id: str, query: ShortListPaging) -> Response:
    """Points, record and tie-breaks."""
    return await listing(call, partial(standings_page, call.service, call.who, id), query, Standing)


@router.patch("/v1/tournaments/{id}")
async def set_tournament_terms(call: Call, id: str, body: TermsAsked) -> organising.TournamentView:
    """Change the terms. For the organiser, though it is the head judge who opens closed lists."""
    return await organising.set_terms(call.service, call.who, id, body)


@router.get("/v1/tournaments/{id}/progress")
async def get_progress(call: Call, id: str) -> Progress:
    """Where the tournament stands, with your own table."""
    return await progress_of(call.service, call.who, id)


@router.post("/v1/tournaments/{id}/staff")
async def add_staff(call: Call, id: str, body: organising.StaffChange) -> organising.TournamentView:
    """Make an account a floor judge or a head judge of this tournament. For the organiser."""
    (account,) = await ids_of(call.service, [body.account])
    return await organising.change_tournament(call.service, call.who, id, commands.ChangeStaff(account, body.role))


@router.delete("/v1/tournaments/{id}/staff/{account}")
async def remove_staff(call: Call, id: str, account: str) -> organising.TournamentView:
    """Take an account off the staff. For the organiser."""
    (account,) = await ids_of(call.service, [account])
    return await organising.change_tournament(call.service, call.who, id, commands.ChangeStaff(account, None))


@router.post("/v1/tournaments/{id}/roster/{player}/drop")
async def drop_player(call: Call, id: str, player: str) -> organising.TournamentView:
    """Pair a player no more. They stay in the standings. For the player and the staff."""
    (player,) = await ids_of(call.service, [player])
    return await organising.change_tournament(call.service, call.who, id, commands.Drop(player))


@router.delete("/v1/tournaments/{id}/roster/{player}/drop")
async def readmit_player(call: Call, id: str, player: str) -> organising.TournamentView:
    """Let a player who dropped come back. For the staff."""
    (player,) = await ids_of(call.service, [player])
    return await organising.change_tournament(call.service, call.who, id, commands.Readmit(player))


@router.post("/v1/tournaments/{id}/decklists")
@RouteOptions(cost=5)
async def register_decklist(call: Call, id: str, body: decklists.ListToRegister) -> decklists.RegisteredList:
    """Register a list that is legal in the tournament's format. It replaces the one before."""
    return await decklists.register_list(call.service, call.who, id, body)


@router.get("/v1/tournaments/{id}/decklists/{player}")
async def get_decklist(call: Call, id: str, player: str) -> decklists.RegisteredList:
    """A player's list. For the player and the judges, unless the lists are open."""
    return await decklists.list_of(call.service, call.who, id, player)


@router.post("/v1/tournaments/{id}/finish")
async def finish_tournament(call: Call, id: str) -> organising.TournamentView:
    """End a tournament early, or one whose rounds were imported. For the organiser."""
    return await organising.change_tournament(call.service, call.who, id, commands.FinishTournament())


@router.get("/v1/tournaments/{id}/events", response_model=Page[records.HistoryLine])
@RouteOptions(also=EXPORTS)
async def get_tournament_events(call: Call, id: str, query: Paging) -> Response:
    """All that has happened and who did it, the latest first."""
    return await listing(call, partial(records.history_of, call.service, call.who, id), query, records.HistoryLine)


@router.get("/v1/tournaments/{id}/export")
@RouteOptions(cost=20)
async def export_tournament(call: Call, id: str) -> TournamentBundle:
    """The whole record as a signed file, once the tournament is over. For the staff."""
    return await records.export_tournament(call.service, call.who, id)


@router.get("/v1/tournaments/{id}/verification")
@RouteOptions(cost=20)
async def verify_tournament(call: Call, id: str) -> TournamentVerification:
    """Check the chain, and decide every command again."""
    return await records.verify_tournament(call.service, id)
