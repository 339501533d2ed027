"""The client and the feed, against real servers."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from judgecall_client import Client, Refused, Unreachable, models

from tests.harness import ROOT, Site, play, server_process, start


def test_installed_alone_it_runs_the_example_bot_and_keeps_receipts_that_verify(site, alice, tmp_path):
    home = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", home], check=True)
    python = home / ("Scripts" if os.name == "nt" else "bin") / "python"
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--quiet",
        "--no-compile",
        "-c",
        ROOT / "constraints.txt",
    ]
    subprocess.run([*install, ROOT / "client"], check=True)
    program = f"""
import importlib.util, sys
from bot import choose
from judgecall_client import Client
assert not any(map(importlib.util.find_spec, ["domain", "fastapi", "msgspec", "sqlalchemy"]))
client = Client({site.url!r}, {alice.token!r})
match = client.create_match("bloodless")
client.join(match, deck="Plain")
client.join(match, bot="random")
print(match, client.play(match, choose).outcome)
client.save_receipts(match, sys.argv[1])
"""
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"no_proxy": "127.0.0.1"}
    ran = subprocess.run(
        [python, "-B", "-c", program, tmp_path / "receipts"],
        cwd=ROOT / "examples",
        env=plain,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    match, outcome = ran.stdout.split()
    bundle, receipts = (
        alice.send("GET", f"/v1/matches/{match}/export").text,
        json.loads((tmp_path / "receipts").read_text()),
    )
    assert outcome == alice.view(match)["result"]["outcome"]
    assert alice.post("/v1/verifications", {"bundle": bundle, "receipts": receipts})["receipts"]["status"] == "passed"


def test_every_field_and_route_of_the_client_is_in_the_schema(site):
    schema = site.anyone.get("/openapi.json")
    for name, model in vars(models).items():
        if isinstance(model, type) and issubclass(model, models.Model) and model is not models.Model:
            described = schema["components"]["schemas"]["AnyBoard" if name == "Board" else name]
            assert set(model.__annotations__) <= set(described["properties"]), name
    source = (ROOT / "client" / "judgecall_client" / "client.py").read_text(encoding="utf-8")
    routes = {re.sub(r"{\w*}", "{}", path) for path in schema["paths"]} | {"/v1/stats/{}/{}"}
    assert set() < set(re.findall(r'"(/v1/[^"]*)"', source)) <= routes


def test_it_pages_follows_waits_for_its_turn_and_raises_the_rule(site, alice, bob, tmp_path):
    made = [start(alice, bob) for _ in range(5)]
    with Client(site.url, alice.token) as client, Client(site.url, bob.token) as rival:
        assert [match.id for match in client.matches(game="bloodless", limit=2)] == made[::-1]
        with pytest.raises(Refused) as refusal:
            client.choose(made[0], client.match(made[0]).decision.id, ["nonsense"])
        assert (refusal.value.status, refusal.value.rule) == (422, "JC-02")

        def at_random(view):
            return [option.id for option in view.rng.sample(view.options, view.min)]

        with ThreadPoolExecutor() as pool:
            followed, theirs = (
                pool.submit(lambda: list(client.follow(made[0]))),
                pool.submit(rival.play, made[0], at_random),
            )
            assert client.play(made[0], at_random) == theirs.result() == alice.view(made[0])["result"]
        assert [event.position for event in followed.result()] == [event.position for event in client.events(made[0])]
        assert len(client.dataset("bloodless", "games", tmp_path / "games.csv").read_text().splitlines()) == 3
        assert sum(rate.games for rate in client.stats("bloodless", "going-first")) == 2


def test_it_waits_out_a_rate_limit_and_gives_up_on_a_server_that_has_gone(data):
    with Site.running(data, rate_limit=5) as site, Client(site.url) as client:
        while site.anyone.send("GET", "/v1/games").status_code != 429:
            pass
        assert len(client.get("/v1/games")["items"]) == 4
        with pytest.raises(Refused), Client(site.url, patience=0) as impatient:
            for _ in range(500):
                impatient.get("/v1/games")
    with pytest.raises(Unreachable), Client(site.url, patience=0.2) as client:
        client.get("/v1/games")


@pytest.mark.parametrize("back_end", ["sqlite", "postgres"])
def test_the_feed_has_no_gap_or_repeat_across_workers_and_a_kill(data, site, alice, bob, judge, back_end):
    def told(feed, count):
        return [(item.type, item.match) for item in islice(feed, count)]

    with server_process(data) as (process, http, _), Client(str(http.base_url), bob.token) as client:
        feed, first = client.feed(after=0), start(alice, bob, visibility="private")
        while alice.view(first)["decision"]["seat"] == 0:
            play(first, alice, bob, decisions=1)
        assert told(feed, 2) == [("match_created", first), ("your_turn", first)]
        process.kill()
        process.wait()
        unseen = start(alice, site.user("Cy"), visibility="private")
        alice.concede(first)
        dispute = alice.post(f"/v1/matches/{first}/disputes", {"position": 9, "claim": "No."})["id"]
        with server_process(data, "serve", "--port", str(http.base_url.port)):
            assert told(feed, 2) == [("match_finished", first), ("dispute_opened", first)]
            judge.post(
                f"/v1/disputes/{dispute}/rulings",
                {"reason": "Yes.", "remedies": [{"type": "overturn", "winners": [0]}]},
            )
            alice.concede(unseen)
            last = bob.post("/v1/matches", {"game": "bloodless"})["id"]
            bob.post(f"/v1/matches/{last}/commands", {"type": "cancel"})
            assert told(feed, 4) == [
                ("dispute_ruled", first),
                ("match_overturned", first),
                ("match_created", last),
                ("match_voided", last),
            ]
            feed.close()
