"""History, leaderboards, players and win rates."""

from functools import partial

from fastapi import Response

from api.calls import Call
from api.lists import EXPORTS, listing
from api.routing import Routes
from projections.filters import Filters, HistoryQuery
from projections.history import MatchSummary
from projections.paging import Page
from projections.players import Leader
from projections.stats import Grouping, WinRate
from service.study import history

routes = Routes("history")


@routes("GET /v1/matches", returns=Page[MatchSummary], also=EXPORTS)
async def list_matches(call: Call, query: HistoryQuery) -> Response:
    """Match history, newest first."""
    return await listing(call, partial(history.find_matches, call.service, call.who), query, MatchSummary)


@routes("GET /v1/leaderboards/{game}", returns=Page[Leader], also=EXPORTS)
async def get_leaderboard(call: Call, game: str, query: history.LeaderboardQuery) -> Response:
    """The ratings of one mode of a game, by default its first."""
    return await listing(call, partial(history.leaderboard, call.service, game), query, Leader)


@routes("GET /v1/players/{id}")
async def get_player(call: Call, id: str) -> history.PlayerRecord:
    """A player's record, ratings and rating history."""
    return await history.player_record(call.service, call.who, id)


async def _win_rates(call: Call, game: str, grouping: Grouping, query: Filters) -> Response:
    return await listing(call, partial(history.find_win_rates, call.service, call.who, game, grouping), query, WinRate)


@routes("GET /v1/stats/{game}/decks", returns=Page[WinRate], also=EXPORTS, cost=5)
async def deck_win_rates(call: Call, game: str, query: Filters) -> Response:
    """Win rates by deck, over the finished matches whose decks you may know."""
    return await _win_rates(call, game, "decks", query)


@routes("GET /v1/stats/{game}/cards", returns=Page[WinRate], also=EXPORTS, cost=5)
async def card_win_rates(call: Call, game: str, query: Filters) -> Response:
    """Win rates of the decks that held each card."""
    return await _win_rates(call, game, "cards", query)


@routes("GET /v1/stats/{game}/opponents", returns=Page[WinRate], also=EXPORTS, cost=5)
async def opponent_win_rates(call: Call, game: str, query: Filters) -> Response:
    """The win rate of `player` against each opponent."""
    return await _win_rates(call, game, "opponents", query)
