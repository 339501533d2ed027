import re
from typing import get_args

import pytest

from domain.games.riftbound.cards import CARDS
from domain.games.riftbound.cards.vocabulary import (
    AtLeast,
    Boost,
    Compare,
    Draw,
    Enter,
    Give,
    Kill,
    MightOf,
    Not,
    Ready,
    Stun,
    ThisTurn,
    a,
    assault,
    cost,
    empower,
    empowered,
    every,
    flow,
    have,
    i_am,
    level,
    modes,
    number_of,
    pick,
    repeat,
    times,
    when,
)
from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.selectors import Word
from domain.games.riftbound.language.wording.abilities import ability_in_words, cost_in_words, effects_in_words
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
        ("Acceleration Gate", "units and gear, and/or target runes"),
        ("Dragon Roost", "its player may pay"),
        ("Endless Riches", "each card in your hand and each card in your trash"),
        ("Mechanical Bandit", "Recycle the others"),
        ("Patched Porobot", "is a gear too"),
        ("Primordial Roar", "note the shown card's might. If a card was shown, deal"),
        ("Rebuttal", "make its choices anew"),
        ("Spiderling", "any number of this card"),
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


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        (level(3, Boost(1)), "while you have 3 or more XP, this unit has +1 might"),
        (empowered(have(assault(2))), "while this unit is empowered, it has Assault 2"),
        (empower(cost(energy=2)), "Empower - pay 2 energy (only if this unit is not empowered): empower it"),
        (
            repeat(cost(energy=2)),
            "Repeat - as an extra cost, you may pay 2 energy, which runs the spell's instructions",
        ),
        (flow(cost(energy=3)), "can be played from your trash for 3 energy, and is banished afterwards"),
        (Boost(times(2, number_of("your", "gear"))), "+2 might for each gear of yours"),
        (
            Enter(only_if=AtLeast(ThisTurn("played", every("spell"), by="you"), 2)),
            "you have played 2 or more spells this turn",
        ),
        (Boost(1, only_if=Not(i_am("buffed"))), "while this unit is not buffed"),
        (
            when("attacks", Stun(a("unit", where=Compare(MightOf("candidate"), "less", MightOf("me"))))),
            "stun target unit whose might is less than this unit's might",
        ),
    ],
)
def test_the_shapes_of_the_later_sets_read_plainly(ability, words):
    assert words in ability_in_words(ability, "unit")


def test_each_mode_counts_only_its_own_targets():
    choice = modes({"stun": [Stun(a("unit"))], "grow": [Give(a("unit"), 1), Draw(1), Kill(a("gear")), Ready("second")]})
    assert effects_in_words([choice]).endswith("kill target gear, then ready the targeted unit)")


def test_a_cost_reads_as_an_imperative():
    assert (
        cost_in_words(cost(Kill(pick("friendly", "unit")), energy=2), "spell")
        == "pay 2 energy and kill a friendly unit"
    )
