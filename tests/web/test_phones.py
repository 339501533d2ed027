"""What a player must be able to see and read on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness import choice, start
from tests.web.browsing import check_accessible, press

SMALL_PHONE = {"width": 390, "height": 600}


def on_top(locator):
    """Whether its middle is on the screen, with nothing lying over it."""
    return locator.evaluate("""(element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")


def play_until(match, players, wanted):
    """Takes the first options until `wanted` holds of a decision. Gives its player."""
    for _ in range(200):
        player = players[players[0].view(match)["decision"]["seat"]]
        decision = player.view(match)["decision"]
        if wanted(decision):
            return player
        options = sorted(decision["options"], key=lambda option: option["verb"] not in ("end", "pass"))
        player.post(f"/v1/matches/{match}/commands", choice(decision, [o["id"] for o in options[: decision["min"]]]))
    raise AssertionError("no such decision came")


def test_the_result_is_on_the_screen_when_the_match_ends_for_a_player_and_a_spectator(visit, alice, bob):
    match = start(alice, bob)
    pages = [visit(f"/matches/{match}", user, phone=True) for user in (alice, None)]
    for page in pages:
        page.set_viewport_size(SMALL_PHONE)
        expect(page.locator(".decision")).to_be_visible()

    bob.concede(match)

    for page, words in zip(pages, ("You won.", "Alice won."), strict=True):
        expect(page.locator(".prompt")).to_have_text(words)
        assert on_top(page.locator(".prompt"))
    press(pages[0], "Watch the replay")
    assert on_top(pages[0].get_by_role("button", name="Next event"))


@pytest.mark.parametrize("game", ["bloodless", "final-blast"])
def test_the_labels_of_a_cards_figures_are_large_enough_and_do_not_overlap(visit, alice, bob, game):
    page = visit(f"/matches/{start(alice, bob, game=game)}", alice, phone=True)
    labels = page.locator(".tile-figures small")
    labels.first.wait_for()
    sizes = labels.evaluate_all("(all) => all.map((label) => parseFloat(getComputedStyle(label).fontSize))")
    assert min(sizes) >= 10
    assert labels.evaluate_all("(all) => all.every((label) => label.scrollWidth <= label.parentNode.offsetWidth + 1)")


def test_a_best_of_three_shows_its_score_and_the_cards_between_its_games(visit, alice, bob):
    deck = next(deck for deck in alice.items("/v1/games/riftbound/decks") if deck["sections"].get("sideboard"))
    match = start(alice, bob, game="riftbound", mode="match", decks=[deck["name"]])
    texts = {card["name"]: card["description"] for card in alice.items(f"/v1/matches/{match}/cards")}
    page = visit(f"/matches/{match}", alice, phone=True)

    expect(page.locator(".series")).to_have_text("Game 1 of 3 · Alice 0, Bob 0")
    for name in deck["sections"]["battlefields"]:
        expect(page.get_by_role("button", name=f"Choose {name}")).to_contain_text(texts[name])

    bob.concede(match, scope="game")

    expect(page.locator(".decision")).to_contain_text("Alice won game 1. Game 2 of 3 · Alice 1, Bob 0")
    for name in deck["sections"]["sideboard"]:
        expect(page.get_by_role("button", name=f"Add {name} (copy 1)")).to_contain_text(texts[name])
    check_accessible(page)
    page.keyboard.press("Home")
    expect(page.locator(".series")).to_have_text("Game 1 of 3 · Alice 0, Bob 0")


def test_a_riftbound_play_warns_that_it_shows_the_card_and_the_chain_stays_in_sight(visit, alice, bob):
    match = start(alice, bob, game="riftbound")

    def from_hand(decision):
        hand = (alice, bob)[decision["seat"]].view(match)["board"]["seats"][decision["seat"]]["zones"]["hand"]["cards"]
        plays = [option for option in decision["options"] if option["verb"] == "play"]
        return next((option for option in plays if option["card"]["id"] in {card["id"] for card in hand}), None)

    player = play_until(match, (alice, bob), from_hand)
    option = from_hand(player.view(match)["decision"])
    page = visit(f"/matches/{match}", player, phone=True)
    page.set_viewport_size(SMALL_PHONE)

    page.locator(f"[data-key='card:{option['card']['id']}']").click()
    assert on_top(page.get_by_text("shows the card to all, even if you cancel"))
    page.locator(f'[data-option="{option["id"]}"]').dispatch_event("click")

    docked = page.locator(".docked-chain:visible")
    expect(docked).to_contain_text(re.compile(f"Chain 1.*{re.escape(option['card']['name'])}"))
    page.evaluate("scrollTo(0, 0)")
    assert on_top(docked)
    press(page, "Previous event")
    press(page, "Next event")
    assert on_top(docked)
