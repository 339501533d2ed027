"""The work that goes on between requests. Every worker does all of it, and it is safe to do twice."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

import msgspec
from sqlalchemy.exc import DBAPIError

from ledger.errors import Unavailable
from ledger.store.uptime import BEAT
from projections.feed import last_item
from projections.history import overdue
from service.play.streams import Watchers
from service.play.thinking import Thinking
from service.runtime.service import Service
from service.study.feed import FEED
from service.study.reviewing import review_next
from service.tournaments.table_matches import settle

if TYPE_CHECKING:
    from redis.asyncio import Redis

logger = logging.getLogger("judgecall")


class Housekeeping:
    def __init__(self, service: Service, watchers: Watchers) -> None:
        self._service = service
        self._watchers = watchers
        self._channel = f"{service.redis.prefix}written"
        self._unannounced: dict[str, int] = {}
        self._announcing = asyncio.Event()
        service.ledger.matches.listeners.append(self._written)

    def _written(self, match_id: str, entries: int) -> None:
        self._watchers.wake(match_id, entries)
        if self._service.redis.client is not None:
            self._unannounced[match_id] = entries
            self._announcing.set()

    async def run(self) -> None:
        thinking = Thinking(self._service)
        self._service.ledger.matches.on_bot_to_think = thinking.start
        jobs = [(self._beat, BEAT), (self._enforce_time, BEAT), (self._poll, BEAT), (self._settle_tables, BEAT)]
        jobs += [(self._review, BEAT), (self._feed, BEAT // 4), (self._sweep, 60 * BEAT)]
        if self._service.redis.client is not None:
            jobs += [(self._announce, 0), (self._listen, BEAT)]
        try:
            await asyncio.gather(*(_repeat(job, pause / 1000) for job, pause in jobs))
        finally:
            self._service.ledger.matches.on_bot_to_think = None
            thinking.stop()

    async def _review(self) -> None:
        await review_next(self._service)

    async def _feed(self) -> None:
        if self._watchers.is_watched(FEED):
            self._watchers.wake(FEED, await self._service.query(None, lambda connection, _: last_item(connection)))

    async def _sweep(self) -> None:
        await asyncio.to_thread(self._service.ledger.opened_bundles.sweep)

    async def _beat(self) -> None:
        await asyncio.to_thread(self._service.ledger.uptime.beat)

    async def _enforce_time(self) -> None:
        """Finding what is overdue also keeps the read models near the ledger."""
        ledger = self._service.ledger
        for match_id in await self._service.query(
            None, lambda connection, _: overdue(connection, ledger.uptime.clock())
        ):
            try:
                # Any write first carries out whatever has fallen due.
                async with ledger.matches.writing(match_id, lambda draft: None):
                    pass
            except Exception:
                logger.exception("a time limit could not be enforced", extra={"match": match_id})

    async def _settle_tables(self) -> None:
        for tournament_id in await asyncio.to_thread(self._service.ledger.tournaments.unsettled):
            try:
                await settle(self._service, tournament_id)
            except (Unavailable, DBAPIError):
                raise
            except Exception:
                logger.exception("a tournament's matches could not be brought up to date")

    async def _poll(self) -> None:
        """Catches the writes that Redis did not announce: the command line's, and all while it is down."""
        self._wake(await asyncio.to_thread(self._watchers.written_elsewhere, self._service.ledger.store))

    def _wake(self, written: dict[str, int]) -> None:
        for match_id, entries in written.items():
            self._watchers.wake(match_id, entries)

    async def _announce(self) -> None:
        await self._announcing.wait()
        self._announcing.clear()
        message, self._unannounced = msgspec.json.encode(self._unannounced), {}
        await self._service.redis.attempt(lambda redis: redis.publish(self._channel, message))

    async def _listen(self) -> None:
        async def relay(redis: "Redis") -> None:
            async with redis.pubsub(ignore_subscribe_messages=True) as subscription:
                await subscription.subscribe(self._channel)
                while True:
                    if message := await subscription.get_message(timeout=5):
                        self._wake(msgspec.json.decode(message["data"], type=dict[str, int]))

        await self._service.redis.attempt(relay)


async def _repeat(job: Callable[[], Awaitable[None]], pause: float) -> None:
    failing = False
    while True:
        try:
            await job()
            failing = False
        except (Unavailable, DBAPIError):
            if not failing:
                logger.error("the store cannot be used, so %s waits", job.__name__.strip("_"))
            failing = True
        except Exception:
            logger.exception("%s failed, and will be tried again", job.__name__.strip("_"))
        await asyncio.sleep(pause)
