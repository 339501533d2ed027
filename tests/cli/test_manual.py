"""The quick start and the example bots, run as they are written."""

import shlex

import pytest

from tests.cli.examples import blocks, check_http_bot, check_quick_start
from tests.harness import ROOT


def test_the_quick_start_plays_a_match_with_curl(tmp_path):
    check_quick_start("quick-start.md", tmp_path)


def test_the_example_bot_is_the_one_in_the_manual_and_beats_the_random_one(run, monkeypatch):
    assert blocks("bots.md", "python")[0] in (ROOT / "examples/bot.py").read_text()
    monkeypatch.chdir(ROOT / "examples")
    wins = run(*blocks("bots.md", "sh")[0].split()[1:], "--json")["wins"]
    assert wins[0] > 2 * wins[1]


@pytest.mark.parametrize("example", ["bot.py", "http_bot.py"])
def test_an_example_bot_fits_in_thirty_lines(example):
    assert len((ROOT / "examples" / example).read_text().splitlines()) <= 30


def test_the_http_bot_plays_a_match_to_its_end(site, alice):
    check_http_bot(ROOT / "examples/http_bot.py", site, alice)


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
