"""Live streams."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct

from domain.match.results import Result
from domain.match.state import Status
from domain.match.views import DecisionView, decision_view
from ledger.accounts import Account
from ledger.errors import Throttled
from ledger.store import Store
from replays.log import EventView
from service.service import Service

MOST_STREAMS = 10_000
MOST_STREAMS_EACH = 1_000
QUIET_SECONDS = 15.0
_EVENTS_AT_A_TIME = 500


class Pending(Struct):
    """Where the match stands, once a stream has caught up with it."""

    status: Status
    position: int
    decision: DecisionView | None
    result: Result | None


class Watchers:
    """Wakes the streams of a match. A wake-up is only a hint: each stream reads the ledger from its own place."""

    def __init__(self, on_change: Callable[[int], None]) -> None:
        self.on_change = on_change
        self._waiting: dict[str, set[asyncio.Event]] = defaultdict(set)
        # By caller, with the total under no name.
        self._open: Counter[str] = Counter()
        self._place = 0
        self.closing = False

    def wake(self, match_id: str) -> None:
        for signal in self._waiting.get(match_id, ()):
            signal.set()

    def written_elsewhere(self, store: Store) -> set[str]:
        """The matches with new entries since the last call, for writes that another process made."""
        last, written = store.last_place(), set[str]()
        while self._waiting and self._place and (rows := store.follow(self._place, 1_000)):
            self._place = rows[-1][0]
            written |= {row.stream for _, row in rows}
        self._place = max(self._place, last)
        return written

    def close(self) -> None:
        self.closing = True
        for match_id in self._waiting:
            self.wake(match_id)

    @contextmanager
    def watching(self, match_id: str, caller: str) -> Iterator[asyncio.Event]:
        if self._open[caller] >= MOST_STREAMS_EACH or self._open[""] >= MOST_STREAMS:
            raise Throttled(f"too many open streams: {MOST_STREAMS_EACH:,} for a caller, and {MOST_STREAMS:,} in all")
        signal, mine = asyncio.Event(), Counter({caller, ""})
        self._waiting[match_id].add(signal)
        self._open.update(mine)
        self.on_change(self._open[""])
        try:
            yield signal
        finally:
            self._open.subtract(mine)
            self._waiting[match_id].discard(signal)
            if not self._waiting[match_id]:
                del self._waiting[match_id]
            if not self._open[caller]:
                del self._open[caller]
            self.on_change(self._open[""])


async def follow(
    service: Service,
    watchers: Watchers,
    who: Callable[[], Awaitable[Account | None]],
    match_id: str,
    seen_as: str | None,
    after: int,
    address: str = "",
) -> AsyncGenerator[tuple[list[EventView], Pending | None], None]:
    """Every event after a position, once each, until the match is over. An empty batch is a sign of life.

    The caller and their sight are worked out afresh for each batch, so a revoked token or a closed claim ends at once.
    """
    told, caller = None, await who()
    with watchers.watching(match_id, caller.id if caller else f"@{address}") as signal:
        while not watchers.closing:
            signal.clear()
            async with service.opened(await who(), match_id, seen_as) as sight:
                match = sight.record.match
                events = list(sight.log.events(after, after + _EVENTS_AT_A_TIME))
                after += len(events)
                caught_up, pending = after >= match.position, None
                if caught_up and told != match.position:
                    told = match.position
                    pending = Pending(
                        match.status, match.position, decision_view(match, sight.log.viewer), match.result
                    )
                over = match.result is not None or sight.record.read_only
            yield events, pending
            if caught_up and over:
                return
            if caught_up:
                with suppress(TimeoutError):
                    await asyncio.wait_for(signal.wait(), QUIET_SECONDS)
