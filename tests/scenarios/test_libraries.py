"""The small games' ruling libraries leave no clause, reading, card or word of the vocabulary unproved."""

from dataclasses import replace
from functools import cache

import pytest
from msgspec import inspect, structs

from domain.games import game_named
from domain.match.core.catalogue import settings_of
from domain.match.decks.card_sets import Term
from domain.match.table.events import CardPlaced, Moved
from formats.shapes import info_of, members_of
from replays.scenarios.library import library
from replays.scenarios.running import run_scenario, run_take

# How many clauses restate the rulebook.
CLAUSES = {"bloodless": ("BL", 47), "flame-commander": ("FC", 57), "final-blast": ("FB", 53)}
OUT_OF_PLAY = ("hand", "deck", "creature_deck", "blood_deck", "balefire", "ash", "otherworld", "outside")

pytestmark = pytest.mark.parametrize("game", [game_named(game_id) for game_id in CLAUSES], ids=list(CLAUSES))


@cache
def runs(game):
    return [run for ruling in library(game) for run in run_scenario(ruling.scenario, strict=True)]


def played(game):
    """Each card that was in play, or was used, in some ruling."""
    return {
        run.match.cards[event.card.name]
        for run in runs(game)
        for event in run.match.log
        if isinstance(event, CardPlaced | Moved) and event.card.zone not in OUT_OF_PLAY
    }


def test_every_clause_and_worked_example_is_proved(game):
    prefix, count = CLAUSES[game.id]
    proved = {clause for ruling in library(game) for clause in ruling.scenario.proves if not clause.startswith("JC-")}
    assert {f"{prefix}-{n:02}" for n in range(1, count + 1)} <= proved == {clause.id for clause in game.clauses}
    assert {f"{prefix}-E{n}" for n in range(1, 13)} <= {ruling.scenario.title.split(":")[0] for ruling in library(game)}


def fails_under(run, name, value):
    terms = structs.replace(run.take.terms, options=run.take.terms.options | {name: value})
    return run_take(run.scenario, replace(run.take, terms=terms), strict=True).failure is not None


def test_each_value_of_an_option_has_a_ruling_that_every_other_value_fails(game):
    unproved = []
    for setting in settings_of(game.options_type):
        stating = [run for run in runs(game) if setting.name in run.take.stated]
        values = setting.values or {setting.default, *(run.take.stated[setting.name] for run in stating)}
        assert len(values) > 1, setting.name
        for value in values:
            under = [run for run in stating + runs(game) if run.take.terms.options[setting.name] == value]
            unproved += [
                (setting.name, value, other)
                for other in values
                if other != value and not any(fails_under(run, setting.name, other) for run in under)
            ]
    assert unproved == []


def test_every_built_in_card_is_played_in_some_ruling(game):
    assert set(game.cards.by_name.values()) - played(game) == set()


def words_in(value):
    if isinstance(value, Term):
        meaning = value.meaning() if hasattr(value, "meaning") else value
        return {type(value), type(meaning)} | words_in(structs.astuple(value) + structs.astuple(meaning))
    return set().union(*map(words_in, value)) if isinstance(value, tuple) else {value}


def vocabulary(info):
    """Each word, with the moments at which it can act and whom it can act on."""
    for member in members_of(info):
        if isinstance(member, inspect.CollectionType):
            yield from vocabulary(member.item_type)
        elif isinstance(member, inspect.StructType):
            yield from [member.cls] * issubclass(member.cls, Term)
            for field in member.fields:
                yield from vocabulary(field.type)
                if field.name in ("moment", "to", "until"):
                    yield from members_of(field.type)[0].values


def test_every_word_of_the_vocabulary_is_on_a_card_that_is_played(game):
    used = words_in(tuple(structs.astuple(card) for card in played(game)))
    assert set(vocabulary(info_of(game.card_type))) - used == set()
