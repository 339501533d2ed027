import re
from typing import get_args

import pytest

from domain.games.riftbound.cards import CARDS
from domain.games.riftbound.language.abilities import Moment
from domain.games.riftbound.language.effects import Draw
from domain.games.riftbound.language.selectors import Word
from domain.games.riftbound.language.shorthand import a, every, when
from domain.games.riftbound.language.wording.abilities import ability_in_words
from domain.games.riftbound.language.wording.selectors import phrase
from tests.riftbound.mutants import mutants

PLAYABLE = [card for card in CARDS.by_name.values() if card.playable]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Gust", "target unit at a battlefield with at most 3 might"),
        ("Singularity", "6 damage to each of up to 2 target units"),
        ("Cull the Weak", "Each player picks a unit of theirs, then kills it"),
        ("Mindsplitter", "That player shows their hand, then discards a card from among them, at your choice"),
        ("Party Favors", "Each other player chooses between cards (you both draw a card) and runes"),
        ("Vilemaw's Lair", "No unit here can move to base"),
        ("Back-Alley Bar", "When a unit moves from here"),
        ("Radiant Dawn", "you stun one or more enemy units"),
        ("Raging Firebrand", "the next spell of yours this turn"),
        ("Baited Hook", "than the killed unit's might plus 1"),
    ],
)
def test_a_description_says_who_chooses_what_and_how_often(name, words):
    assert words in CARDS.by_name[name].describe()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Eclipse Herald", "When you stun an enemy unit, ready this unit, then give it +1 might"),
        ("Zhonya's Hourglass", "kill this gear, heal that unit, exhaust it"),
        ("Stormbringer", "to each enemy unit there. Move the targeted unit there"),
        ("Convergent Mutation", "the might of the first target to the second target's might"),
    ],
)
def test_it_is_only_ever_what_was_named_last(name, words):
    assert words in CARDS.by_name[name].describe()


def test_no_description_shows_the_data_behind_it():
    leak = re.compile(r"[_{}\[\]=]|None|  | [,.;]|[,.][,.]|\(\)|\b99\b")
    assert [card.name for card in PLAYABLE if leak.search(card.describe())] == []


def test_cards_read_alike_only_if_they_do_the_same():
    behaviours = {}
    for card in PLAYABLE:
        behaviours.setdefault(card.describe(), set()).add((card.keywords, card.effects, card.abilities))
    assert [words for words, found in behaviours.items() if len(found) > 1] == []


def test_a_description_changes_when_any_part_of_its_card_does():
    silent = [
        f"{card.name}: {fault}"
        for card in PLAYABLE
        for fault, mutant in mutants(card)
        if mutant.describe() == card.describe()
    ]
    # A buff can be spent only from a unit that has one, which goes without saying.
    assert [fault for fault in silent if not fault.endswith("SpendBuff what words without buffed")] == []


def test_every_word_changes_how_a_target_reads():
    assert [word for word in get_args(Word) if word != "unit" and phrase(a("unit", word)) == "unit"] == []


@pytest.mark.parametrize("by", ["you", "opponent", "anyone"])
@pytest.mark.parametrize("of", ["me", every("unit"), every("their", "unit")], ids=["me", "any", "theirs"])
def test_every_moment_reads_differently_whoever_it_is_about(by, of):
    readings = [ability_in_words(when(moment, Draw(), of=of, by=by)) for moment in get_args(Moment)]
    assert len(set(readings)) == len(readings)
    assert [words for words in readings if re.search(r"[_{}]", words)] == []
