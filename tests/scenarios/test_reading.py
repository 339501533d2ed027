import pytest

from domain.match.core.errors import Unreadable
from formats.text import decode
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario

TEXT = """\
game: bloodless
title: A Follower's first strike
position:
  A:
    blood: 2
    hand: [Follower Of Nä, 2x Cat]
    battlefield: [Cult Initiate]
steps:
  - A: play Follower Of Nä in lane 1
  - A: end turn
expect:
  pool: 19
  A: {hand: [2x Cat], field: [Cult Initiate]}
"""


def problems(text):
    with pytest.raises(Unreadable) as refusal:
        read_scenarios(text)
    return [str(problem) for problem in refusal.value.problems]


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.upper(),
        TEXT.replace("play ", "plays ").replace("end turn", "ends the turn"),
        TEXT.lower(),
        TEXT.replace("ä", "a"),
        TEXT.replace("'", "\u2019"),
        TEXT.replace("  ", "\t"),
        TEXT.replace(" ", "\u00a0"),
        TEXT.replace("\n", "  # so\n\n"),
        TEXT.replace("19", '"19"').replace("field: [Cult Initiate]}", "field: '1'}"),
        f"```yaml\n{TEXT}card_set:\n```",
        "---\n" + TEXT + "---\n",
        TEXT.replace("A: play Follower Of Nä in lane 1", "A: \u201cPlay the Follower Of Nä onto lane 1.\u201d"),
        *(TEXT.replace("2x Cat", two) for two in ("2 Cat", "2 x Cat", "Cat x2", "2xCat", "Cat, Cat", "2\tCat")),
    ],
)
@pytest.mark.parametrize("saved", [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")])
def test_a_scenario_plays_the_same_however_it_was_typed_and_saved(text, saved):
    (scenario,) = read_scenarios(decode(text.replace("\n", saved[1]).encode(saved[0])))
    (run,) = run_scenario(scenario)
    assert run.failure is None, str(run.failure)
    assert (run.match.table.pool, len(run.match.table.zones["hand"][0])) == (19, 2)


def test_every_mistake_is_reported_at_once_with_its_line_and_the_nearest_name():
    assert problems("""\
game: bloodless
proves: [BL-270]
position:
  A: {blod: 2}
  B:
    hand:
      - Centipeed
      - 0x Cat
steps:
  - end turn
expect:
  B: {hand: [Crwo]}
---
game: bloodles
""") == [
        "line 2: unknown clause 'BL-270'; did you mean 'BL-27'?",
        "line 4: unknown field of A: 'blod'; did you mean 'blood'? The fields are blood, stats, hand, battlefield, "
        "field, outside, creature_deck, creature_deck_size, blood_deck and blood_deck_size",
        "line 7: unknown card 'Centipeed'; did you mean 'Centipede'?",
        "line 8: a count runs from 1 to 60",
        "line 10: a step is 'A: what A does', 'resolve', 'expect:', 'now:' or 'repeat:' with 'steps:'",
        "line 12: unknown card 'Crwo'; did you mean 'Crow'?",
        "line 14: unknown game 'bloodles'; did you mean 'bloodless'?",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("options: {attackers: all}", "line 2: option 'attackers' must be active or both"),
        ("steps: [C: end turn]", "line 2: this match has no seat C"),
        ("decks: {D: Plain}", "line 2: this match has no seat D"),
        ("decks:\n  A:\n    - 18 Flask\n\n    - 18 Catt", "line 6: unknown card 'Catt'"),
        ("card_set: league", "line 2: the card set 'league' is not at hand"),
        ("cards: [{name: Kit, evolves_into: Catt}]", "line 2: Kit mentions an unknown card 'Catt'"),
        ("cards: [{name: '?'}]", "line 2: '?': a name needs a letter or a digit"),
        ("cards: [{name: Kit, cost: 1}, {name: Kit}]", "two different cards have this name"),
        ("steps: [{repeat: 999, steps: [{repeat: 999, steps: [resolve]}]}]", "at most 2,000 steps"),
    ],
)
def test_a_mistake_names_its_cause(text, problem):
    assert problem in problems(f"game: bloodless\n{text}")[0]


def test_a_huge_scenario_is_refused_without_being_read_to_its_end():
    start = "game: bloodless\nposition: {A: {hand: ["
    assert problems(start + "60x Cat, " * 5000 + "]}}") == ["line 2: a scenario places at most 10,000 cards"]
    assert problems(start + "Catt, " * 5000 + "]}}")[-1] == "reading stopped after 300 problems"


def test_options_may_be_typed_in_any_case():
    (scenario,) = read_scenarios("{game: bloodless, mode: Duel, options: {Lethal Check: After Combat}}")
    assert scenario.takes[0].terms.options["lethal_check"] == "after_combat"


def test_each_scenario_of_a_file_keeps_its_own_text():
    first, second = read_scenarios(f"{TEXT}---\ngame: bloodless\n")
    assert (first.source, second.source, second.line) == (TEXT, "game: bloodless\n", 15)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("position: {}\ndraws: {A: [Crow]}", "draws go with 'decks'"),
        ("decks: {A: Plain}\ndraws: {A: [Cat, 2x Silkworm]}", "A's deck has too few of Silkworm"),
        ("position: {}\nexpect: {hidden: {B: Catt}}", "did you mean 'Cat'"),
        ("position: {}\nsteps: [{repeat: 0, steps: [A: end turn]}]", "at least 1"),
        ("decks: {A: [1 Cat]}\nexpect: {deck_refused: BL-12, pool: 20}", "expect nothing else"),
    ],
)
def test_what_could_have_no_effect_is_not_passed_over(text, problem):
    (found,) = problems(f"game: bloodless\n{text}")
    assert found.startswith("line 3: ")
    assert problem in found


def test_a_card_is_hidden_or_not_under_its_alias_too():
    def failure(zone):
        text = f"game: bloodless\nposition: {{A: {{{zone}: [Crow as bird]}}}}\nexpect: {{hidden: {{B: [bird]}}}}"
        return run_scenario(read_scenarios(text)[0])[0].failure

    assert failure("hand") is None
    assert "expected it to be hidden" in failure("battlefield").problems[0]
