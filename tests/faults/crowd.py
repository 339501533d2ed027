"""Players who keep playing through a fault, and the audit of what the service owes them afterwards."""

import json
import threading
import time
import uuid
from collections import Counter
from contextlib import closing, contextmanager
from random import Random

import httpx2
from sqlalchemy import select

from ledger.matches.entries import hash_of
from ledger.settings import Settings
from projections import tables
from service.runtime.service import Service
from tests.harness import choice, environment, eventually

PAIRS = 4


def service_on(data):
    return closing(Service(Settings.from_env(environment(data))))


def read_models(service):
    with service.projector.current() as connection:
        kept = [table for table in tables.metadata.sorted_tables if table is not tables.progress]
        return {table.name: Counter(map(tuple, connection.execute(select(table)))) for table in kept}


class Crowd:
    """Each request goes to any worker, and is repeated with the same key until it is answered."""

    def __init__(self, data, urls):
        self.data, self.urls = data, urls
        self.client = httpx2.Client(timeout=30, trust_env=False)
        self.stopping = threading.Event()
        self.acknowledged, self.matches, self.streams, self.failures = [], [], {}, []
        self.statuses = Counter()
        with service_on(data) as service:
            accounts = service.ledger.accounts
            self.tokens = [accounts.issue(accounts.add(f"Player {n}").id) for n in range(2 * PAIRS)]

    def ask(self, token, method, path, body=None):
        key, give_up = uuid.uuid4().hex, time.monotonic() + 90
        while time.monotonic() < give_up:
            headers = {"authorization": f"Bearer {token}", "idempotency-key": key}
            try:
                response = self.client.request(method, Random().choice(self.urls) + path, json=body, headers=headers)
                self.statuses[response.status_code] += 1
                if response.status_code != 503:
                    assert response.is_success, response.text
                    if receipt := response.json().get("receipt"):
                        self.acknowledged.append((key, receipt))
                    return response.json()
            except httpx2.TransportError:
                self.statuses["lost"] += 1
            time.sleep(0.05)
        raise AssertionError(f"no answer to {path}")

    def play(self, tokens, rng):
        while not self.stopping.is_set():
            terms = {"game": "bloodless", "options": {"pool": 6}}
            path = "/v1/matches/" + (match := self.ask(tokens[0], "POST", "/v1/matches", terms)["id"])
            self.matches.append(match)
            spectator = self.thread(self.watch, match)
            for token in tokens:
                self.ask(token, "POST", f"{path}/seats", {"deck": "Swarm"})
            view = self.ask(tokens[0], "GET", path)
            while view["status"] == "live":
                token = tokens[view["decision"]["seat"]]
                decision = (
                    view["decision"] if "options" in view["decision"] else self.ask(token, "GET", path)["decision"]
                )
                view = self.ask(
                    token, "POST", f"{path}/commands", choice(decision, [rng.choice(decision["options"])["id"]])
                )
            spectator.join()

    def watch(self, match):
        seen, give_up = self.streams.setdefault(match, []), time.monotonic() + 120
        while time.monotonic() < give_up:
            url, headers = (
                f"{Random().choice(self.urls)}/v1/matches/{match}/stream",
                {"last-event-id": str(seen[-1] if seen else 0)},
            )
            try:
                with self.client.stream("GET", url, headers=headers) as response:
                    for line in response.iter_lines():
                        told = json.loads(line[5:]) if line.startswith("data:") else {}
                        seen += [told["position"]] if "type" in told else []
                        if told.get("status") == "finished":
                            return
            except httpx2.TransportError:
                pass
            time.sleep(0.05)

    def thread(self, work, *arguments):
        def guarded():
            try:
                work(*arguments)
            except BaseException as error:
                self.failures.append(error)

        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        return thread

    def makes_progress(self, commands=40):
        goal = len(self.acknowledged) + commands
        eventually(lambda: self.failures or len(self.acknowledged) >= goal, 60)
        assert not self.failures

    def audit(self):
        assert not self.failures
        assert 500 not in self.statuses
        with service_on(self.data) as service:
            rows = {match: service.ledger.matches.rows(match) for match in self.matches}
            entries = {match: [json.loads(row.data) for row in stored] for match, stored in rows.items()}
            keys = Counter(entry["key"] for stored in entries.values() for entry in stored)
            for key, receipt in self.acknowledged:
                assert keys[key] == 1
                assert hash_of(rows[receipt["match"]][receipt["entry"] - 1].data) == receipt["hash"]
            # Nothing is stored but the creations and what was acknowledged.
            assert keys.total() == len(self.acknowledged) + len(self.matches)
            for match, stored in entries.items():
                assert self.streams[match] == list(range(1, stored[-1]["first"] + len(stored[-1]["events"])))
                verdicts = self.ask(self.tokens[0], "GET", f"/v1/matches/{match}/verification")
                assert (verdicts["consistent"]["status"], verdicts["rules"]["status"]) == ("passed", "passed")
            history = self.ask(self.tokens[0], "GET", "/v1/matches?limit=1000")["items"]
            assert {match["id"]: match["status"] for match in history} == dict.fromkeys(self.matches, "finished")
            live = read_models(service)
            service.rebuild()
            assert live == read_models(service)


@contextmanager
def concurrent_play(data, urls):
    """Play goes on before the block, through it and after it. Then every match is finished, and audited."""
    crowd = Crowd(data, urls)
    players = [crowd.thread(crowd.play, crowd.tokens[2 * n : 2 * n + 2], Random(n)) for n in range(PAIRS)]
    with closing(crowd.client):
        try:
            crowd.makes_progress()
            yield crowd
            crowd.makes_progress()
        finally:
            crowd.stopping.set()
        for player in players:
            player.join()
        crowd.audit()
