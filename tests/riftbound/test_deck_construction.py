from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from domain.games.riftbound.decks import DECK_CLAUSES, SAMPLE_DECKS, deck_problems, random_deck, seating_problems
from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.figures import load_figures
from domain.match.core.catalogue import Mode
from domain.match.core.errors import Illegal
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

CARDS = CardSet("riftbound", "figures", load_figures(), SAMPLE_DECKS)
DUEL, MATCH, TEAMS = Mode("duel"), Mode("match", best_of=3), Mode("2v2", teams=(0, 1, 0, 1))
JINX = CARDS.deck("Jinx")


def changed(deck=JINX, **changes):
    """The deck with copies added or, by a negative count, taken out."""
    sections = {section: Counter(copies) for section, copies in deck.sections.items()}
    for section, copies in changes.items():
        sections.setdefault(section, Counter()).update(copies)
    return Deck(sections={section: dict(+copies) for section, copies in sections.items()})


def problems(deck, mode=DUEL, **options):
    found = deck_problems(deck, CARDS, RiftboundOptions(**options), mode)
    assert {problem.rule for problem in found} <= {clause.id for clause in DECK_CLAUSES}
    return [str(problem) for problem in found]


@pytest.mark.parametrize("deck", SAMPLE_DECKS, ids=lambda deck: deck.name)
def test_every_sample_can_play_a_duel(deck):
    assert problems(deck, sideboard=10) == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"legend": {"Loose Cannon": -1}}, "0 legends"),
        ({"legend": {"Dark Child": 1}}, "2 legends"),
        ({"main": {"Gust": -1}}, "39 cards"),
        ({"runes": {"Fury Rune": 1}}, "13 runes"),
        ({"runes": {"Fury Rune": -1, "Calm Rune": 1}}, "'Calm Rune' is Calm"),
        ({"runes": {"Fury Rune": -1, "Cleave": 1}}, "'Cleave' is a spell"),
        ({"battlefields": {"Zaun Warrens": -1, "Reaver's Row": -1}}, "1 battlefield;"),
        ({"battlefields": {"Zaun Warrens": -1, "Reaver's Row": 1}}, "must all differ"),
        ({"main": {"Gust": 1}}, "4 copies of 'Gust'"),
        ({"main": {"Jinx, Demolitionist": 3}}, "4 copies of 'Jinx, Demolitionist'"),
        ({"sideboard": {"Gust": 1}}, "4 copies of 'Gust' with the sideboard"),
        ({"sideboard": {"Cleave": 3, "Flash": 3, "Incinerate": 3}}, "at most 8 (TR-601)"),
        ({"sideboard": {"Void Gate": 1}}, "cannot be under Sideboard (TR-601)"),
        ({"main": {"Icathian Rain": 1}}, "is Fury and Mind, and the legend allows only Fury and Chaos"),
        ({"main": {"Tibbers": 1}}, "a champion other than Jinx"),
        ({"main": {"Recruit": 1}}, "is a token"),
        ({"champion": {"Jinx, Rebel": 1}}, "2 chosen champions"),
        ({"champion": {"Jinx, Demolitionist": -1, "Vi, Destructive": 1}}, "tagged Jinx"),
        ({"champion": {"Jinx, Demolitionist": -1}, "main": {"Cleave": 1}}, "no chosen champion"),
        ({"spares": {"Cleave": 1}}, "unknown section"),
    ],
)
def test_one_broken_rule_is_one_problem(changes, cause):
    [problem] = problems(changed(**changes))
    assert cause in problem


@pytest.mark.parametrize(
    "main", [{"Cleave": 3}, {"Jinx, Rebel": 3}, {"Super Mega Death Rocket!": 3}, {"Spiderling": 20}]
)
def test_a_deck_may_grow_past_forty_within_the_limits_of_each_card(main):
    assert problems(changed(main=main)) == []


def test_the_sideboard_limit_can_be_raised():
    assert problems(changed(sideboard={"Cleave": 3, "Flash": 3, "Incinerate": 3}), sideboard=10) == []


def test_a_signature_unit_cannot_be_the_chosen_champion():
    swap = {"Annie, Fiery": -1, "Tibbers": 1}
    [problem] = problems(changed(CARDS.deck("Annie"), champion=swap, main={"Annie, Fiery": 1, "Tibbers": -1}))
    assert "'Tibbers' cannot be the chosen champion" in problem


def test_sharing_a_legends_other_tag_does_not_make_a_champion():
    deck = Deck(sections={"legend": {"Heart of the Tempest": 1}, "champion": {"Teemo, Scout": 1}})
    assert "Yordle" in CARDS["Teemo, Scout"].tags
    assert any("tagged Kennen" in problem for problem in problems(deck))


def test_signature_cards_are_limited_to_three_between_them():
    deck = changed(CARDS.deck("Master Yi"), main={"Alpha Strike": 2}, battlefields={"Void Gate": 1, "Zaun Warrens": 1})
    assert problems(deck) == ["the main deck has 4 Signature cards; it holds at most 3 (CR-103)"]


def test_a_unique_card_is_limited_to_one():
    deck = Deck(sections={"main": {"Forgefire Cape": 2}})
    assert "2 copies of 'Forgefire Cape'; a deck holds at most 1 (CR-825)" in problems(deck)


def test_bans_apply_only_when_asked():
    banned = ["Fight or Flight", "Scrapheap", "Reaver's Row"]
    assert problems(JINX, bans=True) == [f"{name!r} is banned (TR-BANS)" for name in banned]


def test_a_proving_grounds_deck_plays_with_either_champion_but_not_a_best_of_three():
    swap = {"Annie, Fiery": -1, "Annie, Stubborn": 1}
    deck = changed(CARDS.deck("Annie"), champion=swap, main={name: -count for name, count in swap.items()})
    assert problems(deck) == problems(deck, TEAMS) == []
    [problem] = problems(deck, MATCH)
    assert "1 battlefield; it needs exactly 3 for a best of 3" in problem


def test_an_altered_proving_grounds_deck_needs_three_battlefields():
    deck = changed(CARDS.deck("Annie"), main={"Gust": -1, "Cleave": 1})
    assert problems(deck) == ["the deck has 1 battlefield; it needs exactly 3 (CR-103)"]


def test_teammates_are_told_only_what_they_share():
    seated = [CARDS.deck("Lux"), CARDS.deck("Viktor"), JINX]
    assert [problem.message for problem in seating_problems(CARDS.deck("Viktor Order"), seated, TEAMS)] == [
        "your teammate also has 'Herald of the Arcane', and teammates need different legends",
        "your teammate also has 'Trifarian War Camp', and teammates need different battlefields",
    ]


def test_opponents_may_bring_the_same_deck():
    assert seating_problems(JINX, [JINX], TEAMS) == seating_problems(JINX, [CARDS.deck("Lux"), JINX], TEAMS) == []
    assert seating_problems(JINX, [JINX, JINX], Mode("ffa3", teams=(0, 1, 2))) == []


def test_random_decks_are_legal_varied_and_repeatable():
    decks = [random_deck(Random(seed), CARDS) for seed in range(100)]
    assert [problem for deck in decks for problem in problems(deck, MATCH)] == []
    assert len({deck.names("legend")[0] for deck in decks}) > 30
    assert decks[7] == random_deck(Random(7), CARDS)


def only_playable(names):
    return CardSet("riftbound", "some", [replace(card, playable=card.name in names) for card in load_figures()])


def test_a_random_deck_holds_only_playable_cards():
    playable = {*JINX.counts(), "Blind Monk"}
    assert all(random_deck(Random(seed), only_playable(playable)).counts().keys() <= playable for seed in range(5))


def test_too_few_playable_cards_for_a_random_deck_is_said_plainly():
    with pytest.raises(Illegal, match="no legal deck"):
        random_deck(Random(0), only_playable({"Loose Cannon", "Gust"}))


NEEKO = {"Neeko, Blending In": 2}


def test_extra_legends_may_be_of_any_domain():
    legends = {"Blind Monk": 1, "The Exile": 1, "Swift Scout": 1}
    assert problems(changed(main=NEEKO, legends=legends)) == problems(changed(main=NEEKO)) == []


@pytest.mark.parametrize(
    ("main", "legends", "cause"),
    [
        ({}, {"Blind Monk": 1}, "its cards allow none"),
        (NEEKO, {"Blind Monk": 1, "The Exile": 1, "Swift Scout": 1, "The Boss": 1}, "its cards allow 3"),
        (NEEKO, {"Blind Monk": 2}, "must all differ"),
        (NEEKO, {"Loose Cannon": 1}, "must all differ"),
        (NEEKO, {"Cleave": 1}, "is a spell"),
    ],
)
def test_extra_legends_need_a_card_that_brings_them_and_must_differ(main, legends, cause):
    [problem] = problems(changed(main=main, legends=legends))
    assert cause in problem
