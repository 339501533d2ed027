"""The rules pages, in a browser."""

from playwright.sync_api import expect

from tests.web.browsing import check_accessible, settled


def test_on_a_phone_hidden_blade_flash_finds_r42_with_its_replay_one_tap_away(visit):
    page = visit("/rules", phone=True)
    page.get_by_role("searchbox").fill("hidden blade flash")
    page.keyboard.press("Enter")

    first = page.locator("#results > *").first
    expect(first.locator(".rule-id")).to_have_text("R42")
    expect(first.locator(".answer-text")).to_contain_text("nothing dies and nobody draws")
    expect(first).to_contain_text("Under Core Rules 1.5")
    replay = first.get_by_role("link", name="Hidden Blade").first
    expect(replay).to_be_in_viewport()
    check_accessible(page)
    replay.tap()
    expect(page.locator(".board")).to_have_attribute("data-game", "riftbound")


def test_a_search_takes_a_question_or_a_clauses_id_in_any_game(visit):
    page = visit("/rules")
    for query, clause in {"Can Flash dodge Hidden Blade?": "R42", "fc 44": "FC-44", "r6": "R06"}.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(".answer .rule-id").first).to_have_text(clause)


def test_a_rules_number_finds_it_and_its_page_leads_to_its_parts_and_parents(visit):
    page = visit("/rules", phone=True)
    page.get_by_role("searchbox").fill("CR 359.3.e.14")
    expect(page.locator(".answer .rule-id").first).to_have_text("359.3.e.14")

    page.get_by_role("link", name="359.3.e.14.a", exact=True).first.tap()
    expect(page.locator(".answer-text")).to_contain_text("When an instruction is ignored")
    page.get_by_role("link", name="359.3.e", exact=True).tap()
    expect(page.locator(".clause .rule-id").first).to_have_text("359.3.e.1")
    check_accessible(page)


def test_a_clause_and_a_card_each_list_their_rulings_as_replays(visit, site):
    page = visit("/rules/bloodless")
    page.get_by_role("link", name="BL-27", exact=True).click()
    proving = site.anyone.items("/v1/games/bloodless/rulings", rule="BL-27")
    expect(page.locator(".finding > .replay")).to_have_count(len(proving))

    page.get_by_role("link", name="Cards", exact=True).click()
    page.get_by_role("link", name="Centipede", exact=True).click()
    naming = site.anyone.items("/v1/games/bloodless/rulings", card="Centipede")
    expect(page.locator(".finding > .replay")).to_have_count(len(naming))
    expect(page.locator(".finding > .replay").first).to_have_attribute("href", f"/matches/{naming[0]['match']}")

    for part in ("Rulings", "Options"):
        page.get_by_role("link", name=part, exact=True).click()
        expect(settled(page).locator(".finding").first).to_be_visible()
