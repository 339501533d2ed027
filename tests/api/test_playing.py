"""Whole matches over HTTP."""

import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from domain.games import GAME_IDS
from tests.api.helpers import all_items, hand_of
from tests.harness import choice, play, start


@pytest.mark.parametrize("game", GAME_IDS)
def test_two_accounts_play_a_match_find_it_and_step_through_it(site, alice, bob, game):
    match = start(alice, bob, game=game)
    commitment, opening = alice.view(match)["commitment"], [player.view(match) for player in (alice, bob)]
    assert opening[0]["seed"] is None
    replies = play(match, alice, bob)

    end = site.anyone.view(match)
    assert (end["status"], end["decision"]) == ("finished", None)
    assert hashlib.sha256(bytes.fromhex(end["seed"])).hexdigest() == commitment
    told = [event["position"] for reply in replies for event in reply["events"]]
    assert told == list(range(opening[0]["position"] + 1, end["position"] + 1))

    (found,) = site.anyone.items("/v1/matches", game=game, player="alice", opponent=bob.id, status="finished")
    assert (found["id"], found["result"], found["position"]) == (match, end["result"], end["position"])
    leaders = site.anyone.items(f"/v1/leaderboards/{game}")
    assert {row["player"]: row["matches"] for row in leaders} == {alice.id: 1, bob.id: 1}
    for seat in end["result"]["winners"]:
        assert leaders[0]["player"] == (alice, bob)[seat].id
        assert leaders[0]["rating"] > 1000 > leaders[1]["rating"]

    events = all_items(bob, f"/v1/matches/{match}/events", limit=200)
    assert [event["position"] for event in events] == list(range(1, end["position"] + 1))
    # Each frame is the board that its seat was shown at the time.
    for view in (*opening, *replies[:-1:7]):
        frame = bob.get(f"/v1/matches/{match}/frames/{view['position']}", **{"as": view["seat"]})
        assert frame == {"position": view["position"], "board": view["board"], "time_left": []}


@pytest.mark.parametrize("game", GAME_IDS)
def test_bots_can_fill_every_other_seat_of_every_mode(alice, game):
    for mode in alice.get(f"/v1/games/{game}")["modes"]:
        match = alice.post("/v1/matches", {"game": game, "mode": mode["id"]})["id"]
        decks = alice.items(f"/v1/games/{game}/decks")
        assert any(
            alice.send("POST", f"/v1/matches/{match}/seats", json={"deck": deck["name"]}).is_success for deck in decks
        )
        for seat in range(1, mode["seats"]):
            assert alice.post(f"/v1/matches/{match}/seats", {"bot": "random"})["seat"] == seat
        view = alice.view(match)
        assert (view["status"], view["decision"]["seat"], view["rated"]) == ("live", 0, False)


def test_a_match_against_a_bot_moves_no_rating(alice):
    match = alice.post("/v1/matches", {"game": "bloodless"})["id"]
    alice.post(f"/v1/matches/{match}/seats", {"deck": "plain"})
    alice.post(f"/v1/matches/{match}/seats", {"bot": True})
    assert play(match, alice)[-1]["status"] == "finished"
    assert alice.items("/v1/leaderboards/bloodless") == []
    assert alice.items("/v1/matches")[0]["seats"][1]["name"] == "Greedy bot"


def test_a_pasted_list_joins_and_a_sample_is_known_by_its_name(alice, bob):
    sample = alice.items("/v1/games/bloodless/decks")[0]
    match = alice.post("/v1/matches", {"game": "bloodless"})["id"]
    pasted = "\ufeff" + sample["exports"]["text"].upper().replace("\n", "\r\n")
    alice.post(f"/v1/matches/{match}/seats", {"decklist": pasted})
    bob.post(f"/v1/matches/{match}/seats", {"decklist": "20x cat\nBlood Flask x18"})
    assert [seat["deck"] for seat in alice.view(match)["seats"]] == [sample["name"], None]
    assert set(hand_of(bob.view(match)["board"], 1)) == {"Cat", "Blood Flask"}


def test_a_repeat_gets_the_first_reply_and_another_body_gets_422(site, alice, bob):
    created = alice.post("/v1/matches", {"game": "bloodless", "options": {"first_player": "A"}}, key="create")
    seats, commands = (f"/v1/matches/{created['id']}/{route}" for route in ("seats", "commands"))
    seated = alice.post(seats, {"deck": "Plain"}, key="sit")
    # A key belongs to its account.
    assert bob.post(seats, {"deck": "Plain"}, key="sit")["seat"] == 1
    decision = alice.view(created["id"])["decision"]
    command = choice(decision, [decision["options"][0]["id"]])
    reply = alice.post(commands, command, key="choose")
    token = alice.post("/v1/tokens", key="token")
    play(created["id"], alice, bob)
    rows = site.rows()

    assert alice.post("/v1/matches", {"options": {"first_player": "A"}, "game": "bloodless"}, 201, "create") == created
    assert alice.post(seats, {"deck": "Plain"}, 201, "sit") == seated
    assert alice.post(commands, command, 200, "choose") == reply
    assert alice.post("/v1/tokens", None, 201, "token") == token
    for path, body, key in (
        ("/v1/matches", {"game": "bloodless"}, "create"),
        (seats, {"deck": "Plain", "entropy": "more"}, "sit"),
        (commands, {"type": "concede"}, "choose"),
        (commands, command, "token"),
        ("/v1/tokens", None, "create"),
    ):
        assert "Idempotency-Key" in alice.post(path, body, 422, key)["detail"]
    assert site.rows() == rows


def test_a_refused_request_does_not_use_up_its_key(alice):
    alice.post("/v1/matches", {"game": "chess"}, 422, key="k")
    alice.post("/v1/matches", {"game": "bloodless"}, 201, key="k")


def _at_once(*requests):
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: request(), requests))


def _posting(user, path, body, headers=None):
    return lambda: user.send("POST", path, headers, json=body)


def test_repeats_that_arrive_together_land_once(alice):
    sending = _posting(alice, "/v1/matches", {"game": "bloodless"}, {"idempotency-key": "k"})
    (match,) = {response.json()["id"] for response in _at_once(*[sending] * 6)}
    assert [found["id"] for found in alice.items("/v1/matches")] == [match]


def test_of_rival_commands_one_lands_and_the_rest_get_a_conflict(site, alice, bob):
    match = start(alice, bob)
    decision, rows = alice.view(match)["decision"], site.rows()
    rivals = [choice(decision, [option["id"]]) for option in decision["options"]] * 2
    responses = _at_once(*(_posting(alice, f"/v1/matches/{match}/commands", rival) for rival in rivals))
    assert sorted(response.status_code for response in responses) == [200] + [409] * (len(rivals) - 1)
    assert site.rows() == rows + 1


def test_the_seat_not_yet_asked_gets_a_conflict(alice, bob):
    match = start(alice, bob)
    decision = alice.view(match)["decision"]
    assert bob.view(match)["decision"] == {"id": decision["id"], "seat": 0}
    command = choice(decision, [decision["options"][0]["id"]])
    responses = _at_once(*(_posting(user, f"/v1/matches/{match}/commands", command) for user in (bob, alice)))
    assert [response.status_code for response in responses] == [409, 200]


def test_of_rivals_for_the_last_seat_one_sits(site, alice):
    match = alice.post("/v1/matches", {"game": "bloodless"})["id"]
    users = [site.user(f"Player {number}") for number in range(5)]
    responses = _at_once(*(_posting(user, f"/v1/matches/{match}/seats", {"deck": "Plain"}) for user in users))
    assert sorted(response.status_code for response in responses) == [201, 201, 409, 409, 409]
    assert sorted(response.json()["seat"] for response in responses if response.is_success) == [0, 1]


def test_only_the_invited_may_sit(site, alice, bob):
    match, carol = alice.post("/v1/matches", {"game": "bloodless", "invite": ["ALICE", bob.id]})["id"], site.user("C")
    assert (len(bob.items("/v1/matches", joinable=True)), carol.items("/v1/matches", joinable=True)) == (1, [])
    carol.post(f"/v1/matches/{match}/seats", {"deck": "Plain"}, 403)
    carol.post(f"/v1/matches/{match}/seats", {"bot": "random"}, 403)
    bob.post(f"/v1/matches/{match}/seats", {"deck": "Plain"}, 201)


def test_auto_pass_is_set_by_a_command_and_shown_to_all(site, alice, bob):
    match = start(alice, bob)
    bob.post(f"/v1/matches/{match}/commands", {"type": "auto_pass", "setting": "always"})
    assert [seat["auto_pass"] for seat in site.anyone.view(match)["seats"]] == ["off", "always"]


def test_a_waiting_match_is_cancelled_by_its_creator_or_a_seat_and_a_started_one_by_nobody(site, alice, bob, judge):
    cancel = {"type": "cancel"}
    for canceller in (judge, alice):
        match = judge.post("/v1/matches", {"game": "bloodless"})["id"]
        alice.post(f"/v1/matches/{match}/seats", {"deck": "Plain"})
        bob.post(f"/v1/matches/{match}/commands", cancel, 403)
        result = canceller.post(f"/v1/matches/{match}/commands", cancel)["result"]
        assert (result["outcome"], result["ended_by"]) == ("void", "cancelled")
        assert "called off" in bob.post(f"/v1/matches/{match}/seats", {"deck": "Plain"}, 409)["detail"]
    assert site.anyone.get(f"/v1/matches/{match}/verification")["rules"]["status"] == "passed"

    match = start(alice, bob)
    assert "has started" in alice.post(f"/v1/matches/{match}/commands", cancel, 409)["detail"]
    assert alice.view(match)["status"] == "live"


def test_an_invitation_gives_the_terms_or_the_refusal_that_sitting_would_get(site, alice, bob):
    carol = site.user("Carol")
    private = alice.post("/v1/matches", {"game": "bloodless", "visibility": "private", "best_of": 3})["id"]
    assert carol.get(f"/v1/matches/{private}/invitation")["best_of"] == 3
    for player in (alice, bob):
        player.post(f"/v1/matches/{private}/seats", {"deck": "Plain"})
    by_invitation = alice.post("/v1/matches", {"game": "bloodless", "invite": ["Alice", "Bob"]})["id"]
    for match, status in ((private, 404), ("missing", 404), (by_invitation, 403), (start(alice, bob), 409)):
        refusal = carol.post(f"/v1/matches/{match}/seats", {"deck": "Plain"}, status)
        assert carol.get(f"/v1/matches/{match}/invitation", status) == refusal
