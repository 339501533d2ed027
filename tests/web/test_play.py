"""Playing in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from domain.games import GAME_IDS
from tests.harness import eventually, play, start
from tests.web.browsing import PATIENCE, check_accessible

READY = ".decision[aria-busy=false]:is(.yours:has(.option), :has(a[href^='/play']))"

# Presses each decision's way out until the match is over. It runs in the page, to spare a round trip for each click.
GIVE_WAY = """(ready) => {
  const waysOut = ["end", "pass", "finish", "skip", "done", "cancel", "decline"].map((v) => `[data-option^=${v}]`);
  const wanted = ["a[href^='/play']", ".row .primary:enabled", ...waysOut, ".option:not([aria-pressed=true])"];
  function press() {
    const panel = document.querySelector(ready);
    const control = wanted.map((selector) => panel?.querySelector(selector)).find(Boolean);
    if (control?.href) observer.disconnect();
    else control?.click();
  }
  const observer = new MutationObserver(() => setTimeout(press));
  observer.observe(document.querySelector(".decision"), { attributes: true, childList: true, subtree: true });
  press();
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def match_of(page):
    page.wait_for_url(re.compile(r"/matches/m"))
    return re.search(r"/matches/(\w+)", page.url)[1]


def position(page):
    return int(page.get_by_role("slider").input_value())


def make_a_move(page):
    """Plays a ringed card by clicks on the board, if there is one, and says whether there was."""
    asked, ringed = page.wait_for_selector(READY).get_attribute("data-decision"), page.locator(".felt .lit:not(.pile)")
    if (confirm := page.get_by_role("button", name="Confirm")).count():
        (confirm if confirm.is_enabled() else page.locator(".option[aria-pressed=false]").first).click()
        return False
    if not ringed.count():
        page.locator(".option").first.click()
        return False
    ringed.first.click()
    while page.locator(f".decision[aria-busy=false][data-decision='{asked}']").count():
        (ringed if ringed.count() else page.locator(".narrowed .option")).first.dispatch_event("click")
    return True


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_player_plays_a_bot_to_the_end_and_steps_through_the_match_both_ways(visit, alice, game):
    page = visit(f"/play?game={game}", alice)
    button(page, "Start the match").click()
    match = match_of(page)

    while not make_a_move(page):
        pass
    page.wait_for_selector(READY)
    check_accessible(page)
    page.evaluate(GIVE_WAY, READY)
    page.get_by_role("link", name="Play again").wait_for(timeout=4 * PATIENCE)

    view = alice.view(match)
    assert view["status"] == "finished"
    verdicts = {(0,): "You won.", (1,): "Greedy bot won.", (): "Drawn."}
    expect(page.locator(".prompt")).to_have_text(verdicts[tuple(view["result"]["winners"])])
    turns = [event["position"] for event in alice.items(f"/v1/matches/{match}/events", type="turn_started")]
    for key, stops in (("[", [*turns[::-1], 0]), ("]", [*turns, view["position"]])):
        for stop in stops:
            page.keyboard.press(key)
            assert position(page) == stop


def test_a_card_is_played_by_clicking_it_and_then_its_place(visit, alice, bob):
    match = start(alice, bob)
    page = visit(f"/matches/{match}", alice, phone=True)

    page.locator(".hand .tile.lit").first.click()
    page.get_by_role("button", name="Choose lane 3").click()

    expect(page.locator(".near .lane").nth(2).locator(".tile")).to_be_visible()
    (card,) = bob.view(match)["board"]["seats"][0]["zones"]["battlefield"]["cards"]
    assert card["place"] == "lane 3"
    check_accessible(page)


def test_a_selected_card_is_played_by_a_second_click_and_put_back_by_escape(visit, alice, bob):
    match = start(alice, bob, game="flame-commander")
    player = (alice, bob)[alice.view(match)["decision"]["seat"]]
    page, before = visit(f"/matches/{match}", player), player.view(match)
    card = before["board"]["seats"][before["seat"]]["zones"]["hand"]["cards"][0]
    tile = page.locator(f"[data-key='card:{card['id']}']")

    tile.press("Enter")
    expect(tile).to_have_accessible_name(re.compile("chosen$"))
    page.keyboard.press("Escape")
    tile.click()
    assert player.view(match)["position"] == before["position"]
    tile.click()

    expect(page.locator(".log .news").last).to_contain_text(f"discards {card['name']}")


def test_a_friend_joins_a_private_match_by_its_link_with_a_pasted_deck(visit, alice, bob):
    host = visit("/play?game=flame-commander", alice)
    host.get_by_label("A friend").check()
    host.get_by_label("Who may watch").select_option("private")
    host.get_by_label("Clock").select_option("300+3")
    check_accessible(host)
    button(host, "Start the match").click()
    guest = visit(host.get_by_label("Invitation link").input_value(), bob, refused=[404, 422])

    guest.get_by_label("Your deck").select_option(label="Paste a list of my own…")
    guest.get_by_label("Decklist").fill("3 Ember Sqiure")
    expect(guest.locator("form")).to_contain_text(re.compile("Line 1.*Ember Squire"))
    deck = bob.items("/v1/games/flame-commander/decks")[0]
    guest.get_by_label("Decklist").fill(next(iter(deck["exports"].values())))
    button(guest, "Take my seat").click()

    expect(host.get_by_role("heading", level=1)).to_have_text("Alice v Bob")
    expect(host.locator(".clock.running")).to_have_text(re.compile(r"[45]:\d\d"))
    match = match_of(guest)
    bob.concede(match)
    entropies = bob.get(f"/v1/matches/{match}/chance")["entropies"]
    assert len(set(entropies)) == 2 and all(len(entropy) == 32 for entropy in entropies)


def test_a_spectator_follows_live_and_is_sent_no_hidden_card(visit, alice, bob):
    match, sent = start(alice, bob), []
    page = visit("/play")

    def keep_the_answer(route):
        sent.append((answer := route.fetch()).text())
        route.fulfill(response=answer)

    page.route(lambda url: "/film?" in url, keep_the_answer)
    page.goto(f"/matches/{match}")
    expect(page.locator(".prompt")).to_have_text("Waiting for Alice…")

    drawn = alice.choose(match, "Draw a creature")

    expect(page.get_by_role("slider")).to_have_value(str(drawn["position"]))
    expect(page.locator(".transport [aria-live=polite]")).to_contain_text("Alice draws a card")
    hand = {card["name"] for card in drawn["board"]["seats"][0]["zones"]["hand"]["cards"]}
    assert len(sent) == 2 and not any(name in text for name in hand for text in sent)
    assert "at=" not in page.url


def test_a_command_whose_reply_is_lost_is_carried_out_once_and_keeps_its_receipt(visit, site, alice, bob, tmp_path):
    match, keys = start(alice, bob), []
    page = visit(f"/matches/{match}", alice, refused=["ERR_FAILED"])

    def lose_the_first_reply(route):
        keys.append(route.request.headers["idempotency-key"])
        reply = route.fetch()
        route.abort() if len(keys) == 1 else route.fulfill(response=reply)

    page.route("**/commands", lose_the_first_reply)
    button(page, "Draw a creature").click()
    page.wait_for_function("() => localStorage.length === 1")
    page.reload()
    button(page, "Concede").click()
    page.get_by_role("dialog").get_by_role("button", name="Concede").click()
    expect(page.locator(".prompt")).to_have_text("Bob won.")

    assert keys[0] == keys[1] and len(alice.items(f"/v1/matches/{match}/events", type="draw_used")) == 1
    page.get_by_role("tab", name="Match").click()
    page.get_by_text("Proof of this record").click()
    for name in ("Download my receipts", "Download the bundle"):
        with page.expect_download() as download:
            page.get_by_text(name, exact=True).click()
        download.value.save_as(tmp_path / name)
    receipts, bundle = tmp_path / "Download my receipts", tmp_path / "Download the bundle"
    assert len(json.loads(receipts.read_text())) == 2
    assert site.cli("verify", bundle, "--receipts", receipts, "--json")["receipts"]["status"] == "passed"


def test_a_page_that_loses_its_stream_catches_up_by_itself(visit, alice, bob):
    match = start(alice, bob)
    page = visit("/play", bob, refused=["ERR_FAILED", "ERR_INTERNET_DISCONNECTED"])
    page.route("**/stream?*", lambda route: route.abort(), times=1)
    page.goto(f"/matches/{match}")
    expect(page.locator(".prompt")).to_have_text("Waiting for Alice…")
    page.context.set_offline(True)

    alice.choose(match, "End the turn")
    expect(page.get_by_role("alert")).to_contain_text("Reconnecting")
    page.context.set_offline(False)

    button(page, "End the turn").click()
    expect(page.locator(".prompt")).to_have_text("Waiting for Alice…")
    alice.choose(match, "End the turn")
    expect(page.locator(".decision.yours")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_player_sets_auto_pass_calls_a_judge_and_sees_the_rewind(visit, alice, bob, judge):
    match = start(alice, bob)
    before = alice.view(match)["position"]
    alice.choose(match, "Draw a creature")
    page = visit(f"/matches/{match}", alice)

    button(page, "Auto-pass: off").click()
    page.get_by_label("Own:").check()
    button(page, "Close").click()
    expect(button(page, "Auto-pass: own")).to_be_visible()
    button(page, "Call a judge").click()
    page.get_by_label("What do you think went wrong?").fill("I meant to draw a flask.")
    check_accessible(page)
    button(page, "Call the judge").click()
    expect(page.locator(".prompt")).to_contain_text("stopped for a judge")

    (dispute,) = eventually(lambda: judge.items("/v1/disputes"))
    judge.post(f"/v1/disputes/{dispute['id']}/claim")
    ruling = {"reason": "A slip.", "remedies": [{"type": "rewind", "to": before}]}
    judge.post(f"/v1/disputes/{dispute['id']}/rulings", ruling)
    expect(button(page, "Draw a creature")).to_be_visible()
    expect(page.locator(".log .undone").last).to_contain_text("Alice draws")
    expect(page.get_by_role("link", name="Dispute 1: Ruled")).to_have_attribute("href", f"/disputes/{dispute['id']}")


def test_a_judge_sees_the_hands_only_while_holding_the_case(visit, alice, bob, judge):
    match = start(alice, bob)
    play(match, alice, bob, decisions=2)
    dispute = alice.post(f"/v1/matches/{match}/disputes", {"position": 5, "claim": "Look."})["id"]
    page = visit(f"/matches/{match}", judge)
    expect(page.locator(".hand-backs")).to_have_count(2)

    judge.post(f"/v1/disputes/{dispute}/claim")
    expect(page.locator(".hand:has(.tile)")).to_have_count(2)
    judge.post(f"/v1/disputes/{dispute}/rulings", {"reason": "All is well."})
    expect(page.locator(".hand:has(.tile)")).to_have_count(0)


def test_the_call_dialog_says_whether_the_call_will_stop_play(visit, alice, bob, judge):
    match = start(alice, bob, clock={"seconds": 600})
    page = visit(f"/matches/{match}", alice, phone=True)
    promises = ["stops play and the clocks.*2 pauses left", "stops play and the clocks.*1 pause left", "does not stop"]

    for number, (promise, status) in enumerate(zip(promises, ("paused", "paused", "live"), strict=True), 1):
        button(page, "Call a judge").click()
        expect(page.get_by_role("dialog")).to_contain_text(re.compile(promise))
        page.get_by_label("What do you think went wrong?").fill("Look.")
        button(page, "Call the judge").click()
        expect(page.get_by_role("link", name=f"Dispute {number}: Open")).to_be_visible()
        assert alice.view(match)["status"] == status
        button(page, "Call a judge").click()
        expect(page.get_by_role("dialog")).to_contain_text("still waiting for a ruling")
        button(page, "Close").click()
        judge.post(f"/v1/disputes/{match}-{number}/rulings", {"reason": "All is well."})
        expect(page.get_by_role("link", name=f"Dispute {number}: Ruled")).to_be_visible()


def test_a_waiting_match_is_cancelled_and_its_guests_are_told_that_there_is_no_seat(visit, site, alice, bob):
    match = alice.post("/v1/matches", {"game": "bloodless", "visibility": "private"})["id"]
    host, guest = visit(f"/matches/{match}", alice, phone=True), visit(f"/play?join={match}", bob, refused=[404])
    expect(guest.get_by_text("Terms: Duel, best of 1, rated.")).to_be_visible()

    button(host, "Cancel the match").click()
    button(host.get_by_role("dialog"), "Cancel the match").click()

    expect(host.get_by_role("heading", name="This match never started")).to_be_visible()
    button(guest, "Take my seat").click()
    expect(guest.get_by_role("heading", name="There is no seat for you")).to_be_visible()
    guest.goto(f"/play?join={start(alice, site.user('Carol'), visibility='private')}")
    expect(guest.get_by_text("already full")).to_be_visible()
    expect(button(guest, "Take my seat")).to_have_count(0)


def test_the_match_form_names_modes_and_readings_in_words(visit, alice):
    page = visit("/play?game=final-blast", alice, phone=True)
    page.get_by_text("other readings of the rules").click()
    choices = page.get_by_label("Rank 3 summon").locator("option")
    expect(choices).to_have_text(["Default (sacrifice rank 2)", "sacrifice rank 2", "conditions only"])
    assert "_" not in page.locator("form").text_content()

    page.get_by_label("Riftbound").check()
    modes = ["Duel:", "Match:", "Free-for-all of 3:", "Free-for-all of 4:", "2 v 2:"]
    expect(page.get_by_role("combobox", name="Mode", exact=True).locator("option")).to_contain_text(modes)
