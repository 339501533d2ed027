"""Follows the feed for one caller."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from domain.match.core.errors import Conflict
from ledger.identity.accounts import Account
from projections.feed import FeedItem, items_after, last_item
from projections.filters import Asker
from service.play.streams import QUIET_SECONDS, Watchers
from service.runtime.service import Service

# What the watchers know the feed as. No match has this id.
FEED = "feed"


def _read(after: int, connection: Connection, asker: Asker) -> tuple[list[FeedItem], int]:
    return items_after(connection, after, asker)


async def follow_feed(
    service: Service, watchers: Watchers, who: Callable[[], Awaitable[Account | None]], after: int | None, address: str
) -> AsyncGenerator[tuple[list[FeedItem], int], None]:
    """Items, each batch with the id to resume from. With no `after` it starts now. An empty batch is a sign of life."""
    caller, last = await who(), await service.query(None, lambda connection, _: last_item(connection))
    if after is not None and after > last:
        raise Conflict(f"the feed is at {last}, so it cannot resume after {after}")
    read = last if after is None else after
    with watchers.watching(FEED, caller.id if caller else address) as (_, signal):
        yield [], read
        while not watchers.closing:
            signal.clear()
            items, through = await service.query(await who(), partial(_read, read))
            if through > read:
                read = through
                if items:
                    yield items, read
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout(QUIET_SECONDS):
                    await signal.wait()
            if not signal.is_set():
                yield [], read
