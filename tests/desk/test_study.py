"""Branches, notes, links and reviews, over HTTP."""

import json

import pytest

from tests.harness import choice, eventually, play, start


@pytest.fixture
def match(alice, bob):
    """Bob has conceded, with cards in his hand that Alice never saw."""
    match = start(alice, bob, game="final-blast")
    play(match, alice, bob, decisions=8)
    bob.concede(match)
    return match


def decisions(user, match):
    return [event["position"] for event in user.items(f"/v1/matches/{match}/events", type="decision_asked", limit=1000)]


def branch(user, match, expect=None, **asked):
    asked.setdefault("position", decisions(user, match)[-1])
    return user.post(f"/v1/matches/{match}/branches", asked, expect).get("id")


def hands(user, match, position):
    seats = user.get(f"/v1/matches/{match}/frames/{position}")["board"]["seats"]
    return [[card["name"] for card in seat["zones"]["hand"]["cards"]] for seat in seats]


def shared(user, match, **asked):
    share = user.post(f"/v1/matches/{match}/shares", asked)
    return share["id"], share["url"].rpartition("/")[2]


def test_a_branch_is_played_by_its_owner_alone_and_counts_for_nothing(site, alice, bob, judge, match):
    def record():
        return [
            alice.get(route)
            for route in (
                "/v1/matches",
                "/v1/leaderboards/final-blast",
                "/v1/stats/final-blast/cards",
                f"/v1/players/{alice.id}",
                f"/v1/matches/{match}",
            )
        ]

    before, at = record(), decisions(alice, match)[3]
    made = branch(alice, match, position=at)
    assert hands(alice, made, alice.view(made)["position"]) == hands(alice, match, at)
    assert alice.view(made)["commitment"] != alice.view(match)["commitment"]
    assert {reply["seat"] for reply in play(made, alice, alice, decisions=12)} == {0, 1}
    again = branch(alice, made, position=alice.view(made)["position"])
    alice.concede(made)
    assert record() == before
    assert [each["id"] for each in alice.items("/v1/matches", origin="branch")] == [again, made]
    assert [(each["id"], each["position"]) for each in alice.items(f"/v1/matches/{match}/branches")] == [(made, at)]
    for other in (bob, judge, site.anyone):
        other.get(f"/v1/matches/{made}", expect=404)
        assert other.items("/v1/matches", origin="branch") == other.items(f"/v1/matches/{match}/branches") == []
    bob.post(f"/v1/matches/{again}/commands", {"type": "concede"}, expect=404)
    alice.get(f"/v1/matches/{made}/export", expect=409)
    alice.post(f"/v1/matches/{again}/disputes", {"position": 5, "claim": "No."}, expect=409)


def test_every_decision_of_a_riftbound_game_can_be_branched_from(alice, bob):
    match = start(alice, bob, game="riftbound")
    play(match, alice, bob, decisions=16)
    bob.concede(match)
    for number, position in enumerate(decisions(alice, match)):
        made = branch(alice, match, position=position, redeal=number % 2 == 0)
        assert len(play(made, alice, alice, decisions=2)) == 2


def test_nothing_is_offered_while_the_match_is_live(alice, bob):
    match = start(alice, bob)
    for route, body in (
        ("branches", {"position": 1}),
        ("notes", {"position": 1, "mark": "!"}),
        ("shares", {}),
        ("review", None),
    ):
        alice.post(f"/v1/matches/{match}/{route}", body, expect=409)


def test_a_spectators_branch_shows_no_true_hidden_card_in_its_past_or_present(site, alice, match):
    visitor, at = site.user("Visitor"), decisions(alice, match)[-1]
    made = branch(visitor, match)
    for seen_as in ({}, {"as": "0"}, {"as": "judge"}):
        film = visitor.get(f"/v1/matches/{made}/film", limit=at, **seen_as)["shots"]
        assert film == visitor.get(f"/v1/matches/{match}/film", limit=at)["shots"]
    assert hands(visitor, made, at) == [[], []]
    visitor.get(f"/v1/matches/{made}/frames/{at}/why-not", expect=403)
    visitor.get(f"/v1/matches/{made}/frames/{at}/scenario", expect=403)
    now, true = hands(visitor, made, visitor.view(made)["position"]), hands(alice, match, at)
    assert list(map(len, now)) == list(map(len, true)) and now != true


def test_a_link_shows_what_its_seat_knew_with_notes_and_safe_branches_until_it_is_revoked(site, alice, bob, match):
    coach, anyone, at = site.user("Coach"), site.anyone, decisions(alice, match)[-1]
    note = alice.post(f"/v1/matches/{match}/notes", {"position": at, "mark": "?", "text": "Too slow."})
    assert bob.items(f"/v1/matches/{match}/notes") == anyone.items(f"/v1/matches/{match}/notes") == []
    true_cards, dealt = branch(alice, match), branch(alice, match, redeal=True)
    others = [true_cards, branch(alice, match, redeal=True, **{"as": "1"}), branch(bob, match, redeal=True)]
    others.append(branch(alice, true_cards, position=alice.view(true_cards)["position"], redeal=True))
    anyone.post(f"/v1/matches/{match}/shares", {}, expect=401)
    alice.post(f"/v1/matches/{match}/shares", {"as": 1}, expect=403)
    share, link = shared(alice, match, coach="Coach", **{"as": 0})

    last = alice.view(match)["position"] - 1
    assert anyone.get(f"/v1/matches/{link}/film", limit=last) == alice.get(
        f"/v1/matches/{match}/film", limit=last, **{"as": "0"}
    )
    assert alice.view(match)["seed"] not in json.dumps([anyone.view(link), anyone.get(f"/v1/matches/{link}/film")])
    for route in ("/export", "/chance", "?as=judge", "/events?as=1"):
        assert anyone.send("GET", f"/v1/matches/{link}{route}").status_code == 403
    assert [each["id"] for each in anyone.items(f"/v1/matches/{link}/branches")] == [f"{link}.{dealt}"]
    assert hands(anyone, f"{link}.{dealt}", at) == [hands(alice, match, at)[0], []]
    for other in (*others, match):
        anyone.get(f"/v1/matches/{link}.{other}", expect=404)

    bob.post(f"/v1/matches/{link}/notes", {"position": at, "mark": "!"}, expect=403)
    coach.post(f"/v1/matches/{link}/notes", {"position": at, "text": "I agree."})
    assert coach.send("DELETE", f"/v1/matches/{link}/notes/{note['id']}").status_code == 404
    assert [each["text"] for each in anyone.items(f"/v1/matches/{link}/notes")] == ["Too slow.", "I agree."]
    assert site.user("Admin", "admin").send("DELETE", f"/v1/accounts/{coach.id}").is_success
    assert alice.send("DELETE", f"/v1/matches/{match}/notes/{note['id']}").status_code == 204
    assert alice.items(f"/v1/matches/{match}/notes") == list(site.service.ledger.words.all()) == []
    assert bob.send("DELETE", f"/v1/matches/{match}/shares/{share}").status_code == 404
    assert alice.send("DELETE", f"/v1/matches/{match}/shares/{share}").status_code == 204
    anyone.get(f"/v1/matches/{link}", expect=404)


def test_a_ruling_opens_the_branch_that_it_cites_to_the_players(site, alice, judge, match):
    dispute = alice.post(f"/v1/matches/{match}/disputes", {"position": 9, "claim": "Look."})["id"]
    made = branch(judge, match)
    alice.get(f"/v1/matches/{made}", expect=404)
    judge.post(f"/v1/disputes/{dispute}/rulings", {"reason": "No.", "branches": [match]}, expect=422)
    judge.post(f"/v1/disputes/{dispute}/rulings", {"reason": "It made no difference.", "branches": [made]})
    assert alice.view(made)["branch"]["root"] == match and judge.get(f"/v1/matches/{match}/verification")["ok"]
    site.anyone.get(f"/v1/matches/{made}", expect=404)
    alice.post(f"/v1/matches/{made}/commands", {"type": "concede"}, expect=404)


def test_anyone_opens_a_bundle_and_nothing_enters_the_ledger(site, alice, match):
    bundle, rows = alice.send("GET", f"/v1/matches/{match}/export").text, site.rows()
    opened = site.anyone.post("/v1/opened-bundles", {"bundle": bundle})["id"]
    assert site.anyone.get(f"/v1/matches/{opened}/film") == alice.get(f"/v1/matches/{match}/film", **{"as": "judge"})
    site.anyone.get(f"/v1/matches/{opened}/export", expect=409)
    site.anyone.post("/v1/opened-bundles", {"bundle": bundle.replace("Alice", "Alicf")}, expect=422)
    assert site.rows() == rows


def test_the_search_bot_takes_its_turns_after_the_reply(alice):
    match = alice.post("/v1/matches", {"game": "bloodless", "options": {"first_player": "B"}})["id"]
    alice.post(f"/v1/matches/{match}/seats", {"deck": "Plain"})
    alice.post(f"/v1/matches/{match}/seats", {"bot": "search"})
    view = eventually(lambda: (view := alice.view(match))["decision"]["seat"] == 0 and view, 60)
    assert view["board"]["turn"] == 2
    alice.post(f"/v1/matches/{match}/commands", choice(view["decision"], [view["decision"]["options"][0]["id"]]))


def test_a_review_is_kept_and_is_the_same_graph_for_everyone(site, alice, match):
    assert alice.get(f"/v1/matches/{match}/review")["status"] == "none"
    alice.post(f"/v1/matches/{match}/review")
    review = eventually(lambda: (found := alice.get(f"/v1/matches/{match}/review"))["status"] == "done" and found, 90)
    assert [each["position"] for each in review["chances"]][:-1] == decisions(alice, match)
    assert review["chances"][-1]["win"] == [1, 0]
    assert alice.post(f"/v1/matches/{match}/review") == review
    public = site.anyone.get(f"/v1/matches/{match}/review")
    assert public["chances"] == review["chances"] and {each["kind"] for each in public["moments"]} <= {"choice", "roll"}
