"""Real PostgreSQL and Redis servers for the tests, each on a port and in a folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from glob import glob
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests.harness import eventually, missing


def _program(name):
    places = [os.environ["PATH"], *sorted(glob("/usr/lib/postgresql/*/bin"), reverse=True)]
    return shutil.which(name, path=os.pathsep.join(places)) or missing(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="judgecall-test-"))
        self.port = free_port()
        self.process = None
        # PostgreSQL will not run as root.
        self.owner = {"user": "nobody", "cwd": "/"} if os.geteuid() == 0 else {}
        if self.owner:
            shutil.chown(self.folder, "nobody")

    def answers(self):
        try:
            self.ping()
        except (psycopg.OperationalError, redis.RedisError):
            return False
        return True

    def start(self):
        if self.process is None:
            self.process = subprocess.Popen(
                self.command(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **self.owner
            )
            eventually(self.answers, 60)
        return self

    def stop(self):
        """With no chance to tidy up."""
        if self.process is not None:
            self.process.send_signal(self.abruptly)
            self.process.wait()
            self.process = None

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Server):
    abruptly = signal.SIGQUIT

    def __init__(self):
        initdb = _program("initdb")
        super().__init__()
        self.bin, self.numbers = Path(initdb).resolve().parent, count()
        options = ["-U", "judgecall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run([initdb, "-D", self.folder, *options], check=True, capture_output=True, **self.owner)

    def command(self):
        # Tests kill processes, never the machine, so the kernel's cache is as good as the disk.
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "fsync=off", "max_connections=200"]
        return [
            self.bin / "postgres",
            "-D",
            self.folder,
            "-p",
            str(self.port),
            *(f"-c{setting}" for setting in settings),
        ]

    def url(self, database="postgres"):
        return f"postgresql://judgecall@127.0.0.1:{self.port}/{database}"

    def run(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def ping(self):
        self.run("SELECT 1")

    def new_database(self):
        name = f"store_{next(self.numbers)}"
        self.run(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop(self, url):
        self.run(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


class Redis(Server):
    abruptly = signal.SIGKILL

    def __init__(self):
        self.program = _program("redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self):
        return [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", self.folder]

    def client(self):
        return redis.Redis.from_url(self.url, decode_responses=True)

    def ping(self):
        with self.client() as client:
            client.ping()
