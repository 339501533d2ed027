"""Each fault strikes under concurrent play. `concurrent_play` then checks that nothing was lost or doubled."""

import os
import resource
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.faults.crowd import concurrent_play, service_on
from tests.faults.proxy import LossyProxy
from tests.harness import SERVERS, User, choice, environment, eventually, judgecall, server_process, start

on_both = pytest.mark.parametrize("back_end", ["sqlite", "postgres"])
on_postgres = pytest.mark.parametrize("back_end", ["postgres"])
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files, as only Linux can")


class Workers(ExitStack):
    def __init__(self, data):
        super().__init__()
        self.data, self.processes, self.clients, self.urls = data, [], [], []

    def add(self, *arguments, **settings):
        process, client, _ = self.enter_context(server_process(self.data, "serve", *arguments, **settings))
        self.processes.append(process)
        self.clients.append(client)
        self.urls.append(str(client.base_url).rstrip("/"))
        return process


@pytest.fixture
def workers(data):
    with Workers(data) as running:
        yield running


def users(data, client, *names):
    with service_on(data) as service:
        accounts = [service.ledger.accounts.add(name) for name in names]
        return [User(client, account.id, service.ledger.accounts.issue(account.id)) for account in accounts]


def children(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


@on_both
def test_a_worker_is_killed(data, workers, back_end):
    doomed = workers.add()
    if back_end == "postgres":
        workers.add()
    with concurrent_play(data, workers.urls) as crowd:
        doomed.kill()
        doomed.wait()
        workers.add()
        eventually(lambda: crowd.statuses["lost"])
        del workers.urls[0]


DYING_PROJECTOR = """
import os, signal, time
from ledger.settings import Settings
from projections.batch import Batch
from service.runtime.service import Service
apply = Batch.apply
Batch.apply = lambda *arguments: (apply(*arguments), os.kill(os.getpid(), signal.SIGKILL))
projector = Service(Settings.from_env()).projector
for _ in range(3000):
    projector.catch_up()
    time.sleep(0.01)
"""


@on_both
def test_the_projector_is_killed_between_its_writes_and_their_commit(data, workers):
    workers.add()
    with concurrent_play(data, workers.urls):
        assert (
            subprocess.run([sys.executable, "-c", DYING_PROJECTOR], env=environment(data)).returncode == -signal.SIGKILL
        )


@on_both
def test_history_answers_in_full_throughout_a_rebuild(data, workers):
    workers.add()
    with concurrent_play(data, workers.urls) as crowd, ThreadPoolExecutor(1) as thread:
        rebuilding = thread.submit(judgecall, data, "rebuild")
        while not rebuilding.done():
            known = set(crowd.matches)
            assert known <= {match["id"] for match in User(workers.clients[0]).items("/v1/matches", limit=1000)}
            time.sleep(0.02)
        assert "Rebuilding: 100%" in rebuilding.result()


@on_postgres
def test_postgres_restarts_and_callers_are_told_meanwhile(data, workers, postgres):
    workers.add()
    workers.add()
    client = workers.clients[0]
    with concurrent_play(data, workers.urls) as crowd:
        postgres.stop()
        for path in ("/ready", "/v1/matches", f"/v1/matches/{crowd.matches[0]}"):
            response = client.get(path)
            assert (response.status_code, response.headers["retry-after"]) == (503, "1")
        assert client.get("/health").status_code == 200
        assert "judgecall_database_up 0" in client.get("/metrics").text
        postgres.start()
    assert client.get("/ready").status_code == 200


@on_postgres
def test_play_goes_on_while_redis_is_flushed_stopped_and_restarted(data, workers, redis):
    for _ in range(2):
        workers.add(JUDGECALL_RATE_LIMIT="1000")

    def redis_state():
        return workers.clients[0].get("/ready").json()["redis"]

    with concurrent_play(data, workers.urls) as crowd:
        redis.client().flushall()
        crowd.makes_progress()
        redis.stop()
        crowd.makes_progress()
        assert redis_state() == "down"
        redis.start()
        eventually(lambda: redis_state() == "up")
        eventually(
            lambda: (
                [count for _, count in redis.client().pubsub_numsub(*redis.client().pubsub_channels() or "-")] == [2]
            )
        )
    assert 503 not in crowd.statuses


@on_postgres
def test_the_acknowledgement_of_a_commit_is_lost(data, workers, postgres):
    proxy = LossyProxy(postgres.port)
    url = SERVERS[str(data)]["JUDGECALL_DATABASE_URL"].replace(str(postgres.port), str(proxy.port))
    with proxy.listener:
        workers.add(JUDGECALL_DATABASE_URL=url)
        with concurrent_play(data, workers.urls) as crowd:
            for _ in range(4):
                proxy.to_lose += 1
                eventually(lambda: proxy.lost == proxy.to_lose)
                crowd.makes_progress(10)
        # With no key to recognise it by, the write is still known as the worker's own.
        alice, bob = users(data, workers.clients[0], "Alice", "Bob")
        match = start(alice, bob)
        proxy.to_lose += 1
        alice.choose(match, "Draw a creature")
        assert proxy.lost == 5
        assert len(alice.items(f"/v1/matches/{match}/events", type="decision_made")) == 1


@on_postgres
def test_four_workers_start_at_once_on_an_empty_database(data, workers):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: workers.add(), range(4)))
    assert len({client.get("/v1/keys").text for client in workers.clients}) == 1
    with concurrent_play(data, workers.urls):
        pass


@on_postgres
def test_of_rival_commands_through_different_workers_one_lands(data, workers):
    workers.add()
    workers.add()
    alice, bob = users(data, workers.clients[0], "Alice", "Bob")
    with ThreadPoolExecutor(2) as threads:
        for same_key in (False, True) * 6:
            match = start(alice, bob)
            decision = alice.view(match)["decision"]

            def send(worker, match=match, decision=decision, same_key=same_key):
                body = choice(decision, [decision["options"][0 if same_key else worker]["id"]])
                headers = {"idempotency-key": f"{match}-{0 if same_key else worker}"}
                return User(workers.clients[worker], token=alice.token).send(
                    "POST", f"/v1/matches/{match}/commands", headers, json=body
                )

            one, other = threads.map(send, (0, 1))
            if same_key:
                assert (one.status_code, one.json()) == (200, other.json())
            else:
                assert sorted([one.status_code, other.status_code]) == [200, 409]
            assert len(alice.items(f"/v1/matches/{match}/events", type="decision_made")) == 1


@on_postgres
def test_a_clock_runs_out_through_a_worker_that_never_saw_the_match(data, workers):
    doomed = workers.add()
    workers.add()
    alice, bob = users(data, workers.clients[0], "Alice", "Bob")
    match = start(alice, bob, clock={"seconds": 3})
    doomed.kill()
    (found,) = eventually(lambda: User(workers.clients[1]).items("/v1/matches", status="finished"))
    assert (found["id"], found["result"]["ended_by"], found["result"]["winners"]) == (match, "timeout", [1])


@on_linux
@on_both
def test_the_disk_fills_up(data, workers, back_end, request):
    worker = workers.add()
    postgres = request.getfixturevalue("postgres") if back_end == "postgres" else None
    with concurrent_play(data, workers.urls) as crowd:
        writers = [postgres.process.pid, *children(postgres.process.pid)] if postgres else [worker.pid]
        for pid in writers:
            if os.path.exists(f"/proc/{pid}"):
                limit_files(pid, 16_384, postgres)
        eventually(lambda: crowd.statuses[503] > 8, 60)
        if postgres:
            postgres.stop()
            postgres.start()
        else:
            limit_files(worker.pid, resource.RLIM_INFINITY)


def limit_files(pid, size, server=None):
    """As the process's own user, who needs no privilege for it."""
    code = f"import resource; resource.prlimit({pid}, resource.RLIMIT_FSIZE, ({size}, resource.RLIM_INFINITY))"
    if server and server.owner:
        code = f"import os, resource; it = os.stat('/proc/{pid}'); os.setgid(it.st_gid); os.setuid(it.st_uid); {code}"
    subprocess.run([sys.executable, "-c", code], capture_output=True)


@on_postgres
def test_spectators_who_never_read_hold_nobody_up_and_do_not_block_shutdown(data, workers):
    worker = workers.add()
    with ExitStack() as deaf:
        with concurrent_play(data, workers.urls) as crowd:
            for match in crowd.matches[-4:] * 3:
                spectator = deaf.enter_context(socket.socket())
                spectator.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
                spectator.connect(("127.0.0.1", workers.clients[0].base_url.port))
                spectator.sendall(f"GET /v1/matches/{match}/stream HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        worker.terminate()
        assert worker.wait(30) in (0, -signal.SIGTERM)


@on_linux
@on_postgres
def test_one_command_runs_several_workers_and_replaces_a_dead_one(data, workers):
    supervisor = workers.add("--workers", "2")

    def serving():
        return [pid for pid in children(supervisor.pid) if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]

    with concurrent_play(data, workers.urls) as crowd:
        # It dies while the supervisor waits for its answer to a health check.
        os.kill(doomed := serving()[0], signal.SIGSTOP)
        time.sleep(1.5)
        os.kill(doomed, signal.SIGKILL)
        eventually(lambda: len(serving()) == 2 and doomed not in serving())
    counted = next(
        line
        for line in workers.clients[0].get("/metrics").text.splitlines()
        if 'route="/v1/matches",status="201"' in line
    )
    assert float(counted.split()[-1]) >= len(crowd.matches) - 4


@on_both
def test_a_worker_is_killed_as_it_pairs_a_round_and_makes_its_matches(data, workers, back_end):
    doomed = workers.add()
    with service_on(data) as service:
        account = service.ledger.accounts.add("Jo", "judge")
        judge = User(workers.clients[0], account.id, service.ledger.accounts.issue(account.id))
        judge.post("/v1/tournaments", {"name": "Cup", "game": "bloodless", "online": True})
        judge.post("/v1/tournaments/cup/roster", {"csv": "\n".join(f"Player {number}" for number in range(60))})
        before = service.ledger.store.last_place()
        with ThreadPoolExecutor(1) as pool:
            pool.submit(judge.send, "POST", "/v1/tournaments/cup/rounds")
            while service.ledger.store.last_place() == before:
                time.sleep(0.001)
            doomed.kill()
    workers.add()
    judge.client = workers.clients[1]
    judge.post("/v1/tournaments/cup/rounds", expect=409)
    paired = {table["match"] for table in judge.get("/v1/tournaments/cup/rounds/1")["tables"]}
    assert len(paired) == 30
    eventually(lambda: {match["id"] for match in judge.items("/v1/matches", tournament="cup")} == paired)
    assert judge.get("/v1/tournaments/cup/verification")["ok"]
