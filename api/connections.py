"""Limits on HTTP connections: how many a worker takes, and the size and pace of a request's headers.

Uvicorn has none of these, so its protocol is extended.
"""

import asyncio
import logging
import sys
import time
from contextlib import suppress
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from api.problems import problem

MOST_HEADERS = 64 * 1024
HEADERS_SECONDS = 30.0
_LINGER_SECONDS = 1.0
_WARNING_SECONDS = 60
# The second is the most that macOS grants, whatever its hard limit says.
_WANTED_FILES = (65_536, 10_240)
# For the databases, Redis, the helper processes and the pages' own files.
_KEPT_FILES = 128

logger = logging.getLogger("judgecall")


def raise_file_limit() -> None:
    """As far as the system lets a process raise its own."""
    if sys.platform == "win32":
        return
    import resource

    for wanted in _WANTED_FILES:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def most_connections() -> int:
    """Each is an open file, and a worker that runs out of those can neither accept a caller nor say why."""
    files = _WANTED_FILES[0]
    if sys.platform != "win32":
        import resource

        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        files = files if soft == resource.RLIM_INFINITY else soft
    return max(files - _KEPT_FILES, files // 2)


def most_streams() -> int:
    """Streams leave a quarter of the connections for commands and pages."""
    return most_connections() * 3 // 4


class _HeadersWithBody:
    """The transport of one answer. Uvicorn writes its headers and its body apart, and this sends them as one.

    That saves a system call and a packet. If no body follows at once, as in a stream, the headers go alone.
    """

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._held: bytes | None = None
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if self._held is None:
            self._held = data
            self._loop.call_soon(self._flush)
        else:
            held, self._held = self._held, b""
            self._transport.write(held + data)

    def _flush(self) -> None:
        if self._held and not self.is_closing():
            self.write(b"")

    def close(self) -> None:
        self._flush()
        self._transport.close()


class LimitedProtocol(HttpToolsProtocol):
    _next_warning_at = 0.0

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._closing: asyncio.TimerHandle | None = None
        self._refused = False
        # Bytes since the parser last gave out headers or a piece of body. It keeps them all until it does.
        self._unparsed = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        most = most_connections()
        if len(self.connections) <= most or self._close_an_idle_connection():
            self._close_in(HEADERS_SECONDS)
            return
        if time.monotonic() >= LimitedProtocol._next_warning_at:
            LimitedProtocol._next_warning_at = time.monotonic() + _WARNING_SECONDS
            logger.warning("refusing callers: the limit on open files (ulimit -n) allows %d connections", most)
        self._refuse(503, "this worker has as many connections as it can hold; try again")

    def connection_lost(self, exc: Exception | None) -> None:
        self._stay_open()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > MOST_HEADERS:
            self._refuse_headers()
        elif self._closing is None and (self.cycle is None or self.cycle.response_complete):
            # This is the start of a request, or the rest of a body that has been refused.
            self._close_in(HEADERS_SECONDS)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > MOST_HEADERS:
            self._refuse_headers()
        if not self._refused:
            self._stay_open()
            earlier = self.cycle
            super().on_headers_complete()
            if self.cycle is not earlier:
                self.cycle.transport = cast("asyncio.Transport", _HeadersWithBody(self.transport, self.loop))

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        if not self._refused:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._refused:
            super().on_message_complete()

    def _close_an_idle_connection(self) -> bool:
        """One that is only kept alive, which its client opens again at need."""
        for other in self.connections:
            if (
                isinstance(other, LimitedProtocol)
                and other.timeout_keep_alive_task
                and not other.transport.is_closing()
            ):
                other.transport.close()
                return True
        return False

    def _close_in(self, seconds: float) -> None:
        self._stay_open()
        self._closing = self.loop.call_later(seconds, self.transport.close)

    def _stay_open(self) -> None:
        if self._closing:
            self._closing.cancel()
            self._closing = None

    def _refuse_headers(self) -> None:
        self._refuse(431, f"the address and headers are larger than {MOST_HEADERS:,} bytes")

    def _refuse(self, status: int, detail: str) -> None:
        if self._refused or self.transport.is_closing():
            return
        self._refused = True
        if self.cycle and not self.cycle.response_complete:
            # An answer is under way, and another cannot be put in the middle of it.
            self.transport.abort()
            return
        response = problem(status, detail, headers={"connection": "close"})
        lines = [b"%b: %b\r\n" % header for header in response.raw_headers]
        self.transport.write(b"".join([STATUS_LINE[status], *lines, b"\r\n", response.body]))
        # To close with the request unread would reset the connection, and the caller might never see the answer.
        self._close_in(_LINGER_SECONDS)
