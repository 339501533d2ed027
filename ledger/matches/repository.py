"""Reads and writes matches, one caller at a time for each, over a bounded cache of folded states."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import NamedTuple, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from domain.match.bots import bot_command, bot_to_decide, must_think
from domain.match.core.errors import Conflict, NotFound, Refusal
from domain.match.state.commands import SERVICE, MeetRevision
from domain.match.state.match import Match
from ledger.errors import Unavailable
from ledger.identity.free_text import FreeTextStore
from ledger.matches.card_sets import CardSets
from ledger.matches.entries import game_of
from ledger.matches.idempotency import Outcome, Retry
from ledger.matches.records import Draft, Record, folded
from ledger.store.event_store import Collision, Row, Store
from ledger.store.group_commit import GroupCommit
from ledger.store.uptime import Uptime

P = ParamSpec("P")
T = TypeVar("T")

MOST_LIVE = 2_000
MOST_FINISHED = 50
_ATTEMPTS = 8
_BOT_MOVES_AT_A_TIME = 10
_THREADS = 8
# Past this many events, folding a match again would hold up the event loop for over 5 ms.
LONG = 4_000

Act = Callable[[Draft], None]


class Written(NamedTuple):
    """The record just after a write, and the position before it."""

    record: Record
    since: int


def new_match_id() -> str:
    return "m" + secrets.token_hex(8)


def no_such_match() -> NotFound:
    """The same words for a match that is missing and one that is hidden."""
    return NotFound("there is no such match")


def _is_outdated(record: Record) -> bool:
    """Whether it is still in play, under another revision of the rules than ours."""
    match = record.match
    return not record.read_only and not match.result and match.revision != match.game.revision


class MatchRepository:
    def __init__(self, store: Store, card_sets: CardSets, words: FreeTextStore, uptime: Uptime) -> None:
        self._store = store
        self._card_sets = card_sets
        self._words = words
        self._uptime = uptime
        self._writer = GroupCommit(store)
        # Of its own, so that no other work can take the threads that play needs.
        self._threads = ThreadPoolExecutor(_THREADS, "matches")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._live: OrderedDict[str, Record] = OrderedDict()
        self._finished: OrderedDict[str, Record] = OrderedDict()
        self._rng = Random()
        # Each is told a match's id and its count of entries, once new ones are durable.
        self.listeners: list[Callable[[str, int], None]] = []
        # Told a match's id whenever it is used while a slow bot is to decide, so a restart loses no turn for long.
        self.on_bot_to_think: Callable[[str], None] | None = None

    def rows(self, match_id: str, through: int | None = None) -> list[Row]:
        """A match's entries as they are stored."""
        rows = self._store.read(match_id, 0, through)
        if not rows or game_of(rows[0].topic) is None:
            raise no_such_match()
        return rows

    def fold(self, rows: list[Row]) -> Record:
        """A record of the caller's own, outside the cache."""
        return folded(rows, self._card_sets.pinned)

    async def _in_thread(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, partial(work, *arguments, **named))

    async def check_writable(self) -> None:
        """Queues for the ledger as a command does, with nothing to write."""
        await self._writer.append([])

    def _lock(self, match_id: str) -> asyncio.Lock:
        return self._locks.get(match_id) or self._locks.setdefault(match_id, asyncio.Lock())

    # A record is out of the cache while it is in use, so one that a failure leaves half-changed is never put back.

    def _take(self, match_id: str) -> Record | None:
        return self._live.pop(match_id, None) or self._finished.pop(match_id, None)

    def _put_back(self, record: Record) -> None:
        cache, most = (self._finished, MOST_FINISHED) if record.match.result else (self._live, MOST_LIVE)
        cache[record.id] = record
        if self.on_bot_to_think and not record.read_only and must_think(record.match):
            self.on_bot_to_think(record.id)
        if len(cache) > most:
            cache.popitem(last=False)

    def _current(self, match_id: str, record: Record | None) -> Record:
        """Another worker, or the command line, may have written since."""
        return record.absorb(self._store.read(match_id, record.entries)) if record else self.fold(self.rows(match_id))

    def _may_be_behind(self, record: Record, enough: int | None) -> bool:
        if enough is not None and record.entries >= enough:
            return False
        # An embedded store answers sooner than a thread would start, and it seldom has anything to add.
        return not self._store.embedded or bool(self._store.read(record.id, record.entries))

    @asynccontextmanager
    async def reading(self, match_id: str, enough: int | None = None) -> AsyncIterator[Record]:
        """The match with every acknowledged write, and no other. It stands still until the block ends.

        A caller that needs only `enough` entries spares the store a read if the cache has them.
        """
        async with self._lock(match_id):
            record = self._take(match_id)
            if record is None or self._may_be_behind(record, enough):
                record = await self._in_thread(self._current, match_id, record)
            try:
                yield record
            finally:
                self._put_back(record)

    @asynccontextmanager
    async def writing(self, match_id: str, act: Act, retry: Retry | None = None) -> AsyncIterator[Written]:
        """Stores what `act` does, and the bots' answers to it. `act` runs again if another writer got in first."""
        failures = self._writer.failures
        async with self._lock(match_id):
            if self._writer.failures != failures:
                # Or each write in this match's queue would sit out the same fault in turn.
                raise Unavailable("the ledger cannot be written just now; try again")
            record, written = await self._write(match_id, act, retry)
            try:
                yield written
            finally:
                if record:
                    self._put_back(record)

    async def _write(self, match_id: str, act: Act, retry: Retry | None) -> tuple[Record | None, Written]:
        record = self._take(match_id)
        for _ in range(_ATTEMPTS):
            fresh = record is None
            record = record or await self._in_thread(self._current, match_id, None)
            entries = record.entries
            # A repeat changes nothing, not even the revision. Other repeats are found by their collision.
            if _is_outdated(record) and (earlier := await self._earlier(retry)):
                return record, earlier
            try:
                await self._commit(record, self._keep_time, None)
                since, entries = record.match.position, record.entries
                await self._commit(record, act, retry)
                return record, Written(record, since)
            except (Collision, Refusal) as error:
                intact = record if record.entries == entries else None
                if earlier := await self._earlier(retry):
                    return intact, earlier
                if intact is None and isinstance(error, Refusal):
                    raise
                # A refusal from a cached state stands only if that state was up to date.
                record = intact if fresh or intact is None else await self._in_thread(self._current, match_id, intact)
                if record and record.entries == entries:
                    self._put_back(record)
                    raise
        raise Conflict("the match is changing too fast; try again")

    async def create(self, match: Match, act: Act, retry: Retry | None = None, match_id: str | None = None) -> Record:
        """Stores a new match, whose first command is `act`'s. The record is the caller's own.

        It raises `Collision` if a `match_id` is given, and is taken.
        """
        await self._in_thread(self._card_sets.keep, match.cards)
        record = Record(match_id or new_match_id(), match)
        try:
            await self._commit(record, act, retry)
        except (Collision, Refusal):
            if earlier := await self._earlier(retry):
                return earlier.record
            raise
        return record

    def _keep_time(self, draft: Draft) -> None:
        """The service's own commands come first: a new revision, and any limit that has run out."""
        record, match = draft.record, draft.match
        if _is_outdated(record):
            draft.do(MeetRevision(match.game.revision), SERVICE)
        while (due := record.due()) and due[0] <= draft.clock:
            draft.do(due[1], SERVICE)

    async def _commit(self, record: Record, act: Act, retry: Retry | None) -> None:
        draft, match = Draft(record, self._uptime.clock(), retry.key if retry else None), record.match
        # A ruling may walk through the game, and a late refusal folds it again.
        if act != self._keep_time and (match.paused or match.position > LONG):
            await self._in_thread(act, draft)
        else:
            act(draft)
        if not draft.rows:
            return
        if record.read_only:
            raise Conflict("an imported match is read-only")
        while match.asked and (bot := bot_to_decide(match)) and not must_think(match):
            draft.do(bot_command(match, bot, self._rng), match.seats[match.asked.seat].account)
            if len(draft.rows) % _BOT_MOVES_AT_A_TIME == 0:
                await asyncio.sleep(0)
        if retry:
            draft.rows.append(retry.row(Outcome(retry.request, record.id, draft.rows[0].number, record.entries)))
        if draft.words:
            await self._in_thread(self._words.keep, draft.words)
        await self._writer.append(draft.rows)
        for listener in self.listeners:
            listener(record.id, record.entries)

    async def _earlier(self, retry: Retry | None) -> Written | None:
        """The match as the first attempt with this key left it."""

        def look(retry: Retry) -> Written | None:
            if (outcome := retry.earlier(self._store)) is None:
                return None
            record = self.fold(self.rows(outcome.match, outcome.last))
            return Written(record, record.ends[outcome.first - 2] if outcome.first > 1 else 0)

        return await self._in_thread(look, retry) if retry else None

    def close(self) -> None:
        self._threads.shutdown()
        self._writer.close()
