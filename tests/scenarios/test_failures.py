"""A scenario that fails says what was expected, what happened and at which step."""

import pytest

from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario, variant_name

POSITION = """\
game: bloodless
position:
  A: {blood: 2, hand: [Cat, Silkworm], creature_deck: [Crow, Bee], creature_deck_size: 2}
  B: {battlefield: [Giraffe as tall]}
"""
PLAYED = POSITION + "steps: [A: play Cat in lane 1, A: end turn]\n"


def failure(text):
    return run_scenario(read_scenarios(text)[0])[0].failure


def test_an_illegal_step_gives_its_number_line_rule_and_what_was_legal():
    text = POSITION + "options: {lanes: 1}\nsteps:\n  - A: draw a flask\n  - A: play Silkworm\n  - A: end turn\n"
    assert str(failure(text)).splitlines() == [
        "step 2 (line 8): A: play Silkworm",
        "  Play Silkworm: it costs 4 Blood, and you have 2 (BL-17)",
        "  legal instead: Draw a creature; Play Cat in lane 1; Play Blood Flask in lane 1; End the turn",
    ]


def test_every_difference_is_listed_with_what_was_expected_and_found():
    assert str(failure(PLAYED + "expect: {pool: 19, A: {blood: 2, hand: [Silkworm]}}")).splitlines() == [
        "at the end (line 6)",
        "  pool: expected 19, found 20",
        "  A's blood: expected 2, found 0",
    ]


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        ("A: plya Cat in lane 1", "did you mean 'Play Cat in lane 1'?"),
        ("A: play Cat", "it could mean 'Play Cat in lane 1', 'Play Cat in lane 2'"),
        ("A: play Cat in lane 1 backwards", "the rest of the step: 'backwards'"),
        ("B: end turn", "A must decide first"),
        ("{A: end turn, refused: BL-17}", "expected a refusal under BL-17, but it was allowed"),
        ("{A: play Silkworm, refused: BL-16}", "expected a refusal under BL-16, found: Play Silkworm: it costs 4"),
        ("{A: juggle, refused: BL-16}", "'juggle' is not among the options"),
        ("now: {turn: 4}", "turn: expected 4, found 3"),
    ],
)
def test_a_step_that_fails_stops_the_scenario(step, problem):
    found = failure(POSITION + f"steps:\n  - resolve\n  - {step}\n  - A: end turn\n")
    assert (found.step, found.line) == (2, 7)
    assert problem in found.problems[0]


@pytest.mark.parametrize(
    ("true", "false", "problem"),
    [
        ("A: {hand: 1}", "A: {hand: 2}", "cards in A's hand: expected 2, found 1"),
        ("A: {hand: [Silkworm]}", "A: {hand: []}", "A's hand: expected [], found [Silkworm]"),
        ("A: {creature_deck: [Crow, Bee]}", "A: {creature_deck: [Bee, Crow]}", "from the top: expected [Bee, Crow]"),
        ("B: {lane 1: [tall]}", "B: {lane 2: [tall]}", "B's lane 2: expected [tall], found []"),
        ("A: {is_not: out}", "A: {is: out}", "A: expected that it is 'out'"),
        ("A: {blood: 0}", "A: {blod: 0}", "did you mean 'blood'?"),
        ("cards: {tall: {health: 4}}", "cards: {tall: {health: 5}}", "tall's health: expected 5, found 4"),
        ("cards: {Cat: {zone: battlefield}}", "cards: {Cat: {zone: field}}", "expected field, found battlefield"),
        ("cards: {Cat: {seat: A}}", "cards: {Cat: {seat: B}}", "Cat's seat: expected B, found A"),
        ("cards: {Cat: {place: lane 1}}", "cards: {Cat: {place: lane 2}}", "expected lane 2, found lane 1"),
        ("cards: {Cat: {face_down: false}}", "cards: {Cat: {face_down: true}}", "expected True, found False"),
        ("cards: {Cat: {attached_to: none}}", "cards: {Cat: {attached_to: tall}}", "expected tall, found none"),
        ("cards: {Cat: {is_not: doomed}}", "cards: {Cat: {is: doomed}}", "expected that it is 'doomed'"),
        ("cards: {Cat: {unstable: 0}}", "cards: {Cat: {helth: 0}}", "did you mean 'health'?"),
        ("cards: {Cat: {}}", "cards: {Dog: {}}", "Dog: expected one such card, found 0"),
        ("turn: 4", "trun: 4", "unknown expectation 'trun'; did you mean 'turn'?"),
        ("active: B", "active: A", "active: expected A, found B"),
        ("phase: main", "phase: combat", "phase: expected combat, found main"),
        ("game_number: 1", "game_number: 2", "game_number: expected 2, found 1"),
        ("decision: B", "decision: A", "decision: expected A, found B"),
        ("winner: none", "winner: A", "winner: expected A, found none"),
        ("ranks: none", "ranks: [1, 2]", "ranks: expected [1, 2], found none"),
        ("games: []", "games: [A]", "games: expected [A], found []"),
        ("ended_by: none", "ended_by: pool", "ended_by: expected pool, found none"),
        ("chain: 0", "chain: 1", "links in the chain: expected 1, found 0"),
        ("chain: []", "chain: [Cat]", "the chain, oldest first: expected [Cat], found []"),
        ("legal: [draw a flask, draw a creature, end the turn]", "legal: [end the turn]", "legal options: expected"),
        ("events: [card_played, struck]", "events: [struck, card_played]", "which came too early"),
        ("events: [takes 1 damage]", "events: [takes 2 damage]", "and there was none"),
        ("events: [{type: struck, times: 1}]", "events: [{type: struck, times: 2}]", "expected 2, found 1"),
        ("events: [{rule: BL-18, amount: 2}]", "events: [{rule: BL-18, amount: 1}]", "and there was none"),
        ("never: [card_killed]", "never: [struck]", "found: A's Cat strikes Giraffe in lane 1 for 1."),
        ("never: [card_killed]", "never: [card_kiled]", "did you mean 'card_killed'?"),
        ("never: [{type: struck, lane: 2}]", "never: [{type: struck, lame: 1}]", "did you mean 'lane'?"),
        ("never: [{rule: BL-47}]", "never: [{rule: BL-470}]", "unknown clause 'BL-470'"),
        ("never: []", "never: [[struck]]", "an event is"),
        ("hidden: {B: [Silkworm]}", "hidden: {a: [Silkworm]}", "hidden from a, who can know of it"),
        ("hidden: {public: [Crow]}", "hidden: {public: [Cat]}", "hidden from public, who can know of it"),
        ("hidden: {}", "hidden: {Z: [Crow]}", "unknown viewer 'Z'"),
        ("hidden: {}", "hidden: [Cat]", "hidden: write"),
        ("pool: 20", "deck_refused: BL-12", "expected a deck to be refused under BL-12, but all were legal"),
    ],
)
def test_each_kind_of_expectation_can_hold_and_can_fail(true, false, problem):
    assert failure(PLAYED + f"expect: {{{true}}}") is None
    assert problem in failure(PLAYED + f"expect: {{{false}}}").problems[0]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("position: {A: {battlefield: [5x Cat]}}", "A has no free lane"),
        ("decks: {A: [17 Cat, 18 Flask]}", "it needs 18 to 24 (BL-12)"),
        ("position: {active: C}", "C cannot be active"),
        ("rolls: [3]", "which a d2 cannot show"),
    ],
)
def test_a_set_up_that_cannot_be_is_step_0(text, problem):
    found = failure(f"game: bloodless\n{text}")
    assert (found.step, problem in found.problems[0]) == (0, True)


def test_a_variant_fails_alone_and_under_its_own_name():
    (scenario,) = read_scenarios(PLAYED + "expect: {cards: {Cat: {health: 2}}}\nvariants: [options: {attackers: both}]")
    assert [(variant_name(run), run.failure is None) for run in run_scenario(scenario)] == [
        ("", True),
        ("variant 1 (attackers=both)", False),
    ]
