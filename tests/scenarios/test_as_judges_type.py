"""Scenarios as a judge would type them: each is played as it was meant, or says why not."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from cli.main import app
from domain.match.core.errors import Unreadable
from replays.scenarios.phrases import without_response
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario

JINX_ATTACKS = "position: {{A: {{base: [Jinx, Demolitionist]}}, B: {{West: [{}]}}}}\nsteps:\n- A: move Jinx to West\n"
SHOWDOWN = """\
position:
  A: {hand: [Cleave], base: [Pit Rookie]}
  B: {hand: [Hextech Ray, Gust], West: [Stalwart Poro]}
steps:
- A: move Pit Rookie to West
- A: play Cleave on Pit Rookie
"""
TWO_POROS = "position: {A: {hand: [Gust], West: [Stalwart Poro]}, B: {base: [Stalwart Poro]}}\n"


def played(text, game="riftbound", strict=False):
    return run_scenario(read_scenarios(f"game: {game}\n{text}")[0], strict=strict)[0]


def passes(text, game="riftbound"):
    run = played(text, game)
    assert run.failure is None, str(run.failure)
    return run


def test_a_scenario_that_stops_at_a_question_says_who_is_asked_what():
    run = passes(JINX_ATTACKS.format("Stalwart Poro, Mountain Drake"))
    assert run.question.seat == 0
    assert run.question.options == ["Assign damage to Stalwart Poro", "Assign damage to Mountain Drake"]


def test_the_command_reports_the_question_and_still_exits_0(tmp_path):
    file = tmp_path / "attack.yaml"
    file.write_text("game: riftbound\n" + JINX_ATTACKS.format("Stalwart Poro, Mountain Drake"))
    result = CliRunner().invoke(app, ["scenario", str(file)])
    assert result.exit_code == 0
    assert "Play stopped at a question. A is asked" in result.output
    (entry,) = json.loads(CliRunner().invoke(app, ["scenario", str(file), "--json"]).output)["questions"]
    assert entry["question"]["seat"] == 0


def test_a_finished_combat_leaves_no_question():
    assert passes(JINX_ATTACKS.format("Stalwart Poro")).question is None


def test_an_expectation_that_fails_before_an_answer_names_the_question():
    run = played("""\
position:
  A: {hand: [Vengeance]}
  B: {runes: [{card: Mind, exhausted: true}], base: [Ekko, Recurrent]}
steps: [A: play Vengeance on Ekko]
expect: {B: {ready runes: 1}}
""")
    assert run.failure.problems == ["B's ready runes: expected 1, found 0"]
    assert (run.question.seat, run.question.options) == (1, ["Accept", "Decline"])


def test_damage_past_a_tank_is_refused_though_the_engine_had_nothing_to_ask():
    attack = JINX_ATTACKS.format("Stalwart Poro, Sunlit Guardian")
    failure = played(attack + "- A: assign Stalwart Poro\n").failure
    assert (failure.step, failure.rule, failure.legal) == (2, "CR-815", ["Assign damage to Sunlit Guardian"])
    # 6 damage: 4 kills the shielded Tank, and 2 is too little for the shielded Poro.
    steps = "- {A: assign Stalwart Poro, refused: CR-815}\n- A: assign Sunlit Guardian\n- A: assign Stalwart Poro\n"
    passes(attack + steps + "expect: {B: {trash: [Sunlit Guardian], West: [Stalwart Poro]}}")


def test_an_exhausted_unit_cannot_move_along_though_the_engine_had_nothing_to_ask():
    position = "position: {A: {base: [Pit Rookie, {card: Jinx, Demolitionist, exhausted: true}]}}\n"
    failure = played(position + "steps: [A: move Pit Rookie and Jinx to West]").failure
    assert (failure.rule, failure.rule_number) == ("CR-144", "144.2")


def test_a_second_attacker_that_has_just_arrived_is_refused_in_a_small_game():
    text = """\
position: {A: {board: [Cinder Knight, {card: Ash Warden, summoned_this_turn: true}]}}
steps: [A: attack B with Cinder Knight, A: attack B with Ash Warden]
"""
    assert played(text, "flame-commander").failure.rule == "FC-35"


@pytest.mark.parametrize(
    "step",
    [
        "play {} on Pit Rookie in response",
        "in response, play {} on Pit Rookie",
        "In response to Cleave, cast {} on Pit Rookie",
        "play {} on Pit Rookie in response to Cleave",
        "responds with {} on Pit Rookie",
    ],
)
def test_in_response_takes_a_reaction_and_refuses_an_action(step):
    failure = played(f"{SHOWDOWN}- B: {step.format('Hextech Ray')}\n").failure
    assert (failure.step, failure.rule_number) == (3, "309.1.a")
    # Gust resolves first, while the Rookie still has 2 might.
    passes(f"{SHOWDOWN}- B: {step.format('Gust')}\nexpect: {{A: {{hand: [Pit Rookie]}}}}")


def test_nobody_responds_to_a_unit():
    text = "position: {A: {hand: [Stalwart Poro]}, B: {hand: [Gust]}}\n"
    failure = played(text + "steps: [A: play Stalwart Poro to base, B: play Gust in response]").failure
    assert failure.rule_number == "337.2"


def test_a_step_says_which_of_two_namesakes_it_took_and_why_not_the_other():
    (remark,) = passes(TWO_POROS + "steps: [A: play Gust on Stalwart Poro]").remarks
    assert "took A's Stalwart Poro. B's could not be chosen" in remark.text
    assert "at a battlefield" in remark.text
    assert remark.rule == "CR-355"


@pytest.mark.parametrize(("whose", "legal"), [("my", True), ("A's", True), ("B's", False), ("the enemy", False)])
def test_a_step_can_say_whose_card_it_means(whose, legal):
    run = played(f"{TWO_POROS}steps:\n- A: play Gust on {whose} Stalwart Poro")
    assert (run.failure and run.failure.rule) == (None if legal else "CR-355")
    assert not run.remarks


@pytest.mark.parametrize("runes", ["[Calm, Calm]", "[2x Calm]", "{Calm: 2}", "[Calm Rune, calm]"])
def test_a_position_written_without_the_manual_plays(runes):
    passes(f"""\
position:
  A: {{runes: 5, base: [Jinx, Demolitionist, Pit Rookie, Mountain Drake]}}
  B: {{runes: {runes}}}
steps:
- A: move Pit Rookie, Mountain Drake and Jinx to Navori Fighting Pit
expect:
  A: {{runes: 5, Navori Fighting Pit: [Jinx, Demolitionist, Pit Rookie, Mountain Drake]}}
  B: {{runes: [2x Calm Rune]}}
  cards: {{Jinx, Demolitionist: {{is: exhausted}}}}
""")


def test_counted_runes_limit_what_can_be_paid():
    text = "position: {{A: {{runes: {}, hand: [Mountain Drake]}}}}\nsteps: [A: play Mountain Drake to base]"
    passes(text.format(9))
    assert played(text.format(8)).failure.rule


def test_units_under_battlefield_stand_at_the_first_one():
    text = "position: {battlefield: Zaun Warrens, B: {battlefield: [Pit Rookie], board: [Stalwart Poro]}}\n"
    passes(text + "expect: {B: {Zaun Warrens: [Pit Rookie], base: [Stalwart Poro]}}")


def test_a_small_game_takes_the_usual_words_for_its_board():
    passes("position: {A: {lane 2: [Cat], board: [Crow]}}\nexpect: {A: {lane 2: [Cat], lane 1: [Crow]}}", "bloodless")


def test_an_answer_that_nobody_was_asked_for_is_harmless_except_in_a_rules_test():
    text = """\
position: {A: {hand: [{energy: 0, might: 1, as: Gift}]}}
steps: [A: play Gift to base, A: pay]
expect: {A: {base: [Gift]}}
"""
    assert [remark.text for remark in passes(text).remarks] == ["A was not asked to pay, so that changes nothing."]
    assert played(text, strict=True).failure.step == 2
    assert played(text.replace("A: pay", "A: decline")).failure.step == 2


def test_a_question_with_one_outcome_needs_no_step():
    # 6 damage kills one of two alike defenders, whichever is chosen.
    run = passes(JINX_ATTACKS.format("{card: 2x Playful Phantom}") + "expect: {B: {trash: [Playful Phantom]}}")
    assert run.question is None


def test_a_question_with_one_outcome_can_still_be_expected():
    assert passes(JINX_ATTACKS.format("2x Playful Phantom") + "expect: {decision: A, B: {trash: 0}}").question


def test_cards_that_a_scenario_tells_apart_are_not_one_outcome():
    assert passes(JINX_ATTACKS.format("Playful Phantom as first, Playful Phantom as second")).question


def test_an_unknown_field_lists_the_known_ones():
    with pytest.raises(Unreadable, match=r"unknown field of A: 'graveyard'; the fields are points, .*trash"):
        played("position: {A: {graveyard: [Gust]}}")


def test_a_champions_first_name_lists_the_cards_that_it_could_mean():
    with pytest.raises(Unreadable, match=r"'Jinx, Demolitionist'.*'Jinx, Rebel'"):
        played("position: {A: {base: [Jinx]}}")


def test_an_event_type_in_the_wrong_case_cannot_pass_as_never_happening():
    assert "unknown event type" in played("position: {}\nexpect: {never: [CardKilled]}").failure.problems[0]


_NAMES = st.sampled_from(["Jinx", "Demolitionist", "Calm", "5", "West", "base", "card", "battlefield", "runes", "A"])
_VALUES = st.recursive(
    _NAMES | st.none() | st.integers(-1, 70),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_NAMES, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(_NAMES, _VALUES, max_size=3), _VALUES)
def test_any_shorthand_is_played_or_refused_with_a_reason(side, steps):
    text = json.dumps({"game": "riftbound", "position": {"A": side}, "steps": steps or None}).replace('"', "")
    try:
        (scenario,) = read_scenarios(text)
    except Unreadable as unreadable:
        assert unreadable.problems
    else:
        (run,) = run_scenario(scenario)
        assert run.failure.problems if run.failure else run.match.asked


def test_a_step_without_such_words_is_no_response():
    assert without_response("play Response Team") == (("play", "response", "team"), False)
