"""Asks the read models on threads of their own, so that no number of waiting queries can hold up play."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from ledger.errors import Unavailable
from projections.projector import Projector

T = TypeVar("T")

THREADS = 6


class QueryThreads:
    """One thread projects. A query that is waiting for it holds no thread and no connection."""

    def __init__(self, projector: Projector) -> None:
        self._projector = projector
        self._projecting = ThreadPoolExecutor(1, "projector")
        self._asking = ThreadPoolExecutor(THREADS, "queries")
        self._next_pass: Future[None] | None = None
        self._closed = False

    def _stop_if_closed(self, place: int) -> None:
        if self._closed:
            raise Unavailable("the worker is shutting down")

    async def catch_up(self, patience: float | None = None) -> None:
        """Waits for every write acknowledged so far to be projected, or else for `patience` seconds."""
        # A pass that has begun may have fixed its goal before the latest write. One that has not serves all who come.
        if self._next_pass is None or self._next_pass.running() or self._next_pass.done():
            self._next_pass = self._projecting.submit(self._projector.catch_up, self._stop_if_closed)
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await asyncio.shield(asyncio.wrap_future(self._next_pass))

    async def run(self, ask: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._asking, ask)

    def close(self) -> None:
        self._closed = True
        self._projecting.shutdown(cancel_futures=True)
        self._asking.shutdown(cancel_futures=True)
