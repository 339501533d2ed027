"""Signing in, accounts, tournaments and the demo, in a browser."""

import asyncio
import csv
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from playwright.sync_api import expect

from ledger.settings import Settings
from service.demo import fill
from service.runtime.service import Service
from tests.harness import Site, User, start
from tests.web.browsing import MARKUP, check_accessible, press, saved, settled


def sign_in(page, name, password):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    press(page, "Sign in")


def test_a_link_signs_in_once_and_a_password_does_from_then_on(visit, site, alice):
    link = alice.post(f"/v1/accounts/{alice.id}/links")["link"]
    page = visit(link, refused=[401])
    page.get_by_role("link", name="Alice").click()
    page.get_by_label("New password").fill("correct horse")
    press(page, "Set password")
    expect(page.get_by_text("Your password is set.")).to_be_visible()
    press(page, "Sign out")
    page.wait_for_url(f"{site.url}/")

    page.goto(link)
    expect(page.get_by_role("alert")).to_contain_text("link")
    assert "#" not in page.url
    expect(page.get_by_text("New here?")).to_have_count(0)

    page.goto("/leaderboards?game=final-blast")
    page.get_by_role("link", name="Sign in").click()
    sign_in(page, "Alice", "wrong horse")
    expect(page.get_by_role("alert")).to_contain_text("password")
    sign_in(page, "Alice", "correct horse")
    page.wait_for_url(f"{site.url}/leaderboards?game=final-blast*")
    expect(page.get_by_role("link", name="Alice")).to_be_visible()


def test_anyone_registers_where_sign_up_is_open_and_is_never_sent_on_to_another_site(visit, new_data):
    with Site.running(new_data("open"), open_signup=True) as site:
        # The test's other server stands for another site.
        page = visit(f"/sign-in?next={visit.site.url.removeprefix('http:')}/rules", site=site)
        page.get_by_label("Choose a name").fill("Carol")
        page.get_by_label("Choose a password").fill("correct horse")
        press(page, "Create an account")
        expect(page.get_by_role("link", name="Carol")).to_be_visible()
        assert page.url == f"{site.url}/"
        visit.close()


def test_a_token_is_shown_once_works_and_is_revoked(visit, site, alice):
    page = visit("/account", alice)
    press(page, "New token")
    program = User(site.client, token=page.get_by_label("Your new token").input_value())
    assert program.get("/v1/me")["name"] == "Alice"

    newest = max(alice.items("/v1/tokens"), key=lambda token: token["created_at"])
    press(page, f"Revoke token {newest['id'][:8]}")
    expect(page.get_by_text("Revoked.")).to_be_visible()
    program.get("/v1/me", expect=401)


def test_an_admin_adds_finds_promotes_and_erases_an_account_whatever_its_name(visit, site):
    name, root = "AC/DC ../?", site.user("Root", "admin")
    page = visit("/accounts", root, phone=True)
    page.get_by_label("Their name").fill(name)
    press(page, "Add, and make a link")
    assert "/sign-in#" in page.get_by_label(f"A sign-in link for {name}").input_value()
    accounts = site.service.ledger.accounts
    assert [token.kind for token in accounts.tokens_of(accounts.get(name).id)] == ["link"]

    page.get_by_label("Find by name or id").fill("c/d")
    page.keyboard.press("Enter")
    expect(page.locator("#accounts tbody tr")).to_have_count(1)
    press(page, f"Manage {name}")
    page.get_by_label("New role").select_option("head_judge")
    press(page, "Set role")
    expect(page.get_by_text(f"{name} now has the role head judge.")).to_be_visible()
    check_accessible(page)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Erase")
    expect(page.get_by_text("Nobody fits")).to_be_visible()
    assert accounts.find(name) is None


def test_an_admin_is_asked_before_giving_up_the_role_and_the_only_one_cannot(visit, site):
    root = site.user("Root", "admin")
    page = visit("/accounts", root, refused=[409])
    press(page, "Manage Root")
    page.get_by_label("New role").select_option("player")

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Set role")
    expect(page.get_by_role("alert")).to_contain_text("the only admin")
    site.user("Second", "admin")
    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Set role")

    settled(page)
    assert root.get("/v1/me")["role"] == "admin"


def test_an_admin_finds_and_redacts_a_phrase(visit, site, alice, bob):
    match = start(alice, bob)
    dispute = alice.post(f"/v1/matches/{match}/disputes", {"position": 5, "claim": "Ring me on 555 0100, judge."})
    page = visit("/accounts", site.user("Root", "admin"), phone=True)
    page.get_by_label("Word or phrase").fill("555 0100")
    press(page, "Search the texts")

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Redact the phrase")

    expect(page.locator("#texts")).to_contain_text("Ring me on (redacted), judge.")
    assert bob.get(f"/v1/disputes/{dispute['id']}")["claim"] == "Ring me on (redacted), judge."


def test_an_organiser_runs_a_tournament_from_the_roster_to_the_standings(visit, judge):
    page = visit("/tournaments", judge, phone=True, refused=[422])
    page.get_by_label("Name", exact=True).fill("Winter Cup")
    page.locator("[name=game]").select_option("")
    press(page, "Create tournament")
    page.get_by_label("Or paste it").fill("name\nZoë\nzoë")
    press(page, "Load roster")
    expect(page.get_by_role("alert")).to_contain_text("Line 3")

    # As Excel saves it on Windows.
    roster = f"name\r\nZoë\r\n=1+1\r\nx;=1\r\n{MARKUP}\r\n".encode("cp1252")
    page.get_by_label("Roster file").set_input_files({"name": "roster.csv", "mimeType": "text/csv", "buffer": roster})
    press(page, "Load roster")
    links = dict(csv.reader(saved(page, "Save the links as CSV").splitlines()[1:]))
    assert list(links) == ["Zoë", "'=1+1", "x;'=1", MARKUP]
    expect(page.locator("#links").get_by_role("alert")).to_contain_text("Check Zoë: the file is not UTF-8")
    check_accessible(page)

    def seat(form, *names):
        for number, name in enumerate(names, 1):
            form.get_by_role("combobox", name=f"Player {number}").select_option(label=name)

    page.get_by_text("Record a paper result").click()
    paper = page.locator("#paper")
    seat(paper, MARKUP, "Zoë")
    paper.get_by_label("Length").select_option("3")
    for question, name in {"Winner": "Zoë", "Game 1": "Zoë", "Game 2": MARKUP, "Game 3": "Zoë"}.items():
        paper.get_by_label(question).select_option(label=name)
    press(page, "Record result")
    first = page.get_by_role("group", name="Standings").get_by_role("row").nth(1)
    expect(first.get_by_role("cell")).to_have_text(["1", "Zoë", "3", "1\u20130\u20130", "33.3%", "66.7%", "33.3%"])

    page.get_by_text("Create a match").click()
    seat(page.locator("#pair"), "Zoë", "=1+1")
    press(page, "Create match")
    address = page.get_by_label("The match's address").input_value()
    zoe = visit(links["Zoë"], phone=True)
    zoe.locator("#yours").get_by_role("link").click()
    zoe.wait_for_url(f"{address}*")


def test_the_demo_opens_on_a_dispute_and_switches_accounts_in_one_click(visit, new_data):
    data = new_data("demo")
    # Playwright's own event loop is running in this thread, and a service's locks serve only one loop.
    with closing(Service(Settings(data=data, games=("bloodless",)))) as service, ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, fill(service)).result()
    with Site.running(data, demo=True, games=("bloodless",)) as site:
        (appealed,) = site.anyone.items("/v1/disputes", status="appealed")
        page = visit("/", site=site)
        assert page.url.startswith(f"{site.url}/matches/{appealed['match']}?at={appealed['position']}")

        page.get_by_role("link", name="Dispute 1").first.click()
        page.wait_for_url("**/disputes/*")
        page.wait_for_load_state()
        press(page, "Head judge")
        expect(page.get_by_role("button", name="Hear the appeal")).to_be_visible()
        press(page, "Player 1")
        expect(page.get_by_role("button", name="Add statement")).to_be_visible()
        page.get_by_role("link", name="Judgecall").click()
        expect(page.get_by_role("heading", name="Latest matches")).to_be_visible()
        visit.close()

        site.user("Root", "admin")
        assert (
            site.anyone.send("POST", "/demo/sessions", {"origin": site.url}, json={"name": "Root"}).status_code == 404
        )
        assert site.anyone.send("POST", "/demo/sessions", json={"name": "demo-judge"}).status_code == 403


def test_serve_never_offers_the_demos_accounts(site):
    site.user("demo-judge", "judge")
    answer = site.anyone.send("POST", "/demo/sessions", {"origin": site.url}, json={"name": "demo-judge"})
    assert answer.status_code == 404 and not answer.cookies
    assert "demo" not in site.anyone.send("GET", "/", {"accept": "text/html"}).text.lower()
