"""The ruling library is the rules' test suite."""

import pytest

from domain.games import GAME_IDS, game_named
from domain.match.table.hidden_information import JUDGE, redact
from domain.match.views.narration import narrate
from replays.scenarios.library import library, library_files
from replays.scenarios.reading import read_scenarios
from replays.scenarios.running import run_scenario, variant_name

FILES = [(game_id, file) for game_id in GAME_IDS for file in library_files(game_named(game_id))]


@pytest.mark.parametrize(("game_id", "file"), FILES)
def test_each_ruling_holds(game_id, file):
    failures = []
    for scenario in read_scenarios(library_files(game_named(game_id))[file]):
        for run in run_scenario(scenario, strict=True):
            log = [narrate(event, redact(event, JUDGE)) for event in run.match.log if event.rule != "JC-07"]
            if run.failure:
                failures.append("\n".join([f"{scenario.title} {variant_name(run)}", str(run.failure), *log[-25:], ""]))
            assert {event.rule for event in run.match.log} <= set(scenario.game.catalogue)
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_rulings_have_their_own_titles_and_check_something(game_id):
    rulings = library(game_named(game_id))
    ids = [ruling.id for ruling in rulings]
    assert [name for name in ids if ids.count(name) > 1] == []
    for ruling in rulings:
        for take in ruling.scenario.takes:
            checks = [getattr(step, "expected", None) or getattr(step, "refused", None) for step in take.steps]
            assert take.expect.expected or any(checks), ruling.id


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_card_has_a_fault(game_id):
    cards = game_named(game_id).cards.by_name
    assert {name: card.faults() for name, card in cards.items() if card.playable and card.faults()} == {}
    assert [name for card in cards.values() for name in card.mentions() if name not in cards] == []


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_headings_that_a_search_goes_by_agree_with_each_scenario(game_id):
    for ruling in library(game_named(game_id)):
        scenario = ruling.scenario
        assert (ruling.title, ruling.proves, ruling.line) == (scenario.title, scenario.proves, scenario.line)
        assert set(scenario.named_cards) <= set(ruling.mentions), ruling.title
