"""Today's rules in the forms, in what-if and in a search."""

import re

from playwright.sync_api import expect

from tests.harness import start
from tests.web.browsing import check_accessible


def test_a_newcomer_starts_on_todays_rules_with_a_boxed_deck(visit, alice):
    page = visit("/play?game=riftbound", alice, phone=True)
    expect(page.get_by_text("keeps its banned cards in casual play only")).to_be_visible()
    page.get_by_label("The bot's deck").select_option("Kai'Sa")
    page.get_by_role("button", name="Start the match").click()
    expect(page.get_by_role("alert")).to_contain_text("'The Dreaming Tree' is banned")
    assert alice.items("/v1/matches") == []

    page.get_by_text("Advanced").click()
    page.get_by_label("As of", exact=True).select_option("day")
    expect(page.get_by_text("Under the rules of")).to_be_visible()
    page.get_by_label("As of: the day").fill("2026-03-30")
    expect(page.get_by_text("Under the rules of 2026-03-30")).to_be_visible()
    check_accessible(page)
    page.get_by_role("button", name="Start the match").click()
    page.wait_for_url(re.compile(r"/matches/m"))
    expect(page.locator(".match-head")).to_contain_text("rules of 2026-03-30")


def test_the_what_if_form_shows_the_readings_that_a_preset_changed(visit, alice, bob):
    match = start(alice, bob, game="riftbound", decks=["Jinx", "Lux"], options={"preset": "core-1.5"})
    alice.concede(match)
    page = visit(f"/matches/{match}/what-if", alice)
    victory = page.locator("[name=victory]")
    page.locator("[name=preset]").select_option("faq")
    expect(victory).to_have_value("at_once")

    victory.select_option("at_cleanup")
    expect(page.locator("#results")).to_contain_text("the community FAQ's readings, but with victory=at_cleanup")
    page.locator("[name=preset]").select_option("core-1.5")
    expect(page.locator("#results")).to_contain_text("Change a reading")
    expect(page.locator(".altered")).to_have_count(0)


def test_a_search_gives_todays_answer_before_the_faqs(visit):
    page = visit("/rules/riftbound?q=R18")
    today, faq = page.locator(".answer .editions > div").nth(0), page.locator(".answer .editions > div").nth(1)
    expect(today).to_contain_text("a recall does not ready the Equipment")
    expect(faq).to_contain_text("The FAQ")
    today.get_by_role("link").first.click()
    expect(page.locator(".match-head")).to_contain_text("· Core Rules 1.5")
