import pytest

from domain.games import game_named
from domain.match.core.errors import Conflict
from domain.match.engine.flow import resume
from domain.match.state.match import Match
from domain.match.table.hidden_information import JUDGE
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario
from replays.scenarios.writing import write_scenario
from tests.games.playing import CASES, played, sampled


def match_of(text):
    (run,) = run_scenario(read_scenarios(text)[0])
    assert run.failure is None, str(run.failure)
    return run.match


def labels(match):
    return sorted(option.label(JUDGE) for option in resume(match)[1].options)


@pytest.mark.parametrize("case", [case for case in CASES if case.number < 2], ids=str)
def test_a_quiet_position_reads_and_runs_again(case):
    written = 0
    for match, _ in sampled(case, 40):
        if resume(match)[1].quiet and written < 6:
            (scenario,) = read_scenarios(write_scenario(match, "Turn: #3"))
            (run,) = run_scenario(scenario)
            assert (scenario.title, run.failure, run.match.options) == ("Turn: #3", None, match.options)
            assert labels(run.match) == labels(match)
            written += 1
    assert written


def test_cards_that_the_built_in_set_lacks_or_has_otherwise_are_defined_in_place():
    match = match_of("""
        game: bloodless
        cards:
          - {name: Cat, health: 9}
          - {name: "No", sigils: [flying, {aura: {amount: 1, stat: luck, to: itself}}]}
        position: {A: {hand: [Cat, 2x No, Dog], battlefield: [2/0/2, {health: 3}]}}
    """)
    again = match_of(write_scenario(match, "Again"))
    assert again.cards.by_name == match.cards.by_name
    assert again.game.sketch(again.table) == match.game.sketch(match.table)


def test_a_named_set_is_named_and_not_defined():
    text = write_scenario(match_of("{game: bloodless, position: {A: {hand: [3/0/3]}}}"), "Named", "league")
    assert "card_set: league" in text
    assert "cards:" not in text


def test_a_match_that_is_not_at_a_quiet_decision_says_why():
    game = game_named("bloodless")
    calling = match_of("""
        game: bloodless
        position: {A: {blood: 4, hand: [Blood Druid]}}
        steps: [A: play Blood Druid in lane 1]
    """)
    for match, reason in (
        (Match(game, game.cards), "has not started"),
        (played(CASES[0]).match, "is over"),
        (calling, "still resolving"),
    ):
        with pytest.raises(Conflict, match=reason):
            write_scenario(match, "No")
