"""Every page, filled with names and words that look like markup."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from api.web.routes import PAGES
from projections.docket import DocketQuery
from projections.filters import HistoryQuery
from tests.harness import play, start
from tests.web.browsing import MARKUP, check_accessible, press, saved, settled


@pytest.fixture
def mallory(site):
    return site.user(MARKUP)


@pytest.fixture
def dispute(judge, mallory, bob):
    """Mallory wins a tournament match, disputes it, and is warned."""
    judge.post("/v1/tournaments", {"name": MARKUP, "id": "cup"})
    match = judge.post("/v1/matches", {"game": "bloodless", "tournament": "cup", "visibility": "open"})["id"]
    for player in (mallory, bob):
        player.post(f"/v1/matches/{match}/seats", {"deck": "Plain"})
    play(match, mallory, bob, decisions=6)
    position = bob.concede(match)["position"]
    dispute = mallory.post(f"/v1/matches/{match}/disputes", {"position": position - 6, "claim": MARKUP})
    judge.post(
        f"/v1/disputes/{dispute['id']}/rulings", {"reason": MARKUP, "remedies": [{"type": "warning", "seat": 0}]}
    )
    return dispute


@pytest.mark.parametrize("phone", [False, True], ids=["light desktop, signed in", "dark phone, signed out"])
def test_every_page_is_accessible_and_keeps_peoples_words_as_text(visit, site, dispute, mallory, phone):
    # Each page's address, and words that it must show.
    tour = {
        "/": ("/", MARKUP),
        "/matches": ("/matches", f"{MARKUP} beat Bob"),
        "/matches/{id}/what-if": (f"/matches/{dispute['match']}/what-if?pool=5", "Under these readings"),
        "/leaderboards": ("/leaderboards", MARKUP),
        "/stats": ("/stats?game=bloodless&by=opponents&player=Bob", MARKUP),
        "/players/{id}": (f"/players/{mallory.id}", "Rating in Bloodless"),
        "/tournaments": ("/tournaments", MARKUP),
        "/tournaments/{id}": ("/tournaments/cup", "OMW"),
        "/tournaments/{id}/display": ("/tournaments/cup/display", MARKUP),
        "/rules": (f"/rules?q={MARKUP}", f"Nothing fits “{MARKUP}”"),
        "/rules/{id}": ("/rules/bloodless?rule=BL-Q9", "active (default)"),
        "/disputes": ("/disputes", MARKUP),
        "/disputes/{id}": (f"/disputes/{dispute['id']}", f"{MARKUP} is given a warning."),
        "/penalties": ("/penalties", "Sign in to see them" if phone else "Warning"),
        "/ask": (f"/ask?game=bloodless&q={MARKUP}", "Ask"),
        "/table": ("/table", "Rulebooks"),
        "/scenarios": ("/scenarios", "The board appears here"),
        "/verify": ("/verify", "Copy"),
        "/sign-in": ("/sign-in", "Password"),
        "/account": ("/account", "Password" if phone else "Revoke"),
        "/accounts": ("/accounts", "Password" if phone else MARKUP),
    }
    # The replay and play have tours of their own.
    assert set(PAGES) - set(tour) == {"/matches/{id}", "/play"}
    page = visit("/sign-in", site.user(f"{MARKUP}'\"", "admin") if not phone else None, phone=phone, dark=phone)

    for address, words in tour.values():
        assert "default-src 'none'" in page.goto(address).headers["content-security-policy"]
        expect(settled(page).locator("main")).to_contain_text(words)
        expect(page.locator("img[onerror]")).to_have_count(0)
        expect(page.locator("form button:disabled")).to_have_count(0)
        check_accessible(page)


def test_no_form_that_writes_can_be_sent_before_its_script_has_arrived(visit, site):
    admin = site.user("Admin", "admin")
    admin.post("/v1/tournaments", {"name": "Cup", "id": "cup"})
    page = visit("/", admin)
    page.route("**/static/**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    for address in ("/tournaments", "/tournaments/cup", "/account", "/accounts", "/scenarios", "/verify", "/sign-in"):
        page.goto(address)
        buttons = page.locator("form button").all()
        assert buttons and all(button.is_disabled() for button in buttons), address


def test_history_and_the_docket_offer_every_filter_of_the_api(site, alice):
    for address, query in (("/matches", HistoryQuery), ("/disputes", DocketQuery)):
        offered = set(re.findall(r'<(?:input|select) name="(\w+)"', alice.send("GET", address).text))
        assert offered == {field.name for field in msgspec.structs.fields(query)} - {"cursor", "limit"}


def test_history_filters_live_in_the_address_and_the_export_follows_them(visit, site, alice, bob):
    formula = site.user("=1+1")
    bob.concede(start(formula, bob))
    bob.concede(start(alice, bob))
    page = visit("/matches", refused=[422])
    expect(page.locator(".entry")).to_have_count(2)

    page.get_by_label("Winner").fill("=1+1")
    page.keyboard.press("Enter")
    expect(page.locator(".entry-title")).to_have_text(["=1+1 beat Bob"])
    page.reload()
    expect(page.locator(".entry-title")).to_have_text(["=1+1 beat Bob"])
    heading, row = saved(page, "Export CSV").splitlines()
    assert heading.startswith("\ufeffid,game") and ',"\'=1+1; Bob",' in row

    page.get_by_label("To", exact=True).fill("2020-01-01")
    expect(page.get_by_text("No match fits these filters")).to_be_visible()
    page.get_by_label("Event type").fill("card_drwn")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("card_drawn")
    press(page, "Clear all filters")
    expect(page.locator(".entry")).to_have_count(2)


def test_a_long_list_comes_a_page_at_a_time(visit, alice):
    for _ in range(27):
        alice.post("/v1/matches", {"game": "bloodless"})
    page = visit("/matches")
    expect(page.locator(".entry")).to_have_count(25)
    press(page, "Show more")
    expect(page.locator(".entry")).to_have_count(27)
    expect(page.get_by_role("button", name="Show more")).to_have_count(0)
