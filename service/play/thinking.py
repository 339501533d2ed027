"""The search bot's turns. It thinks in another process, on a copy, while its match stays free."""

import asyncio
import logging
import secrets
from contextlib import suppress
from random import Random

from domain.match.bots import bot_command, must_think, search_bot
from domain.match.core.errors import Conflict
from domain.match.state.commands import Choose
from domain.match.state.match import Match
from ledger.errors import Throttled, Unavailable
from service.runtime.service import Service

logger = logging.getLogger("judgecall")

# More would only queue in the process pool, and crowd its other work out.
AT_ONCE = 2


def _choose(match: Match, seed: int) -> Choose:
    return bot_command(match, search_bot, Random(seed))


class Thinking:
    """Two workers may think about one decision. The match takes the first answer, and refuses the other."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(AT_ONCE)

    def start(self, match_id: str) -> None:
        if match_id not in self._tasks:
            self._tasks[match_id] = asyncio.create_task(self._play(match_id))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _decide(self, match_id: str) -> bool:
        """False once it is somebody else's turn."""
        matches = self._service.ledger.matches
        async with self._room:
            async with matches.reading(match_id) as record:
                if not must_think(record.match):
                    return False
                match = record.match.fork()
            choice = await self._service.process_pool(_choose, match, secrets.randbits(64))
        with suppress(Conflict):
            async with matches.writing(match_id, lambda draft: draft.do(choice, match.seats[choice.seat].account)):
                pass
        return True

    async def _play(self, match_id: str) -> None:
        """After a failure, the next look at the match starts it again."""
        try:
            while await self._decide(match_id):
                pass
        except (Throttled, Unavailable):
            await asyncio.sleep(1)
        except Exception:
            logger.exception("the search bot could not decide", extra={"match": match_id})
            await asyncio.sleep(1)
        finally:
            del self._tasks[match_id]
