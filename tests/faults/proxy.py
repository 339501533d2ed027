"""Stands between a worker and the tests' PostgreSQL, and can lose the answer to a commit."""

import socket
import threading
from contextlib import suppress


class LossyProxy:
    def __init__(self, port):
        self.target = port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.to_lose = self.lost = 0
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                worker, _ = self.listener.accept()
                database, appends = socket.create_connection(("127.0.0.1", self.target)), threading.Event()
                for ends in ((worker, database), (database, worker)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self.relay, args=(*ends, appends), daemon=True).start()

    def relay(self, source, sink, appends):
        with source, suppress(OSError):
            while data := source.recv(65536):
                # These are the server's "command complete" messages.
                if b"C\0\0\0\x0fLOCK TABLE\0" in data:
                    appends.set()
                if b"C\0\0\0\x0bCOMMIT\0" in data and appends.is_set() and self.lost < self.to_lose:
                    self.lost += 1
                    break
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)
