"""The limit on the rate of requests: a token bucket for each account or address."""

import time
from collections import OrderedDict

from ledger.errors import Throttled
from ledger.store.redis_client import RedisClient

BURST_SECONDS = 10
MOST_CALLERS = 50_000

# The key lives for as long as its bucket takes to fill again. Gives 1 if the request may go ahead.
_SPEND = """
local debt = math.max(0, redis.call('PTTL', KEYS[1])) + tonumber(ARGV[1])
if debt > tonumber(ARGV[2]) then return 0 end
redis.call('SET', KEYS[1], '', 'PX', debt)
return 1
"""


class Throttle:
    def __init__(self, rate: int, redis: RedisClient) -> None:
        self._rate = rate
        self._redis = redis
        # When each caller's bucket will be full again.
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def _seconds(self, cost: int) -> float:
        return min(cost / self._rate, BURST_SECONDS) if self._rate else 0

    def _refusal(self) -> Throttled:
        return Throttled(f"more than {self._rate} requests a second; slow down")

    def spend(self, caller: str, cost: int) -> None:
        """From this worker's own bucket. `cost` is in ordinary requests."""
        if not (seconds := self._seconds(cost)):
            return
        now = time.monotonic()
        debt = max(0, self._full_at.get(caller, now) - now) + seconds
        if debt > BURST_SECONDS:
            raise self._refusal()
        self._full_at[caller] = now + debt
        self._full_at.move_to_end(caller)
        if len(self._full_at) > MOST_CALLERS:
            self._full_at.popitem(last=False)

    async def spend_everywhere(self, caller: str, cost: int) -> None:
        """Also from the bucket that all workers share, if Redis is there."""
        self.spend(caller, cost)
        # Redis counts whole milliseconds, so above 1,000 a second only each worker's own bucket applies.
        if debt := int(self._seconds(cost) * 1000):
            arguments = f"{self._redis.prefix}rate:{caller}", debt, BURST_SECONDS * 1000
            if await self._redis.attempt(lambda redis: redis.eval(_SPEND, 1, *arguments)) == 0:
                raise self._refusal()
