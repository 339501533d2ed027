"""Many frames at once."""

from typing import Annotated

from fastapi import APIRouter
from msgspec import Meta

from api.calls import Call
from api.replaying import replayed
from api.routing import MsgspecRoute, RouteOptions
from projections.paging import Place
from replays.film import Film, Reel
from service.runtime.process_pool import collect_in_slices
from service.study.event_search import ViewQuery

router = APIRouter(tags=["replays"], route_class=MsgspecRoute)


class FilmQuery(ViewQuery, kw_only=True):
    after: Annotated[Place, Meta(description="Start from the frame at this position.")] = 0
    limit: Annotated[int, Meta(ge=1, le=1_000)] = 500


@router.get("/v1/matches/{id}/film")
@RouteOptions(cost=2)
async def get_film(call: Call, id: str, query: FilmQuery) -> Film:
    """A frame, then each later event with its edits to the board. The edits of one event apply in any order."""
    reel = await replayed(call, id, query.seen_as, lambda log: Reel(log, query.after, query.limit))
    # The shot of a rewind folds the game again, which is too long for one slice.
    reel.film.shots = await (
        call.in_thread(lambda: list(reel.shots())) if reel.has_rewind else collect_in_slices(reel.shots())
    )
    return reel.film
