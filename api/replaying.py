"""Work that folds a match again, such as a frame or a why, in a way that holds up nobody's play."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from api.calls import Call
from domain.match.state.match import Match, fold
from ledger.matches.repository import LONG
from replays.log import Log

T = TypeVar("T")


async def replayed(call: Call, match_id: str, seen_as: str | None, work: Callable[[Log], T]) -> T:
    """A short match is worked on at once. Any other is copied for a thread, so that it need not stand still."""
    async with call.service.opened(call.who, match_id, seen_as) as access:
        log, match = access.log, access.log.match
        if match.position <= LONG and not match.undone:
            return work(log)
        events = list(match.log)

    def on_a_copy() -> T:
        return work(replace(log, match=fold(Match(match.game, match.cards), events)))

    return await call.in_thread(on_a_copy)
