"""The catalogue of Core Rules 1.5 by number."""

import ast
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.riftbound.game import GAME
from domain.games.riftbound.rules.numbers import RULES
from domain.match.core.citations import covers
from tests.harness import ROOT
from tests.properties import seeded

CITATION = re.compile(r"((?:CR|TR|JC)-\w+|R\d\d) (\d{3}[.\w]*)")


def citations_in(source):
    """Each string that is wholly an id and a number."""
    strings = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return [found.groups() for text in strings if isinstance(text, str) and (found := CITATION.fullmatch(text))]


def faults_in(source):
    for rule, number in citations_in(source):
        if rule not in GAME.catalogue:
            yield f"{rule} is no clause"
        if number not in RULES:
            yield f"{number} is no rule of edition 1.5"
        elif not RULES[number]:
            yield f"{number} needs a sentence of its own, in rules/numbers"


def test_every_number_that_the_engine_cites_exists_and_has_a_sentence_of_its_own():
    files = sorted((ROOT / "domain/games/riftbound").rglob("*.py"))
    assert [f"{file.name}: {fault}" for file in files for fault in faults_in(file.read_text("utf-8"))] == []


def test_that_check_finds_each_kind_of_fault():
    source = 'emit(a, "CR-359 359.3.e.5", "CR-999 359.3"); Bar("R21 359.9", "why"); rule = "CR-002 053.1"'
    assert sorted(fault.split()[0] for fault in faults_in(source)) == ["053.1", "359.9", "CR-999"]


def test_every_numbered_rule_can_be_cited_and_is_shown_with_a_sentence():
    assert len(GAME.rulebook.numbered) == 2_494
    for number in RULES:
        assert GAME.rulebook.find(number) == number and GAME.rulebook.clause(number).text.endswith(".")


def test_a_rule_with_no_sentence_shows_its_nearest_parents_and_says_so():
    rule = GAME.rulebook.clause("807.1.d.1")
    assert rule.text == RULES["807.1.d"] and "807.1.d," in rule.note


@pytest.mark.parametrize(
    ("typed", "proper"),
    [
        ("359.3.E.5.", "359.3.e.5"),
        ("CR 359.3", "359.3"),
        ("rule 002", "002"),
        ("cr 359", "CR-359"),
        ("cr-359 359.3.e.5", "CR-359 359.3.e.5"),
        ("r21, 340.2.a", "R21 340.2.a"),
        ("359.3.e.50", None),
        ("CR-360", None),
        ("R99 340.2.a", None),
    ],
)
def test_a_citation_is_read_as_people_write_it(typed, proper):
    assert GAME.rulebook.find(typed) == proper


@seeded(300)
@given(st.text() | st.from_regex(r"(CR-359 |cr ?)?35[0-9](\.[0-9a-e]{1,2}){0,4}\.?", fullmatch=True))
def test_any_text_is_a_citation_or_gets_a_short_message(text):
    if found := GAME.rulebook.find(text):
        assert all(GAME.rulebook.clause(name) for name in found.split())
    else:
        assert GAME.rulebook.unknown(text).startswith("unknown") and len(GAME.rulebook.unknown(text)) < 800


def test_a_number_covers_its_sub_rules_and_not_those_that_merely_start_alike():
    cited = "CR-359 359.3.e.14.a"
    assert all(covers(wanted, cited) for wanted in ("CR-359", "359", "359.3.e", "359.3.e.14.a", "CR-359 359.3"))
    assert not any(covers(wanted, cited) for wanted in ("359.3.e.1", "359.2", "CR-355 359.3", "359.3.e.14.a.1"))


def test_play_does_not_load_the_numbers():
    program = "from tests.desk.records import Kept; import sys; Kept('riftbound').play(30); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout
    assert "riftbound.game" in loaded and "rules.numbers" not in loaded
