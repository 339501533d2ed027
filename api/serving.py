"""Runs the application."""

import socket
from types import FrameType

import uvicorn

from api.app import create_app
from domain.match.errors import Illegal
from service.service import Service
from service.watching import Watchers


class _Server(uvicorn.Server):
    watchers: Watchers

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Uvicorn waits for open responses, and a stream would never end by itself.
        self.watchers.close()
        super().handle_exit(sig, frame)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except (OSError, OverflowError, UnicodeError) as error:
        raise Illegal(f"cannot listen on {host} port {port}: {getattr(error, 'strerror', None) or error}") from None


def serve(service: Service, listener: socket.socket, *, demo: bool = False) -> None:
    app = create_app(service, demo=demo)
    server = _Server(
        uvicorn.Config(app, log_level="warning", access_log=False, server_header=False, timeout_graceful_shutdown=10)
    )
    server.watchers = app.state.server.watchers
    server.run([listener])
