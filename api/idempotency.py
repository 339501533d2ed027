"""The Idempotency-Key of a write that is not one commit to the ledger. The first reply is kept, and given again."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import msgspec
from fastapi import Response

from api.calls import Call, json_response
from api.decoding import Upload
from domain.match.core.errors import Illegal
from ledger.errors import Unavailable
from ledger.ledger import Ledger
from ledger.matches.idempotency import Retry
from ledger.store.event_store import Collision
from ledger.store.locks import Locks

# How long a repeat waits for the first attempt to be answered.
MOST_SECONDS = 60
_LONGEST_PAUSE = 0.5


def retry_of(call: Call, body: Any) -> Retry | None:
    key = call.request.headers.get("idempotency-key")
    if key is None or call.who is None:
        return None
    if not (1 <= len(key) <= 200 and key.isascii() and key.isprintable()):
        raise Illegal("an Idempotency-Key has 1 to 200 printable ASCII characters")
    if isinstance(body, Upload):
        body = body.parameters, body.digest
    sent = msgspec.json.encode((call.request.method, call.request.scope["path"], body), order="deterministic")
    return Retry(call.who.id, key, call.service.ledger.signer.derive(f"request:{sent.decode()}").hex())


@asynccontextmanager
async def _only_attempt(locks: Locks, retry: Retry) -> AsyncIterator[None]:
    """Among all workers. It asks again and again, since waiting in the database would hold a connection."""
    give_up_at, pause = time.monotonic() + MOST_SECONDS, 0.01
    while not await asyncio.to_thread(locks.take, retry.stream):
        if time.monotonic() > give_up_at:
            raise Unavailable("a request with this Idempotency-Key is still being carried out; try again")
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
    try:
        yield
    finally:
        await asyncio.to_thread(locks.release, retry.stream)


async def _first_reply(ledger: Ledger, retry: Retry, status: int) -> Response | None:
    earlier = await asyncio.to_thread(retry.earlier, ledger.store)
    return json_response(msgspec.Raw(retry.unseal(ledger.signer, earlier)), status) if earlier else None


async def answer_once(ledger: Ledger, retry: Retry, status: int, answer: Callable[[], Awaitable[Response]]) -> Response:
    async with _only_attempt(ledger.locks, retry):
        if first := await _first_reply(ledger, retry, status):
            return first
        response = await answer()
        try:
            await asyncio.to_thread(ledger.store.append, [retry.seal(ledger.signer, bytes(response.body))])
        except Collision:
            # The lock was lost with its connection, and another worker's reply is the first.
            return await _first_reply(ledger, retry, status) or response
        return response
