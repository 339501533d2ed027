"""An Idempotency-Key on the routes whose write is not one commit to the ledger."""

from concurrent.futures import ThreadPoolExecutor

from ledger.errors import Unavailable
from ledger.matches.idempotency import Retry
from tests.harness import Site, User

SCENARIO = {"text": "game: bloodless\nsteps:\n- A: end turn\n", "store": True}


def test_one_key_sent_to_two_workers_at_once_is_carried_out_once(site, data, judge):
    with Site.running(data) as other, ThreadPoolExecutor(4) as threads:
        callers = [User(worker.client, judge.id, judge.token) for worker in (site, other)] * 2
        for number in range(5):
            writes = ("/v1/scenarios", SCENARIO), ("/v1/tokens", None), ("/v1/tournaments", {"name": f"Cup {number}"})
            for path, body in writes:
                sent = [threads.submit(caller.post, path, body, key=f"{path} {number}") for caller in callers]
                assert [reply.result() for reply in sent] == [sent[0].result()] * 4
    assert [len(judge.items(path)) for path in ("/v1/matches", "/v1/tokens", "/v1/tournaments")] == [5, 1 + 5, 5]


def test_a_scenario_is_stored_once_though_its_first_reply_was_not_kept(judge, monkeypatch):
    def fail(*_):
        raise Unavailable("the store went away")

    with monkeypatch.context() as patch:
        patch.setattr(Retry, "seal", fail)
        judge.post("/v1/scenarios", SCENARIO, 503, key="once")
    stored = judge.post("/v1/scenarios", SCENARIO, key="once")["match"]
    assert [match["id"] for match in judge.items("/v1/matches")] == [stored]


def test_a_refusal_frees_its_key(judge):
    judge.post("/v1/tournaments", {"name": " "}, 422, key="once")
    judge.post("/v1/tournaments", {"name": "Cup"}, key="once")
