"""Reviews of finished matches. One is worked on at a time, in short pieces and in another process."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal

import msgspec
from msgspec import Struct

from domain.match.core.errors import Conflict
from domain.match.core.ids import all_seats
from domain.match.state.match import Match
from ledger.errors import Throttled, Unavailable
from ledger.identity.accounts import Account
from ledger.matches.reviews import DONE, FAILED
from replays import reviews
from replays.reviews import Chance, Review, TurningPoint
from service.authorisation import require_role
from service.runtime.service import MatchAccess, Service

_SCREENED_AT_A_TIME = 10


class ReviewView(Struct):
    """`chances` and `moments` are empty until the `status` is 'done'. The chances are an estimate from bot play."""

    status: Literal["none", "waiting", "running", "done", "failed"]
    percent: int
    chances: list[Chance] = []
    moments: list[TurningPoint] = []


async def work_out(service: Service, match: Match, report: Callable[[int], Awaitable[None]]) -> Review:
    """`report` hears the percentage that is done."""
    review, seats = await service.process_pool(reviews.graph_of, match), match.mode.seats
    for seat in all_seats(seats):
        positions, suspects = await service.process_pool(reviews.decisions_of, match, seat), []
        for start in range(0, len(positions), _SCREENED_AT_A_TIME):
            await report(1 + int(98 * (seat + start / len(positions) / 2) / seats))
            suspects += await service.process_pool(
                reviews.screen, match, positions[start : start + _SCREENED_AT_A_TIME]
            )
        await report(1 + int(98 * (seat + 0.5) / seats))
        review.moments += await service.process_pool(reviews.confirm, match, suspects)
    review.moments.sort(key=lambda moment: moment.position)
    return review


async def review_now(service: Service, match_id: str, report: Callable[[int], None] = lambda _: None) -> None:
    """Carries out a review that is waiting. If the process ends meanwhile, it waits again."""
    stored = service.ledger.reviews

    async def advance(percent: int) -> None:
        report(percent)
        await asyncio.to_thread(stored.advance, match_id, percent)

    async with service.ledger.matches.reading(match_id) as record:
        match = record.match.fork()
    try:
        review = await work_out(service, match, advance)
    except (Throttled, Unavailable):
        raise
    except Exception:
        await asyncio.to_thread(stored.advance, match_id, FAILED)
        raise
    await asyncio.to_thread(stored.advance, match_id, DONE, msgspec.json.encode(review).decode())


async def review_next(service: Service) -> None:
    locks, stored = service.ledger.locks, service.ledger.reviews
    waiting = await asyncio.to_thread(stored.waiting)
    if not waiting:
        return
    if await asyncio.to_thread(locks.take, "review"):
        try:
            for match_id in (await asyncio.to_thread(stored.waiting))[:1]:
                await review_now(service, match_id)
        finally:
            await asyncio.to_thread(locks.release, "review")


def _check_reviewable(access: MatchAccess) -> None:
    access.check_is_record()
    match = access.record.match
    if match.result is None or not access.record.head:
        raise Conflict("a review is for a match that was played here or imported, once it is over")
    if not match.tables:
        raise Conflict("no game was played in this match, so there is nothing to review")


async def _view(service: Service, access: MatchAccess) -> ReviewView:
    found = await asyncio.to_thread(service.ledger.reviews.find, access.record.id)
    if found is None:
        return ReviewView("none", 0)
    percent, stored = found
    if stored is None:
        return ReviewView("failed" if percent == FAILED else "running" if percent else "waiting", max(0, percent))
    review = msgspec.json.decode(stored, type=Review).as_known_to(access.log.viewer)
    return ReviewView("done", DONE, review.chances, review.moments)


async def ask_for_review(service: Service, who: Account | None, match_id: str) -> ReviewView:
    caller = require_role(who)
    async with service.opened(caller, match_id) as access:
        _check_reviewable(access)
    await asyncio.to_thread(service.ledger.reviews.ask, access.record.id, caller.id)
    return await _view(service, access)


async def review_of(service: Service, who: Account | None, match_id: str, seen_as: str | None = None) -> ReviewView:
    async with service.opened(who, match_id, seen_as) as access:
        _check_reviewable(access)
    return await _view(service, access)
