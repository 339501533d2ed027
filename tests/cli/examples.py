"""Runs the examples of the manual, whether today's or an earlier release's."""

import json
import os
import re
import shutil
import subprocess
import sys

from tests.api.helpers import hand_of
from tests.harness import ROOT, environment, missing, server_process


def blocks(page, language):
    """`page` is a file of the manual, or a whole path."""
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)


def check_quick_start(page, tmp_path):
    if not shutil.which("curl"):
        missing("curl is not installed")
    with server_process(tmp_path) as (_, client, _):
        script = "\n".join(blocks(page, "sh")).replace("http://127.0.0.1:8000", str(client.base_url).rstrip("/"))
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


def check_http_bot(script, site, alice):
    match = alice.post("/v1/matches", {"game": "bloodless", "options": {"pool": 5}})["id"]
    for seat in ({"deck": "Plain"}, {"bot": "greedy"}):
        alice.post(f"/v1/matches/{match}/seats", seat)
    command = [sys.executable, script, site.url, match]
    settings = os.environ | {"JUDGECALL_TOKEN": alice.token, "no_proxy": "127.0.0.1"}
    result = json.loads(subprocess.check_output(command, env=settings, timeout=60))
    assert result == alice.view(match)["result"] is not None
