"""An erased name in what other people wrote, and an admin's redactions."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ledger.identity.text_redaction import Redactor, name_among_acquaintances, name_among_strangers
from tests.desk.calls import appeal, call, rule, verified
from tests.desk.test_bundles import exported, stored_text
from tests.harness import Site, User, start
from tests.properties import seeded


@pytest.fixture
def admin(site):
    return site.user("Admin", "admin")


def erase(admin, person):
    admin.send("DELETE", f"/v1/accounts/{person.id}").raise_for_status()


def said_in(user, dispute):
    case = user.get(f"/v1/disputes/{dispute}")
    return [remark["text"] for remark in (*case["statements"], *case["rulings"])]


def bundle_verifies(site, user, match):
    return site.anyone.post("/v1/verifications", {"bundle": exported(user, match)})["ok"]


def test_an_erased_name_leaves_other_peoples_words_and_the_bundles_still_verify(site, alice, bob, judge, admin):
    leaver = site.user("Xyzzy Plugh")
    own, other = start(leaver, bob), start(alice, bob)
    for match in (own, other):
        bob.concede(match)
    dispute, elsewhere = call(bob, own, claim="Xyzzy's attack was late."), call(bob, other, claim="Ask xyzzy  plugh.")
    bob.post(f"/v1/disputes/{dispute}/statements", {"text": "I saw it."})
    rule(judge, dispute, reason="XYZZY PLUGH is warned, and Ms Plugh agrees.")

    erase(admin, leaver)

    assert said_in(bob, dispute) == [
        "(erased)'s attack was late.",
        "I saw it.",
        "(erased) is warned, and Ms (erased) agrees.",
    ]
    assert said_in(bob, elsewhere) == ["Ask (erased)."]
    stored = stored_text(site).lower()
    assert "xyzzy" not in stored and "plugh" not in stored
    assert all(verified(judge, match) and bundle_verifies(site, judge, match) for match in (own, other))
    assert {words["text"] for words in json.loads(exported(judge, own))["words"].values()} == {
        "I saw it.",
        "Bob",
        "Judge",
    }


def test_a_judge_whose_ruling_was_appealed_is_erased_from_the_appeal(site, alice, bob, head_judge, admin):
    leaver, dispute = site.user("Xyzzy Plugh", "judge"), call(alice, start(alice, bob))
    rule(leaver, dispute)
    appeal(alice, dispute, "Judge Plugh misread it.")
    rule(head_judge, dispute, reason="Upheld.")
    erase(admin, leaver)
    assert said_in(bob, dispute)[1:] == ["Judge (erased) misread it.", "(erased)", "Upheld."]


def test_a_worker_that_has_not_heard_of_an_erasure_keeps_no_more_of_the_persons_words(site, data, alice, bob, admin):
    dispute = call(bob, start(alice, bob))
    with Site.running(data) as other, ThreadPoolExecutor() as pool:
        other.service.forget = lambda **_: None
        late = User(other.client, alice.id, alice.token)

        def state():
            return late.send("POST", f"/v1/disputes/{dispute}/statements", json={"text": "Xyzzy"}).status_code

        assert state() == 200
        racing = [pool.submit(state) for _ in range(6)]
        erase(admin, alice)

        assert {attempt.result() for attempt in racing} <= {200, 401} and state() == 401
    assert set(said_in(bob, dispute)[1:]) == {"(erased)"} and admin.items("/v1/texts", q="Xyzzy") == []


def test_a_roster_does_not_bring_an_erased_name_back_but_an_admin_can(site, judge, admin):
    def load():
        return judge.post("/v1/tournaments/cup/roster", {"csv": "name\nXyzzy\nAda"})["items"]

    judge.post("/v1/tournaments", {"name": "Cup"})
    erase(admin, User(site.client, load()[0]["player"]))

    assert load()[0] == {"player": "", "name": "(erased)", "link": None, "warning": None}
    assert [player["name"] for player in judge.get("/v1/tournaments/cup")["players"]] == ["(erased)", "Ada"]
    assert "xyzzy" not in stored_text(site).lower()
    namesake = admin.post("/v1/accounts", {"name": "Xyzzy"})
    assert load()[0]["player"] == namesake["id"]


def test_an_import_does_not_bring_an_erased_name_back(site, bob, judge, tmp_path):
    leaver, bundles = site.user("Xyzzy"), []
    for _ in range(2):
        bob.concede(match := start(leaver, bob))
        dispute = call(bob, match, claim="Xyzzy was late.")
        bundles.append({"bundle": exported(judge, match)})
    with Site.running(tmp_path / "abroad") as abroad:
        host = abroad.user("Host", "admin")
        host.post("/v1/imports", bundles[0])
        erase(host, leaver)

        host.post("/v1/imports", bundles[1])

        assert said_in(host, dispute) == ["(erased) was late."] and "xyzzy" not in stored_text(abroad).lower()
        assert bundle_verifies(abroad, host, match)


def test_an_admin_redacts_a_phrase_or_a_whole_text(site, alice, bob, head_judge, admin):
    bob.concede(match := start(alice, bob))
    dispute = call(bob, match, claim="Ring Zed on 555 0100.")
    head_judge.get("/v1/texts", 403, q="zed")
    (found,) = admin.items("/v1/texts", q="zed")
    assert (found["author_name"], found["text"]) == ("Bob", "Ring Zed on 555 0100.")
    route = f"/v1/texts/{found['id']}/redactions"
    head_judge.post(route, {}, 403)
    for phrase in ("Ze", " "):
        admin.post(route, {"phrase": phrase}, 422)
    admin.post("/v1/texts/missing/redactions", {}, 404)

    assert admin.post(route, {"phrase": "555 0100"})["text"] == "Ring Zed on (redacted)."

    assert "555 0100" not in stored_text(site) and bundle_verifies(site, bob, match)
    assert [text["id"] for text in site.cli("user", "texts", "Zed", "--json")] == [found["id"]]
    site.cli("user", "redact", found["id"])
    assert said_in(alice, dispute) == ["(redacted)"]


@pytest.mark.parametrize(
    ("name", "text", "in_own_case", "elsewhere"),
    [
        ("Will Young", "Will will attack the young.", "# will attack the young.", "Will will attack the young."),
        ("Zoë O'Hara", "zoe ohara, Zoe\u0308 O\u2019Hara", "#, #", "#, #"),
        ("not", "It does not die.", "It does # die.", "It does not die."),
        ("Ann", "Ann, Anna and Ann Lee", "#, Anna and Ann Lee", "#, Anna and Ann Lee"),
        ("Kim Lee", "Kim told Lee.", "# told Lee.", "Kim told Lee."),
        ("田中", "田中さんの番", "#さんの番", "#さんの番"),
        ("a.c (x)", "abc x, a.c (x)", "abc x, #", "abc x, #"),
    ],
)
def test_what_counts_as_a_mention_of_a_name(name, text, in_own_case, elsewhere):
    assert name_among_acquaintances("#", name, ["Ann Lee"], spared=["Ann Lee"])(text) == in_own_case
    assert name_among_strangers("#", name, spared=["Ann Lee"])(text) == elsewhere


@seeded(300)
@given(st.text(min_size=1, max_size=20).filter(str.strip))
def test_any_phrase_is_found_as_it_was_written(phrase):
    assert "(gone)" in Redactor("(gone)", [phrase])(f"\0 {phrase} \0")
