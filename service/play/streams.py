"""Live streams."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec import Struct

from domain.match.core.ids import EventPosition
from domain.match.core.results import Result
from domain.match.state.match import Status
from domain.match.table.hidden_information import Viewer
from domain.match.views import DecisionView
from ledger.errors import Throttled
from ledger.identity.accounts import Account
from ledger.matches.entries import TOPICS
from ledger.store.event_store import Store
from replays.log import EventView, Log
from service.play.pending_decision import pending_decision
from service.runtime.service import Service

MOST_STREAMS = 10_000
MOST_STREAMS_EACH = 1_000
QUIET_SECONDS = 15.0
_EVENTS_AT_A_TIME = 500


class Pending(Struct):
    """Where the match stands, once a stream has caught up with it."""

    status: Status
    position: EventPosition
    decision: DecisionView | None
    result: Result | None


Batch = tuple[list[EventView], Pending | None]


@dataclass
class _Watched:
    """`entries` is the most that the match is known to have. `latest` lets a crowd share one view's batch."""

    entries: int = 0
    signals: set[asyncio.Event] = field(default_factory=set)
    latest: dict[Viewer, tuple[object, Batch]] = field(default_factory=dict)

    def batch(self, log: Log, after: int) -> Batch:
        """The next events, and where the match stands if they are its last."""
        match, key = log.match, (after, log.match.position, log.names)
        if (latest := self.latest.get(log.viewer)) is None or latest[0] != key:
            events, pending = list(log.events(after, after + _EVENTS_AT_A_TIME)), None
            if after + len(events) >= match.position:
                pending = Pending(match.status, match.position, pending_decision(match, log.viewer), match.result)
            latest = self.latest[log.viewer] = key, (events, pending)
        return latest[1]

    def wake(self) -> None:
        for signal in self.signals:
            signal.set()


class Watchers:
    """Wakes the streams of a match. A wake-up is only a hint: each stream reads on from its own position."""

    def __init__(self, on_change: Callable[[int], None], room: int = MOST_STREAMS) -> None:
        """`room` is how many streams the system lets this worker hold."""
        self._most = min(room, MOST_STREAMS)
        self._on_change = on_change
        self._watched: dict[str, _Watched] = {}
        self._open: Counter[str] = Counter()
        self._total = 0
        self._place: int | None = None
        self.closing = False

    def wake(self, match_id: str, entries: int) -> None:
        if (watched := self._watched.get(match_id)) and entries > watched.entries:
            watched.entries = entries
            watched.wake()

    def is_watched(self, match_id: str) -> bool:
        return match_id in self._watched

    def written_elsewhere(self, store: Store) -> dict[str, int]:
        """Each match that has grown since the last call, with its count of entries."""
        last, written = store.last_place(), {}
        place = last if self._place is None or not self._watched else self._place
        while place < last:
            rows = store.follow(place, 1_000, last, TOPICS)
            place = rows[-1][0] if rows else last
            written.update({row.stream: row.number for _, row in rows})
        self._place = place
        return written

    def close(self) -> None:
        self.closing = True
        for watched in self._watched.values():
            watched.wake()

    def _count(self, caller: str, change: int) -> None:
        self._open[caller] += change
        self._total += change
        if not self._open[caller]:
            del self._open[caller]
        self._on_change(self._total)

    @contextmanager
    def watching(self, match_id: str, caller: str) -> Iterator[tuple[_Watched, asyncio.Event]]:
        most_each = min(MOST_STREAMS_EACH, self._most * 3 // 4)
        if self._open[caller] >= most_each or self._total >= self._most:
            raise Throttled(f"too many open streams: {most_each:,} for a caller, and {self._most:,} in all")
        watched, signal = self._watched.setdefault(match_id, _Watched()), asyncio.Event()
        watched.signals.add(signal)
        self._count(caller, 1)
        try:
            yield watched, signal
        finally:
            self._count(caller, -1)
            watched.signals.discard(signal)
            if not watched.signals:
                del self._watched[match_id]


async def _woken(signal: asyncio.Event, seconds: float) -> bool:
    try:
        async with asyncio.timeout(seconds):
            return await signal.wait()
    except TimeoutError:
        return False


async def follow(
    service: Service,
    watchers: Watchers,
    who: Callable[[], Awaitable[Account | None]],
    match_id: str,
    seen_as: str | None,
    after: int,
    address: str = "",
    heartbeat: float = QUIET_SECONDS,
) -> AsyncGenerator[Batch, None]:
    """Every event after a position, once each, until the match is over.

    The caller and their access are worked out afresh for each batch, so a revoked token or a closed claim ends at once.
    An empty batch is a sign of life, given after `heartbeat` seconds with nothing else to say.
    """
    told, woken, caller = None, False, await who()
    with watchers.watching(match_id, caller.id if caller else address) as (watched, signal):
        while not watchers.closing:
            signal.clear()
            async with service.opened(await who(), match_id, seen_as, watched.entries if woken else None) as access:
                events, pending = watched.batch(access.log, after)
                over = access.record.match.result is not None or access.record.read_only
            after, caught_up = after + len(events), pending is not None
            if pending:
                told, pending = pending.position, None if told == pending.position else pending
            if events or pending or not woken:
                yield events, pending
            if caught_up and over:
                return
            # Most heartbeats cost no read of the store.
            look_again_at = time.monotonic() + QUIET_SECONDS
            while not (woken := not caught_up or await _woken(signal, heartbeat)) and time.monotonic() < look_again_at:
                yield [], None
