"""Group commit: whatever queues up during one commit goes into the next."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from ledger.errors import Unavailable
from ledger.store.event_store import Collision, Row, Store

# A request takes this many turns of the event loop to get from its socket to here.
_QUIET_TURNS = 3
_ENOUGH = 64
# The longest that a commit is waited for, whatever holds it up.
MOST_SECONDS = 10


class GroupCommit:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "ledger-writer")
        self._waiting: list[tuple[Sequence[Row], asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None
        # How many commits have found the store unavailable.
        self.failures = 0

    async def append(self, rows: Sequence[Row]) -> None:
        """Returns once the rows are durable."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((rows, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await done

    async def _gather(self) -> None:
        """Lets requests that have already arrived join the batch. It waits on no timer."""
        quiet_turns = 0
        while quiet_turns < _QUIET_TURNS and (before := len(self._waiting)) < _ENOUGH:
            await asyncio.sleep(0)
            quiet_turns = quiet_turns + 1 if len(self._waiting) == before else 0

    async def _drain(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting, []
            errors = await self._commit_in_time([rows for rows, _ in batch])
            if failure := next((error for error in errors if isinstance(error, Unavailable)), None):
                # Those who queued meanwhile have waited on the same fault, and must not sit it out a second time.
                self.failures += 1
                errors += [failure] * len(self._waiting)
                batch, self._waiting = batch + self._waiting, []
            for (_, done), error in zip(batch, errors, strict=True):
                if not done.done():
                    done.set_exception(error) if error else done.set_result(None)

    async def _commit_in_time(self, batch: list[Sequence[Row]]) -> list[Exception | None]:
        try:
            async with asyncio.timeout(MOST_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, batch)
        except TimeoutError:
            return [Unavailable("the ledger did not answer in time; try again")] * len(batch)

    def _commit(self, batch: list[Sequence[Row]]) -> list[Exception | None]:
        try:
            self._store.append([row for rows in batch for row in rows])
        except Exception as error:
            # One collision rolls back the whole batch, so each write gets a try of its own.
            if isinstance(error, Collision) and len(batch) > 1:
                return [self._commit([rows])[0] for rows in batch]
            return [None] if isinstance(error, Collision) and self._is_stored(batch[0][0]) else [error] * len(batch)
        return [None] * len(batch)

    def _is_stored(self, row: Row) -> bool:
        """A commit whose acknowledgement was lost is tried again, and then collides with itself."""
        try:
            return self._store.read(row.stream, row.number - 1, row.number) == [row]
        except Unavailable:
            return False

    def close(self) -> None:
        self._thread.shutdown()
