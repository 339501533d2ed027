from zlib import crc32

import pytest

from domain.games.riftbound.language.figures import load_figures
from tests.riftbound.mutants import ACTIVE, CARDS, complaints, harmless, scenarios_of

# One mutant in so many is tried here, always the same ones.
SAMPLE = 16


def test_every_card_is_playable():
    assert [card.name for card in CARDS if not card.playable] == []


def test_the_sets_are_whole():
    def printed_in(*codes):
        return [card for card in CARDS if card.printings and card.printings[0].startswith(codes)]

    assert len(printed_in("OGN-", "OGS-")) == 320
    assert len(printed_in("SFD-")) == 222
    assert len(load_figures()) == 1103


def test_every_playable_card_that_does_something_has_a_scenario_of_its_own():
    assert [card.name for card in ACTIVE if not scenarios_of(card)] == []


def test_only_cards_that_do_something_have_harmless_faults():
    assert set(harmless()) <= {card.name for card in ACTIVE}


@pytest.mark.parametrize("kind", ["unit", "spell", "gear", "legend", "battlefield"])
def test_a_cards_scenarios_fail_when_a_part_of_it_is_wrong(kind):
    found = {}
    for card in [card for card in ACTIVE if card.kind == kind]:
        if wrong := complaints(card, lambda fault, name=card.name: crc32(f"{name} {fault}".encode()) % SAMPLE == 0):
            found[card.name] = wrong
    assert found == {}
