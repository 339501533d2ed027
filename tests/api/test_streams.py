"""The live stream."""

from dataclasses import replace

from tests.api.helpers import all_items, streaming, until_caught_up
from tests.harness import Site, play, start


def test_a_stream_gives_each_event_as_it_happens_and_ends_with_the_match(alice, bob):
    match = start(alice, bob)
    with streaming(bob, match) as messages:
        events, pending = until_caught_up(messages)
        assert (events, pending["decision"]) == (bob.items(f"/v1/matches/{match}/events"), bob.view(match)["decision"])
        for seed in range(8):
            play(match, alice, bob, decisions=1, seed=seed)
            events, now = until_caught_up(messages)
            assert events == bob.items(f"/v1/matches/{match}/events", after=pending["position"])
            assert now["decision"] == bob.view(match)["decision"]
            pending = now
        alice.concede(match)
        assert until_caught_up(messages)[1]["result"]["winners"] == [1]
        assert list(messages) == []


def test_a_stream_cut_at_each_event_resumes_with_no_gap_or_repeat(alice, bob):
    match, heard = start(alice, bob), []
    for seed in range(4):
        (reply,) = play(match, alice, bob, decisions=1, seed=seed)
        while len(heard) < reply["position"]:
            with streaming(alice, match, last=heard[-1]["position"] if heard else None) as messages:
                heard.append(next(messages)[2])
    assert heard == alice.items(f"/v1/matches/{match}/events")


def test_a_stream_and_a_retry_carry_on_after_a_restart(data):
    with Site.running(data) as site:
        alice, bob = site.user("Alice"), site.user("Bob")
        match = start(alice, bob)
        with streaming(bob, match) as messages:
            before, pending = until_caught_up(messages)
        decision = alice.view(match)["decision"]
        command = {"type": "choose", "decision": decision["id"], "options": [decision["options"][0]["id"]]}
        reply = alice.post(f"/v1/matches/{match}/commands", command, key="k")
    with Site.running(data) as site:
        alice, bob, rows = replace(alice, client=site.client), replace(bob, client=site.client), site.rows()
        assert alice.post(f"/v1/matches/{match}/commands", command, key="k") == reply
        with streaming(bob, match, last=pending["position"]) as messages:
            assert before + until_caught_up(messages)[0] == all_items(bob, f"/v1/matches/{match}/events")
        assert site.rows() == rows


def test_a_stream_cannot_resume_from_an_event_that_has_not_happened(alice, bob):
    match = start(alice, bob)
    position = alice.view(match)["position"]
    with streaming(alice, match, last=position) as messages:
        assert until_caught_up(messages)[0] == []
    assert str(position) in alice.get(f"/v1/matches/{match}/stream", 409, after=position + 1)["detail"]


def test_a_revoked_token_hears_no_more(alice, bob):
    match, token = start(alice, bob), bob.post("/v1/tokens")
    with streaming(replace(bob, token=token["token"]), match) as messages:
        until_caught_up(messages)
        assert bob.send("DELETE", f"/v1/tokens/{token['id']}").status_code == 204
        play(match, alice, bob, decisions=1)
        assert list(messages) == []


def test_a_quiet_stream_beats_for_those_who_ask_and_goes_on_with_the_match(alice, bob):
    match = start(alice, bob)
    with streaming(bob, match, heartbeat=1) as messages:
        until_caught_up(messages)
        assert next(messages) == ("heartbeat", None, {})
        reply = alice.choose(match, "Draw a creature")
        assert next(data for kind, _, data in messages if kind == "decision")["position"] == reply["position"]
    bob.get(f"/v1/matches/{match}/stream", 422, heartbeat=0)
