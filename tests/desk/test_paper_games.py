"""Scenarios that a judge submits, and positions that come back out as scenarios."""

import pytest

from domain.games import GAME_IDS
from tests.desk.calls import E8, appeal, call, remedy, rule, stored, verified
from tests.harness import play, start

TWO_DRAWS = "game: bloodless\nposition: {}\nsteps:\n  - A: draw creature\n  - A: draw creature\n"


@pytest.fixture
def data(tmp_path):
    """Nothing here depends on the database, so the embedded one will do."""
    return tmp_path / "data"


def test_a_stored_scenario_is_an_unrated_match_that_its_players_can_dispute(alice, bob, judge, head_judge):
    match = stored(judge, E8, alice, bob)
    view = bob.view(match)
    assert (view["seat"], view["rated"], view["scripted"], view["result"]["winners"]) == (1, False, True, [0])

    dispute = call(bob, match)
    rule(judge, dispute)
    appeal(bob, dispute)
    rule(head_judge, dispute, remedy("overturn", winners=[1]))

    assert bob.view(match)["result"]["winners"] == [1] and bob.items("/v1/leaderboards/bloodless") == []
    assert verified(bob, match) and bob.get(f"/v1/matches/{match}/verification")["scripted"]


def test_an_illegal_step_is_named_with_its_rule_and_nothing_is_stored(site, alice, judge):
    answer = judge.post("/v1/scenarios", {"text": TWO_DRAWS, "store": True})

    failure = answer["failure"]
    assert (answer["match"], failure["step"], failure["line"], failure["rule"]) == (None, 2, 5, "BL-16")
    assert "Draw a flask" in failure["legal"]
    assert site.anyone.post("/v1/scenarios", {"text": E8})["passed"]
    alice.post("/v1/scenarios", {"text": E8, "store": True}, 403)
    for players in (["Alice"], ["Alice", "Alice"], ["Alice", "Nobody"]):
        judge.post("/v1/scenarios", {"text": E8, "store": True, "players": players}, 422)
    assert judge.items("/v1/matches") == []


def test_a_judge_can_rewind_a_scenario_that_nobody_sits_in(judge):
    match = stored(judge, TWO_DRAWS.rpartition("  - A")[0])
    dispute = call(judge, match, judge.view(match)["position"] - 1)

    rule(judge, dispute, remedy("rewind", to=judge.get(f"/v1/disputes/{dispute}/rewind-preview")["to"]))

    assert judge.view(match)["board"]["seats"][0]["zones"]["hand"]["count"] == 0


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_position_exports_as_a_scenario_that_sets_it_up_again(alice, bob, game):
    match = start(alice, bob, game=game)
    positions = [reply["position"] for reply in play(match, alice, bob, decisions=14) if reply["status"] == "live"]
    if alice.view(match)["result"] is None:
        alice.concede(match)
    answers = ((n, bob.send("GET", f"/v1/matches/{match}/frames/{n}/scenario")) for n in reversed(positions))
    position, written = next((n, answer.json()) for n, answer in answers if answer.status_code != 409)

    again = bob.post("/v1/scenarios", written)

    def table(board):
        zones = [board["zones"], *(seat["zones"] for seat in board["seats"])]
        names = [
            {name: sorted(card["name"] for card in zone["cards"]) for name, zone in held.items()} for held in zones
        ]
        return board["turn"], [seat["figures"] for seat in board["seats"]], names

    assert again["passed"] and table(again["board"]) == table(
        bob.get(f"/v1/matches/{match}/frames/{position}")["board"]
    )
    assert bob.send("GET", f"/v1/matches/{match}/frames/2/scenario").status_code in (409, 422)


def test_a_position_that_cannot_be_exported_names_the_last_one_that_can(judge):
    match = stored(judge, E8)
    end = judge.view(match)["position"]
    (asked,) = judge.items(f"/v1/matches/{match}/events", type="decision_asked")

    assert judge.get(f"/v1/matches/{match}/frames/{end}/scenario", 409)["detail"].endswith(
        f"such as {asked['position']}"
    )
    judge.get(f"/v1/matches/{match}/frames/{asked['position']}/scenario")
