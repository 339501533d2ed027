"""Each command's report, exit status and refusals."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from domain.games import GAME_IDS, game_named
from tests.harness import User, environment, start

MOTHS = "cards:\n  - {name: Moth, cost: 0, health: 1, defense: 0, violence: 2}\nextends: true\nname: moths\n"
SCENARIO = """
game: bloodless
title: A strike on an empty space hurts the player
position:
  A: {battlefield: [Centipede]}
steps:
  - A: end turn
expect:
  pool: 18
"""


@pytest.mark.parametrize("game", GAME_IDS)
def test_simulate_is_repeatable_and_its_matches_reach_history(run, game):
    stored = run("simulate", game, "--matches", 2, "--seed", 7, "--bot", "greedy", "--bot", "random", "--json")
    again = run(
        "simulate", game, "--matches", 2, "--seed", 7, "--bot", "greedy", "--bot", "random", "--no-store", "--json"
    )
    assert stored | {"cpu_seconds": 0} == again | {"cpu_seconds": 0}
    assert stored["finished"] == sum(stored["wins"]) + stored["draws"] == 2
    assert stored["events"] > stored["decisions"] > stored["forced"]
    found = run("history", f"game={game}", "--json")["items"]
    assert sum(match["position"] for match in found) == stored["events"]
    assert "Greedy bot, Random bot" in run("history")
    assert run("leaderboard", game, "--json")["items"] == []
    assert run("replay", found[0]["id"], "--json")["position"] == found[0]["position"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_exported_sample_deck_is_legal_however_it_is_saved(run, write, game):
    name = game_named(game).cards.decks[0].name
    text = run("deck", "export", game, name)
    plain = run("deck", "check", game, write("plain.txt", text), "--json")
    assert plain["legal"] and plain["problems"] == []
    assert run("deck", "check", game, write("odd.txt", text.replace("\n", "\r\n"), "utf-16"), "--json") == plain


def test_deck_check_exits_1_if_illegal_and_2_if_unreadable(run, write):
    illegal = run("deck", "check", "bloodless", write("few.txt", "3x cat"), "--json", expect=1)
    assert (illegal["legal"], illegal["cards"]) == (False, {"Cat": 3}) and illegal["problems"][0]["rule"]
    unreadable = run("deck", "check", "bloodless", write("typos.txt", "3 Kat\n2 Cat\n1 Fyrre"), "--json", expect=2)
    assert [problem["line"] for problem in unreadable["problems"]] == [1, 3]


def test_a_designer_playtests_a_card_file_with_no_store(run, write, tmp_path):
    cards, deck = write("moths.yaml", MOTHS), write("deck.txt", "20 Moth\n18 Blood Flask")
    assert "Moth" in [card["name"] for card in run("cards", "check", "bloodless", cards, "--json")["cards"]]
    run("deck", "check", "bloodless", deck, expect=2)
    run("deck", "check", "bloodless", deck, "--cards", cards)
    run("scenario", write("moth.yaml", SCENARIO.replace("Centipede", "Moth")), "--cards", cards)
    assert run("simulate", "bloodless", "--cards", cards, "--deck", deck, "--no-store", "--json")["finished"] == 1
    assert not (tmp_path / "judgecall-data").exists()


def test_an_added_set_can_be_named_by_a_scenario(run, write):
    sheet = write("moths.csv", "name,cost,health,defense,violence\nMoth,0,1,0,2\n")
    added = run("cards", "add", "bloodless", sheet, "--name", "moths", "--extend", "--json")
    built_in, listed = run("cards", "list", "bloodless", "--json")
    assert added == listed and added["cards"] == built_in["cards"] + 1
    run("simulate", "bloodless", "--cards", sheet, "--extend", "--deck", write("deck.txt", "20 Moth\n18 Blood Flask"))
    scenario = write("moth.yaml", SCENARIO.replace("Centipede", "Moth") + "card_set: moths")
    (match,) = run("scenario", scenario, "--store", "--json")["matches"]
    assert "Moth" in run("replay", match, "--turn", 4)


def test_the_exported_built_in_set_reads_back(run, write):
    exported = write("all.yaml", run("cards", "export", "bloodless"))
    assert len(run("cards", "check", "bloodless", exported, "--json")["cards"]) == 38


def test_a_scenario_that_fails_exits_1_and_says_what_happened(run, write):
    assert run("scenario", write("right.yaml", SCENARIO), "--json")["passed"] == 1
    printed = run("scenario", "right.yaml", write("wrong.yaml", SCENARIO.replace("18", "11")), expect=1)
    assert all(words in printed for words in ("passed", "FAILED", "11", "18"))


def test_scenarios_of_several_files_are_told_apart(run, write):
    untitled = "game: bloodless\nposition: {pool: 5}\nexpect: {pool: %d}"
    printed = run("scenario", write("a.yaml", untitled % 5), write("b.yaml", untitled % 4), expect=1)
    assert printed.startswith("a.yaml:\npassed  Untitled\nb.yaml:\nFAILED  Untitled")


def test_rulings_lists_the_clauses_that_it_proves(run):
    tally = run("rulings", "bloodless", "--json")
    assert tally["failed"] == 0 and {f"BL-{number:02}" for number in range(1, 48)} <= set(tally["proves"])
    found = run("rulings", "bloodless", "--find", "flying", "--json")[0]
    assert run("replay", found["match"], "--json")["board"]["game"] == "bloodless"


def test_accounts_are_managed_by_name(run):
    made = run("user", "add", "Zoë", "--role", "Head-Judge", "--json")
    assert (made["role"], made["token"][:3]) == ("head_judge", "jc_")
    assert run("user", "link", "zoë", "--url", "https://cards.example/", "--json")["link"].startswith(
        "https://cards.example/s"
    )
    assert run("user", "token", made["id"], "--json")["token"] != made["token"]
    assert run("user", "revoke", "Zoë", "--json") == {"revoked": 3}
    assert run("user", "change", "Zoë", "--rename", "Zed", "--role", "judge", "--json")["role"] == "judge"
    assert "taken" in run("user", "add", "ZED", expect=2)
    assert run("user", "erase", "Zed", "--json")["name"] == "(erased)"


def test_commands_work_beside_a_running_server(site, bob):
    alice = User(site.client, token=site.cli("user", "add", "Alice", "--json")["token"])
    bob.concede(start(alice, bob))
    assert site.cli("leaderboard", "bloodless", "--json") == bob.get("/v1/leaderboards/bloodless")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate chess", "chess"),
        ("simulate bloodless --mode melee", "melee"),
        ("simulate bloodless --option pool", "NAME=VALUE"),
        ("simulate bloodless --option pool=x", "pool"),
        ("simulate bloodless --best-of 2", "best_of"),
        ("simulate bloodless --deck Plane", "did you mean 'Plain'"),
        ("simulate bloodless --deck empty", "no cards"),
        ("simulate bloodless --bot gredy", "greedy"),
        ("simulate bloodless --bot random --bot random --bot random", "2 seats"),
        ("simulate bloodless --bot absent:choose", "cannot load"),
        ("simulate bloodless --bot faulty:crash", "ZeroDivisionError"),
        ("simulate bloodless --bot faulty:cheat", "'win'"),
        ("cards check bloodless binary", "not a text file"),
        ("cards add bloodless absent.yaml", "absent.yaml"),
        ("scenario", "name a scenario"),
        ("scenario .", "directory"),
        ("scenario empty", "no scenario"),
        ("why", "Missing argument"),
        ("history --game bloodless", "--game"),
        ("simulate bloodless --bot faulty.py:crash", "bot:choose"),
        ("scenario unspaced", "a space after the colon in 'blood:2'"),
        ("rulings chess", "chess"),
        ("history playr=Ann", "'player'"),
        ("history since=1766685600", "zone"),
        ("history opponent=Ann", "--user"),
        ("history --user Ann", "Ann"),
        ("leaderboard bloodless --limit 0", "limit"),
        ("replay nothing", "no such match"),
        ("replay absent.json", "absent.json"),
        ("replay empty", "bundle"),
        ("user add Ann --role king", "'judge'"),
        ("user add '\x1b[2J'", "control characters"),
        ("user link Ann", "Ann"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(run, write, line, words):
    run("user", "add", "Somebody")
    write("empty", "")
    write("unspaced", "game: bloodless\nposition: {A: {blood:2}}")
    write("binary", "\x00\x01\x02\x03" * 9)
    write("faulty.py", "def crash(view): return 1 / 0\ndef cheat(view): return ['win']")
    assert words in run(*shlex.split(line), "--json", expect=2)["error"]


@pytest.mark.parametrize("damaged", ["ledger.sqlite3", "projections.sqlite3"])
def test_a_damaged_store_is_reported_without_a_traceback(run, write, tmp_path, damaged):
    run("user", "add", "Ann")
    write(f"judgecall-data/{damaged}", "not a database " * 20)
    assert "not a database" in run("history", expect=2)


@pytest.mark.parametrize("line", ["history", "keys", "backup copy", "rotate-key", "user link Ann", "replay m1"])
def test_a_command_in_the_wrong_folder_says_so_and_makes_no_store(run, tmp_path, line):
    assert f"no store in {tmp_path / 'judgecall-data'}" in run(*line.split(), expect=2)
    assert not list(tmp_path.iterdir())


def test_a_judge_finds_options_clauses_and_rulings_before_there_is_a_store(run):
    assert "final-blast" in run("games")
    assert re.search(r"attackers +active +active, both +BL-Q9", run("games", "bloodless"))
    assert [clause["id"] for clause in run("rules", "bloodless", "--find", "bl-q1", "--json")] == ["BL-Q1"]
    assert "BL-32: " in run("rules", "bloodless", "--find", "pool runs out")
    ruling = run("rulings", "bloodless", "--find", "overkill", "--json")[0]
    assert "Game 1" in run("replay", ruling["match"], "--turn", 3)


def test_accounts_are_listed_by_name(run):
    for name, role in (("Jo", "judge"), ("ana", "player")):
        run("user", "add", name, "--role", role)
    assert [(one["name"], one["role"]) for one in run("user", "list", "--json")] == [("ana", "player"), ("Jo", "judge")]


def test_no_text_of_a_user_can_steer_the_terminal(run, write):
    hostile = json.dumps("[bold]\x1b]0;x\x07\x9b2J\u202e")
    scenario = write("s.yaml", SCENARIO.replace("A strike on an empty space hurts the player", hostile))
    printed = run("scenario", scenario)
    assert "[bold]" in printed
    printed += run("deck", "check", "bloodless", write("d.txt", "2 \x1b[2J\x9b"), expect=2)
    printed += run("scenario", "\x1b[2J.yaml", expect=2)
    assert printed.replace("\n", "").isprintable()


def test_a_closed_pipe_is_not_a_failed_check(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "cli", "rules", "bloodless"]
    ended = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=environment(tmp_path), check=False)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_json_is_valid_in_an_ascii_locale(tmp_path):
    command = [sys.executable, "-m", "cli", "user", "add", "Zoë 🂡", "--json"]
    printed = subprocess.check_output(command, env=environment(tmp_path, PYTHONIOENCODING="ascii"))
    assert json.loads(printed)["name"] == "Zoë 🂡"
