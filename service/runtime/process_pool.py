"""Long computations must never stall live play, and a thread would: it shares the interpreter with every command.

They run in another process at low priority or, if a page is waiting for them, a slice at a time between commands.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from domain.match.core.errors import Illegal
from ledger.errors import Throttled, Unavailable

P = ParamSpec("P")
T = TypeVar("T")

PROCESSES = 2
MOST_WAITING = 32
MOST_SECONDS = 30
_SLICE_SECONDS = 0.0005


async def collect_in_slices(items: Iterable[T]) -> list[T]:
    """Collects items that are slow to make."""
    found, rest_at = [], time.perf_counter() + _SLICE_SECONDS
    for item in items:
        found.append(item)
        if time.perf_counter() > rest_at:
            await asyncio.sleep(0)
            rest_at = time.perf_counter() + _SLICE_SECONDS
    return found


def _stand_aside() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)


class _Overtime(BaseException):
    """Not an `Exception`, so that the work cannot take it for a failure of its own."""


def _in_time(seconds: float, work: Callable[[], T]) -> T:
    def stop(*_: object) -> None:
        raise _Overtime

    if sys.platform == "win32":
        return work()
    signal.signal(signal.SIGPROF, stop)
    try:
        # It repeats, since an exception that is raised inside a finaliser is dropped.
        signal.setitimer(signal.ITIMER_PROF, seconds, 0.25)
        return work()
    except _Overtime:
        raise Illegal(f"this takes more than {seconds} seconds to work out; the command line has no limit") from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


class ProcessPool:
    """Outside a server there is no play to stall, and the work is done in place."""

    def __init__(self, serving: bool) -> None:
        self._serving = serving
        self._waiting = 0
        self._pool: ProcessPoolExecutor | None = None

    async def __call__(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        """`work` is a module's function. Its arguments and its result are pickled."""
        if not self._serving:
            return work(*arguments, **named)
        if self._waiting >= MOST_WAITING:
            raise Throttled("too many verifications, what-ifs and scenarios are waiting; try again shortly")
        self._pool = self._pool or ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _stand_aside)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(
                self._pool.submit(_in_time, MOST_SECONDS, partial(work, *arguments, **named))
            )
        except BrokenProcessPool:
            self._pool = None
            raise Unavailable("the process that does this work was stopped; try again") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(cancel_futures=True)
