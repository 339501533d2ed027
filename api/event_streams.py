"""Server-sent events: what the stream of a match and the feed share."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable
from typing import TypeVar

import msgspec
from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from api.problems import HEADERS
from domain.match.core.errors import Illegal, Refusal

EVENT_STREAM = "text/event-stream"

Batch = TypeVar("Batch")


def last_event_id(request: Request, meaning: str) -> int | None:
    """Where a client that reconnects left off."""
    last = request.headers.get("last-event-id")
    if not last:
        return None
    if not (last.isascii() and last.isdecimal() and len(last) < 19):
        raise Illegal(f"Last-Event-ID must be {meaning}")
    return int(last)


def message(number: int, data: object) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (number, msgspec.json.encode(data))


def event_stream(first: bytes, batches: AsyncGenerator[Batch, None], write: Callable[[Batch], bytes]) -> Response:
    """The route reads the first batch itself, so that a refusal still gets its own status."""

    async def messages() -> AsyncIterator[bytes]:
        try:
            yield b"retry: 1000\n" + first
            async for batch in batches:
                yield write(batch)
        except Refusal:
            # The client reconnects, and is told why then.
            return
        finally:
            await batches.aclose()

    return StreamingResponse(messages(), headers={**HEADERS, "x-accel-buffering": "no"}, media_type=EVENT_STREAM)
