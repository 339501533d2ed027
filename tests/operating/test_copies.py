"""Backups, restores, the move to PostgreSQL, and the signing key."""

import json
import secrets
import signal
import subprocess
import sys

import pytest

from tests.faults.crowd import read_models
from tests.harness import SERVERS, Site, User, environment, judgecall, play, start


def everything(user, *matches):
    paths = [
        "/v1/matches",
        "/v1/disputes",
        "/v1/leaderboards/bloodless",
        "/v1/keys",
        f"/v1/matches/{matches[0]}/export",
    ]
    return [user.get(path) for path in (*paths, *(f"/v1/matches/{match}/events" for match in matches))]


@pytest.mark.parametrize(
    ("back_end", "destination"), [("sqlite", "postgres"), ("postgres", "postgres"), ("postgres", "sqlite")]
)
def test_a_backup_taken_while_serving_is_restored_whole_and_plays_on(site, alice, bob, new_data, tmp_path, destination):
    finished, live = start(alice, bob), start(alice, bob)
    play(finished, alice, bob)
    alice.post(f"/v1/matches/{finished}/disputes", {"position": 9, "claim": "That shuffle looks odd."})
    decision = alice.view(live)["decision"]
    body = {"type": "choose", "decision": decision["id"], "options": [decision["options"][0]["id"]]}
    reply = alice.post(f"/v1/matches/{live}/commands", body, key="before the backup")

    backed_up = site.cli("backup", tmp_path / "backup", "--json")
    restored = judgecall(data := new_data("restored", destination), "restore", tmp_path / "backup", "--json")

    assert restored == backed_up
    assert restored["rows"] == len(site.service.ledger.store.follow(0, 100_000))
    with Site.running(data) as second:
        there = [User(second.client, user.id, user.token) for user in (alice, bob)]
        assert everything(there[0], finished, live) == everything(alice, finished, live)
        assert there[0].post(f"/v1/matches/{live}/commands", body, key="before the backup") == reply
        assert play(live, *there)[-1]["status"] == "finished"
        assert there[0].get(f"/v1/matches/{live}/verification")["ok"]


def test_an_embedded_store_moves_to_postgres_straight_from_its_folder(site, alice, bob, new_data):
    play(match := start(alice, bob), alice, bob)
    judgecall(data := new_data("moved", "postgres"), "restore", site.service.settings.data)
    with Site.running(data) as moved:
        assert moved.service.ledger.matches.rows(match) == site.service.ledger.matches.rows(match)
        assert read_models(moved.service) == read_models(site.service)


def test_nothing_is_restored_over_a_store_or_from_no_store(site, alice, tmp_path):
    site.cli("backup", tmp_path / "backup")
    assert "already holds a store" in site.cli("restore", tmp_path / "backup", expect=2)
    assert "already holds a store" in site.cli("backup", tmp_path / "backup", expect=2)
    assert "holds no store" in site.cli("restore", tmp_path / "nowhere", expect=2)


@pytest.mark.parametrize("back_end", ["postgres"])
def test_a_worker_without_the_shared_key_refuses_to_start(site, data, tmp_path, monkeypatch):
    elsewhere, key = tmp_path / "another host", site.service.ledger.signer
    for held in ({}, {"JUDGECALL_SIGNING_KEY": secrets.token_hex(32)}):
        monkeypatch.setitem(SERVERS, str(elsewhere), SERVERS[str(data)] | held)
        assert f"signs with key {key.public.id}" in judgecall(elsewhere, "serve", "--port", "0", expect=2)
    monkeypatch.setitem(SERVERS, str(elsewhere), SERVERS[str(data)] | {"JUDGECALL_SIGNING_KEY": key.secret})
    assert judgecall(elsewhere, "keys").split() == [key.public.id]


def test_after_a_change_of_key_old_receipts_still_check(data, tmp_path):
    with Site.running(data) as site:
        alice, bob = site.user("Alice"), site.user("Bob")
        match = start(alice, bob)
        old = alice.concede(match)["receipt"]
    (data / "signing.key").unlink()
    assert "rotate-key" in judgecall(data, "keys", expect=2)

    new = judgecall(data, "rotate-key", "--json")["id"]

    assert judgecall(data, "keys").split() == [new, old["key_id"]]
    judgecall(data, "export", match, "-o", tmp_path / "bundle.json")
    (tmp_path / "receipts.json").write_text(json.dumps([old]))
    checks = "--fingerprint", new, "--receipts", tmp_path / "receipts.json"
    verdicts = judgecall(data, "verify", tmp_path / "bundle.json", *checks, "--json")
    assert (verdicts["signer"]["status"], verdicts["receipts"]["status"]) == ("passed", "passed")


DYING_COPY = """
import os, signal, sys
from cli.main import main
from ledger import backup
backup._AT_A_TIME, step = 5, getattr(backup, sys.argv[1])
def dying(*arguments):
    if step.__name__ == "_batches":
        yield next(step(*arguments))
    os.kill(os.getpid(), signal.SIGKILL)
setattr(backup, sys.argv.pop(1), dying if step.__name__ == "_batches" else lambda *_: next(dying()))
main()
"""


def killed_in(step, data, *arguments):
    done = subprocess.run([sys.executable, "-c", DYING_COPY, step, *map(str, arguments)], env=environment(data))
    assert done.returncode == -signal.SIGKILL


@pytest.mark.parametrize("step", ["_check_empty", "_batches", "_copy_tables"])
def test_a_backup_that_was_killed_is_not_restored(site, alice, bob, data, new_data, tmp_path, step):
    play(start(alice, bob), alice, bob, decisions=12)
    killed_in(step, data, "backup", tmp_path / "backup")
    assert "incomplete backup" in judgecall(target := new_data("target"), "restore", tmp_path / "backup", expect=2)
    assert not target.exists()


@pytest.mark.parametrize("destination", ["sqlite", "postgres"])
def test_a_restore_that_was_killed_is_not_served_or_restored_over(site, alice, bob, data, new_data, destination):
    play(start(alice, bob), alice, bob, decisions=12)
    killed_in("_batches", target := new_data("target", destination), "restore", data)
    assert "incomplete copy" in judgecall(target, "serve", "--port", "0", expect=2)
    assert "incomplete copy" in judgecall(target, "restore", data, expect=2)


def test_a_backup_whose_file_was_cut_short_is_not_restored(site, alice, bob, new_data, tmp_path):
    play(start(alice, bob), alice, bob, decisions=12)
    site.cli("backup", tmp_path / "backup")
    file = tmp_path / "backup" / site.service.settings.ledger_file.name
    file.write_bytes(file.read_bytes()[:-8192])
    assert "malformed" in judgecall(new_data("target"), "restore", tmp_path / "backup", expect=2)
