"""History, leaderboards, players and win rates."""

from functools import partial

from fastapi import APIRouter, Response

from api.calls import Call
from api.lists import EXPORTS, listing
from api.routing import MsgspecRoute, RouteOptions
from projections.filters import Filters, HistoryQuery
from projections.history import MatchSummary
from projections.paging import Page
from projections.players import Leader
from projections.stats import Grouping, WinRate
from service.study import history

router = APIRouter(tags=["history"], route_class=MsgspecRoute)


@router.get("/v1/matches", response_model=Page[MatchSummary])
@RouteOptions(also=EXPORTS)
async def list_matches(call: Call, query: HistoryQuery) -> Response:
    """Match history, newest first."""
    return await listing(call, partial(history.find_matches, call.service, call.who), query, MatchSummary)


@router.get("/v1/leaderboards/{game}", response_model=Page[Leader])
@RouteOptions(also=EXPORTS)
async def get_leaderboard(call: Call, game: str, query: history.LeaderboardQuery) -> Response:
    """The ratings of one mode of a game, by default its first."""
    return await listing(call, partial(history.leaderboard, call.service, game), query, Leader)


@router.get("/v1/players/{id}")
async def get_player(call: Call, id: str) -> history.PlayerRecord:
    """A player's record, ratings and rating history."""
    return await history.player_record(call.service, call.who, id)


async def _win_rates(call: Call, game: str, grouping: Grouping, query: Filters) -> Response:
    return await listing(call, partial(history.find_win_rates, call.service, call.who, game, grouping), query, WinRate)


@router.get("/v1/stats/{game}/decks", response_model=Page[WinRate])
@RouteOptions(also=EXPORTS, cost=5)
async def deck_win_rates(call: Call, game: str, query: Filters) -> Response:
    """Win rates by deck, over the finished matches whose decks you may know."""
    return await _win_rates(call, game, "decks", query)


@router.get("/v1/stats/{game}/cards", response_model=Page[WinRate])
@RouteOptions(also=EXPORTS, cost=5)
async def card_win_rates(call: Call, game: str, query: Filters) -> Response:
    """Win rates of the decks that held each card."""
    return await _win_rates(call, game, "cards", query)


@router.get("/v1/stats/{game}/opponents", response_model=Page[WinRate])
@RouteOptions(also=EXPORTS, cost=5)
async def opponent_win_rates(call: Call, game: str, query: Filters) -> Response:
    """The win rate of `player` against each opponent."""
    return await _win_rates(call, game, "opponents", query)
