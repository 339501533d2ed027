"""The limit on the rate of requests: a token bucket for each account or address."""

import time
from collections import OrderedDict

from ledger.errors import Throttled

BURST_SECONDS = 10
MOST_CALLERS = 50_000


class Throttle:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        # When each caller's bucket will be full again.
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, caller: str, cost: int) -> None:
        """`cost` is in ordinary requests."""
        if not self._rate:
            return
        now = time.monotonic()
        full_at = max(now, self._full_at.get(caller, now)) + min(cost / self._rate, BURST_SECONDS)
        if full_at - now > BURST_SECONDS:
            raise Throttled(f"more than {self._rate} requests a second; slow down")
        self._full_at[caller] = full_at
        self._full_at.move_to_end(caller)
        if len(self._full_at) > MOST_CALLERS:
            self._full_at.popitem(last=False)
