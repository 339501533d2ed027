"""What each release stored still opens whole, replays frame for frame, verifies and plays on."""

import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from domain.games import GAME_IDS, game_named
from ledger.ledger import Ledger
from ledger.settings import Settings
from tests.desk.calls import rule
from tests.golden.archive import FOLDER, PASSWORD, frame_digests, unpack
from tests.harness import Site, User, judgecall, play

FORMATS = [1]
# Wording may improve, a new revision may offer other options, and time passes.
FREE_TO_CHANGE = {"text", "decision", "running_for"}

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


def differences(was, now, path=""):
    """An answer may gain fields, and nothing else."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was.keys() - FREE_TO_CHANGE:
            yield from differences(was[key], now.get(key, "missing"), f"{path}.{key}")
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif was != now:
        yield f"{path} was {was!r:.200}, and is {now!r:.200}"


def changed_answers(golden, old):
    return [line for name, path, was in golden.answers for line in differences(was, getattr(old, name).get(path), path)]


def assert_verifies(golden, verification):
    game = next(name.partition("/")[0] for name, match in golden.matches.items() if match == verification["match"])
    same_rules = golden.revisions[game] == game_named(game).revision
    assert verification["consistent"]["status"] == "passed", verification
    assert verification["rules"]["status"] == ("passed" if same_rules else "not checked"), verification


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
