"""An exact number goes beside a clause's id, from game code to every reader, and serves as a filter."""

import json

import msgspec
import pytest

from domain.match.core.errors import IllegalDeck, Problem
from domain.match.engine.play import Play
from domain.match.table.decisions import Bar, Offer
from domain.match.table.events import TurnStarted
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from service.runtime.process_pool import ProcessPool
from tests.desk.calls import call, events, rule, stored
from tests.harness import choice

RAY = """
game: riftbound
position:
  A: {hand: [Hextech Ray, Hextech Ray]}
  B: {board: [{might: 3, at: West, as: guard}]}
steps: [A: play Hextech Ray on guard, resolve]
"""
DEATH, BAR = "CR-142 143.2.b", "CR-355 355.9.b"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def known_citations(monkeypatch):
    """Whatever the engine cites, here a death and every blocked option cite these."""
    emit, add = Play.emit, Offer.add

    def emit_citing(play, event, rule, cause=0):
        return emit(play, event, DEATH if event.type == "card_killed" else rule, cause)

    monkeypatch.setattr(Play, "emit", emit_citing)
    monkeypatch.setattr(Offer, "add", lambda offer, option, bar=None: add(offer, option, bar and Bar(BAR, bar.reason)))


@pytest.fixture
def match(site, judge, alice, bob):
    # Another process would not see the citations above.
    site.service.process_pool = ProcessPool(serving=False)
    return stored(judge, RAY, alice, bob)


def test_an_event_with_no_number_is_stored_as_it_always_was():
    event = TurnStarted(1, 0, rule="CR-315", cause=4)
    assert msgspec.json.encode(event) == b'{"type":"turn_started","turn":1,"seat":0,"cause":4,"rule":"CR-315"}'


def test_events_shots_and_why_give_the_number_beside_the_id(judge, match):
    (death,) = events(judge, match, type="card_killed")
    route = f"/v1/matches/{match}"

    why = judge.get(f"{route}/events/{death['position']}/why")

    shot = judge.get(f"{route}/film")["shots"][death["position"] - 1]
    assert {(one["rule"], one["rule_number"]) for one in (death, shot, why["causes"][0])} == {("CR-142", "143.2.b")}
    exact = judge.get("/v1/games/riftbound/rules/143.2.b")
    assert why["causes"][0]["rule_number_text"] == exact["text"] and why["numbered_rules"][0] == exact
    assert "rule_number" not in events(judge, match)[0]


def test_events_are_filtered_by_id_number_or_parent(judge, match):
    death = events(judge, match, type="card_killed")
    for wanted in ("CR-142", "143.2.b", "143", "cr 143.2", DEATH):
        assert events(judge, match, type="card_killed", rule=wanted) == death
    assert events(judge, match, rule="143.2.c") == []
    assert "the nearest is '143.2'" in judge.get(f"/v1/matches/{match}/events", 422, rule="143.2.z")["detail"]


def test_a_blocked_option_and_its_refusal_give_the_number(alice, match):
    view = alice.view(match)
    blocked = alice.get(f"/v1/matches/{match}/frames/{view['position']}/why-not")["blocked"][0]

    refusal = alice.post(f"/v1/matches/{match}/commands", choice(view["decision"], [blocked["id"]]), 422)

    assert {(one["rule"], one["rule_number"]) for one in (blocked, refusal)} == {("CR-355", "355.9.b")}
    assert blocked["rule_number_text"] != blocked["rule_text"]


def test_a_decks_problems_keep_their_numbers():
    refusal = IllegalDeck([Problem("too few runes", "CR-103 103.4.a")])
    assert (refusal.rule, refusal.rule_number, str(refusal)) == ("CR-103", "103.4.a", "too few runes (CR-103 103.4.a)")
    assert (refusal.problems[0].rule, refusal.problems[0].rule_number) == ("CR-103", "103.4.a")


def test_a_ruling_cites_numbers_and_the_docket_finds_them(judge, bob, match):
    dispute = call(bob, match, events(judge, match, type="card_killed")[0]["position"])
    assert "unknown rule number" in rule(judge, dispute, rules=["359.3.e.99"], expect=422)["detail"]

    rule(judge, dispute, rules=["CR 359.3.e.14.a.", "r21 340.2.a"])

    (listed,) = judge.items("/v1/disputes")
    assert set(listed["rules"]) == {"CR-142", "143.2.b", "359.3.e.14.a", "R21", "340.2.a"}
    for wanted in ("CR-142", "143.2", DEATH, "359.3.E", "340.2.a"):
        assert judge.items("/v1/disputes", rule=wanted) == [listed]
    for wanted in ("359.3.e.1", "CR-355 143.2", "%", ""):
        assert judge.items("/v1/disputes", rule=wanted) == []


def test_rules_are_found_by_number_and_by_words(alice):
    def found(**query):
        return [rule["id"] for rule in alice.items("/v1/games/riftbound/rules", **query)]

    assert found(q="359.3.e.14") == ["359.3.e.14", "359.3.e.14.a", "359.3.e.14.b", "359.3.e.14.c"]
    assert "809.1.c.1" in found(q="power deflect", numbered=True) and "CR-809" in found(q="power deflect")
    assert alice.get("/v1/games/riftbound/rules/cr-809")["id"] == "CR-809"
    assert "unknown" in alice.get("/v1/games/bloodless/rules/359.3", 404)["detail"]


def test_the_command_line_prints_and_takes_numbers(site, match, command, monkeypatch):
    monkeypatch.setenv("JUDGECALL_DATA", str(site.service.settings.data))
    (death,) = json.loads(command("events", match, "--rule", "143.2.b", "--type", "card_killed", "--json"))["items"]

    assert f"({DEATH})" in command("events", match, "--rule", "143.2")
    assert command("rules", "riftbound", "--find", "143.2.b").strip() in command("why", match, death["position"])


def failure_of(step, expect="{}"):
    text = RAY.replace("resolve]", f"resolve, {step}]") + f"expect: {expect}"
    return run_scenario(read_scenarios(text)[0])[0].failure


@pytest.mark.parametrize("refused", ["true", "CR-355", "355.9.b", "355.9", "355", BAR])
def test_a_scenario_accepts_a_refusal_under_any_rule_an_id_or_a_number(refused):
    assert failure_of(f"{{A: play Hextech Ray, refused: {refused}}}", "{events: [{rule: 143.2}]}") is None


def test_a_scenario_fails_on_another_number_and_on_a_move_that_is_allowed():
    failure = failure_of("{A: play Hextech Ray, refused: 355.10}")
    assert "under 355.10" in str(failure) and (failure.rule, failure.rule_number) == ("CR-355", "355.9.b")
    assert "it was allowed" in str(failure_of("{A: end turn, refused: true}"))
    assert "there was none" in str(failure_of("resolve", "{events: [{rule: 143.2.c}]}"))
