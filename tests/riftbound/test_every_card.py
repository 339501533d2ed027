from domain.games.riftbound.game import GAME
from replays.scenarios.library import library

CARDS = GAME.cards.by_name.values()


def subject_of(scenario):
    """The card that its title begins with, if the scenario uses that card."""
    name = max((card.name for card in CARDS if scenario.title.startswith(card.name)), key=len, default=None)
    return name if name in scenario.named_cards or f"at: {name}" in scenario.source else None


def test_every_card_of_origins_and_proving_grounds_is_playable():
    origins = [card for card in CARDS if any(printing.startswith(("OGN-", "OGS-")) for printing in card.printings)]
    assert len(origins) == 320
    assert [card.name for card in origins if not card.playable] == []


def test_every_playable_card_that_does_something_has_a_scenario_of_its_own():
    scenarios = [ruling.scenario for ruling in library(GAME) if ruling.file.startswith("cards/")]
    active = {card.name for card in CARDS if card.playable and (card.keywords or card.effects or card.abilities)}
    assert sorted(active - {subject_of(scenario) for scenario in scenarios}) == []
