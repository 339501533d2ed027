"""A bad request gets a problem document that names its cause, and appends nothing."""

import json

import pytest

from tests.harness import User, choice, start

NEW, SEATS, COMMANDS = "POST /v1/matches", "POST /v1/matches/{waiting}/seats", "POST /v1/matches/{live}/commands"
GAME = {"game": "bloodless"}
CHOOSE = {"type": "choose", "decision": "PENDING"}

# The caller, the request, its body, the status, and words of the reason.
CASES = [
    ("nobody", NEW, GAME, 401, "Bearer"),
    ("forger", "GET /v1/matches", None, 401, "token is not valid"),
    ("carol", COMMANDS, {"type": "concede"}, 403, "no seat"),
    ("carol", SEATS, {"bot": "random"}, 403, "creator"),
    ("alice", "POST /v1/games/bloodless/card-sets", {"text": "cards: []"}, 403, "admin"),
    ("alice", NEW, b"", 422, "needs a JSON body"),
    ("alice", NEW, b"game=bloodless", 422, "not valid JSON"),
    ("alice", NEW, b'{"game": "\xff"}', 422, "not valid JSON"),
    ("alice", NEW, b'{"game": "\\ud800"}', 422, "not valid JSON"),
    ("alice", NEW, b"\x00\x01\x02\x03" * 9, 422, "text"),
    ("alice", NEW, b'{"options": {"pool": ' + b"[" * 50_000, 422, "nested"),
    ("alice", NEW, b" " * 200_000, 413, "limit"),
    ("alice", NEW, [], 422, "object"),
    ("alice", NEW, {}, 422, "`game`"),
    ("alice", NEW, {"game": "blodless"}, 422, "did you mean 'bloodless'"),
    ("alice", NEW, {"game": "a\0"}, 422, "without a NUL"),
    ("alice", NEW, GAME | {"bestof": 3}, 422, "'bestof'; did you mean 'best_of'"),
    ("alice", NEW, GAME | {"best_of": 2}, 422, "`best_of` must be 1, 3, 5 or 7"),
    ("alice", NEW, GAME | {"visibility": "secret"}, 422, "'private'"),
    ("alice", NEW, GAME | {"rated": "yes"}, 422, "`rated`"),
    ("alice", NEW, GAME | {"mode": "melee"}, 422, "melee"),
    ("alice", NEW, GAME | {"options": {"pol": 5}}, 422, "pool"),
    ("alice", NEW, GAME | {"options": {"pool": 10**30}}, 422, "pool"),
    ("alice", NEW, GAME | {"options": {"attackers": [{}]}}, 422, "attackers"),
    ("alice", NEW, GAME | {"card_set": "mine"}, 422, "card set 'mine'"),
    ("alice", NEW, GAME | {"invite": ["Zed"]}, 422, "Zed"),
    ("alice", NEW, GAME | {"clock": {"seconds": -1}}, 422, "clock.seconds"),
    ("alice", NEW, GAME | {"clock": {"seconds": 60, "incremnt": 1}}, 422, "did you mean 'increment'"),
    ("alice", "POST /v1/disputes/{live}-1/rulings", {"reason": "x", "remedies": [{"type": "undo"}]}, 422, "'rewind'"),
    ("alice", NEW + "?rated=false", GAME, 422, "'rated'"),
    ("bob", SEATS, {}, 422, "'deck'"),
    ("bob", SEATS, {"deck": "Plain", "decklist": "1 Cat"}, 422, "either"),
    ("bob", SEATS, {"deck": "Plane"}, 422, "'Plain'"),
    ("bob", SEATS, {"decklist": "1 Cat"}, 422, "BL-"),
    ("bob", SEATS, {"decklist": "2 Cat\n3 Centipeed"}, 422, "line 2"),
    ("bob", SEATS, {"bot": "os:system"}, 422, "'greedy'"),
    ("alice", SEATS, {"deck": "Plain"}, 409, "already have a seat"),
    ("carol", "POST /v1/matches/{live}/seats", {"deck": "Plain"}, 409, "no free seat"),
    ("alice", "POST /v1/matches/{live}/seats", {"bot": True}, 409, "no free seat"),
    ("alice", COMMANDS, {"type": "win"}, 422, "'concede'"),
    ("alice", COMMANDS, {"type": "concede", "seat": 1}, 422, "'seat'"),
    ("alice", COMMANDS, {"type": "concede", "scope": "turn"}, 422, "'game' or 'match'"),
    ("alice", COMMANDS, CHOOSE | {"options": []}, 422, "choose"),
    ("alice", COMMANDS, CHOOSE | {"options": ["fly"]}, 422, "fly"),
    ("alice", COMMANDS, CHOOSE | {"options": "fly"}, 422, "`options`"),
    ("alice", COMMANDS, CHOOSE | {"decision": 1, "options": []}, 409, "not pending"),
    ("bob", COMMANDS, CHOOSE | {"options": []}, 409, "another seat"),
    ("alice", "POST /v1/matches/{waiting}/commands", CHOOSE | {"options": []}, 409, "waiting"),
    ("alice", "POST /v1/matches/{finished}/commands", {"type": "concede"}, 409, "finished"),
    ("alice", "POST /v1/matches/nothing/commands", {"type": "concede"}, 404, "no such match"),
    ("alice", "POST /v1/matches/ruling.bloodless.x/commands", {"type": "concede"}, 409, "read-only"),
    ("alice", "DELETE /v1/matches/{live}", None, 405, "DELETE"),
    ("nobody", "GET /v1/match", None, 404, "/docs"),
    ("nobody", "GET /v1/matches/%00", None, 404, "id"),
    ("nobody", "GET /v1/matches/ruling.", None, 404, "game"),
    ("nobody", "GET /v1/matches/{live}?as=2", None, 422, "'as'"),
    ("nobody", "GET /v1/matches/{live}/frames/-1", None, 422, "whole number"),
    ("nobody", "GET /v1/matches/{live}/frames/99999", None, 404, "99999"),
    ("nobody", "GET /v1/matches/{live}/events?type=card_drown", None, 422, "card_drawn"),
    ("nobody", "GET /v1/matches/{live}/stream?after=x", None, 422, "`after`"),
    ("nobody", "GET /v1/matches?since=1766685600", None, 422, "'since'"),
    ("nobody", "GET /v1/matches?until=2026-12-25T18:00:00", None, 422, "zone"),
    ("nobody", "GET /v1/matches?since=2026-02-30T00:00:00Z", None, 422, "`since`"),
    ("nobody", "GET /v1/matches?playr=Alice", None, 422, "did you mean 'player'"),
    ("nobody", "GET /v1/matches?game=bloodless&game=chess", None, 422, "twice"),
    ("nobody", "GET /v1/matches?game=chess", None, 422, "chess"),
    ("nobody", "GET /v1/matches?status=done", None, 422, "'finished'"),
    ("nobody", "GET /v1/matches?status=null", None, 422, "status"),
    ("nobody", "GET /v1/matches?rated=null", None, 422, "'rated'"),
    ("nobody", "GET /v1/matches?event=card_playd", None, 422, "card_played"),
    ("nobody", "GET /v1/matches?my_turn=true", None, 401, "sign in"),
    ("nobody", "GET /v1/matches?limit=0", None, 422, "`limit` must be at least 1"),
    ("nobody", "GET /v1/matches?cursor=%C3%A9", None, 422, "'cursor'"),
    ("nobody", "GET /v1/matches?cursor=LTE", None, 422, "'cursor'"),
    ("nobody", "GET /v1/leaderboards/bloodless?cursor=MQ", None, 422, "'cursor'"),
    ("nobody", "GET /v1/leaderboards/bloodless?mode=melee", None, 422, "melee"),
    ("nobody", "GET /v1/leaderboards/chess", None, 404, "chess"),
    ("nobody", "GET /v1/stats/bloodless/opponents", None, 422, "'player'"),
    ("nobody", "GET /v1/players/Zed", None, 404, "Zed"),
    ("nobody", "GET /v1/games/bloodless/rulings?card=Kat", None, 422, "'Cat'"),
    ("nobody", "GET /v1/games/bloodless/rulings/nothing", None, 404, "nothing"),
]


@pytest.fixture(scope="module")
def world(shared_site):
    site = shared_site
    users = {name: site.user(name) for name in ("alice", "bob", "carol")}
    alice, bob = users["alice"], users["bob"]
    matches = {"live": start(alice, bob), "finished": start(alice, bob), "waiting": start(alice)}
    alice.concede(matches["finished"])
    return site, users | {"nobody": site.anyone, "forger": User(site.client, token="jc_guess")}, matches


@pytest.mark.parametrize(
    ("caller", "request_line", "body", "status", "words"), CASES, ids=[f"{c[1]} {c[4]}" for c in CASES]
)
def test_a_bad_request_is_refused_by_name(world, caller, request_line, body, status, words):
    site, users, matches = world
    view, rows = users["alice"].view(matches["live"]), site.rows()
    if not isinstance(body, bytes | None):
        body = json.dumps(body).replace('"PENDING"', str(view["decision"]["id"]))
    response = users[caller].send(*request_line.format(**matches).split(), content=body)
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json"), (
        response.text
    )
    assert response.json()["status"] == status
    assert words in response.json()["detail"]
    assert (users["alice"].view(matches["live"]), site.rows()) == (view, rows)


def test_a_body_of_unstated_length_is_cut_off_at_the_limit(world):
    _, users, _ = world
    assert users["alice"].send("POST", "/v1/matches", content=(b" " * 50_000 for _ in range(4))).status_code == 413


def test_a_blocked_option_is_refused_with_its_rule(world):
    _, users, matches = world
    alice, match = users["alice"], matches["live"]
    view = alice.view(match)
    blocked = alice.get(f"/v1/matches/{match}/frames/{view['position']}/why-not")["blocked"][0]
    refusal = alice.post(f"/v1/matches/{match}/commands", choice(view["decision"], [blocked["id"]]), 422)
    assert refusal["rule"] == blocked["rule"]


def test_every_unreadable_line_of_a_decklist_is_reported(world):
    site, *_ = world
    text = "4 Cat\r\n4 Centipeed\r\n\r\n2 Brokn Robot".encode("utf-16")
    problems = site.anyone.send("POST", "/v1/games/bloodless/deck-checks", content=text).json()["problems"]
    assert [problem["line"] for problem in problems] == [2, 4]
    assert "Centipede" in problems[0]["message"] and "Broken Robot" in problems[1]["message"]


def test_times_at_the_ends_of_the_calendar_and_json_from_windows_are_understood(world):
    _, users, _ = world
    alice = users["alice"]
    assert alice.send("POST", "/v1/matches", content=json.dumps(GAME).encode("utf-16")).status_code == 201
    ever = "/v1/matches?since=0001-01-01T00:00:00+23:00&until=9999-12-31T23:59:59-23:00"
    assert alice.items(ever) == alice.items("/v1/matches") != []


def test_no_write_is_open_to_a_visitor_unless_the_schema_says_so(world):
    site, _, matches = world
    for path, operations in site.anyone.get("/openapi.json")["paths"].items():
        for method, operation in operations.items():
            if {} not in operation["security"]:
                url = path.replace("{game}", "bloodless").replace("{id}", matches["live"])
                assert site.anyone.send(method, url, json={}).status_code == 401, (method, path)
