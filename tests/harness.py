"""Drives the service as its users do: over HTTP, and through the command line."""

import json
import os
import re
import ssl
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import httpx2
import pytest
import uvicorn
from fastapi import FastAPI

from api.app import create_app
from api.connections import LimitedProtocol
from api.serving import listen
from ledger.settings import Settings
from service.runtime.process_pool import ProcessPool
from service.runtime.service import Service

ROOT = Path(__file__).parent.parent
# The database and Redis settings that go with a data folder, if it is not an embedded store.
SERVERS = {}
# No test speaks TLS, and loading the certificates would be a third of starting a server.
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class _SharedAside(ProcessPool):
    """Its processes take a second to start, so all the servers of this process share them."""

    def close(self):
        pass


_ASIDE = _SharedAside(serving=True)


def missing(reason):
    """A server or browser that is not there skips the test, except in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@dataclass
class User:
    """Each verb checks the status, by default for success, and gives the JSON."""

    client: httpx2.Client
    id: str | None = None
    token: str | None = None

    def send(self, method, path, headers=None, **details):
        authorised = {"authorization": f"Bearer {self.token}"} if self.token else {}
        return self.client.request(method, path, headers=authorised | (headers or {}), **details)

    def _checked(self, response, status):
        assert response.status_code == status if status else response.is_success, (response.status_code, response.text)
        return response.json() if response.content else None

    def get(self, path, expect=None, **parameters):
        return self._checked(self.send("GET", path, params=parameters or None), expect)

    def post(self, path, body=None, expect=None, key=None):
        return self._checked(self.send("POST", path, {"idempotency-key": key} if key else None, json=body), expect)

    def items(self, path, **parameters):
        return self.get(path, **parameters)["items"]

    def view(self, match):
        return self.get(f"/v1/matches/{match}")

    def choose(self, match, pick, expect=None, key=None):
        """Chooses the first option whose label starts with `pick`."""
        decision = self.view(match)["decision"]
        option = next(option for option in decision["options"] if option["label"].startswith(pick))
        return self.post(f"/v1/matches/{match}/commands", choice(decision, [option["id"]]), expect, key)

    def concede(self, match, **scope):
        return self.post(f"/v1/matches/{match}/commands", {"type": "concede", **scope})


def choice(decision, options):
    return {"type": "choose", "decision": decision["id"], "options": options}


def start(*players, game="bloodless", decks=None, **terms):
    """A match of these players. In Bloodless the first of them starts."""
    if game == "bloodless":
        terms["options"] = {"first_player": "A", **terms.get("options", {})}
    match = players[0].post("/v1/matches", {"game": game, **terms})["id"]
    decks = decks or [deck["name"] for deck in players[0].items(f"/v1/games/{game}/decks")]
    for seat, player in enumerate(players):
        player.post(f"/v1/matches/{match}/seats", {"deck": decks[seat % len(decks)], "entropy": f"entropy {seat}"})
    return match


def play(match, *players, decisions=None, seed=0):
    """Random choices, to the end or for so many decisions. Gives the replies."""
    rng, replies, view = Random(seed), [], players[0].view(match)
    while view["status"] == "live" and len(replies) != decisions:
        player = players[view["decision"]["seat"]]
        decision = view["decision"] if "options" in view["decision"] else player.view(match)["decision"]
        picks = rng.sample(decision["options"], rng.randint(decision["min"], decision["max"]))
        view = player.post(f"/v1/matches/{match}/commands", choice(decision, [pick["id"] for pick in picks]))
        replies.append(view)
    return replies


@dataclass
class Site:
    service: Service
    client: httpx2.Client
    url: str
    app: FastAPI

    @classmethod
    @contextmanager
    def running(cls, data, *, demo=False, **settings):
        service = Service(replace(Settings.from_env(environment(data)), **settings), serving=True)
        service.process_pool = _ASIDE
        app, listener = create_app(service, demo=demo), listen("127.0.0.1", 0)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = uvicorn.Server(
            uvicorn.Config(app, http=LimitedProtocol, log_level="warning", timeout_graceful_shutdown=1)
        )
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx2.Client(base_url=url, timeout=60, trust_env=False, verify=_TLS) as client:
                yield cls(service, client, url, app)
        finally:
            server.should_exit = True
            thread.join()
            service.close()

    @property
    def anyone(self):
        return User(self.client)

    def user(self, name, role="player"):
        accounts = self.service.ledger.accounts
        account = accounts.add(name, role)
        return User(self.client, account.id, accounts.issue(account.id))

    def rows(self):
        """How many rows the ledger holds."""
        return self.service.ledger.store.last_place()

    def cli(self, *arguments, **details):
        return judgecall(self.service.settings.data, *arguments, **details)


def environment(data, **settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("JUDGECALL_")}
    return inherited | {
        "PYTHONPATH": str(ROOT),
        "JUDGECALL_DATA": str(data),
        "JUDGECALL_RATE_LIMIT": "0",
        "JUDGECALL_LOG_LEVEL": "warning",
        **SERVERS.get(str(data), {}),
        **settings,
    }


def judgecall(data, *arguments, expect=0, input=None, cwd=None):
    """Runs the command. Gives its JSON if `--json` was passed, and otherwise all that it printed."""
    command = [sys.executable, "-m", "cli", *map(str, arguments)]
    done = subprocess.run(command, env=environment(data), input=input or "", capture_output=True, text=True, cwd=cwd)
    assert done.returncode == expect and "Traceback" not in done.stderr, (done.returncode, done.stdout, done.stderr)
    return json.loads(done.stdout) if "--json" in arguments else done.stdout + done.stderr


@contextmanager
def server_process(data, command="serve", *arguments, **settings):
    """The real `judgecall serve`, on a free port. Gives the process, a client and what it printed."""
    line = [sys.executable, "-m", "cli", command, "--port", "0", *arguments]
    with subprocess.Popen(line, env=environment(data, **settings), stdout=subprocess.PIPE, text=True) as process:
        try:
            printed = ""
            while not (serving := re.search(r"Serving on (\S+);", printed)):
                printed += (read := process.stdout.readline())
                assert read, f"the server stopped: {printed}"
            with httpx2.Client(base_url=serving[1], timeout=60, trust_env=False, verify=_TLS) as client:
                yield process, client, printed
        finally:
            process.terminate()


def eventually(condition, seconds=20):
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return value
