"""An evening at a store, on phones."""

import csv

from playwright.sync_api import expect

from tests.web.browsing import MARKUP, check_accessible, press, saved, settled

CUP = "/v1/tournaments/store-night"


def tab(page, name):
    page.get_by_role("navigation", name="Tournament").get_by_role("link", name=name).click()


def open_table(page, name):
    page.locator("button.table-title", has_text=name).tap()


def enter(page, winner):
    open_table(page, winner)
    press(page, "Enter the result")
    page.get_by_label(f"{winner} won 2\u20130").check()
    press(page, "Save the result")
    expect(page.locator("#tab-round")).to_contain_text(f"{winner} won 2\u20130")


def test_an_event_runs_from_roster_to_winner_with_a_call_an_appeal_and_a_disqualification(visit, site, judge):
    floor = site.user("Floor")
    organiser = visit("/tournaments", judge, phone=True, refused=[422])
    organiser.get_by_label("Name", exact=True).fill("Store Night")
    organiser.get_by_label("Swiss rounds").fill("1")
    organiser.get_by_label("Cut").select_option("2")
    organiser.get_by_label("Decklists").select_option("closed")
    press(organiser, "Create tournament")
    organiser.get_by_label("Or paste it").fill(f"name\nAna\nBo\nCy\n{MARKUP}")
    press(organiser, "Load roster")
    links = dict(csv.reader(saved(organiser, "Save the links as CSV").splitlines()[1:]))
    organiser.evaluate("window.print = () => {}")
    press(organiser, "Print the links")
    expect(organiser.locator("#printed .qr")).to_have_count(4)
    organiser.get_by_text("Staff", exact=True).click()
    organiser.get_by_label("Account's name").fill("Floor")
    press(organiser, "Add to the staff")
    expect(organiser.locator("#staff")).to_contain_text("Floor, judge")

    ana = visit(links["Ana"], phone=True, refused=[422])
    ana.get_by_role("link", name="Your tournament").tap()
    press(ana, "Register my list")
    ana.get_by_label("Paste the list").fill("3 Flash")
    press(ana, "Check and register")
    expect(ana.get_by_role("alert")).to_contain_text("legend")
    deck = next(deck for deck in judge.items("/v1/games/riftbound/decks")[::-1] if deck["legal_today"])
    ana.get_by_label("Paste the list").fill(deck["exports"]["text"])
    press(ana, "Check and register")
    expect(ana.get_by_role("button", name="My list", exact=True)).to_be_visible()

    tab(organiser, "Tables")
    press(organiser, "Preview")
    press(organiser, "Pair the round")
    press(organiser, "Start the clock (60 min)")
    ours, theirs = sorted(
        (table["names"] for table in judge.get(f"{CUP}/rounds/1")["tables"]), key=lambda names: "Ana" not in names
    )
    (cheat,) = set(ours) - {"Ana"}
    ana.reload()
    expect(ana.get_by_role("region", name="Your table")).to_contain_text(f"against {cheat}")
    press(ana, "Call a judge")
    expect(ana.get_by_text("A judge has been called")).to_be_visible()
    check_accessible(ana)

    # Five taps.
    phone = visit("/tournaments/store-night", floor, phone=True)
    expect(phone.locator("#tab-round .entry").first).to_contain_text("Wants a judge")
    open_table(phone, "Ana")
    press(phone, "Ana")
    phone.get_by_role("button", name="Drawing Extra Cards").wait_for()
    phone.get_by_role("button", name="Drawing Extra Cards").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Usual at casual level: warning")
    phone.get_by_label("+2 min").tap()
    check_accessible(phone)
    press(phone, "Record the call")
    tab(phone, "Calls")
    press(phone, "Record an appeal")
    phone.get_by_label("What the player says").fill(MARKUP)
    press(phone, "Record the appeal")
    expect(phone.get_by_text("On appeal")).to_be_visible()

    tab(organiser, "Calls")
    press(organiser, "Decide the appeal")
    organiser.get_by_label("No penalty").check()
    press(organiser, "Record the decision")
    expect(organiser.locator("#tab-calls")).to_contain_text("Floor ruled: warning")
    expect(organiser.locator("#tab-calls")).to_contain_text("as head judge, decided: no penalty")
    tab(organiser, "Tables")
    open_table(organiser, "Ana")
    press(organiser, cheat)
    organiser.get_by_role("button", name="Cheating").tap()
    press(organiser, "Record the call")
    enter(organiser, theirs[0])
    projector = visit("/tournaments/store-night/display")
    expect(projector.locator("#pairings li")).to_have_count(4)
    expect(projector.locator("#code svg")).to_be_visible()
    press(organiser, "Pair round 2")
    expect(organiser.get_by_role("heading", name="Final")).to_be_visible()

    ana.reload()
    press(ana, "Report the result")
    ana.get_by_label("Ana won 2\u20131").check()
    press(ana, "Report it")
    expect(ana.get_by_text("Your opponent must report it too")).to_be_visible()
    rival = visit(links[theirs[0]], phone=True)
    rival.get_by_role("link", name="Your tournament").tap()
    press(rival, "That is right")
    expect(rival.get_by_text("It is over.")).to_be_visible()
    tab(rival, "Standings")
    expect(rival.locator("#tab-standings tbody a")).to_have_text(["Ana", *theirs])
    tab(rival, "History")
    press(rival, "Verify the record")
    expect(rival.get_by_text("follow from the rules and the seed")).to_be_visible()
    check_accessible(settled(rival))

    ana.goto(f"/matches/{judge.get(f'{CUP}/rounds/2')['tables'][0]['match']}")
    expect(ana.locator("main")).to_contain_text("Won by Ana")
    expect(ana.locator("main")).not_to_contain_text("seed")


def test_a_phone_that_has_lost_its_connection_says_so_and_claims_nothing(visit, judge, alice, bob):
    judge.post("/v1/tournaments", {"name": "Store Night", "game": "bloodless", "best_of": 1})
    judge.post(f"{CUP}/roster", {"csv": "Alice\nBob"})
    judge.post(f"{CUP}/rounds")
    page = visit("/tournaments/store-night", alice, phone=True, refused=["ERR_INTERNET_DISCONNECTED"])
    press(page, "Report the result")
    page.get_by_label("Alice won 1\u20130").check()
    page.context.set_offline(True)
    press(page, "Report it")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    press(page, "Report it")
    expect(page.get_by_text("You reported: Alice won 1\u20130")).to_be_visible()
