"""A player's rank: from a sorted set in Redis, brought up to date as it is read, or else from SQL."""

from typing import TYPE_CHECKING

from projections.ranks import rank_of, ratings_since, version_of
from service.runtime.service import Service

if TYPE_CHECKING:
    from redis.asyncio import Redis

KEPT_SECONDS = 86_400

# The set holds its own version, as the member '' below every rating, so that eviction cannot part the two.
# It takes the new ratings only if it is still at the version that they were read for.
# It then counts the ratings above the given one.
_UPDATE = """
if (tonumber(redis.call('ZSCORE', KEYS[1], '')) or 0) == tonumber(ARGV[1]) then
    for i = 5, #ARGV, 2 do redis.call('ZADD', KEYS[1], ARGV[i + 1], ARGV[i]) end
    redis.call('ZADD', KEYS[1], ARGV[2], '')
    redis.call('EXPIRE', KEYS[1], ARGV[3])
    return redis.call('ZCOUNT', KEYS[1], '(' .. ARGV[4], '+inf')
end
"""
_BELOW_ALL = -1_000_000


async def rank(service: Service, game: str, mode: str, rating: float) -> int:
    async def from_redis(redis: "Redis") -> int | None:
        version = await service.query(None, lambda connection, _: version_of(connection, game, mode))
        # An overturned result changes ratings all over the ladder, so it starts a new set.
        key = f"{service.redis.prefix}ranks:{game}:{mode}:{version.recast}"
        marker = int(await redis.zscore(key, "") or 0)
        held = _BELOW_ALL - marker if marker else 0
        if held > version.changed:
            return None
        changed = await service.query(None, lambda connection, _: ratings_since(connection, game, mode, held))
        pairs = [value for pair in changed.items() for value in pair]
        above: int | None = await redis.eval(
            _UPDATE, 1, key, marker, _BELOW_ALL - version.changed, KEPT_SECONDS, rating, *pairs
        )
        return None if above is None else above + 1

    in_redis = await service.redis.attempt(from_redis)
    return in_redis or await service.query(None, lambda connection, _: rank_of(connection, game, mode, rating))
