"""Who holds a case: releasing it, referring it, and what each visitor is offered."""

from concurrent.futures import ThreadPoolExecutor

from domain.match.judging.time_limits import PAUSE_LAPSES, deadline
from domain.match.state.commands import Release
from tests.desk.calls import appeal, call, claim, previewed, remedy, rule, status, verified
from tests.desk.records import Kept
from tests.harness import Site, User, start


def may(user, dispute):
    return user.get(f"/v1/disputes/{dispute}")["may"]


def docket(user, **filters):
    return [(item["status"], item["judge_name"], item["referred"]) for item in user.items("/v1/disputes", **filters)]


def test_a_released_case_goes_back_on_the_docket_and_its_judge_sees_no_more(site, alice, bob, judge):
    match, other = start(alice, bob), site.user("Other", "judge")
    dispute = call(alice, match)
    judge.post(f"/v1/disputes/{dispute}/release", expect=409)
    claim(judge, dispute)
    assert docket(alice) == [("claimed", "Judge", False)]
    assert alice.get(f"/v1/disputes/{dispute}")["judge_name"] == "Judge"
    assert (may(judge, dispute), may(other, dispute)) == (["rule", "release", "refer"], [])
    for step in ("release", "referral"):
        other.post(f"/v1/disputes/{dispute}/{step}", expect=409)
        alice.post(f"/v1/disputes/{dispute}/{step}", expect=403)

    judge.post(f"/v1/disputes/{dispute}/release")

    assert docket(alice) == [("open", None, False)]
    assert not judge.view(match)["sees_everything"] and status(alice, match) == "paused"
    rule(other, dispute)
    handovers = alice.get(f"/v1/disputes/{dispute}")["handovers"]
    assert [(each["kind"], each["name"]) for each in handovers] == [
        ("taking", "Judge"),
        ("release", "Judge"),
        ("taking", "Other"),
    ]
    assert status(alice, match) == "live" and verified(alice, match)


def test_a_referred_case_waits_for_a_head_judge(site, alice, bob, judge, head_judge):
    match = start(alice, bob)
    dispute = call(alice, match)
    judge.post(f"/v1/disputes/{dispute}/referral")

    assert docket(judge, referred=True) == [("open", None, True)] and docket(judge, referred=False) == []
    assert judge.get(f"/v1/disputes/{dispute}")["why_not"] == "the dispute has been referred to a head judge"
    claim(judge, dispute, expect=403)
    rule(judge, dispute, expect=403)
    assert (may(head_judge, dispute), may(bob, dispute), may(site.anyone, dispute)) == (["claim"], ["state"], [])

    claim(head_judge, dispute)
    head_judge.post(f"/v1/disputes/{dispute}/release")
    claim(judge, dispute, expect=403)
    rule(head_judge, dispute)
    assert docket(judge) == [("ruled", "Head Judge", False)]
    site.service.rebuild()
    assert docket(judge) == [("ruled", "Head Judge", False)] and verified(alice, match)


def test_nobody_is_offered_a_step_that_would_be_refused(site, alice, bob, head_judge):
    match, second = start(alice, bob, tournament="league"), site.user("Second", "head_judge")
    playing = site.user("Playing", "head_judge")
    start(playing, bob, tournament="league")
    dispute = call(alice, match)
    rule(head_judge, dispute)
    call(bob, match)
    assert (may(alice, dispute), may(bob, dispute)) == (["appeal"], [])

    appeal(alice, dispute)

    assert [may(user, dispute) for user in (head_judge, playing, second)] == [[], [], ["claim"]]
    assert head_judge.get(f"/v1/disputes/{dispute}")["why_not"] == "nobody hears the appeal of their own ruling"
    claim(second, dispute)
    assert may(second, dispute) == ["rule", "release"]
    assert second.post(f"/v1/disputes/{dispute}/release")["status"] == "appealed"


def test_the_pause_of_a_released_case_lapses_counted_from_the_release():
    kept = Kept("bloodless")
    kept.call()
    assert deadline(kept.match) is None
    judge = kept.match.disputes[0].judge
    kept.do(Release(1, judge), judge)
    assert (deadline(kept.match).since, deadline(kept.match).after) == (kept.match.position, PAUSE_LAPSES)


def test_two_workers_agree_on_who_holds_a_case_and_on_the_result(site, data, alice, bob, judge):
    with Site.running(data) as second, ThreadPoolExecutor(2) as pool:
        elsewhere = User(second.client, judge.id, judge.token)
        for _ in range(4):
            match = start(alice, bob)
            dispute, loss = call(alice, match), remedy("match_loss", seat=0)
            previewed(elsewhere, dispute, expect=403)
            claim(judge, dispute)
            ahead = previewed(elsewhere, dispute, loss)

            route, ruling = f"/v1/disputes/{dispute}", {"reason": "So ordered.", "remedies": [loss]}
            ruled = pool.submit(judge.send, "POST", f"{route}/rulings", json=ruling)
            referred = pool.submit(elsewhere.send, "POST", f"{route}/referral")

            expected = {(200, 409): ("ruled", ahead["result"]), (403, 200): ("open", None)}
            answers = ruled.result().status_code, referred.result().status_code
            for user in (judge, elsewhere):
                (listed,) = user.items("/v1/disputes", match=match)
                assert (listed["status"], user.view(match)["result"]) == expected[answers]
