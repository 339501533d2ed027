"""A match of an earlier revision is audited as far as today's rules agree with it."""

import json
from typing import ClassVar

import pytest
from msgspec import Struct, convert, structs

from domain.games import GAME_IDS, game_named
from domain.match.core.errors import Conflict
from domain.match.core.events import Bookkeeping, TableEvent, Wording
from domain.match.engine.play import Play
from domain.match.judging.event_comparison import same_fact
from domain.match.state.commands import MeetRevision
from domain.match.state.match import Match
from domain.match.state.match_events import DecisionAsked
from domain.match.state.remedies import Reshuffle, Rewind
from domain.match.table.hidden_information import JUDGE, Open, Viewer
from replays.bundles import write_bundle
from replays.log import Log
from replays.verification import verify
from replays.what_if import what_if
from replays.why import why_not
from service.runtime.process_pool import ProcessPool
from tests.desk.calls import E8, events, stored
from tests.desk.records import Kept, short_match
from tests.harness import play, start


class Noted(TableEvent, frozen=True):
    text: ClassVar[str] = "A note is made."
    bookkeeping: ClassVar[bool] = True


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def revise(monkeypatch):
    """Raises a game's revision. The new one cites other rules, shifts every position, and may fix some readings."""

    def revise(game_id, notes=True, **readings):
        game, emit = game_named(game_id), Play.emit
        monkeypatch.setattr(type(game), "revision", game.revision + 1)

        def emit_with_a_note(play, event, rule, cause=0):
            if event.on_table:
                emit(play, Noted(), "JC-01")
            return emit(play, event, "JC-01" if event.on_table and rule not in ("JC-07", "JC-10") else rule, cause)

        if notes:
            monkeypatch.setattr(Play, "emit", emit_with_a_note)
        if readings:
            options = property(lambda match: convert(match.terms.options | readings, game.options_type))
            monkeypatch.setattr(Match, "options", options)

    return revise


def judged(game):
    kept = Kept(game).play(10)
    to = kept.match.position
    kept.play(3).rule(Rewind(to), Reshuffle())
    return kept.play(30)


def decisions(match):
    return [position for position, event in enumerate(match.log, 1) if isinstance(event, DecisionAsked)]


@pytest.mark.parametrize("game", GAME_IDS)
def test_other_citations_and_book_keeping_are_no_difference_even_across_a_rewind(game, revise):
    kept = judged(game)
    match, entries, log = kept.match, kept.entries(), Log(kept.match, JUDGE)
    asked = {position: why_not(log, position) for position in decisions(match)[::4]}
    revise(game)

    verification = kept.verification()

    assert verification.ok and verification.rules.status == "not checked"
    assert (verification.comparison.agrees_through, verification.comparison.differs_at) == (match.position, None)
    assert what_if(match, entries, {}, "AB").diverges_at is None
    for position, was in asked.items():
        now = why_not(log, position, entries)
        assert structs.replace(now, note=None) == was and "today's" in now.note


def test_what_if_gives_an_old_match_the_answers_that_it_had_at_the_same_positions(revise):
    kept = Kept("bloodless", options={"first_player": "A"}).play()
    match, entries = kept.match, kept.entries()
    asked = [{"first_player": "B"}, {"pool": 7}, {"attackers": "both"}]
    before = [what_if(match, entries, options, "AB") for options in asked]
    revise("bloodless")

    for options, was in zip(asked, before, strict=True):
        now = what_if(match, entries, options, "AB")
        assert now.diverges_at == was.diverges_at is not None and now.original == was.original
        assert now.alternative.board == was.alternative.board
        (marked,) = (event for event in now.alternative.events if event.position == now.diverges_at)
        assert marked.text in [event.text for event in was.alternative.events if event.position == was.diverges_at]


def test_a_changed_rule_is_named_at_its_first_event_and_the_desk_works_up_to_there(site, judge, revise):
    """BL-E8: A empties the pool and wins at once, unless the pool is checked after combat."""
    # Another process would not see the new revision.
    site.service.process_pool = ProcessPool(serving=False)
    match = stored(judge, E8)
    route, ended = f"/v1/matches/{match}", events(judge, match, type="game_ended")[0]
    revise("bloodless", lethal_check="after_combat")

    verification = judge.get(f"{route}/verification")

    comparison = verification["comparison"]
    assert verification["ok"] and f"event {ended['position']} differently" in verification["rules"]["detail"]
    assert (comparison["differs_at"], comparison["revision"]) == (ended["position"], comparison["present_revision"] - 1)
    assert "is won by" in comparison["as_played"] and "is won by" not in comparison["today"]
    assert judge.get(f"{route}/frames/{ended['position']}/why-not")["legal"]
    answer = judge.post(f"{route}/what-if", {"options": {}})
    assert answer["diverges_at"] == answer["comparison"]["differs_at"] == ended["position"]
    assert "own options too" in answer["reason"] and answer["alternative"]["result"]["winners"] == [1]


def test_why_not_stops_at_the_first_difference_and_tells_a_seat_only_where_it_is(revise):
    kept = Kept("bloodless", options={"first_player": "A"}).play(20)
    match, entries = kept.match, kept.entries()
    revise("bloodless", first_player="B")
    differs_at = kept.verification().comparison.differs_at

    for viewer in (JUDGE, Viewer(match.asked.seat)):
        with pytest.raises(Conflict, match=f"event {differs_at} differently") as refused:
            why_not(Log(match, viewer), match.position, entries)
        assert ("As played" in refused.value.reason) == viewer.everything


def test_a_play_that_today_is_refused_differs_at_its_decision_and_why_not_gives_the_new_rule(site, judge, revise):
    """FB-E1: the first turn's attack is allowed, unless a reading forbids it."""
    site.service.process_pool = ProcessPool(serving=False)
    steps = "steps: [A: summon Cinder Cub, A: attack B directly with Cinder Cub, resolve]"
    decks = "decks: {A: Fang and Furnace, B: Tide and Tempest}"
    match = stored(judge, f"game: final-blast\n{decks}\nrolls: [1]\ndraws: {{A: [Cinder Cub]}}\n{steps}")
    (attack,) = events(judge, match, type="decision_made", q="attack")
    revise("final-blast", first_turn_attack="forbidden")

    comparison = judge.get(f"/v1/matches/{match}/verification")["comparison"]

    assert comparison["differs_at"] == attack["position"] and "refused" in comparison["today"]
    blocked = judge.get(f"/v1/matches/{match}/frames/{attack['position']}/why-not")["blocked"]
    assert "FB-Q4" in [option["rule"] for option in blocked]


def test_a_figure_that_today_has_another_value_is_a_difference(monkeypatch, revise):
    kept, record = Kept("flame-commander").play(60), Play.record
    revise("flame-commander")

    def record_one_more(play, card, figures, rule):
        record(play, card, [structs.replace(figure, value=figure.value + 1) for figure in figures], rule)

    monkeypatch.setattr(Play, "record", record_one_more)

    comparison = kept.verification().comparison

    assert kept.match.log[comparison.differs_at - 1].type == "figures_changed"
    assert comparison.as_played != comparison.today


def test_an_honest_old_bundle_exits_0_and_names_the_difference(command, tmp_path, revise):
    kept = Kept("bloodless", options={"first_player": "A"}).play()
    (tmp_path / "old.json").write_bytes(write_bundle(kept.bundle()))
    revise("bloodless", lethal_check="after_combat", attackers="both")

    printed = command("verify", "old.json")

    differs_at = json.loads(command("verify", "old.json", "--json"))["comparison"]["differs_at"]
    assert "no fault found" in printed and f"would play event {differs_at} differently" in printed
    assert "under today's" in command("why-not", "old.json", decisions(kept.match)[0])
    assert "JC-16" in command("why-not", "old.json", kept.match.position, expect=2)


def test_play_after_a_new_revision_is_checked_in_full_and_a_wrong_actor_fails_under_any(revise):
    kept = Kept("bloodless").play(8)
    revise("bloodless", notes=False)
    kept.do(MeetRevision(kept.match.game.revision), "service")
    kept.play()
    assert verify(kept.bundle()).comparison.differs_at is None

    def reword_a_late_choice(entries):
        entries[-2]["events"][0]["choice"] = "something else"

    def swap_an_early_actor(entries):
        entries[4]["actor"] = "u9"

    assert verify(kept.forged(reword_a_late_choice)).rules.status == "failed"
    assert verify(kept.forged(swap_an_early_actor)).rules.entry == 5


def test_a_forgery_that_claims_another_revision_is_shown_to_differ():
    def forge(entries):
        entries[0]["events"][0]["terms"]["revision"] = 0
        entries[5]["command"]["options"] = ["no-such-option"]

    kept = short_match("bloodless")

    assert verify(kept.forged(forge)).comparison.differs_at == kept.entries()[5].first


def test_the_comparison_is_only_for_those_who_see_every_card(site, alice, bob, revise):
    site.service.process_pool = ProcessPool(serving=False)
    match = start(alice, bob)
    play(match, alice, bob, decisions=4)
    revise("bloodless", notes=False)

    assert alice.get(f"/v1/matches/{match}/verification")["comparison"] is None
    bob.concede(match)
    assert alice.get(f"/v1/matches/{match}/verification")["comparison"]["differs_at"] is None
    assert site.anyone.get(f"/v1/matches/{match}/verification")["comparison"] is None


@pytest.mark.parametrize("clock", [None, {"seconds": 600}])
def test_the_first_choice_after_a_new_revision_is_accepted_and_looking_appends_nothing(site, alice, bob, revise, clock):
    match = start(alice, bob, clock=clock)
    revise("bloodless", notes=False)
    rows = site.rows()

    assert alice.view(match)["decision"]["options"] and site.rows() == rows

    assert len(play(match, alice, bob, decisions=3)) == 3
    assert len(events(alice, match, type="revision_met")) == 1


class Link(Struct, frozen=True):
    target: int
    counter: Bookkeeping[int] = 0


class Linked(TableEvent, frozen=True):
    links: tuple[Link, ...]
    words: Open[Wording[str]] = ""


class LinkAdded(TableEvent, frozen=True):
    links: tuple[Link, ...]
    speed: int = 1

    compared_as: ClassVar[str] = "linked"


def test_marked_fields_are_left_out_at_any_depth_and_a_renamed_event_is_compared_on_what_both_have():
    one = Linked((Link(7),), "as it was", rule="A", cause=1)

    assert same_fact(one, Linked((Link(7, counter=3),), "as it is", rule="B", rule_number="100.1", cause=2))
    assert same_fact(one, LinkAdded((Link(7),), speed=2))
    assert not any(same_fact(one, other) for other in (Linked((Link(8),)), Linked(()), LinkAdded((Link(8),)), Noted()))
