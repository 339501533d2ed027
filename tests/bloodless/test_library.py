"""The ruling library leaves no clause, reading, card or word of the vocabulary unproved."""

from functools import cache
from typing import get_args

from msgspec import structs

from domain.games.bloodless.effects import Cards, Condition, Effect
from domain.games.bloodless.game import GAME
from domain.games.bloodless.sigils import Moment, Sigil
from domain.match.card_sets import Term
from domain.match.catalogue import settings_of
from domain.match.table_events import CardPlaced, Moved
from replays.scenarios.library import library
from replays.scenarios.running import run_scenario


@cache
def runs():
    return [run for ruling in library(GAME) for run in run_scenario(ruling.scenario)]


def fielded():
    """Each card that stood on the Battlefield in some ruling."""
    return {
        run.match.cards[event.card.name]
        for run in runs()
        for event in run.match.log
        if isinstance(event, CardPlaced | Moved) and event.card.zone == "battlefield"
    }


def words_in(value):
    if isinstance(value, Term):
        return {type(value)} | words_in(structs.astuple(value))
    return set().union(*map(words_in, value)) if isinstance(value, tuple) else {value}


def test_every_clause_is_proved():
    proved = {clause for ruling in library(GAME) for clause in ruling.scenario.proves}
    assert proved == {f"BL-{n:02}" for n in range(1, 48)} | {f"BL-Q{n}" for n in range(1, 29)}


def test_the_twelve_worked_examples_are_there():
    assert {f"BL-E{n}" for n in range(1, 13)} <= {ruling.scenario.title.split(":")[0] for ruling in library(GAME)}


def test_every_value_of_every_option_is_stated_by_some_ruling():
    stated = {entry for run in runs() for entry in run.take.stated.items()}
    for setting in settings_of(GAME.options_type):
        values = {value for name, value in stated if name == setting.name}
        assert values == set(setting.values) if setting.values else values - {setting.default}, setting.name


def test_every_card_is_played_in_some_ruling():
    assert set(GAME.cards.by_name.values()) - fielded() == set()


def test_every_word_of_the_vocabulary_is_on_a_card_in_play():
    used = words_in(tuple((*card.sigils, *card.in_force.values()) for card in fielded()))
    assert {word for kind in (Sigil, Effect, Condition, Moment, Cards) for word in get_args(kind)} - used == set()
