"""Redis, which workers share. It holds nothing that cannot be rebuilt, so every use has a way to do without it.

It is used for rate limits (`api.throttle`), for telling other workers of a write (`service.housekeeping`) and for
leaderboard ranks (`service.study.leaderboard_ranks`).
"""

import logging
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from domain.match.core.errors import Illegal

if TYPE_CHECKING:
    from redis.asyncio import Redis

T = TypeVar("T")

PATIENCE_SECONDS = 0.5
# After a failure Redis is left alone for this long, so that no request waits on it.
REST_SECONDS = 1.0

logger = logging.getLogger("judgecall")


class RedisClient:
    """`prefix` keeps apart the stores that share one Redis."""

    def __init__(self, url: str | None, prefix: str) -> None:
        self.prefix = f"judgecall:{prefix}:"
        self.client: Redis | None = None
        self._resting_until = 0.0
        self._up = True
        if url:
            self._connect(url)

    def _connect(self, url: str) -> None:
        # The client is slow to import, and most commands have no use for it.
        from redis.asyncio import BlockingConnectionPool, Redis
        from redis.asyncio.retry import Retry
        from redis.backoff import NoBackoff
        from redis.exceptions import RedisError

        patience = dict.fromkeys(("timeout", "socket_timeout", "socket_connect_timeout"), PATIENCE_SECONDS)
        try:
            pool = BlockingConnectionPool.from_url(
                url, max_connections=32, retry=Retry(NoBackoff(), 1), decode_responses=True, **patience
            )
        except ValueError as error:
            raise Illegal(f"JUDGECALL_REDIS_URL: {error}") from None
        self.client, self._failures = Redis.from_pool(pool), (RedisError, OSError)

    async def attempt(self, use: Callable[["Redis"], Awaitable[T]]) -> T | None:
        """None if there is no Redis, or it fails."""
        if self.client is None or time.monotonic() < self._resting_until:
            return None
        try:
            answer = await use(self.client)
        except self._failures as error:
            if self._up:
                logger.warning("Redis is down (%s); going on without it", type(error).__name__)
            self._up, self._resting_until = False, time.monotonic() + REST_SECONDS
            return None
        if not self._up:
            logger.warning("Redis is back")
        self._up = True
        return answer

    async def state(self) -> str:
        if self.client is None:
            return "not used"
        return "up" if await self.attempt(lambda redis: redis.ping()) else "down"

    async def close(self) -> None:
        if self.client is not None:
            await self.client.aclose()
