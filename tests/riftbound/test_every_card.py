from zlib import crc32

import pytest

from tests.riftbound.mutants import ACTIVE, CARDS, complaints, harmless, scenarios_of

# One mutant in so many is tried here, always the same ones.
SAMPLE = 8


def test_every_card_of_origins_and_proving_grounds_is_playable():
    origins = [card for card in CARDS if any(printing.startswith(("OGN-", "OGS-")) for printing in card.printings)]
    assert len(origins) == 320
    assert [card.name for card in origins if not card.playable] == []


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
