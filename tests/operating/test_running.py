"""Logs, metrics, limits and shutting down."""

import asyncio
import json
import logging
import os
import signal

import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families

from api import throttle
from api.telemetry import JsonLines
from domain.match.core.errors import Illegal
from service import housekeeping
from service.play import streams
from service.runtime import process_pool
from tests.faults.crowd import service_on
from tests.harness import SERVERS, Site, User, eventually, judgecall, play, server_process, start


def samples(site):
    families = text_string_to_metric_families(site.client.get("/metrics").text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_logs_are_json_lines_without_tokens_or_cards(data, capfd):
    with server_process(data, JUDGECALL_LOG_LEVEL="info") as (_, client, _), service_on(data) as service:
        accounts = [service.ledger.accounts.add(name) for name in ("Alice", "Bob")]
        alice, bob = (User(client, account.id, service.ledger.accounts.issue(account.id)) for account in accounts)
        replies = play(match := start(alice, bob), alice, bob, decisions=20)
        alice.get(f"/v1/matches/{match}/events", card="Cult Initiate")
        cards = service.game("bloodless").cards.by_name
    logged = capfd.readouterr().err
    commands = [line for line in map(json.loads, logged.splitlines()) if line.get("route", "").endswith("/commands")]
    assert len(commands) == len(replies)
    assert {(line["status"], line["match"]) for line in commands} == {(200, match)}
    assert [secret for secret in (alice.token, bob.token, *cards) if secret in logged] == []


def test_a_logged_failure_keeps_its_path_but_not_its_message():
    try:
        {}["Secret" + " Card"]
    except KeyError as error:
        line = JsonLines().format(
            logging.LogRecord("judgecall", logging.ERROR, "", 0, "failed", (), (KeyError, error, None))
        )
    assert json.loads(line)["error"] == "KeyError"
    assert "test_running.py" in line and "Secret" not in line


def test_metrics_count_requests_and_show_the_projections_lag(data, monkeypatch):
    async def never(_):
        pass

    monkeypatch.setattr(housekeeping.Housekeeping, "_enforce_time", never)
    with Site.running(data) as site:
        alice, bob, created = (
            site.user("Alice"),
            site.user("Bob"),
            ("judgecall_requests_total", "POST", "/v1/matches", "201"),
        )
        before = samples(site).get(created, 0)
        start(alice, bob)
        assert samples(site)[created] == before + 1
        assert samples(site)["judgecall_projection_lag",] == site.rows() > 0
        alice.get("/v1/matches")
        assert samples(site)["judgecall_projection_lag",] == 0


def test_stopping_ends_the_streams_in_good_order(data):
    with server_process(data) as (process, client, _), service_on(data) as service:
        alice = User(client, token=service.ledger.accounts.issue(service.ledger.accounts.add("Alice").id))
        match = alice.post("/v1/matches", {"game": "bloodless"})["id"]
        with client.stream("GET", f"/v1/matches/{match}/stream") as stream:
            process.terminate()
            # A stream that was cut instead would raise here.
            assert "match_created" in stream.read().decode()
        assert process.wait(30) in (0, -signal.SIGTERM)


@pytest.mark.parametrize("back_end", ["postgres"])
def test_workers_share_one_rate_limit_and_keep_their_own_without_redis(data, redis, monkeypatch):
    # A bucket of three requests, which takes minutes to fill again.
    monkeypatch.setattr(throttle, "BURST_SECONDS", 300)
    with Site.running(data, rate_limit=0.01) as one, Site.running(data, rate_limit=0.01) as other:
        alice, bob = one.user("Alice"), one.user("Bob")

        def statuses(user, *sites):
            return [User(site.client, token=user.token).send("GET", "/v1/me").status_code for site in sites]

        assert statuses(alice, one, other, one, other) == [200, 200, 200, 429]
        redis.stop()
        assert statuses(bob, one, one, one, one, other) == [200, 200, 200, 429, 200]


@pytest.mark.parametrize("back_end", ["postgres"])
def test_redis_carries_a_play_to_another_workers_stream(data, redis, monkeypatch):
    monkeypatch.setattr(streams.Watchers, "written_elsewhere", lambda *_: {})
    monkeypatch.setattr(streams, "QUIET_SECONDS", 3_600)
    with Site.running(data) as one, Site.running(data) as other:
        alice, bob = one.user("Alice"), one.user("Bob")
        match = start(alice, bob)
        eventually(lambda: redis.client().pubsub_numsub(f"{one.service.redis.prefix}written")[0][1] == 2)
        with other.client.stream("GET", f"/v1/matches/{match}/stream") as stream:
            alice.concede(match)
            assert "seed_revealed" in stream.read().decode()


def test_a_caller_can_hold_only_so_many_streams(site, alice, bob, monkeypatch):
    monkeypatch.setattr(streams, "MOST_STREAMS_EACH", 1)
    path = f"/v1/matches/{start(alice, bob)}/stream"

    def status(user):
        with site.client.stream("GET", path, headers={"authorization": f"Bearer {user.token}"}) as stream:
            return stream.status_code

    with site.client.stream("GET", path, headers={"authorization": f"Bearer {alice.token}"}):
        assert (status(alice), status(bob)) == (429, 200)
    eventually(lambda: status(alice) == 200)


def test_long_work_runs_in_another_process_and_is_cut_short(site, monkeypatch):
    scenario = {"text": "game: bloodless\nsteps:\n" + "- A: end turn\n- B: end turn\n" * 900}
    assert asyncio.run(site.service.process_pool(os.getpid)) != os.getpid()
    monkeypatch.setattr(process_pool, "MOST_SECONDS", 0.001)
    assert "seconds to work out" in site.anyone.post("/v1/scenarios", scenario, 422)["detail"]
    monkeypatch.undo()
    assert site.anyone.post("/v1/scenarios", {"text": "game: bloodless"})["passed"]


def test_long_work_is_cut_short_even_if_the_first_interruption_is_lost(site, monkeypatch):
    # Python drops an exception that is raised in a finaliser, as this work does with the first.
    work = "try:\n for _ in range(10**8): pass\nexcept BaseException:\n for _ in range(10**8): pass"
    monkeypatch.setattr(process_pool, "MOST_SECONDS", 0.01)
    with pytest.raises(Illegal, match="seconds to work out"):
        asyncio.run(site.service.process_pool(exec, work))


def test_a_scenario_names_a_stored_set_from_another_process(site):
    cards = {"name": "moths", "text": "Name,Cost,Health,Defense,Violence\nMoth,1,1,0,1\n", "extend": True}
    site.user("Admin", "admin").post("/v1/games/bloodless/card-sets", cards)
    text = "game: bloodless\ncard_set: moths\nposition: {A: {battlefield: [Moth]}}"
    assert site.anyone.post("/v1/scenarios", {"text": text})["passed"]
    refusal = site.anyone.post("/v1/scenarios", {"text": text.replace("moths", "moth")}, 422)
    assert refusal["detail"].startswith("line 2") and "'moths'" in refusal["detail"]


def test_an_account_can_leave_only_so_many_matches_open(site, alice, bob, monkeypatch):
    monkeypatch.setattr("service.play.matches.MOST_UNFINISHED", 2)
    first, _ = start(alice, bob), start(alice, bob)
    assert "not over" in alice.post("/v1/matches", {"game": "bloodless"}, expect=429)["detail"]
    bob.post("/v1/matches", {"game": "bloodless"})
    alice.concede(first)
    alice.post("/v1/matches", {"game": "bloodless"})


def test_a_token_revoked_by_another_process_stops_working(site, alice):
    alice.get("/v1/me")
    site.cli("user", "revoke", "Alice")
    eventually(lambda: alice.send("GET", "/v1/me").status_code == 401)


@pytest.mark.parametrize("back_end", ["postgres"])
def test_ranks_from_redis_agree_with_the_leaderboard_through_overturns_flushes_and_outages(site, judge, redis):
    players = [site.user(f"Player {number}") for number in range(4)]

    def beat(winner, loser):
        players[loser].concede(match := start(players[winner], players[loser]))
        return match

    def check():
        for row in judge.items("/v1/leaderboards/bloodless"):
            assert [rating["rank"] for rating in judge.get(f"/v1/players/{row['player']}")["ratings"]] == [row["rank"]]

    def held():
        return sorted(
            redis.client().zcard(key) - 1 for key in redis.client().keys(f"{site.service.redis.prefix}ranks:*")
        )

    first = beat(0, 1)
    check()
    beat(2, 3)
    beat(1, 2)
    check()
    assert held() == [4]
    dispute = judge.post(f"/v1/matches/{first}/disputes", {"position": 1, "claim": "Wrong pairing."})["id"]
    judge.post(f"/v1/disputes/{dispute}/rulings", {"reason": "Void.", "remedies": [{"type": "void"}]})
    check()
    assert held() == [3, 4]
    redis.client().flushall()
    check()
    assert held() == [3]
    redis.stop()
    beat(3, 1)
    check()


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"JUDGECALL_DATABASE_URL": "mysql://x"}, "must start with postgresql://"),
        ({"JUDGECALL_REDIS_URL": "redis"}, "JUDGECALL_REDIS_URL"),
        ({"JUDGECALL_SIGNING_KEY": "short"}, "64 hex digits"),
        ({"JUDGECALL_GAMES": "bloodles"}, "did you mean 'bloodless'"),
        ({}, "takes one worker"),
    ],
)
def test_a_wrong_setting_is_named(data, monkeypatch, settings, said):
    monkeypatch.setitem(SERVERS, str(data), settings)
    assert said in judgecall(data, "serve", "--port", "0", "--workers", 1 if settings else 2, expect=2)


@pytest.mark.parametrize("back_end", ["postgres"])
def test_an_internal_error_of_the_database_is_a_503_and_loses_nothing(site, data, alice):
    with psycopg.connect(SERVERS[str(data)]["JUDGECALL_DATABASE_URL"], autocommit=True) as database:
        database.execute(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE 'XX001'; END $$;"
            "CREATE TRIGGER failing BEFORE INSERT ON projections.matches EXECUTE FUNCTION fail()"
        )
        match = alice.post("/v1/matches", {"game": "bloodless"})["id"]
        alice.get("/v1/matches", expect=503)
        database.execute("DROP TRIGGER failing ON projections.matches")
    assert [each["id"] for each in alice.items("/v1/matches")] == [match]
