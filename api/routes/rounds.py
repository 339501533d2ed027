"""A tournament's rounds, tables and calls."""

from functools import partial

from fastapi import APIRouter, Response

from api.calls import Call
from api.lists import EXPORTS, listing
from api.routing import MsgspecRoute, RouteOptions
from domain.tournament import commands
from domain.tournament.penalties import Advice
from formats.text import MOST_BYTES
from projections.calls import CallQuery, CallSummary
from projections.paging import Page
from service.runtime.requests import ShortListPaging
from service.tournaments import calls, rounds
from service.tournaments.rounds import PairedTable, RoundView

router = APIRouter(tags=["tournaments"], route_class=MsgspecRoute)

_ROUND = "/v1/tournaments/{id}/rounds/{number}"
_TABLE = _ROUND + "/tables/{table}"


@router.post("/v1/tournaments/{id}/rounds", status_code=201)
@RouteOptions(cost=10, when_empty=b"{}")
async def pair_round(call: Call, id: str, body: rounds.NewRound) -> RoundView:
    """Pair the next round, of Swiss or of the cut. For the staff."""
    return await rounds.change_round(call.service, call.who, id, commands.PairRound(body.number))


@router.get("/v1/tournaments/{id}/next-round")
@RouteOptions(cost=10)
async def preview_round(call: Call, id: str) -> RoundView:
    """What pairing the next round would give. It changes nothing. For the staff."""
    return await rounds.preview_round(call.service, call.who, id)


@router.get(_ROUND)
async def get_round(call: Call, id: str, number: int) -> RoundView:
    """A round's tables and results."""
    return await rounds.get_round(call.service, id, number)


@router.delete(_ROUND, status_code=204)
async def unpair_round(call: Call, id: str, number: int) -> None:
    """Take back the latest round's pairings, before any table has a result or a call. For the staff."""
    await rounds.unpair_round(call.service, call.who, id, number)


@router.post(_ROUND + "/swaps")
async def swap_players(call: Call, id: str, number: int, body: rounds.Swap) -> RoundView:
    """Make two players change places. For the staff."""
    return await rounds.swap_players(call.service, call.who, tournament_id=id, number=number, swap=body)


@router.post(_ROUND + "/clock")
async def start_clock(call: Call, id: str, number: int) -> RoundView:
    """Start the round's clock. For the staff."""
    return await rounds.change_round(call.service, call.who, id, commands.StartClock(number))


@router.post(_ROUND + "/import")
@RouteOptions(upload="csv", most_body=MOST_BYTES, cost=20)
async def import_round(call: Call, id: str, number: int, body: rounds.RoundFile) -> RoundView:
    """Take a round's pairings, and any results, from other software's spreadsheet. For the staff."""
    return await rounds.import_round(call.service, call.who, tournament_id=id, number=number, file=body)


@router.post(_TABLE + "/result")
async def give_table_result(call: Call, id: str, number: int, table: int, body: rounds.TableResult) -> PairedTable:
    """Report a result as a player, or enter or correct it as staff. Two reports that agree are the result."""
    return await rounds.give_result(call.service, call.who, tournament_id=id, at=(number, table), result=body)


@router.delete(_TABLE + "/result")
async def withdraw_table_result(call: Call, id: str, number: int, table: int) -> PairedTable:
    """Put a table back in play. For the staff."""
    return await rounds.change_table(call.service, call.who, id, commands.WithdrawResult(number, table))


@router.post(_TABLE + "/judge")
async def want_judge(call: Call, id: str, number: int, table: int) -> PairedTable:
    """Call a judge to your table."""
    return await rounds.change_table(call.service, call.who, id, commands.WantJudge(number, table))


@router.delete(_TABLE + "/judge")
async def clear_want(call: Call, id: str, number: int, table: int) -> PairedTable:
    """Say that a table no longer waits for a judge. For the player who called, and the staff."""
    return await rounds.change_table(call.service, call.who, id, commands.ClearWant(number, table))


@router.post(_TABLE + "/calls", status_code=201)
async def make_table_call(call: Call, id: str, number: int, table: int, body: calls.NewCall) -> calls.TableCall:
    """Record an infraction or a rules question at a table. For the tournament's judges."""
    return await calls.make_call(call.service, call.who, tournament_id=id, new=body, at=(number, table))


@router.post("/v1/tournaments/{id}/calls", status_code=201)
async def make_call(call: Call, id: str, body: calls.NewCall) -> calls.TableCall:
    """Record an infraction away from a table. For the tournament's judges."""
    return await calls.make_call(call.service, call.who, id, body)


@router.get("/v1/tournaments/{id}/calls", response_model=Page[calls.TableCall])
@RouteOptions(also=EXPORTS)
async def get_calls(call: Call, id: str, query: ShortListPaging) -> Response:
    """The calls, for the event's report. A player gets their own."""
    return await listing(call, partial(calls.calls_in, call.service, call.who, id), query, calls.TableCall)


@router.post("/v1/tournaments/{id}/calls/{number}/appeal")
async def appeal_call(call: Call, id: str, number: int, body: calls.SpokenAppeal) -> calls.TableCall:
    """Write down a player's appeal. For the tournament's judges."""
    return await calls.appeal(call.service, call.who, tournament_id=id, number=number, asked=body)


@router.post("/v1/tournaments/{id}/calls/{number}/decision")
async def decide_call(call: Call, id: str, number: int, body: calls.AppealDecision) -> calls.TableCall:
    """Uphold or change a call. For the tournament's head judge."""
    return await calls.appeal(call.service, call.who, tournament_id=id, number=number, asked=body)


@router.get("/v1/tournaments/{id}/infractions")
async def get_infractions(call: Call, id: str, query: calls.AdviceQuery) -> Page[Advice]:
    """Each infraction, with the penalty that it would bring this player. For the tournament's judges."""
    return Page(await calls.advise(call.service, call.who, id, query))


@router.post("/v1/tournaments/{id}/deck-checks", status_code=201)
async def draw_deck_check(call: Call, id: str) -> PairedTable:
    """Draw a table for a deck check, by the committed seed. For the tournament's judges."""
    return await rounds.draw_deck_check(call.service, call.who, id)


@router.get("/v1/calls", response_model=Page[CallSummary])
@RouteOptions(also=EXPORTS)
async def list_calls(call: Call, query: CallQuery) -> Response:
    """The calls at every tournament's tables that you may see, the latest first."""
    return await listing(call, partial(calls.find_calls, call.service, call.who), query, CallSummary)
