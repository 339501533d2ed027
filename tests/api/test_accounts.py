"""Accounts, tokens and browser sessions."""

from urllib.parse import urlsplit

import pytest

from ledger.identity import accounts
from tests.harness import Site, User, start

PASSWORD = "correct horse"


@pytest.fixture
def admin(site):
    return site.user("Admin", "admin")


def sign_in(site, **credentials):
    """The headers of a browser that has signed in."""
    response = site.anyone.send("POST", "/v1/sessions", json=credentials)
    site.client.cookies.clear()
    assert response.status_code == 201, response.text
    cookie, *attributes = response.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax"} <= set(attributes)
    return {"cookie": cookie}


def is_known(site, headers):
    return site.anyone.send("GET", "/v1/me", headers).status_code == 200


def change(user, account, **fields):
    return user.send("PATCH", f"/v1/accounts/{account}", json=fields).status_code


def link_token(user, account):
    link = urlsplit(user.post(f"/v1/accounts/{account}/links")["link"])
    return "jc_" + link.geturl().partition("jc_")[2]


def test_where_sign_up_is_closed_only_an_admin_makes_accounts(site, head_judge, admin):
    site.anyone.post("/v1/accounts", {"name": "Eve"}, 401)
    head_judge.post("/v1/accounts", {"name": "Eve"}, 403)
    made = admin.post("/v1/accounts", {"name": "Eve", "role": "judge"}, 201)
    assert User(site.client, token=made["token"]).get("/v1/me") == {"id": made["id"], "name": "Eve", "role": "judge"}


def test_where_sign_up_is_open_anyone_can_become_a_player_and_no_more(tmp_path):
    with Site.running(tmp_path, open_signup=True) as site:
        site.anyone.post("/v1/accounts", {"name": "Eve", "role": "admin"}, 401)
        eve = User(site.client, token=site.anyone.post("/v1/accounts", {"name": "Ève", "password": PASSWORD})["token"])
        eve.post("/v1/accounts", {"name": "Mallory", "role": "judge"}, 403)
        assert change(eve, "Ève", role="admin") == 403
        assert is_known(site, sign_in(site, name="ÈVE", password=PASSWORD))


def test_a_name_that_is_taken_or_would_deceive_is_refused(alice, admin):
    for name in ("alice", " ALICE ", "\uff21lice"):
        assert "taken" in admin.post("/v1/accounts", {"name": name}, 409)["detail"]
    for name in ("", "x" * 81, "\x1b[2J", "a\u202eb", "\u200d", alice.id, "bot:greedy", "(Erased)"):
        admin.post("/v1/accounts", {"name": name}, 422)


def test_a_token_is_stored_hashed_and_can_be_revoked_only_by_its_holder(site, alice, bob):
    made = alice.post("/v1/tokens")
    program, listed = User(site.client, token=made["token"]), alice.items("/v1/tokens")
    assert len(listed) == 2 and "jc_" not in str(listed)
    User(site.client, token=made["id"]).get("/v1/me", 401)
    assert bob.send("DELETE", f"/v1/tokens/{made['id']}").status_code == 404
    assert program.get("/v1/me")["id"] == alice.id
    assert alice.send("DELETE", f"/v1/tokens/{made['id']}").status_code == 204
    program.get("/v1/me", 401)
    assert len(alice.items("/v1/tokens", limit=5)) == 1


def test_a_wrong_password_and_an_unknown_name_get_one_answer(site, alice, bob):
    assert change(alice, alice.id, password=PASSWORD) == 200
    attempts = [{"name": name, "password": "not the one"} for name in ("Alice", "Bob", "Zed")]
    assert len({site.anyone.post("/v1/sessions", attempt, 401)["detail"] for attempt in attempts}) == 1


def test_a_link_signs_in_once_and_is_no_bearer_token(site, alice, bob):
    bob.post(f"/v1/accounts/{alice.id}/links", expect=403)
    link = link_token(alice, alice.id)
    User(site.client, token=link).get("/v1/me", 401)
    assert is_known(site, sign_in(site, link=link))
    site.anyone.post("/v1/sessions", {"link": link}, 401)


def test_links_and_sessions_expire(site, alice, monkeypatch):
    link, browser = link_token(alice, alice.id), sign_in(site, link=link_token(alice, alice.id))
    in_a_month = accounts.now() + 31 * 86_400_000
    monkeypatch.setattr(accounts, "now", lambda: in_a_month)
    site.anyone.post("/v1/sessions", {"link": link}, 401)
    assert not is_known(site, browser)
    assert [token["kind"] for token in alice.items("/v1/tokens")] == ["bearer"]


def test_a_cookie_writes_only_from_our_own_origin(site, alice):
    browser = sign_in(site, link=link_token(alice, alice.id))
    for origin, status in ((None, 403), ("null", 403), (f"{site.url}.example", 403), (site.url, 201)):
        headers = browser | ({"origin": origin} if origin else {})
        assert site.anyone.send("POST", "/v1/matches", headers, json={"game": "bloodless"}).status_code == status
    foreign = {"origin": "https://other.example"}
    assert (
        site.anyone.send("POST", "/v1/sessions", foreign, json={"link": link_token(alice, alice.id)}).status_code == 403
    )


def test_signing_out_ends_the_session_on_the_server(site, alice):
    browser = sign_in(site, link=link_token(alice, alice.id))
    assert site.anyone.send("DELETE", "/v1/sessions", browser | {"origin": site.url}).status_code == 204
    assert not is_known(site, browser)


def test_a_new_password_signs_out_the_other_browsers(site, alice):
    here, elsewhere = (sign_in(site, link=link_token(alice, alice.id)) for _ in range(2))
    assert is_known(site, elsewhere)
    site.anyone.send("PATCH", f"/v1/accounts/{alice.id}", here | {"origin": site.url}, json={"password": PASSWORD})
    assert (is_known(site, here), is_known(site, elsewhere), alice.get("/v1/me")["id"]) == (True, False, alice.id)


def test_only_an_admin_changes_a_role_or_another_account(alice, bob, admin):
    assert (change(bob, alice.id, password=PASSWORD), change(alice, alice.id, role="judge")) == (403, 403)
    assert change(admin, alice.id, role="judge") == 200
    assert alice.get("/v1/me")["role"] == "judge"


def test_an_erased_person_is_gone_and_their_matches_stay(alice, bob, admin):
    bob.concede(match := start(alice, bob))
    assert bob.send("DELETE", f"/v1/accounts/{alice.id}").status_code == 403
    assert admin.send("DELETE", f"/v1/accounts/{alice.id}").is_success
    alice.get("/v1/me", 401)
    assert change(admin, alice.id, name="Alice") == 409
    for path in ("/v1/matches", f"/v1/matches/{match}/events", "/v1/leaderboards/bloodless"):
        assert "Alice" not in (text := bob.send("GET", path).text) and "(erased)" in text
