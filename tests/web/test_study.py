"""Studying a lost game, on a phone."""

from playwright.sync_api import expect

from tests.harness import play
from tests.web.browsing import MARKUP, check_accessible, press


def test_a_player_loses_to_a_bot_reviews_it_retries_a_moment_and_shares_a_note(visit, site, alice):
    site.service.ledger.matches._rng.seed(1)
    match = alice.post("/v1/matches", {"game": "final-blast", "visibility": "private"})["id"]
    alice.post(f"/v1/matches/{match}/seats", {"deck": alice.items("/v1/games/final-blast/decks")[0]["name"]})
    alice.post(f"/v1/matches/{match}/seats", {"bot": "greedy"})
    assert play(match, alice)[-1]["result"]["winners"] == [1]

    page = visit(f"/matches/{match}", alice, phone=True)
    page.get_by_role("tab", name="Study").tap()
    press(page, "Review the game")
    expect(page.get_by_text("Win chances are an estimate from bot play")).to_be_visible(timeout=120_000)
    expect(page.get_by_role("region", name="The win chance over time")).to_be_visible()
    check_accessible(page)
    page.get_by_role("button", name="Try it again").first.tap()
    expect(page.get_by_text("This is a branch, with the hidden cards dealt again")).to_be_visible()
    expect(page.locator(".decision button").first).to_be_visible()
    page.get_by_role("link", name="Back to its moment").tap()
    page.get_by_role("button", name="Try another move").first.tap()
    page.get_by_label("Against").select_option("")
    page.get_by_label("Hidden cards").select_option(label="Dealt again")
    press(page, "Play on from here")
    page.get_by_role("link", name="Back to its moment").tap()

    page.get_by_role("tab", name="Study").tap()
    press(page, "Add a note")
    page.get_by_role("textbox", name="Note").fill(MARKUP)
    page.get_by_label("Mark").select_option("?")
    press(page, "Save the note")
    expect(page.locator(".study .note")).to_have_text(f"? {MARKUP}")
    press(page, "Copy a link")
    expect(page.get_by_role("dialog")).to_contain_text("Only the players and the judges can open it")
    press(page, "Make a link")
    link = page.get_by_label("The shared link").input_value()

    reader = visit(link, phone=True, refused=[404])
    expect(reader.get_by_text("Shared with you: the match as Alice knew it")).to_be_visible()
    expect(reader.locator(".log .note")).to_contain_text(MARKUP)
    expect(reader.get_by_role("radio", name="Judge")).to_have_count(0)
    check_accessible(reader)
    reader.locator(".log-remark a").first.tap()
    expect(reader.get_by_text("This is a branch")).to_be_visible()
    press(page, "Revoke")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(0)
    reader.goto(link)
    expect(reader.locator("main")).to_contain_text("revoked")
