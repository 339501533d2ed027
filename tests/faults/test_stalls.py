"""Play goes on, or is refused in good time, while something else is held up."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from api.calls import HANDLER_THREADS
from api.routes import operations
from ledger.store import group_commit, postgres
from projections.batch import Batch
from service.catalogue import games
from service.runtime.query_threads import QueryThreads
from tests.harness import SERVERS, Site, choice, eventually, play, start

on_both = pytest.mark.parametrize("back_end", ["sqlite", "postgres"])
on_postgres = pytest.mark.parametrize("back_end", ["postgres"])


@contextmanager
def ledger_locked(data, mode):
    with psycopg.connect(SERVERS[str(data)]["JUDGECALL_DATABASE_URL"]) as connection:
        connection.execute(f"LOCK TABLE ledger IN {mode} MODE")
        yield


@on_postgres
def test_play_goes_on_and_a_worker_starts_during_a_vacuum(site, alice, bob, data):
    match = start(alice, bob)
    with ledger_locked(data, "SHARE UPDATE EXCLUSIVE"), Site.running(data) as second:
        assert len(play(match, alice, bob, decisions=4)) == 4
        second.anyone.get("/ready")


@on_postgres
@pytest.mark.parametrize("bound", ["the lock's", "the writer's"])
def test_a_locked_ledger_gives_503_after_one_wait_and_is_not_ready(data, monkeypatch, bound):
    monkeypatch.setitem(postgres._LIMITS, "lock_timeout", "300ms" if bound == "the lock's" else "0")
    with Site.running(data) as site:
        alice, bob = site.user("Alice"), site.user("Bob")
        match, tries = start(alice, bob), []
        decision = alice.view(match)["decision"]
        command = f"/v1/matches/{match}/commands", choice(decision, [decision["options"][0]["id"]])
        insert = postgres._Recorder._insert_stored_events
        with ledger_locked(data, "EXCLUSIVE"), monkeypatch.context() as patch:
            patch.setattr(
                postgres._Recorder, "_insert_stored_events", lambda *a, **k: (tries.append(1), insert(*a, **k))
            )
            if bound == "the writer's":
                patch.setattr(group_commit, "MOST_SECONDS", 0.5)
            alice.post(*command, expect=503, key="once")
            assert len(tries) == 1
            patch.setattr(operations, "READY_SECONDS", 0.2)
            site.anyone.get("/ready", 503)
        eventually(lambda: site.client.get("/ready").status_code == 200)
        alice.post(*command, key="once")
        assert len(alice.items(f"/v1/matches/{match}/events", type="decision_made")) == 1


@contextmanager
def held_up(monkeypatch, owner, name):
    """Calls of a function wait until the block ends. Gives a list with an item for each."""
    go, calls, function = threading.Event(), [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: (calls.append(1), go.wait(), function(*arguments))[-1])
    try:
        yield calls
    finally:
        go.set()


@on_both
def test_play_goes_on_while_many_queries_and_a_judge_wait_for_the_projector(site, alice, bob, judge, monkeypatch):
    waiting, catch_up = [], QueryThreads.catch_up
    with ThreadPoolExecutor(31) as callers:
        with held_up(monkeypatch, Batch, "apply") as projecting:
            match = start(alice, bob, tournament="cup")
            eventually(lambda: projecting)
            monkeypatch.setattr(QueryThreads, "catch_up", lambda *given: (waiting.append(1), catch_up(*given))[1])
            histories = [callers.submit(alice.items, "/v1/matches") for _ in range(30)]
            judged = callers.submit(judge.view, match)
            eventually(lambda: len(waiting) >= 31)
            site.service.forget()
            assert len(play(match, alice, bob, decisions=4)) == 4
            second = start(alice, bob)
            assert not any(call.done() for call in (*histories, judged))
        assert all(match in [found["id"] for found in history.result()] for history in histories)
        assert judged.result()["id"] == match != second


def test_play_goes_on_while_slow_requests_take_every_thread_of_theirs(site, alice, bob, monkeypatch):
    match = start(alice, bob)
    with ThreadPoolExecutor(20) as callers, held_up(monkeypatch, games, "game_view") as calls:
        for _ in range(20):
            callers.submit(alice.get, "/v1/games/bloodless")
        eventually(lambda: len(calls) == HANDLER_THREADS)
        site.service.forget()
        assert len(play(match, alice, bob, decisions=4)) == 4


@on_both
def test_a_second_rebuild_is_told_of_the_first(site, alice, bob):
    start(alice, bob)
    refusals = []
    site.service.rebuild(lambda _: refusals.append(site.cli("rebuild", expect=2)))
    assert "another rebuild is running" in refusals[0]
    assert "Rebuilt" in site.cli("rebuild")
