"""For operators."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, Response
from msgspec import Struct
from sqlalchemy.exc import DBAPIError

from api.calls import Call
from api.routing import MsgspecRoute, RouteOptions
from api.telemetry import exposition
from ledger.errors import Unavailable
from service.runtime.service import Service

router = APIRouter(tags=["operations"], route_class=MsgspecRoute)

READY_SECONDS = 3


class Health(Struct):
    status: str


class Readiness(Health):
    """`projection_lag` is in ledger places. Play goes on while Redis is down, so that is no reason for a 503."""

    redis: str
    projection_lag: int


def _places(service: Service) -> tuple[int, int]:
    """The ledger's last place, and how far the read models are behind it."""
    projected, last = service.projector.place(), service.ledger.store.last_place()
    return last, last - projected


@router.get("/health")
@RouteOptions(cost=0)
async def get_health(call: Call) -> Health:
    """200 while the worker runs."""
    return Health("ok")


@router.get("/ready")
@RouteOptions(cost=0)
async def get_readiness(call: Call) -> Readiness:
    """200 if the worker can serve; 503 if the database is down or cannot be written, or the worker is shutting down."""
    if call.server.watchers.closing:
        raise Unavailable("the worker is shutting down")
    try:
        async with asyncio.timeout(READY_SECONDS):
            await call.service.ledger.matches.check_writable()
            _, lag = await asyncio.to_thread(_places, call.service)
    except TimeoutError:
        raise Unavailable(f"the ledger took no write within {READY_SECONDS} seconds") from None
    return Readiness("ok", await call.service.redis.state(), lag)


@router.get("/metrics")
@RouteOptions(also=("text/plain",), cost=0)
async def get_metrics(call: Call) -> Response:
    """Prometheus metrics."""
    readings: dict[str, tuple[str, float]] = {}
    with suppress(Unavailable, DBAPIError):
        last, lag = await asyncio.to_thread(_places, call.service)
        readings["judgecall_ledger_place"] = "The ledger's last place.", last
        readings["judgecall_projection_lag"] = "Ledger places that the read models are behind.", lag
    readings["judgecall_database_up"] = "Whether the database answers.", int(bool(readings))
    if (redis := await call.service.redis.state()) != "not used":
        readings["judgecall_redis_up"] = "Whether Redis answers.", int(redis == "up")
    return Response(exposition(readings), media_type="text/plain; version=0.0.4")
