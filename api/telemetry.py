"""Logs and metrics. Neither holds a token, a body, a query string or a card."""

import asyncio
import logging
import os
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache

import msgspec
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

# Where the workers of one host keep their counts, if there are several.
SHARED_COUNTS = "PROMETHEUS_MULTIPROC_DIR"

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_counts = CollectorRegistry()
_requests = Counter("judgecall_requests", "Requests answered.", ("method", "route", "status"), registry=_counts)
_seconds = Histogram(
    "judgecall_request_seconds", "Time to answer.", ("method", "route"), registry=_counts, buckets=_BUCKETS
)
streams = Gauge("judgecall_streams", "Open live streams.", registry=_counts, multiprocess_mode="livesum")

logger = logging.getLogger("judgecall.requests")


class _Line(msgspec.Struct, omit_defaults=True):
    time: datetime
    level: str
    worker: int | None
    message: str
    method: str | None = None
    route: str | None = None
    status: int | None = None
    ms: float | None = None
    account: str | None = None
    match: str | None = None
    error: str | None = None
    trace: list[str] | None = None


_encoder = msgspec.json.Encoder()
_unwritten: list[_Line] = []


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC)
        line = _Line(at, record.levelname.lower(), record.process, record.getMessage().strip())
        line.route, line.match = getattr(record, "route", None), getattr(record, "match", None)
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message can quote a hidden card or a query's values, so only its kind and path are kept.
            line.error = type(error).__name__
            line.trace = [f"{f.filename}:{f.lineno} {f.name}" for f in traceback.extract_tb(error.__traceback__)]
        return _encoder.encode(line).decode()


def start_logging(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("judgecall").setLevel(level.upper())


@cache
def _meters(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(method, route, status), _seconds.labels(method, route)


def _write_requests() -> None:
    with suppress(OSError):
        sys.stderr.write(_encoder.encode_lines(_unwritten).decode())
        sys.stderr.flush()
    _unwritten.clear()


def observe(method: str, route: str, status: int, seconds: float, account: str | None, match: str | None) -> None:
    count, timing = _meters(method, route, status)
    count.inc()
    timing.observe(seconds)
    # `logging` takes as long over a line as a game does over a play, so these are written in batches instead.
    if logger.isEnabledFor(logging.INFO):
        if not _unwritten:
            asyncio.get_running_loop().call_soon(_write_requests)
        ms = round(seconds * 1000, 2)
        _unwritten.append(
            _Line(
                time=datetime.now(UTC),
                level="info",
                worker=os.getpid(),
                message="request",
                method=method,
                route=route,
                status=status,
                ms=ms,
                account=account,
                match=match or None,
            )
        )


def forget_worker(pid: int | None) -> None:
    """A dead worker's requests still count, but its streams are no longer open."""
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]


def exposition(readings: dict[str, tuple[str, float]]) -> bytes:
    """The counts, with gauges that were read just now: each a name, its help and its value."""
    registry = _counts
    if SHARED_COUNTS in os.environ:
        multiprocess.MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    gauges = [
        f"# HELP {name} {about}\n# TYPE {name} gauge\n{name} {value}\n" for name, (about, value) in readings.items()
    ]
    return generate_latest(registry) + "".join(gauges).encode()
