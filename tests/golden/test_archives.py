"""What each release stored still opens whole, replays frame for frame, verifies and plays on."""

import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from domain.games import GAME_IDS
from ledger.ledger import Ledger
from ledger.settings import Settings
from replays.tournaments.bundles import read_tournament_bundle, verify_bundle
from tests.desk.calls import rule
from tests.golden.archive import FOLDER, PASSWORD, frame_digests, unpack
from tests.golden.checks import assert_verifies, changed_answers
from tests.harness import Site, User, judgecall, play

FORMATS = [1, 2]

on_both = pytest.mark.parametrize("back_end", ["sqlite", "postgres"])


@pytest.fixture(scope="module", params=FORMATS, ids="format-{}".format)
def golden(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("golden")
    return SimpleNamespace(folder=folder, **unpack(FOLDER / f"format-{request.param}.tar.xz", folder))


@pytest.fixture
def old(golden, new_data, back_end, tmp_path):
    """The golden store as it is, or moved to PostgreSQL, with its people."""
    data = shutil.copytree(golden.folder / "data", tmp_path / "old")
    if back_end == "postgres":
        data, embedded = new_data("moved"), data
        judgecall(data, "restore", embedded)
    with Site.running(data) as site:
        yield SimpleNamespace(site=site, **{name: User(site.client, token=it) for name, it in golden.tokens.items()})


@on_both
def test_the_store_answers_as_it_did_and_again_after_a_rebuild(golden, old):
    assert changed_answers(golden, old) == []
    old.site.service.rebuild()
    assert changed_answers(golden, old) == []


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_frame_is_as_it_was(golden, game, tmp_path):
    with closing(Ledger(Settings(data=shutil.copytree(golden.folder / "data", tmp_path / "old")))) as ledger:
        for name, match_id in golden.matches.items():
            if name.startswith(f"{game}/"):
                match = ledger.matches.fold(ledger.matches.rows(match_id)).match
                for viewer, digests in frame_digests(match, golden.fields).items():
                    pairs = enumerate(zip(golden.frames[match_id][viewer], digests, strict=True), 1)
                    assert [position for position, (was, now) in pairs if was != now] == [], (name, viewer)


def test_every_stored_match_verifies(golden, old):
    for match in golden.matches.values():
        assert_verifies(golden, old.Jo.get(f"/v1/matches/{match}/verification"))


def test_every_bundle_verifies_and_imports(golden, judge):
    bundles = list((golden.folder / "bundles").iterdir())
    assert {json.loads(file.read_text())["seal"]["game"] for file in bundles} >= set(golden.revisions)
    for file in bundles:
        receipts = [kept["receipt"] for kept in golden.receipts if kept["receipt"]["match"] == file.stem]
        signer = json.loads(bundle := file.read_text())["seal"]["keys"][0]["id"]
        verification = judge.post("/v1/verifications", {"bundle": bundle, "fingerprint": signer, "receipts": receipts})
        assert_verifies(golden, verification)
        assert verification["signer"]["status"] == "passed"
        assert verification["receipts"]["status"] == ("passed" if receipts else "not checked")
        imported = judge.post("/v1/imports", {"bundle": bundle})["id"]
        assert judge.view(imported)["position"] == len(golden.frames[file.stem]["judge"])


@pytest.mark.parametrize("game", GAME_IDS)
def test_live_matches_play_on(golden, old, game):
    for state in ("live", "disputed", "rewound"):
        if (match := golden.matches.get(f"{game}/{state}")) is None:
            pytest.skip(f"{game} is newer than this format")
        if state == "disputed":
            rule(old.Jo, f"{match}-1")
        replies = play(match, old.Ana, old.Bo, decisions=60)
        assert len(replies) == 60 or replies[-1]["status"] == "finished"
        if replies[-1]["status"] == "live":
            old.Bo.concede(match)
        assert_verifies(golden, old.Ana.get(f"/v1/matches/{match}/verification"))


def test_passwords_idempotency_keys_and_card_sets_still_work(golden, old):
    assert old.site.anyone.post("/v1/sessions", {"name": "Ana", "password": PASSWORD})["name"] == "Ana"
    rows = old.site.rows()
    for kept in golden.receipts:
        assert getattr(old, kept["who"]).post(kept["path"], kept["body"], key=kept["key"])["receipt"] == kept["receipt"]
    assert old.site.rows() == rows
    match = old.Ana.post("/v1/matches", {"game": "bloodless", "card_set": "geese"})["id"]
    assert [card["name"] for card in old.Ana.items(f"/v1/matches/{match}/cards", q="golden")] == ["Golden Goose"]


since_format_2 = pytest.mark.parametrize("golden", FORMATS[1:], indirect=True, ids="format-{}".format)


@since_format_2
def test_tournaments_verify_and_the_unfinished_one_goes_on(golden, old):
    assert verify_bundle(read_tournament_bundle(golden.tournament_bundle.encode())).ok
    assert [old.Jo.get(f"{path}/verification")["ok"] for path in golden.tournaments] == [True] * 3
    [running] = [path for path in golden.tournaments if not old.Jo.get(path)["finished"]]
    old.Jo.post(f"{running}/rounds/1/tables/2/result", {"wins": [1, 0]})
    winners, losers = (table["players"] for table in old.Jo.post(f"{running}/rounds")["tables"])
    points = {row["player"]: row["points"] for row in old.Jo.items(f"{running}/standings")}
    assert [points[player] for player in (*winners, *losers)] == [3, 3, 0, 0]


@since_format_2
def test_branches_play_on_and_branch_again(golden, old):
    for name, branch in golden.branches.items():
        if not name.endswith("/nested"):
            assert len(play(branch, old.Ana, old.Ana, decisions=3)) == 3
        old.Ana.post(f"/v1/matches/{branch}/branches", {"position": old.Ana.view(branch)["position"]})
