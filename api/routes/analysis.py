"""For analysts: statistics over games, datasets and the feed."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from msgspec import Meta

from api.calls import Call
from api.event_streams import EVENT_STREAM, event_stream, last_event_id, message
from api.lists import CSV, EXPORTS, listing
from api.problems import HEADERS
from api.routing import MsgspecRoute, RouteOptions
from domain.match.core.errors import Illegal, NotFound
from domain.match.core.names import Names
from formats.datasets import Format
from projections.feed import FeedItem
from projections.filters import Filters
from projections.paging import Page, Place, Query
from projections.stats import CardRate, GameRate, Matchup
from projections.tallies import Kind
from service.study import datasets
from service.study.feed import follow_feed
from service.study.history import find_game_rates

router = APIRouter(tags=["history"], route_class=MsgspecRoute)

PARQUET = "application/vnd.apache.parquet"


class StatsQuery(Filters, kw_only=True):
    limit: Annotated[int, Meta(ge=1, le=10_000)] = 10_000


class DatasetQuery(Filters, kw_only=True):
    format: Format = "csv"


class FeedQuery(Query, kw_only=True):
    after: Annotated[Place | None, Meta(description="An item's id, or 0 for all. By default the feed starts now.")] = (
        None
    )


async def _rates(call: Call, game: str, kind: Kind, query: StatsQuery, row: type[GameRate] = GameRate) -> Response:
    return await listing(call, partial(find_game_rates, call.service, call.who, game, kind), query, row)


@router.get("/v1/stats/{game}/matchups", response_model=Page[Matchup])
@RouteOptions(also=EXPORTS, cost=5)
async def matchup_rates(call: Call, game: str, query: StatsQuery) -> Response:
    """Each archetype's win rate against each other.

    Like the next four, it counts people's games unless `bots` is true.
    """
    return await _rates(call, game, kind="matchup", query=query, row=Matchup)


@router.get("/v1/stats/{game}/archetypes", response_model=Page[GameRate])
@RouteOptions(also=EXPORTS, cost=5)
async def archetype_rates(call: Call, game: str, query: StatsQuery) -> Response:
    """Win rates by archetype."""
    return await _rates(call, game, "archetype", query)


@router.get("/v1/stats/{game}/going-first", response_model=Page[GameRate])
@RouteOptions(also=EXPORTS, cost=5)
async def going_first_rates(call: Call, game: str, query: StatsQuery) -> Response:
    """The win rate of the seat that went `first`, and of those that went `later`."""
    return await _rates(call, game, "first", query)


@router.get("/v1/stats/{game}/mulligans", response_model=Page[GameRate])
@RouteOptions(also=EXPORTS, cost=5)
async def mulligan_rates(call: Call, game: str, query: StatsQuery) -> Response:
    """Win rates by the number of cards exchanged."""
    return await _rates(call, game, "mulligans", query)


@router.get("/v1/stats/{game}/draws", response_model=Page[CardRate])
@RouteOptions(also=EXPORTS, cost=5)
async def card_draw_rates(call: Call, game: str, query: StatsQuery) -> Response:
    """Each card's win rate in the opening hand, when drawn, and when not. These are correlations."""
    return await _rates(call, game, kind="card", query=query, row=CardRate)


@router.get("/v1/datasets/{game}/{table}")
@RouteOptions(also=(CSV, PARQUET), cost=20)
async def get_dataset(call: Call, game: str, table: str, query: DatasetQuery) -> Response:
    """The table `games`, `cards` or `events`, for every finished match that fits the filters."""
    name = next((each for each in datasets.COLUMNS if each == table), None)
    if name is None:
        raise NotFound(Names(datasets.COLUMNS).unknown("table", table))
    if {"cursor", "limit"} & set(call.request.query_params):
        raise Illegal("a dataset comes whole; narrow it with filters, and not with 'cursor' or 'limit'")
    filters = Filters(**{field: getattr(query, field) for field in Filters.__struct_fields__})
    pieces = datasets.dataset(
        call.service, call.who, game_id=game, table=name, filters=filters, file_format=query.format
    )
    first = await anext(pieces)

    async def whole() -> AsyncIterator[bytes]:
        yield first
        async for piece in pieces:
            yield piece

    saved_as = {"content-disposition": f'attachment; filename="{name}.{query.format}"'}
    return StreamingResponse(whole(), headers=HEADERS | saved_as, media_type=CSV if query.format == "csv" else PARQUET)


def _messages(items: list[FeedItem], read: int) -> bytes:
    """A message with an id and no data moves a browser's place in the feed, and is shown to no script."""
    return b"".join(message(item.id, item) for item in items) or b"id: %d\n\n" % read


@router.get("/v1/feed", response_model=FeedItem)
@RouteOptions(also=(EVENT_STREAM,))
async def stream_feed(call: Call, query: FeedQuery) -> Response:
    """Follow every match that you may see, as server-sent events.

    Each message is an item, whose `type` is match_created, match_finished, match_overturned, match_voided,
    dispute_opened, dispute_ruled, dispute_appealed or your_turn. Resume with `Last-Event-ID` or `after`, on any worker.
    """
    last = last_event_id(call.request, "an item's id")
    after = query.after if last is None else last
    batches = follow_feed(call.service, call.server.watchers, who=call.identify, after=after, address=call.address)
    return event_stream(_messages(*await anext(batches)), batches, lambda batch: _messages(*batch))
