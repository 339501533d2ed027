"""A dispute from the call to the appeal, and who may do what in it."""

import pytest

from domain.games import GAME_IDS
from tests.desk.calls import appeal, call, claim, events, remedy, rule, status, verified
from tests.harness import User, choice, play, server_process, start


def hand(board, seat):
    return [card["name"] for card in board["seats"][seat]["zones"]["hand"]["cards"]]


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_dispute_pauses_the_match_and_a_rewind_asks_again_under_a_new_id(alice, bob, judge, head_judge, game):
    players = alice, bob
    match = start(*players, game=game)
    play(match, *players, decisions=4)
    decider = players[alice.view(match)["decision"]["seat"]]
    then = decider.view(match)
    play(match, *players, decisions=6)
    dispute = call(bob, match)
    pending = alice.view(match)["decision"]
    players[pending["seat"]].post(f"/v1/matches/{match}/commands", choice(pending, []), 409)

    rule(head_judge, dispute, remedy("rewind", to=then["position"]), rules=["JC-11"])

    now = decider.view(match)
    assert (now["status"], now["board"]) == ("live", then["board"])
    assert now["decision"] | {"id": 0} == then["decision"] | {"id": 0}
    decider.post(f"/v1/matches/{match}/commands", choice(then["decision"], [now["decision"]["options"][0]["id"]]), 409)
    assert events(bob, match, after=then["position"])[0]["undone"]
    play(match, *players, decisions=3)
    alice.concede(match)
    assert verified(bob, match)
    assert "Remedies: rewind" in judge.send("GET", f"/v1/disputes/{dispute}/report").text


def test_only_the_claiming_judge_sees_hidden_cards_and_only_until_the_ruling(site, alice, bob, judge, head_judge):
    match = start(alice, bob)
    dispute = call(alice, match, claim="A word in private.")
    path = f"/v1/disputes/{dispute}"

    def viewers(user, **narrowing):
        return [moment["viewer"] for moment in user.get(path, **narrowing)["frames"]]

    assert viewers(judge) == ["public"] and viewers(bob) == ["1", "public"]
    judge.get(f"{path}/rewind-preview", 403)
    assert (
        "claim the dispute" in rule(judge, dispute, remedy("adjust", figure="x", by=1, card=30), expect=409)["detail"]
    )
    claim(judge, dispute)

    assert viewers(judge) == ["0", "1", "public", "judge"] and viewers(head_judge) == ["public"]
    assert hand(judge.view(match)["board"], 0) == hand(alice.view(match)["board"], 0) != []
    assert len(events(site.anyone, match, type="dispute_claimed")) == 1
    for reader, narrowing, told in ((bob, {}, True), (judge, {"as": "public"}, False), (site.anyone, {}, False)):
        report = reader.send("GET", f"{path}/report", params=narrowing).text
        assert ("A word in private." in report) == told and "as Alice" not in report
    assert site.anyone.items("/v1/disputes")[0]["claim"] is None
    rule(judge, dispute)
    assert viewers(judge) == ["public"] and hand(judge.view(match)["board"], 0) == []


def test_the_preview_names_what_is_undone_and_seen_and_who_may_order_it(alice, bob, judge, head_judge):
    match = start(alice, bob)
    first = alice.view(match)
    drawn = hand(alice.choose(match, "Draw a creature")["board"], 0)[-1]
    second = alice.view(match)["position"]
    alice.choose(match, "End the turn")
    dispute = call(bob, match, second + 1)
    claim(judge, dispute)
    path = f"/v1/disputes/{dispute}/rewind-preview"

    latest, deep = judge.get(path), judge.get(path, to=first["position"])

    assert (latest["to"], latest["seen"], latest["needs_head_judge"]) == (second, [], False)
    assert [made["choice"] for made in deep["undoes"]] == ["Draw a creature", "End the turn"]
    assert [(seen["seat"], seen["card"], seen["zone"]) for seen in deep["seen"]] == [(0, drawn, "creature_deck")]
    assert deep["needs_head_judge"] and deep["reshuffle_advised"]
    bob.get(path, 403)
    assert rule(judge, dispute, remedy("rewind", to=first["position"]), expect=403)["rule"] == "JC-11"
    rule(judge, dispute, remedy("rewind", to=second))
    appeal(bob, dispute)
    rule(head_judge, dispute, remedy("rewind", to=first["position"]), remedy("reshuffle"))
    assert alice.view(match)["board"] == first["board"] and verified(alice, match)


def test_each_role_does_only_its_own_part(site, alice, bob, judge, head_judge):
    seated_judge, other_judge, other_head = (
        site.user(f"J{n}", role) for n, role in enumerate(("head_judge", "judge", "admin"))
    )
    stranger = site.user("Stranger")
    match = start(alice, seated_judge)
    call(stranger, match, expect=403)
    call(site.anyone, match, expect=401)
    call(alice, match, 9_999, expect=422)
    call(alice, match, claim=" \n", expect=422)
    dispute = call(alice, match)
    call(alice, match, expect=409)
    for user in (alice, stranger, seated_judge):
        claim(user, dispute, 403)
        rule(user, dispute, expect=403)
    for user, expect in ((seated_judge, 200), (stranger, 403), (judge, 403)):
        user.post(f"/v1/disputes/{dispute}/statements", {"text": "My side."}, expect)
    appeal(alice, dispute, expect=409)

    claim(judge, dispute)
    claim(other_judge, dispute, 409)
    rule(other_judge, dispute, expect=409)
    claim(head_judge, dispute)
    assert "BL-27" in rule(head_judge, dispute, rules=["BL27"], expect=422)["detail"]
    assert rule(head_judge, dispute)["status"] == "ruled"
    rule(other_head, dispute, expect=409)

    appeal(stranger, dispute, expect=403)
    assert appeal(alice, dispute)["match_status"] == "paused"
    for user in (judge, head_judge, seated_judge):
        rule(user, dispute, expect=403)
    assert rule(other_head, dispute)["status"] == "final"
    assert "only once" in appeal(alice, dispute, expect=409)["detail"]
    case = alice.get(f"/v1/disputes/{dispute}")
    assert [(said["kind"], said["name"]) for said in case["statements"]] == [
        ("claim", "Alice"), ("statement", "J0"), ("appeal", "Alice"),
    ]  # fmt: skip
    assert [ruling["on_appeal"] for ruling in case["rulings"]] == [False, True] and case["match_status"] == "live"


def test_a_judge_who_plays_in_a_tournament_judges_none_of_it(site, alice, bob, judge, head_judge):
    start(judge, bob, tournament="league")
    match = start(alice, bob, tournament="league")
    dispute = call(alice, match)

    assert claim(judge, dispute, 403)["rule"] == "JC-10"
    call(judge, match, expect=403)
    claim(head_judge, dispute)


def test_a_private_match_keeps_its_disputes_private(site, alice, bob, judge):
    dispute, stranger = call(alice, start(alice, bob, visibility="private")), site.user("Stranger")

    for missing in (dispute, f"{dispute}0", "nonsense", "m-0"):
        stranger.get(f"/v1/disputes/{missing}", 404)
        appeal(stranger, missing, expect=404)
    assert stranger.items("/v1/disputes") == [] and len(judge.items("/v1/disputes")) == 1


def test_a_match_stays_paused_until_no_dispute_is_open_and_a_retry_opens_no_second(alice, bob, judge):
    match = start(alice, bob)
    path, body = f"/v1/matches/{match}/disputes", {"position": 1, "claim": "The very start."}
    first = alice.post(path, body, key="once")
    second = call(bob, match)

    assert alice.post(path, body, key="once") == first
    assert judge.get(f"/v1/disputes/{first['id']}")["event"]["type"] == "match_created"
    assert rule(judge, first["id"])["match_status"] == "paused"
    rule(judge, second)
    assert status(alice, match) == "live"


def test_the_docket_finds_earlier_rulings_by_rule_card_and_remedy(alice, bob, judge):
    match = start(alice, bob, tournament="league")
    played = alice.choose(match, "Play")["events"]
    shown = next(event for event in played if "card" in event["data"])
    ruled, open_ = call(bob, match, shown["position"]), call(alice, start(alice, bob, game="final-blast"), 1)
    rule(judge, ruled, remedy("warning", seat=0), rules=["BL-27"])

    def found(**filters):
        return [item["id"] for item in judge.items("/v1/disputes", **filters)]

    assert found() == [open_, ruled] == found(player="Alice")
    assert found(status="open") == found(game="final-blast") == [open_]
    card = shown["data"]["card"]["name"].lower()
    for name, value in {
        "rule": "bl-27",
        "card": card,
        "remedy": "warning",
        "judge": "Judge",
        "tournament": "league",
    }.items():
        assert found(**{name: value}) == [ruled], name
    assert found(rule=shown["rule"]) == found(match=match) == [ruled]
    assert found(limit=1, cursor=judge.get("/v1/disputes", limit=1)["next"]) == [ruled]
    assert "warning" in judge.get("/v1/disputes", 422, remedy="warn")["detail"]


def test_the_demo_has_a_dispute_in_each_state_with_a_rewind_and_an_overturn(tmp_path):
    with server_process(tmp_path, "demo", JUDGECALL_GAMES="bloodless") as (_, client, _):
        anyone = User(client)
        docket = anyone.items("/v1/disputes")

        assert {item["status"] for item in docket} == {"open", "claimed", "ruled", "appealed", "final"}
        assert {"rewind", "overturn"} <= {kind for item in docket for kind in item["remedies"]}
        assert all(anyone.get(f"/v1/disputes/{item['id']}")["verification"]["ok"] for item in docket)
