"""Clocks, pauses, expiry and new revisions. The tests move the service's clock, and never wait for it."""

import pytest
from msgspec import Raw, structs
from msgspec.json import Decoder

from domain.games import GAME_IDS, game_named
from domain.match.core.errors import Conflict
from domain.match.core.terms import Clock
from domain.match.engine.flow import can_resume
from domain.match.judging.rewinds import decision_before
from domain.match.judging.time_limits import deadline
from domain.match.state.commands import Claim, Expire, MeetRevision
from domain.match.state.match import fold
from domain.match.state.remedies import Rewind
from ledger.store import uptime
from service.runtime.process_pool import ProcessPool
from tests.desk.calls import call, claim, events, remedy, rule, status, verified
from tests.desk.records import Kept
from tests.harness import Site, User, choice, eventually, play, start

MINUTE, DAY = 60, 86_400


@pytest.fixture
def wait(site, monkeypatch):
    """Time stands still, except for the seconds given to this."""
    clock = [site.service.ledger.uptime.clock()]
    monkeypatch.setattr(site.service.ledger.uptime, "clock", lambda: clock[0])

    def move(seconds):
        clock[0] += seconds * 1000

    return move


def seconds_left(user, match):
    return [seat["time_left"] / 1000 for seat in user.view(match)["seats"]]


def test_a_clock_runs_for_the_deciding_seat_stops_for_a_dispute_and_runs_out(wait, alice, bob, judge):
    match = start(alice, bob, clock={"seconds": 100, "increment": 5})
    wait(30)
    alice.choose(match, "End the turn")
    wait(20)
    dispute = call(alice, match)
    assert seconds_left(bob, match) == [75, 80]

    claim(judge, dispute)
    wait(DAY)
    rule(judge, dispute, remedy("extra_time", seconds=10, seat=1))
    assert seconds_left(bob, match) == [75, 90]
    wait(89)
    bob.choose(match, "Draw a flask")
    wait(6)

    result = eventually(lambda: alice.view(match)["result"])
    assert (result["winners"], result["ended_by"]) == ([0], "timeout")
    assert events(bob, match, type="timed_out")[0]["text"] == "Bob runs out of time."
    assert verified(bob, match)


def test_a_loser_has_two_pauses_and_an_unclaimed_one_lapses_with_the_dispute_still_open(wait, alice, bob, judge):
    match = start(alice, bob)
    first = call(bob, match)
    wait(15 * MINUTE - 1)
    alice.choose(match, "Draw a flask", 409)
    wait(1)
    alice.choose(match, "Draw a flask")
    assert [item["id"] for item in judge.items("/v1/disputes", status="open")] == [first]
    call(bob, match, expect=409)
    rule(judge, first)

    second = call(bob, match)
    assert status(bob, match) == "paused"
    rule(judge, second)
    third = call(bob, match)
    assert status(bob, match) == "live"
    assert claim(judge, third)["match_status"] == "paused"
    assert verified(bob, match)


def test_an_abandoned_match_is_lost_and_one_that_nobody_joins_is_void(wait, alice, bob):
    abandoned, waiting = start(alice, bob), start(alice)
    wait(3 * DAY - 1)
    alice.choose(abandoned, "End the turn")
    wait(3 * DAY - 1)
    # Fiddling with a setting is not deciding.
    bob.post(f"/v1/matches/{abandoned}/commands", {"type": "auto_pass", "setting": "own"})
    wait(1)

    result = eventually(lambda: alice.view(abandoned)["result"])
    assert (result["winners"], result["ended_by"], status(alice, waiting)) == ([0], "abandoned", "waiting")
    wait(DAY + 1)
    assert eventually(lambda: alice.view(waiting)["result"])["outcome"] == "void"
    assert verified(alice, abandoned) and verified(alice, waiting)


def test_a_restart_costs_nobody_time(tmp_path, monkeypatch):
    with Site.running(tmp_path) as site:
        alice, bob = site.user("Alice"), site.user("Bob")
        match = start(alice, bob, clock={"seconds": 600})
    now = uptime.now
    monkeypatch.setattr(uptime, "now", lambda: now() + DAY * 1000)

    with Site.running(tmp_path) as site:
        reply = User(site.client, alice.id, alice.token).choose(match, "End the turn")

    assert reply["status"] == "live" and reply["seats"][0]["time_left"] > 540_000


def test_a_time_out_in_a_free_for_all_leaves_the_others_playing():
    kept = Kept("riftbound", "ffa3", clock=Clock(60)).play(20)
    late = kept.match.asked.seat
    with pytest.raises(Conflict):
        kept.do(Expire("clock"), "service")

    kept.stored.append(kept.record.carry_out(Expire("clock"), "service", 60_000).data)

    assert (kept.match.status, kept.match.table.out) == ("live", [late])
    assert deadline(kept.match).after == 60_000 and kept.verification().ok


def test_a_live_match_records_a_new_revision_and_plays_on(site, alice, bob, monkeypatch):
    # Another process would not see the patched revision.
    site.service.process_pool = ProcessPool(serving=False)
    match, game = start(alice, bob), game_named("bloodless")
    before = alice.view(match)
    monkeypatch.setattr(type(game), "revision", game.revision + 1)

    alice.post(
        f"/v1/matches/{match}/commands", choice(before["decision"], [before["decision"]["options"][0]["id"]]), 409
    )

    assert play(match, alice, bob)[-1]["status"] == "finished"
    assert len(events(bob, match, type="revision_met")) == 1
    verification = bob.get(f"/v1/matches/{match}/verification")
    assert (verification["consistent"]["status"], verification["rules"]["status"]) == ("passed", "not checked")
    assert bob.get(f"/v1/matches/{match}/frames/{before['position']}", **{"as": 0})["board"] == before["board"]
    assert bob.get(f"/v1/matches/{match}/frames/{before['position']}/why-not")["decision"] == before["decision"]["id"]
    assert bob.post(f"/v1/matches/{match}/what-if", {"options": {}})["diverges_at"] is None


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_match_whose_stored_work_no_longer_fits_waits_for_a_judge(game):
    kept = Kept(game).play(6)
    match = kept.match
    *earlier, asked = match.log
    match.clear()
    fold(match, [*earlier, structs.replace(asked, work=Raw(b'[{"type":"a_step_of_old"}]'))])

    kept.do(MeetRevision(match.revision + 1), "service")

    assert (match.status, can_resume(match), deadline(match)) == ("paused", False, None)
    kept.do(Claim(1, "judge"), "judge")
    with pytest.raises(Conflict, match="rewind it or void it"):
        kept.rule()
    kept.rule(Rewind(decision_before(match, match.decision - 1)))
    assert kept.play(5).match.status == "live"


def test_the_service_puts_a_match_that_it_cannot_resume_on_the_docket(tmp_path, monkeypatch):
    with Site.running(tmp_path) as site:
        alice, bob, judge = site.user("Alice"), site.user("Bob"), site.user("Judge", "judge")
        match, game = start(alice, bob), game_named("bloodless")
    monkeypatch.setattr(type(game), "revision", game.revision + 1)
    monkeypatch.setattr(game, "work_decoder", Decoder(list[int]))

    with Site.running(tmp_path) as site:
        alice, judge = (User(site.client, user.id, user.token) for user in (alice, judge))
        alice.post(f"/v1/matches/{match}/commands", choice(alice.view(match)["decision"], []), 409)

        (dispute,) = judge.items("/v1/disputes", rule="JC-16")
        assert "does not fit the new rules" in judge.get(f"/v1/disputes/{dispute['id']}")["claim"]
        assert status(alice, match) == "paused"
        assert rule(judge, dispute["id"], remedy("void"))["match_status"] == "finished"


def test_a_frame_has_the_clocks_as_they_stood_at_its_position(alice, bob, judge):
    match = start(alice, bob, clock={"seconds": 600, "increment": 100})
    views = [alice.view(match), alice.choose(match, "Draw a creature")]
    rule(judge, call(judge, match), remedy("extra_time", seconds=60, seat=1))
    views.append(alice.view(match))
    bob.concede(match)

    frames = [alice.get(f"/v1/matches/{match}/frames/{view['position']}")["time_left"] for view in views]
    assert frames == [[seat["time_left"] for seat in view["seats"]] for view in views]
    assert (frames[0], frames[2][1]) == ([600_000, 600_000], 660_000) and frames[1][0] > 600_000
