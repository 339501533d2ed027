"""The numbers, and the replays behind them."""

from playwright.sync_api import expect

from tests.harness import play, start
from tests.web.browsing import check_accessible, settled


def test_a_cell_of_the_matrix_lists_its_matches_and_a_misspelt_card_gets_suggestions(visit, alice, bob):
    for decks in (["Plain", "Swarm"], ["Plain", "Swarm"], ["Plain", "Plain"]):
        match = start(alice, bob, decks=decks, visibility="open")
        play(match, alice, bob, decisions=10)
        bob.concede(match)
    page = visit("/stats?game=bloodless", phone=True)
    cell = page.locator(".matrix tbody tr").first.get_by_role("link").last
    expect(cell).to_have_text("100% from 34% to 100%, in 2 games")
    expect(cell).to_contain_class("thin")
    check_accessible(settled(page))
    for show in ("draws", "going-first"):
        page.get_by_label("Show").select_option(show)
        expect(settled(page).locator("#results .interval").first).to_be_visible()
        check_accessible(page)
    page.get_by_label("Show").select_option("matchups")
    cell.tap()
    expect(page.locator(".entry")).to_have_count(2)

    page.goto("/matches?game=bloodless&card=Blood+Flas")
    page.get_by_role("link", name="Blood Flask", exact=True).tap()
    expect(page.locator(".entry")).to_have_count(3)
