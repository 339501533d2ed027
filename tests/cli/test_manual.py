"""The quick start and the example bots, run as they are written."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.api.helpers import hand_of
from tests.harness import ROOT, environment, missing, server_process


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def test_the_quick_start_plays_a_match_with_curl(tmp_path):
    if not shutil.which("curl"):
        missing("curl is not installed")
    with server_process(tmp_path) as (_, client, _):
        script = "\n".join(blocks("quick-start.md", "sh")).replace(
            "http://127.0.0.1:8000", str(client.base_url).rstrip("/")
        )
        script = f'judgecall() {{ "$PYTHON" -m cli "$@"; }}\n{script}'
        settings = environment(tmp_path, PYTHON=sys.executable, no_proxy="127.0.0.1")
        printed = subprocess.check_output(["sh", "-ec", script], env=settings, text=True, timeout=120)
    _, seated, history, leaders, plays, *frames = (json.loads(line) for line in printed.splitlines() if line[:1] == "{")
    (match,) = history["items"]
    assert (seated["seat"], match["status"], plays["items"][0]["type"]) == (1, "finished", "card_played")
    assert {leader["name"]: leader["matches"] for leader in leaders["items"]} == {"Alice": 1, "Bob": 1}
    assert [[bool(hand_of(frame["board"], seat)) for seat in (0, 1)] for frame in frames] == [
        [True, False],
        [False, True],
    ]
    assert "Game 1, turn 1" in printed


def test_the_example_bot_is_the_one_in_the_manual_and_beats_the_random_one(run, monkeypatch):
    assert blocks("bots.md", "python")[0] in (ROOT / "examples/bot.py").read_text()
    monkeypatch.chdir(ROOT / "examples")
    wins = run(*blocks("bots.md", "sh")[0].split()[1:], "--json")["wins"]
    assert wins[0] > 2 * wins[1]


@pytest.mark.parametrize("example", ["bot.py", "http_bot.py"])
def test_an_example_bot_fits_in_thirty_lines(example):
    assert len((ROOT / "examples" / example).read_text().splitlines()) <= 30


def test_the_http_bot_plays_a_match_to_its_end(site, alice):
    match = alice.post("/v1/matches", {"game": "bloodless", "options": {"pool": 5}})["id"]
    for seat in ({"deck": "Plain"}, {"bot": "greedy"}):
        alice.post(f"/v1/matches/{match}/seats", seat)
    command = [sys.executable, ROOT / "examples/http_bot.py", site.url, match]
    settings = os.environ | {"JUDGECALL_TOKEN": alice.token, "no_proxy": "127.0.0.1"}
    result = json.loads(subprocess.check_output(command, env=settings, timeout=60))
    assert result == alice.view(match)["result"] is not None


def test_the_bot_that_looks_ahead_plays_a_match(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ahead.py").write_text(blocks("bots.md", "python")[1])
    bots = "--bot", "ahead:choose", "--bot", "greedy"
    assert run("simulate", "bloodless", *bots, "--option", "pool=4", "--no-store", "--json")["finished"] == 1


def test_the_organisers_evening_runs_from_the_command_line(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "roster.csv").write_text("Ana\nBo\nCy\nDi\n")
    printed = [run(*shlex.split(line)[1:]) for line in blocks("tournaments.md", "sh")[0].splitlines()]
    assert printed[-1].startswith("Verified") and printed[-3].count("1-0-0") == 2
