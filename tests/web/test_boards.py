"""The boards, drawn from real positions."""

import pytest
from playwright.sync_api import expect

from domain.games import GAME_IDS
from domain.match.table.hidden_information import JUDGE
from tests.web.browsing import check_accessible
from tests.web.test_replay_film import as_json, boards_of, film_of, played

# The zones that a layout shows as a count, to be opened.
PILES = {
    "deck",
    "creature_deck",
    "blood_deck",
    "rune_deck",
    "outside",
    "balefire",
    "ash",
    "otherworld",
    "trash",
    "banishment",
}

DRAW = """async ([boards, cards, names]) => {
  const { drawBoard, cardIndex } = await import("/static/boards/board.js");
  const table = document.querySelector("main").appendChild(document.createElement("div"));
  return boards.map((board) => {
    const [afresh, options] = [document.createElement("div"), { cards: cardIndex(cards), names, viewpoint: 1 }];
    for (const container of [table, afresh]) drawBoard(container, board, options);
    if (!table.isEqualNode(afresh)) throw new Error("a board drawn over another differs from one drawn afresh");
    return [...table.querySelectorAll("[data-key^='card:']")].map((card) => Number(card.dataset.key.slice(5)));
  });
}"""


def drawn(page, boards, cards=(), names=()):
    """Draws each board in turn, and gives the ids of the cards that each one showed."""
    page.add_style_tag(url="/static/boards/board.css")
    return page.evaluate(DRAW, [boards, list(cards), list(names)])


def on_the_table(board):
    piles = PILES | ({"field"} if board["game"] == "bloodless" else set())
    zones = [zone for holder in (board, *board["seats"]) for name, zone in holder["zones"].items() if name not in piles]
    return sorted(card["id"] for zone in zones for card in zone["cards"])


def some_boards(game, mode=None):
    match = played(game, mode, 1, events=1200)
    film = film_of(match, JUDGE)
    return [as_json(board) for n, board in enumerate(boards_of(film)) if n % 43 == 0]


@pytest.mark.parametrize(("game", "mode"), [*((game, None) for game in GAME_IDS), ("riftbound", "ffa4")])
def test_every_card_on_the_table_is_drawn_once_and_the_board_suits_a_dark_phone(visit, site, game, mode):
    page, boards = visit("/play", phone=True, dark=True), some_boards(game, mode)

    shown = drawn(page, boards, site.anyone.items(f"/v1/games/{game}/cards", playable="true"))

    assert [sorted(ids) for ids in shown] == [on_the_table(board) for board in boards] and shown[-1]
    check_accessible(page)


def test_a_game_with_no_layout_gets_a_board_whose_names_stay_text_and_whose_figures_are_explained(visit):
    parts = [{"amount": 4, "source": "printed"}, {"amount": -1, "source": "Rust", "note": "this turn"}]
    card = {"id": 1, "seat": 0, "name": "<b>Knight</b>", "figures": {"power": 3}, "parts": {"power": parts}}
    zones = {"arena": {"count": 1, "cards": [card]}, "deck": {"count": 30, "cards": []}}
    seat = {"seat": 0, "figures": {"gold": 7}, "marks": [], "zones": zones, "score": 7, "out": False}
    board = {"game": "new", "turn": 2, "active": 0, "phase": "dusk", "figures": {}, "zones": {}, "chain": []}
    page = visit("/play")

    assert drawn(page, [board | {"seats": [seat]}], names=["<i>Al</i>"]) == [[1]]

    expect(page.get_by_role("button", name="<i>Al</i>'s Deck, 30 cards")).to_be_visible()
    expect(page.locator(".gauge")).to_have_text("7Gold")
    page.get_by_role("button", name="<b>Knight</b>, Power 3").click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(
        ["4 printed", "\N{MINUS SIGN}1 Rust (this turn)"]
    )


# The cards that are cut off, or too small to read, at every thirtieth event.
MISFITS = """async () => {
  const [slider, found] = [document.querySelector(".scrub input"), []];
  for (let at = 0; at <= slider.max; at += 30) {
    slider.value = at;
    slider.dispatchEvent(new Event("input"));
    await null;
    for (const stack of document.querySelectorAll(".card-stack")) {
      const [card, zone] = [stack, stack.closest(".cards")].map((each) => each.getBoundingClientRect());
      const fits = card.top > zone.top - 1 && card.bottom < zone.bottom + 1;
      if (!fits || Math.min(card.width, card.height) < 30) found.push([at, stack.closest("[role=group]").ariaLabel]);
    }
  }
  return found;
}"""


def test_a_long_match_of_four_fits_a_laptop_throughout_and_needs_no_request_to_go_through(visit, site, judge):
    site.cli("simulate", "riftbound", "--mode", "ffa4", "--matches", "1", "--seed", "1", "--json")
    (match,) = judge.items("/v1/matches")
    end, requests = judge.view(match["id"])["position"], []
    page = visit(f"/matches/{match['id']}", judge)
    page.set_viewport_size({"width": 1366, "height": 700})
    expect(page.get_by_role("slider")).to_have_attribute("max", str(end))
    page.on("request", lambda request: requests.append(request.url))

    assert page.evaluate(MISFITS) == []

    assert end > 2000 and [url for url in requests if "/v1/" in url] == []
    assert page.locator(".card-stack").count() > 0
    for part in (".board", ".steps", ".graph:not(.chances)"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    check_accessible(page)
