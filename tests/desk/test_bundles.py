"""Export, import and erasure, as people meet them."""

import json

import pytest
from msgspec import structs
from sqlalchemy import MetaData, select

from domain.games import GAME_IDS
from domain.match.core.errors import Unreadable
from domain.match.state.commands import Concede
from replays.bundles import write_bundle
from replays.receipts import read_receipts
from tests.desk.calls import appeal, call, remedy, rule, verified
from tests.desk.records import Kept, short_match
from tests.harness import Site, play, start

# With a byte-order mark and a line separator, as pasted text has them.
CLAIM = "Zoë \ufeffsaid\u2028“no”\r\n"


def exported(user, match):
    response = user.send("GET", f"/v1/matches/{match}/export")
    assert response.status_code == 200, response.text
    return response.text


@pytest.mark.parametrize("game", GAME_IDS)
def test_an_imported_match_is_read_only_and_unrated_and_exports_as_it_came(site, alice, bob, judge, tmp_path, game):
    match = start(alice, bob, game=game, tournament="league")
    play(match, alice, bob, decisions=6)
    alice.get(f"/v1/matches/{match}/export", 403)
    alice.get(f"/v1/matches/{match}/chance", 409)
    alice.concede(match)
    dispute = call(alice, match, claim=CLAIM)
    rule(judge, dispute, remedy("warning", seat=1))
    bundle = exported(bob, match)
    site.anyone.get(f"/v1/matches/{match}/export", 403)
    assert {draw["matches"] for draw in bob.get(f"/v1/matches/{match}/chance")["draws"]} == {True}

    with Site.running(tmp_path / "abroad") as abroad:
        host = abroad.user("Alice", "head_judge")
        abroad.user("Player").post("/v1/imports", {"bundle": bundle}, 403)
        assert host.send("POST", "/v1/imports", content=bundle).json()["id"] == match
        host.post("/v1/imports", {"bundle": bundle}, 409)

        view = host.view(match)
        assert (view["read_only"], view["rated"], view["board"]) == (True, False, judge.view(match)["board"])
        assert [seat["name"] for seat in view["seats"]] == ["Alice", "Bob"] and view["seat"] is None
        assert host.get(f"/v1/disputes/{dispute}")["claim"] == CLAIM
        call(host, match, expect=409)
        assert host.items(f"/v1/leaderboards/{game}") == host.items("/v1/penalties") == []
        host.get("/v1/tournaments/league/standings", 404)
        assert exported(host, match) == bundle


def test_anyone_can_have_a_bundle_and_its_receipts_verified(site, alice, bob):
    match = start(alice, bob)
    receipts = [reply["receipt"] for reply in (*play(match, alice, bob, decisions=3), alice.concede(match))]
    bundle = exported(bob, match)

    asked = {"bundle": bundle, "fingerprint": bob.items("/v1/keys")[0]["id"], "receipts": receipts}
    verification = site.anyone.post("/v1/verifications", asked)

    assert {verification[name]["status"] for name in ("consistent", "signer", "rules", "receipts")} == {"passed"}
    assert verification["commitment"] == alice.view(match)["commitment"]
    assert "cut short" in site.anyone.post("/v1/verifications", {"bundle": bundle[:-9]}, 422)["detail"]


def test_a_signed_forgery_is_not_imported(site, alice, judge):
    def seat_alice(entries):
        entries[1]["actor"] = entries[1]["command"]["account"] = entries[1]["events"][0]["account"] = alice.id
        entries[-1]["actor"] = alice.id

    def win_with_a_missing_seat(entries):
        entries[0]["events"][0]["terms"]["revision"] = 0
        entries[-1]["events"][-2]["winners"] = [3]

    def play_out_of_turn(entries):
        entries[-1]["command"]["seat"] = 1

    kept, rows = Kept("bloodless"), site.rows()
    kept.do(Concede(0), "u0")
    for forge, why in (
        (seat_alice, "Alice's account"),
        (win_with_a_missing_seat, "make up a match"),
        (play_out_of_turn, "entry 4"),
    ):
        bundle = structs.replace(kept.forged(forge), words={})
        assert why in judge.post("/v1/imports", {"bundle": write_bundle(bundle).decode()}, 422)["detail"]
    assert site.rows() == rows


def stored_text(site):
    """Every value in the ledger's database and the read models', and every byte in the data folder."""
    found = [path.read_bytes() for path in site.service.settings.data.rglob("*") if path.is_file()]
    for engine in (site.service.ledger.engine, site.service.projector.engine):
        (tables := MetaData()).reflect(engine)
        with engine.connect() as connection:
            found += [row for table in tables.sorted_tables for row in connection.execute(select(table))]
    return repr(found)


def test_erasure_leaves_no_trace_of_a_name_or_its_words_and_the_match_still_verifies(site, bob, judge, tmp_path):
    leaver, admin = site.user("Xyzzy Leaver"), site.user("Admin", "admin")
    match = start(leaver, bob, visibility="open", tournament="league")
    leaver.concede(match)
    dispute = call(leaver, match, claim="Xyzzy claims")
    leaver.post(f"/v1/disputes/{dispute}/statements", {"text": "Xyzzy states"}, key="statement")
    rule(judge, dispute, remedy("warning", seat=0), reason="This stays.")
    appeal(leaver, dispute, "Xyzzy appeals")
    paths = [
        *(f"/v1/matches/{match}{part}" for part in ("", "/events", "/events/2/why", "/export", "/stream")),
        *(f"/v1/disputes{part}" for part in ("", f"/{dispute}", f"/{dispute}/report")),
        *("/v1/matches", "/v1/penalties", "/v1/leaderboards/bloodless", "/v1/tournaments/league/standings"),
        f"/v1/players/{leaver.id}",
    ]

    def telling():
        return [path for path in paths if "xyzzy" in judge.send("GET", path).raise_for_status().text.lower()]

    assert telling() == paths and "Xyzzy claims" in stored_text(site)
    assert judge.send("DELETE", f"/v1/accounts/{leaver.id}").status_code == 403

    admin.send("DELETE", f"/v1/accounts/{leaver.id}").raise_for_status()

    assert telling() == [] and "xyzzy" not in stored_text(site).lower()
    assert judge.get(f"/v1/disputes/{dispute}")["rulings"][0]["text"] == "This stays." and verified(judge, match)
    with Site.running(tmp_path / "abroad") as abroad:
        host = abroad.user("Host", "judge")
        assert host.post("/v1/imports", {"bundle": exported(judge, match)})["verification"]["ok"]
        assert [seat["name"] for seat in host.view(match)["seats"]] == ["(erased)", "Bob"]


def test_verify_needs_no_store_and_exits_1_on_a_fault(command, tmp_path):
    kept = short_match("bloodless")
    text = write_bundle(kept.bundle()).decode()
    files = {
        "good.json": text,
        "changed.json": text.replace("entropy 1", "entropy 2"),
        "cut.json": text[:5000],
        "receipts.ndjson": "\n".join(json.dumps({"receipt": structs.asdict(one)}) for one in kept.receipts()[:2]),
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content, "utf-16" if name == "good.json" else "utf-8")

    assert "agrees with 2 receipts" in command("verify", "good.json", "--receipts", "receipts.ndjson")
    assert json.loads(command("verify", "changed.json", "--json", expect=1))["consistent"]["entry"] == 3
    assert "cut short" in command("verify", "cut.json", expect=1)
    assert "not the fingerprint" in command("verify", "good.json", "--fingerprint", "abc", expect=1)
    assert "no receipt" in command("verify", "good.json", "--receipts", "good.json", expect=2)
    assert not (tmp_path / "store").exists()
    assert "entry 3" in command("import", "changed.json", expect=2)
    command("import", "good.json")
    assert json.loads(command("export", kept.record.id))["entries"] == json.loads(text)["entries"]


def test_receipts_are_read_from_replies_as_a_shell_appends_them():
    kept = short_match("bloodless").receipts()[:2]
    replies = [{"id": "m1"}, *({"receipt": structs.asdict(receipt)} for receipt in kept), {"status": 409}]
    for text in (
        json.dumps(replies),
        "".join(map(json.dumps, replies)),
        "\n".join(json.dumps(one, indent=2) for one in replies),
    ):
        assert read_receipts(text) == kept
    for text, words in (
        ("{}", "no receipt"),
        ('{"hash": "00"}', "not receipts"),
        (json.dumps(replies)[:-5], "not receipts"),
    ):
        with pytest.raises(Unreadable, match=words):
            read_receipts(text)
