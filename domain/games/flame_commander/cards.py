"""An unofficial starter set. The game's own cards are not public, so these were written for Judgecall."""

from domain.games.flame_commander.language.abilities import Aura, When
from domain.games.flame_commander.language.effects import (
    Boost,
    Destroy,
    Draw,
    Fetch,
    GainHp,
    LoseHp,
    Negate,
    ReturnToHand,
    Revive,
)
from domain.games.flame_commander.language.printed import FlameCard as Card
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

_CARDS = (
    Card("Ember Squire", kind="warrior", cost="1-4", atk=2, defense=1),
    Card("Cinder Knight", kind="warrior", cost="3-5", atk=4, defense=2),
    Card("Ash Warden", kind="warrior", cost="2-4", atk=2, defense=3),
    Card("Pyre Berserker", kind="warrior", cost="5-6", atk=5, defense=1),
    Card("Kiln Sentry", kind="warrior", cost="1-3", atk=1, defense=3),
    Card("Torch Lancer", kind="warrior", cost="2-5", atk=3, defense=2),
    Card("Forge Veteran", kind="warrior", cost="3-6", atk=3, defense=3),
    Card("Slag Wall", kind="warrior", cost="1-2", atk=0, defense=4),
    Card("Furnace Ogre", kind="warrior", cost="6-10", atk=4, defense=4),
    Card("Caldera Dragon", kind="warrior", cost="7-12", atk=7, defense=4),
    Card("Spark Runner", kind="warrior", cost="1-3", atk=3, defense=1, keywords=("rush",)),
    Card("Flare Hound", kind="warrior", cost="1-6", atk=2, defense=2, keywords=("rush",)),
    Card("Beacon Captain", kind="warrior", cost="4-6", atk=2, defense=2, abilities=(Aura(atk=1),)),
    Card(
        "Powder Imp", kind="warrior", cost="1-4", atk=2, defense=1, abilities=(When("it_is_destroyed", (LoseHp(2),)),)
    ),
    Card("Immolate", "spell", 4, do=(Destroy(),)),
    Card("Rake the Coals", "spell", "1-4", do=(Fetch(),)),
    Card("Stolen Fire", "spell", "3-6", do=(Fetch("opponents"),)),
    Card("Bellows", "spell", "1-3", do=(Draw(3),)),
    Card("Fire Dart", "spell", "2-6", do=(LoseHp(3),)),
    Card("Wildfire", "spell", "5-12", do=(LoseHp(4, "both"),)),
    Card("Hearth Song", "spell", "1-4", do=(GainHp(4),)),
    Card("Kindled Fury", "spell", "1-6", do=(Boost(atk=3),)),
    Card("Tempered Dagger", "equipment", "1-12", atk=1),
    Card("Obsidian Shield", "equipment", "1-4", defense=2),
    Card("Drakescale Mail", "equipment", "4-6", atk=2, defense=1),
    Card("Leaden Shackles", "equipment", "2-5", atk=-2),
    Card("Brittle Plate", "equipment", "3-6", defense=-2),
    Card("Smothering Smoke", "ambush", "1-4", do=(Boost(atk=-3, to="target_attacker"),)),
    Card("Wall of Sparks", "ambush", "2-5", do=(Boost(defense=3, to="target_defender"),)),
    Card("Lava Pit", "ambush", "5-6", do=(Destroy(),)),
    Card("Snuff Out", "ambush", "1-6", do=(Negate(),)),
    Card("Backdraft", "ambush", "3-4", do=(ReturnToHand(),)),
    Card("Phoenix Call", "ambush", "4-12", do=(Revive(),)),
)


def _deck(name: str, without: set[str]) -> Deck:
    """Two each of 25 names."""
    return Deck(name, {"main": {card.name: 2 for card in _CARDS if card.name not in without}})


_DECKS = (
    _deck(
        "Blaze",
        {
            "Kiln Sentry",
            "Slag Wall",
            "Ember Squire",
            "Bellows",
            "Hearth Song",
            "Leaden Shackles",
            "Wall of Sparks",
            "Phoenix Call",
        },
    ),
    _deck(
        "Hearth",
        {
            "Furnace Ogre",
            "Rake the Coals",
            "Spark Runner",
            "Powder Imp",
            "Wildfire",
            "Stolen Fire",
            "Brittle Plate",
            "Backdraft",
        },
    ),
)

CARDS = CardSet("flame-commander", "unofficial-starter", _CARDS, _DECKS)
