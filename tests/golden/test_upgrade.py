"""An operator of release 1.0 upgrades: its PostgreSQL database, its backup and its examples all work as they were.

`making_with_release_1.py` says how that release made the archive. Its embedded store is `format-1.tar.xz`.
"""

import shutil
from types import SimpleNamespace

import psycopg
import pytest

from domain.games import GAME_IDS
from ledger.identity import accounts
from tests.cli.examples import check_http_bot, check_quick_start
from tests.desk.calls import rule
from tests.golden.archive import FOLDER, PASSWORD, frame_digests, unpack
from tests.golden.checks import assert_verifies, changed_answers
from tests.harness import SERVERS, Site, User, judgecall, play


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    return SimpleNamespace(folder=folder, **unpack(FOLDER / "release-1-postgres.tar.xz", folder))


def people(site, released):
    return SimpleNamespace(site=site, **{name: User(site.client, token=it) for name, it in released.tokens.items()})


def check_signing_in(site, released, monkeypatch):
    assert site.anyone.post("/v1/sessions", {"name": "Ana", "password": PASSWORD})["name"] == "Ana"
    site.client.cookies.clear()
    with monkeypatch.context() as patched:
        # A link is good for a week.
        patched.setattr(accounts, "now", lambda: released.made_at)
        assert site.anyone.post("/v1/sessions", {"link": released.link["link"].partition("#")[2]})["name"] == "Bo"
    site.client.cookies.clear()


def test_the_database_opens_in_place_with_nothing_changed_and_plays_on(released, new_data, monkeypatch):
    data = shutil.copytree(released.folder / "data", new_data("upgraded", "postgres"))
    with psycopg.connect(SERVERS[str(data)]["JUDGECALL_DATABASE_URL"]) as connection:
        connection.execute((released.folder / "database.sql").read_bytes())
    with Site.running(data) as site:
        old, matches = people(site, released), site.service.ledger.matches
        assert changed_answers(released, old) == []
        for match, frames in released.frames.items():
            assert frame_digests(matches.fold(matches.rows(match)).match, released.fields) == frames
        check_signing_in(site, released, monkeypatch)
        for game in GAME_IDS:
            rule(old.Jo, released.matches[f"{game}/disputed"] + "-1")
            for state in ("live", "disputed", "rewound"):
                match = released.matches[f"{game}/{state}"]
                assert len(play(match, old.Ana, old.Bo, decisions=5)) == 5
                old.Bo.concede(match)
                assert_verifies(released, old.Ana.get(f"/v1/matches/{match}/verification"))
        old.Jo.post("/v1/tournaments/open/results", {"game": "bloodless", "players": ["Ana", "Bo"], "winners": [1]})
        assert {row["name"]: row["points"] for row in old.Jo.items("/v1/tournaments/open/standings")} == {
            "Zoë": 3,
            "Bo": 3,
            "Ana": 0,
        }


@pytest.mark.parametrize("back_end", ["sqlite", "postgres"])
def test_its_backup_restores(released, data, monkeypatch):
    judgecall(data, "restore", released.folder / "backup")
    with Site.running(data) as site:
        assert changed_answers(released, people(site, released)) == []
        check_signing_in(site, released, monkeypatch)


def test_its_quick_start_runs_unchanged(released, tmp_path):
    check_quick_start(released.folder / "examples/quick-start.md", tmp_path)


def test_its_example_bots_run_unchanged(released, site, alice):
    examples = released.folder / "examples"
    check_http_bot(examples / "http_bot.py", site, alice)
    bots = "--bot", "bot:choose", "--bot", "random"
    wins = site.cli("simulate", "bloodless", *bots, "--matches", 20, "--no-store", "--json", cwd=examples)["wins"]
    assert wins[0] > 2 * wins[1]
