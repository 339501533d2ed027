"""Games, the ruling library and card sets."""

from dataclasses import replace

import pytest

from domain.games import GAME_IDS
from tests.api.helpers import all_items
from tests.harness import Site, play, start

SETS = "/v1/games/bloodless/card-sets"
NIGHT = """
name: night
cards:
  - {name: Cave Bat, cost: 0, health: 2, defense: 0, violence: 1, sigils: [flying]}
extends: true
decks:
  Belfry: [20 Cave Bat, 18 Blood Flask]
"""


@pytest.mark.parametrize("game", GAME_IDS)
def test_each_game_lists_its_rules_cards_decks_and_rulings(site, game):
    get, base = site.anyone.items, f"/v1/games/{game}"
    assert game in [listed["id"] for listed in get("/v1/games")]
    assert all_items(site.anyone, f"{base}/rules", limit=40) == get(f"{base}/rules")
    playable = {card["name"] for card in get(f"{base}/cards") if card["playable"]}
    for deck in get(f"{base}/decks"):
        check = site.anyone.post(f"{base}/deck-checks", {"decklist": deck["exports"]["text"]})
        assert check["legal"] and check["cards"] == deck["cards"] and check["cards"].keys() <= playable
    ruling = next(ruling for ruling in get(f"{base}/rulings") if ruling["cards"])
    assert ruling in all_items(site.anyone, f"{base}/rulings", card=ruling["cards"][0].upper(), q=ruling["title"])
    assert site.anyone.view(ruling["match"])["read_only"]


def test_a_game_that_is_not_offered_is_nowhere(data):
    with Site.running(data) as site:
        alice = site.user("Alice")
        match = start(alice, site.user("Bob"))
    with Site.running(data, games=GAME_IDS[1:]) as site:
        alice = replace(alice, client=site.client)
        assert alice.items("/v1/matches") == []
        for path in (f"/v1/matches/{match}", "/v1/games/bloodless/cards", "/v1/leaderboards/bloodless"):
            alice.get(path, 404)
        alice.post("/v1/matches", {"game": "bloodless"}, 422)
        alice.post(f"/v1/matches/{match}/commands", {"type": "concede"}, 404)


def test_changing_a_card_set_leaves_old_matches_as_they_were(data):
    def told(user):
        frames = [user.get(f"/v1/matches/{match}/frames/{n}") for n in range(0, user.view(match)["position"], 9)]
        return frames, user.items(f"/v1/matches/{match}/events"), user.items(f"/v1/matches/{match}/cards")

    def violence(path, **parameters):
        return alice.items(path, q="cave bat", **parameters)[0]["stats"]["violence"]

    with Site.running(data) as site:
        admin, alice, bob = site.user("Admin", "admin"), site.user("Alice"), site.user("Bob")
        first = admin.post(SETS, {"text": NIGHT}, 201)
        match = start(alice, bob, card_set="Night", decks=["Belfry"])
        play(match, alice, bob, decisions=12)
        before = told(alice)
        assert "Cave Bat strikes" in " ".join(event["text"] for event in before[1])
        changed = NIGHT.replace("violence: 1, sigils: [flying]", "violence: 7").replace("cost: 0", "cost: 3")
        assert admin.send("POST", SETS, content=changed).json()["digest"] != first["digest"]
    with Site.running(data) as site:
        alice, bob = replace(alice, client=site.client), replace(bob, client=site.client)
        assert told(alice) == before
        assert (violence(f"/v1/matches/{match}/cards"), violence("/v1/games/bloodless/cards", card_set="night")) == (
            1,
            7,
        )
        play(match, alice, bob)
        assert alice.get(f"/v1/matches/{match}/verification")["rules"]["status"] == "passed"


def test_a_spreadsheet_can_extend_the_built_in_set(site):
    admin, sheet = site.user("Admin", "admin"), "\ufeffName;Cost;Health;Defense;Violence\r\nMoth;1;1;0;1\r\n"
    added = admin.send("POST", SETS, params={"name": "moths", "extend": True}, content=sheet).json()
    built_in, listed = admin.items(SETS)
    assert listed == added and (added["cards"], added["decks"]) == (built_in["cards"] + 1, built_in["decks"])


def test_a_faulty_card_file_is_refused_with_its_lines_and_stores_nothing(site):
    admin, rows = site.user("Admin", "admin"), site.rows()
    (problem,) = admin.post(SETS, {"text": NIGHT.replace("flying", "fling")}, 422)["problems"]
    assert problem["line"] == 4 and "flying" in problem["message"]
    admin.post(SETS, {"text": NIGHT, "name": admin.items(SETS)[0]["name"]}, 409)
    assert (site.rows(), len(admin.items(SETS))) == (rows, 1)
