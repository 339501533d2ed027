"""Runs the application, in this process or in several."""

import logging
import os
import socket
import sys
import tempfile
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from api.app import create_app
from api.connections import LimitedProtocol, most_streams, raise_file_limit
from api.telemetry import SHARED_COUNTS, forget_worker, start_logging
from domain.match.core.errors import Illegal
from ledger.settings import Settings
from service.play.streams import MOST_STREAMS_EACH
from service.runtime.service import Service

_OPTIONS: dict[str, Any] = {
    "http": LimitedProtocol,
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "timeout_graceful_shutdown": 10,
    "timeout_keep_alive": 75,
}

logger = logging.getLogger("judgecall")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, UnicodeError) as error:
        raise Illegal(f"cannot listen on {host} port {port}: {getattr(error, 'strerror', None) or error}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _app(service: Service, demo: bool) -> FastAPI:
    start_logging(service.settings.log_level or ("warning" if demo else "info"))
    if most_streams() < MOST_STREAMS_EACH:
        logger.warning("the limit on open files (ulimit -n) allows only %d live streams; more get 429", most_streams())
    # By default a busy thread, such as the projector's, holds up the event loop for 5 ms at each of its system calls.
    sys.setswitchinterval(0.001)
    return create_app(service, demo=demo)


def worker_app() -> FastAPI:
    return _app(Service(Settings.from_env(), serving=True), demo=False)


def demo_worker_app() -> FastAPI:
    return _app(Service(Settings.from_env(), serving=True), demo=True)


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        # uvicorn keeps the worker's end of the pipe open too, which hides a death in mid-check until the timeout.
        for worker in self.processes:
            worker.child_conn.close()
        before = {worker.pid for worker in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {worker.pid for worker in self.processes}:
            forget_worker(pid)


def serve(service: Service, listener: socket.socket, *, demo: bool = False, workers: int = 1) -> None:
    raise_file_limit()
    if workers == 1:
        uvicorn.Server(uvicorn.Config(_app(service, demo), **_OPTIONS)).run([listener])
        return
    start_logging("warning")
    factory = f"{__name__}:{(demo_worker_app if demo else worker_app).__name__}"
    with tempfile.TemporaryDirectory(prefix="judgecall-metrics-") as counts:
        os.environ[SHARED_COUNTS] = counts
        config = uvicorn.Config(factory, factory=True, workers=workers, timeout_worker_healthcheck=60, **_OPTIONS)
        _Supervisor(config, sockets=[listener]).run()
