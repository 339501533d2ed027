import pytest

from domain.games.riftbound.editions.options import CORE_RULES
from domain.games.riftbound.game import GAME
from domain.games.riftbound.rules.faq_clauses import FAQ_CLAUSES
from replays.scenarios.library import library, search
from tests.riftbound.rulings_page import PAGE, SETTINGS, faq_rulings, holds_under, page


def scenarios(*folders):
    return [ruling.scenario for ruling in library(GAME) if ruling.file.startswith(folders)]


def test_every_clause_is_proved_by_a_ruling_of_the_faq_or_the_core_rules():
    proved = {clause for scenario in scenarios("faq/", "core/") for clause in scenario.proves}
    assert {clause.id for clause in GAME.clauses} - proved == set()


def test_each_ruling_of_the_faq_has_scenarios_that_give_an_answer():
    for clause in FAQ_CLAUSES:
        assert faq_rulings(clause.id), clause.id
        assert all(ruling.scenario.answer for ruling in faq_rulings(clause.id)), clause.id


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.name)
def test_every_value_of_an_option_decides_some_ruling(setting):
    """A take that is played under the value must fail under the default."""
    takes = [(scenario, take) for scenario in scenarios("faq/", "core/") for take in scenario.takes]
    values = {take.terms.options[setting.name] for _, take in takes}
    assert values == set(setting.values) if setting.values else len(values) > 1
    for value in values - {setting.default}:
        played = [(scenario, take) for scenario, take in takes if take.terms.options[setting.name] == value]
        assert not all(holds_under(*entry, {setting.name: setting.default}) for entry in played), value


def test_all_five_modes_are_played():
    modes = {take.terms.mode for scenario in scenarios("core/") for take in scenario.takes}
    assert modes == {mode.id for mode in GAME.modes}


def test_a_ruling_that_the_core_rules_change_has_a_variant_that_says_how():
    unexplained = [
        scenario.title
        for scenario in scenarios("faq/")
        if not any(take.title and take.stated.get("preset") == "core-1.5" for take in scenario.takes)
        and not all(holds_under(scenario, take, CORE_RULES) for take in scenario.takes if not take.stated)
    ]
    assert unexplained == []


def test_a_search_for_hidden_blade_and_flash_finds_their_ruling_first():
    first = search(GAME, "hidden blade flash")[0]
    assert first == search(GAME, "R42")[0]
    assert first.scenario.proves == ("R42",)


def test_the_page_of_rulings_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "run: python -m tests.riftbound.rulings_page"
