"""`judgecall replay`, from a pipe and in a real terminal."""

import io
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.harness import environment, eventually, missing


@pytest.fixture
def match(run):
    run("simulate", "bloodless", "--bot", "greedy", "--deck", "Plain")
    return run("history", "--json")["items"][0]


def shown(text):
    return [int(position) for position in re.findall(r"--- event (\d+) of", text)]


def turn_start(run, match, turn):
    return run("replay", match["id"], "--turn", turn, "--json")["position"]


def test_piped_steps_go_forward_and_back_by_event_and_by_turn(run, match, monkeypatch):
    first, second, end = turn_start(run, match, 1), turn_start(run, match, 2), match["position"]
    monkeypatch.setattr(sys, "stdin", io.StringIO("n\nt\np\nT\ne\nn\ns\np\n40\nq\nn\n"))
    printed = run("replay", match["id"])
    assert shown(printed) == [first, first + 1, second, second - 1, first, end, end, 1, 1, 40]
    assert run("replay", match["id"], "--at", 40) in printed


def test_a_frame_lists_a_hand_only_for_those_who_knew_it(run, match):
    hands = {
        seen_as: [
            bool(cards)
            for cards in re.findall(r"hand \(\d+\)(.*)", run("replay", match["id"], "--turn", 1, "--as", seen_as))
        ]
        for seen_as in ("0", "1", "public", "judge")
    }
    assert hands == {"0": [True, False], "1": [False, True], "public": [False, False], "judge": [True, True]}


def test_two_bots_of_one_kind_are_told_apart_in_history(match):
    assert [seat["name"] for seat in match["seats"]] == ["Greedy bot (A)", "Greedy bot (B)"]


def test_a_bundle_replays_as_its_match_does(run, match):
    run("export", match["id"], "--output", "match.json")
    assert run("replay", "match.json", "--at", 50, "--json") == run("replay", match["id"], "--at", 50, "--json")


def test_keys_step_through_a_match_in_a_terminal(run, match, tmp_path):
    if not shutil.which("tmux"):
        missing("tmux is not installed")
    first, second = turn_start(run, match, 1), turn_start(run, match, 2)

    def tmux(*arguments):
        line = ["tmux", "-f", "/dev/null", "-S", "tmux.socket", *arguments]
        return subprocess.check_output(line, env=environment(tmp_path / "judgecall-data"), text=True)

    def press(*keys, to_see):
        tmux("send-keys", *keys)
        eventually(lambda: re.search(to_see, tmux("capture-pane", "-p")))

    replay = shlex.join([sys.executable, "-m", "cli", "replay", match["id"]])
    tmux("new-session", "-d", "-x", "100", "-y", "70", "sh", "-c", f'{replay}; echo "exit $?"; stty -a; sleep 60')
    try:
        press(to_see=f"event {first} of")
        press("Down", to_see=f"event {second} of")
        press("Left", "Left", "x", "é", "Left", "Right", to_see=f"event {second - 2} of")
        press("4", "9", "BSpace", "2", "Enter", to_see="event 42 of")
        press("End", to_see=f"event {match['position']} of")
        press("w", to_see="because ")
        # The terminal is left as it was found.
        press("q", to_see=r"(?s)exit 0.*\sicanon.*\secho\s")
    finally:
        tmux("kill-server")
