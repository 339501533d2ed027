from functools import cache

import pytest

from domain.games.riftbound.game import GAME
from replays.scenarios.library import library
from tests.riftbound.mutants import is_caught, mutants

CARDS = GAME.cards.by_name.values()
ACTIVE = [card for card in CARDS if card.playable and (card.keywords or card.effects or card.abilities)]

# Faults that change nothing among the playable cards. The data follows the printed card all the same.
HARMLESS = {
    # No card waits for a gear to be killed, buffs an enemy, or stuns two enemies at once.
    "Acceptable Losses": ["Kill by left out"],
    "Mistfall": ["When of words without friendly"],
    "Radiant Dawn": ["When once left out"],
    # CR-128: a hidden card of a stated kind may be declined anyway.
    "Baited Hook": ["Activated do Banish what least left out"],
    "Reinforce": ["Banish what least left out"],
    # A unit neither watches itself enter nor sees its own death as another's.
    "Magma Wurm": ["Rule of words without other"],
    "Viktor, Leader": ["When of words without other"],
    # The rules, or the rest of the card, leave nobody else whom it could mean.
    "Guerilla Warfare": ["Lasting ability of words without your"],
    "Might of Demacia": ["When by left out", "When only_if amount what words without your"],
    "Nine-Tailed Fox": ["When of words without enemy"],
    "Peak Guardian": [f"When do If then Buff what words without {word}" for word in ("other", "friendly")],
    "Showstopper": ["Move to route left out"],
    "Symbol of the Solari": ["Rule of words without attacking"],
    "The Boss": ["Instead of words without buffed"],
    "The Grand Plaza": ["When only_if amount what words without your"],
}


def subject_of(scenario):
    """The card that its title begins with, if the scenario uses that card."""
    name = max((card.name for card in CARDS if scenario.title.startswith(card.name)), key=len, default=None)
    return name if name in scenario.named_cards or f"at: {name}" in scenario.source else None


@cache
def scenarios_by_card():
    found = {}
    for ruling in library(GAME):
        if ruling.file.startswith("cards/"):
            found.setdefault(subject_of(ruling.scenario), []).append(ruling.scenario)
    return found


def test_every_card_of_origins_and_proving_grounds_is_playable():
    origins = [card for card in CARDS if any(printing.startswith(("OGN-", "OGS-")) for printing in card.printings)]
    assert len(origins) == 320
    assert [card.name for card in origins if not card.playable] == []


def test_every_playable_card_that_does_something_has_a_scenario_of_its_own():
    assert [card.name for card in ACTIVE if card.name not in scenarios_by_card()] == []


@pytest.mark.parametrize("kind", ["unit", "spell", "gear", "legend", "battlefield"])
def test_a_cards_scenarios_fail_when_any_part_of_it_is_wrong(kind):
    unnoticed = {}
    for card in [card for card in ACTIVE if card.kind == kind]:
        scenarios = scenarios_by_card()[card.name]
        assert not is_caught(card, scenarios), f"{card.name} fails as it is"
        if faults := [fault for fault, mutant in mutants(card) if not is_caught(mutant, scenarios)]:
            unnoticed[card.name] = faults
    assert unnoticed == {name: faults for name, faults in HARMLESS.items() if GAME.cards[name].kind == kind}
