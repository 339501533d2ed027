"""Stepping through a match in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness import play, start
from tests.web.browsing import MARKUP, check_accessible


@pytest.fixture
def match(alice, bob):
    match = start(alice, bob)
    play(match, alice, bob, decisions=30)
    bob.concede(match)
    return match


def opened(visit, *arguments, **details):
    page = visit(*arguments, **details)
    page.wait_for_selector(".felt")
    return page


def position(page):
    return int(page.get_by_role("slider").input_value())


def names_in(page, selector):
    return page.locator(f"{selector} .tile").locator(".tile-name").all_text_contents()


def test_a_deep_link_opens_its_position_and_view_and_the_address_follows(visit, alice, match):
    page = opened(visit, f"/matches/{match}?at=70&as=1", alice)

    hand = alice.get(f"/v1/matches/{match}/frames/70")["board"]["seats"][1]["zones"]["hand"]["cards"]
    assert position(page) == 70
    assert names_in(page, ".near .hand") == [card["name"] for card in hand] != [] == names_in(page, ".far .hand")
    page.get_by_role("radio", name="Public").click()
    expect(page.locator(".hand .tile")).to_have_count(0)
    page.get_by_role("slider").fill("40")
    expect(page).to_have_url(re.compile(r"\?at=40&as=public$"))


def test_a_link_to_a_closed_view_falls_back_and_says_so(visit, match):
    page = opened(visit, f"/matches/{match}?at=99999&as=judge")

    expect(page.locator(".match-head .notice.info")).to_contain_text(re.compile("not open to you.*its last"))
    expect(page.locator(".hand .tile")).to_have_count(0)


def test_the_keys_visit_every_event_and_decision_both_ways_without_a_request(visit, alice, match):
    page, requests = opened(visit, f"/matches/{match}?at=0", alice), []
    events = alice.items(f"/v1/matches/{match}/events")
    page.on("request", lambda request: requests.append(request.url))

    def after_each(times, key, shift, read):
        return page.evaluate(
            """async ([times, key, shiftKey, read]) => {
              const seen = [];
              for (let n = 0; n < times; n += 1) {
                document.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
                await null;
                seen.push(document.querySelector(read).textContent);
              }
              return seen;
            }""",
            [times, key, shift, read],
        )

    told = [event["text"] for event in events if not event["minor"]]
    assert after_each(len(told), "ArrowRight", False, ".caption-text") == told
    assert after_each(len(told) - 1, "ArrowLeft", False, ".log [aria-current] .log-text") == told[-2::-1]
    asked = [f"{event['position']} / {len(events)}" for event in events if event["type"] == "decision_asked"]
    assert after_each(len(asked), "ArrowRight", True, ".count") == asked
    assert [url for url in requests if "/v1/" in url] == []


def test_auto_play_runs_to_the_end_and_stops(visit, alice, match):
    end = alice.view(match)["position"]
    page = opened(visit, f"/matches/{match}?at={end - 8}", alice)

    page.get_by_label("Speed of auto-play").select_option("8")
    page.get_by_role("button", name="Auto-play").click()

    expect(page.get_by_role("slider")).to_have_value(str(end))
    expect(page.get_by_role("button", name="Auto-play")).to_be_visible()


def test_a_searched_event_says_why_it_happened_and_rings_its_card(visit, alice, match):
    event = alice.items(f"/v1/matches/{match}/events", type="card_played")[-1]
    name, why = event["data"]["card"]["name"], alice.get(f"/v1/matches/{match}/events/{event['position']}/why")
    page = opened(visit, f"/matches/{match}", alice, dark=True)

    page.get_by_label("Search the log").fill(f"{name.upper()} {event['rule']}")
    assert all(name in text for text in page.locator(".log-text").all_inner_texts())
    page.locator(f"[data-position='{event['position']}']").click()

    expect(page.locator(".why")).to_contain_text(why["causes"][0]["rule_text"])
    expect(page.locator(".why")).to_contain_text(why["causes"][-1]["text"])
    assert names_in(page, ".lane:has(.changed.subject)") == [name]
    check_accessible(page)


def test_a_blocked_play_gives_its_rule_in_the_list_and_on_its_card(visit, alice, match):
    page = opened(visit, f"/matches/{match}", alice)
    plays = alice.get(f"/v1/matches/{match}/frames/{position(page)}/why-not")
    blocked = next(play for play in plays["blocked"] if "card" in play)

    page.get_by_role("tab", name="Plays").click()
    page.locator("summary", has_text=blocked["label"]).first.click()
    expect(page.locator(".blocked[open]")).to_contain_text(f"{blocked['rule']} {blocked['rule_text']}")
    expect(page.locator(".legal .badge")).to_have_text(["chosen"])
    page.locator(f"[data-key='card:{blocked['card']['id']}']").click()
    expect(page.get_by_role("dialog")).to_contain_text(blocked["reason"])
    check_accessible(page)


def test_check_the_shuffle_shows_the_seed_the_entropy_and_the_order(visit, alice, match):
    page, chance = opened(visit, f"/matches/{match}", alice, phone=True), alice.get(f"/v1/matches/{match}/chance")

    page.get_by_role("tab", name="Match").click()
    page.get_by_text("Proof of this record").click()
    page.get_by_role("button", name="Check the shuffle").click()
    page.locator(".draw summary").first.click()

    for shown in (chance["commitment"], chance["seed"], "Bob: entropy 1", f"judgecall verify {match}.json"):
        expect(page.get_by_role("dialog")).to_contain_text(shown)
    expect(page.locator(".draw td:last-child")).to_have_text(chance["draws"][0]["recomputed"])
    check_accessible(page)


def test_a_library_ruling_opens_after_its_placements_with_its_answer(visit, site):
    ruling = site.anyone.items("/v1/games/riftbound/rulings", rule="R42")[0]
    page = opened(visit, f"/matches/{ruling['match']}", phone=True)

    expect(page.get_by_role("heading", level=1)).to_have_text(ruling["title"])
    expect(page.locator(".ruling")).to_contain_text(ruling["answer"])
    first = site.anyone.items(f"/v1/matches/{ruling['match']}/events", type="decision_asked")[0]
    assert position(page) == first["position"]
    check_accessible(page)


def test_a_link_to_a_blow_shows_its_figures_and_a_dead_card_lingers_for_one_step(visit, site):
    ruling = site.anyone.items("/v1/games/bloodless/rulings", rule="BL-29")[0]["match"]
    events = site.anyone.items(f"/v1/matches/{ruling}/events")
    blow = next(event for event in events if "falls to 0 Health" in event["text"])
    page = opened(visit, f"/matches/{ruling}?at={blow['position']}")
    card = page.locator(f"[data-key='card:{blow['data']['card']['id']}']")

    expect(card).to_have_accessible_name(re.compile("Health 0"))
    card.hover()
    expect(page.locator(".peek")).to_contain_text("damage")
    page.locator(".log button", has_text="is killed").first.click()
    expect(card).to_have_accessible_name(re.compile("just left"))
    page.keyboard.press("ArrowRight")
    expect(card).to_have_count(0)


def test_a_name_with_markup_stays_text_on_the_board_and_in_the_log(visit, site, bob):
    mallory = site.user(MARKUP)
    match = start(mallory, bob)
    bob.concede(match)
    page = opened(visit, f"/matches/{match}", mallory)

    for part in ("h1", ".near .seat-name", ".log"):
        expect(page.locator(part)).to_contain_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)
