"""Receives request bodies, within limits on their size, their pace, and how much a worker holds."""

import asyncio
import hashlib
import io
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

from fastapi import Request

from domain.match.core.errors import Illegal
from ledger.errors import Throttled, TooLarge, TooSlow, Unavailable

# The bytes of large bodies that one worker holds at a time, until their requests are answered.
MOST_HELD = 200_000_000
MOST_HELD_EACH = 130_000_000
_SMALL = 128 * 1024
# A body may fall this many seconds behind the slowest pace, in bytes a second. Being ahead earns it nothing.
GRACE_SECONDS = 20.0
SLOWEST = 5_000


class Bodies:
    """What one worker is holding."""

    def __init__(self) -> None:
        self._held: dict[Body, int] = {}

    def hold(self, body: "Body", size: int) -> None:
        self._held[body] = size
        callers = sum(held for other, held in self._held.items() if other.caller == body.caller)
        if callers > MOST_HELD_EACH or sum(self._held.values()) > MOST_HELD:
            raise Throttled("too many large files are being sent just now; try again shortly")

    def release(self, body: "Body") -> None:
        self._held.pop(body, None)


class Body:
    """The body of one request. It counts as held, and any file of it stays, until the `with` block ends."""

    def __init__(self, bodies: Bodies, request: Request, caller: str, most: int) -> None:
        self.caller = caller
        self._bodies = bodies
        self._request = request
        self._most = most
        self._file: str | None = None

    def __enter__(self) -> "Body":
        return self

    def __exit__(self, *_: object) -> None:
        self._bodies.release(self)
        if self._file:
            with suppress(OSError):
                os.unlink(self._file)

    async def read(self) -> bytes:
        whole = io.BytesIO()
        async for chunk in self._chunks():
            whole.write(chunk)
        return whole.getvalue()

    async def save(self) -> tuple[Path, str]:
        """Into a temporary file. Gives its path, and the body's SHA-256."""
        digest = hashlib.sha256()
        try:
            with tempfile.NamedTemporaryFile(prefix="judgecall-upload-", delete=False) as file:
                self._file = file.name
                async for chunk in self._chunks():
                    digest.update(chunk)
                    await asyncio.to_thread(file.write, chunk)
        except OSError as error:
            raise Unavailable(f"the service cannot keep the upload just now: {error.strerror}") from None
        return Path(file.name), digest.hexdigest()

    def _check(self, size: int) -> None:
        if size > self._most:
            raise TooLarge(f"the body is larger than this route's limit of {self._most:,} bytes")

    async def _chunks(self) -> AsyncIterator[bytes]:
        length = self._request.headers.get("content-length", "")
        if length.isascii() and length.isdecimal():
            self._check(int(length[:18]))
        now = asyncio.get_running_loop().time
        size, deadline, more = 0, now() + GRACE_SECONDS, True
        while more:
            try:
                async with asyncio.timeout_at(deadline):
                    message = await self._request.receive()
            except TimeoutError:
                raise TooSlow(f"the body stalled, or came at under {SLOWEST:,} bytes a second") from None
            if message["type"] == "http.disconnect":
                raise Illegal("the body was cut off")
            chunk, more = message.get("body", b""), message.get("more_body", False)
            size += len(chunk)
            self._check(size)
            if size > _SMALL:
                self._bodies.hold(self, size)
            deadline = min(deadline + len(chunk) / SLOWEST, now() + GRACE_SECONDS)
            yield chunk
