"""Logs and metrics. Neither holds a token, a body, a query string or a card."""

import logging
import os
import sys
import traceback
from datetime import UTC, datetime

import msgspec
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

# Where the workers of one host keep their counts, if there are several.
SHARED_COUNTS = "PROMETHEUS_MULTIPROC_DIR"

_FIELDS = ("method", "route", "status", "ms", "account", "match")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_counts = CollectorRegistry()
_requests = Counter("judgecall_requests", "Requests answered.", ("method", "route", "status"), registry=_counts)
_seconds = Histogram(
    "judgecall_request_seconds", "Time to answer.", ("method", "route"), registry=_counts, buckets=_BUCKETS
)
streams = Gauge("judgecall_streams", "Open live streams.", registry=_counts, multiprocess_mode="livesum")

logger = logging.getLogger("judgecall.requests")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "worker": record.process,
        }
        line |= {
            "message": record.getMessage().strip(),
            **{name: value for name in _FIELDS if (value := getattr(record, name, None))},
        }
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message can quote a hidden card or a query's values, so only its kind and path are kept.
            frames = traceback.extract_tb(error.__traceback__)
            line |= {"error": type(error).__name__, "trace": [f"{f.filename}:{f.lineno} {f.name}" for f in frames]}
        return msgspec.json.encode(line).decode()


def start_logging(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("judgecall").setLevel(level.upper())


def observe(method: str, route: str, status: int, seconds: float, account: str | None, match: str | None) -> None:
    _requests.labels(method, route, status).inc()
    _seconds.labels(method, route).observe(seconds)
    if logger.isEnabledFor(logging.INFO):
        values = method, route, status, round(seconds * 1000, 2), account, match
        logger.info("request", extra=dict(zip(_FIELDS, values, strict=True)))


def exposition(readings: dict[str, tuple[str, float]]) -> bytes:
    """The counts, with gauges that were read just now: each a name, its help and its value."""
    registry = _counts
    if SHARED_COUNTS in os.environ:
        multiprocess.MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
    gauges = [
        f"# HELP {name} {about}\n# TYPE {name} gauge\n{name} {value}\n" for name, (about, value) in readings.items()
    ]
    return generate_latest(registry) + "".join(gauges).encode()
