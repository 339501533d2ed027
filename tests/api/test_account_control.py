"""Who can still sign in to an account after it changes hands, and who manages accounts."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from tests.api.helpers import all_items
from tests.api.test_accounts import PASSWORD, change, is_known, sign_in
from tests.harness import Site, User


@pytest.fixture
def admin(site):
    return site.user("Admin", "admin")


def roster_link(organiser):
    (entrant,) = organiser.post("/v1/tournaments/cup/roster", {"csv": "name\nDana"})["items"]
    return entrant["link"] and entrant["link"].partition("#")[2]


def as_browser(site, browser, method, path, body=None):
    return site.anyone.send(method, path, browser | {"origin": site.url}, json=body)


@pytest.fixture
def kept(site, judge):
    """What an organiser can make of a roster's links. It gives those that still open the account."""
    judge.post("/v1/tournaments", {"name": "Cup"})
    link, browser = roster_link(judge), sign_in(site, link=roster_link(judge))
    token = as_browser(site, browser, "POST", "/v1/tokens").json()["token"]

    def still_working():
        works = {
            "session": is_known(site, browser),
            "token": User(site.client, token=token).send("GET", "/v1/me").is_success,
            "link": site.anyone.send("POST", "/v1/sessions", json={"link": link}).is_success,
            "reloading": roster_link(judge) is not None,
        }
        site.client.cookies.clear()
        return [name for name, worked in works.items() if worked]

    return still_working


def test_a_change_that_hands_nothing_over_leaves_the_roster_links_working(admin, kept):
    assert change(admin, "Dana", role="player") == 200
    assert kept() == ["session", "token", "link", "reloading"]


def test_a_promotion_ends_all_that_the_organiser_kept(admin, kept):
    assert change(admin, "Dana", role="head_judge") == 200
    assert kept() == []


def test_a_first_password_ends_all_that_the_organiser_kept_but_not_its_own_browser(site, judge, kept):
    own = sign_in(site, link=roster_link(judge))
    assert as_browser(site, own, "PATCH", "/v1/accounts/Dana", {"password": PASSWORD}).status_code == 200
    assert kept() == [] and is_known(site, own)


def test_a_worker_that_still_remembers_a_revoked_session_gives_it_no_way_back_in(site, data, judge, admin):
    judge.post("/v1/tournaments", {"name": "Cup"})
    browser = sign_in(site, link=roster_link(judge))
    with Site.running(data) as other:
        other.service.forget = lambda **_: None
        assert is_known(other, browser)

        assert change(admin, "Dana", role="head_judge") == 200

        assert is_known(other, browser)
        for method, path, body in (
            ("POST", "/v1/tokens", None),
            ("POST", "/v1/accounts/Dana/links", None),
            ("PATCH", "/v1/accounts/Dana", {"password": PASSWORD}),
        ):
            assert as_browser(other, browser, method, path, body).status_code == 401


def test_a_link_sent_to_two_workers_at_once_signs_in_once(site, data, alice):
    link = alice.post(f"/v1/accounts/{alice.id}/links")["link"].partition("#")[2]
    with Site.running(data) as other, ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda one: one.anyone.send("POST", "/v1/sessions", json={"link": link}), [site, other] * 3)
        assert sorted(reply.status_code for reply in replies) == [201] + [401] * 5


def test_an_account_can_be_made_without_a_token(site, admin):
    made = admin.post("/v1/accounts", {"name": "Eve", "with_token": False})
    assert made["token"] == "" and site.service.ledger.accounts.tokens_of(made["id"]) == []


def test_the_only_admin_can_be_neither_demoted_nor_erased_except_from_the_command_line(site, admin):
    assert change(admin, admin.id, role="head_judge") == 409
    assert admin.send("DELETE", f"/v1/accounts/{admin.id}").status_code == 409
    assert change(admin, admin.id, name="Root", role="admin") == 200
    assert site.cli("user", "change", "Root", "--role", "player", "--json")["role"] == "player"


def test_two_admins_who_step_down_at_once_on_two_workers_leave_one(site, data, admin):
    accounts, second = site.service.ledger.accounts, site.user("Second", "admin")
    with Site.running(data) as other, ThreadPoolExecutor(2) as pool:
        admins = admin, User(other.client, second.id, second.token)
        for _ in range(5):
            assert sorted(pool.map(lambda user: change(user, user.id, role="player"), admins)) == [200, 409]
            for user, worker in zip(admins, (site, other), strict=True):
                accounts.change(user.id, role="admin")
                worker.service.forget()


def test_an_admin_lists_accounts_by_name_and_manages_one_with_a_slash(site, alice, head_judge, admin):
    band = site.user("AC/DC 100%")
    head_judge.get("/v1/accounts", 403)
    listed = all_items(admin, "/v1/accounts", limit=3)
    assert [account["name"] for account in listed] == ["AC/DC 100%", "Admin", "Alice", "Head Judge"]
    for wanted in ("c/d", "%", band.id):
        assert [account["id"] for account in admin.items("/v1/accounts", q=wanted)] == [band.id]

    escaped = quote("AC/DC 100%", safe="")
    assert change(admin, escaped, role="judge") == 200
    assert "/sign-in#" in admin.post(f"/v1/accounts/{escaped}/links")["link"]
    assert site.anyone.get(f"/v1/players/{escaped}")["role"] == "judge"
