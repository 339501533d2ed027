"""An unofficial starter set. The game has no public card list, so every name and figure here is ours."""

from typing import Any

from domain.games.final_blast.language.conditions import Answers, Attacking, Controls, Sacrifice
from domain.games.final_blast.language.effects import (
    Block,
    Damage,
    Destroy,
    Draw,
    Heal,
    LoseLife,
    Negate,
    ReturnToHand,
    Talent,
    When,
)
from domain.games.final_blast.language.modifiers import (
    AttacksDirectly,
    Boost,
    ExtraAttacks,
    ExtraSlots,
    ExtraSummons,
    Shield,
)
from domain.games.final_blast.language.printed import BlastCard as Card
from domain.games.final_blast.language.selectors import Element, EquipOrField, Monster
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

YOURS = Monster("yours")


def _monster(name: str, rank: int, element: Element, of_type: str, *stats: int, **rest: Any) -> Card:
    hp, atk, defense, mag, spi = stats
    return Card(
        name,
        kind="monster",
        style="normal",
        rank=rank,
        element=element,
        types=(of_type,),
        hp=hp,
        atk=atk,
        defense=defense,
        mag=mag,
        spi=spi,
        **rest,
    )


# fmt: off
_CARDS = (
    # Name, Rank, Element, Type, HP, ATK, DEF, MAG, SPI.
    _monster("Cinder Cub", 1, "fire", "Beast", 4, 5, 2, 2, 1),
    _monster("Brook Sprite", 1, "water", "Spirit", 4, 1, 1, 5, 3),
    _monster("Shale Sentry", 1, "earth", "Golem", 5, 4, 3, 0, 1),
    _monster("Gale Hawk", 1, "wind", "Beast", 3, 5, 1, 3, 2),
    _monster("Static Wisp", 1, "thunder", "Spirit", 3, 1, 1, 6, 2),
    _monster("Spark Slinger", 1, "thunder", "Warrior", 3, 4, 2, 3, 2,
             talent=Talent((Damage(2),), Monster("opponents"))),
    _monster("Pond Oracle", 1, "water", "Spirit", 4, 2, 2, 4, 2, talent=Talent((Draw(),))),
    _monster("Pack Caller", 1, "earth", "Beast", 4, 4, 2, 1, 2,
             abilities=(Boost(atk=1, to="your_other_monsters", of_type="Beast"),)),
    _monster("Furnace Ram", 2, "fire", "Beast", 6, 7, 3, 2, 2),
    _monster("Crag Mauler", 2, "earth", "Golem", 5, 6, 3, 1, 2, abilities=(Shield(1, to="itself"),)),
    _monster("Squall Dancer", 2, "wind", "Spirit", 5, 3, 2, 6, 3, abilities=(When("it_is_summoned", (Draw(),)),)),
    _monster("Reef Warden", 2, "water", "Golem", 7, 4, 3, 7, 3, conditions=(Controls(element="water"),)),
    _monster("Caldera Tyrant", 3, "fire", "Dragon", 8, 9, 4, 5, 3),
    _monster("Tempest Sovereign", 3, "thunder", "Dragon", 8, 5, 4, 9, 4, conditions=(Sacrifice(2, rank=1),),
             talent=Talent((Damage(2, to="opposing_monsters"),))),

    Card("Fresh Orders", "support", do=(Draw(2),)),
    Card("War Drums", "support", target=YOURS, do=(Boost(atk=2, mag=2),)),
    Card("Mending Rain", "support", target=YOURS, do=(Heal(3),)),
    Card("Shatter Charm", "support", target=EquipOrField(), do=(Destroy(),)),
    Card("Scorched Sky", "support", do=(LoseLife(2, "both"),)),
    Card("Muster Horn", "support", do=(ExtraSummons(),)),
    Card("Hidden Path", "support", target=YOURS, do=(AttacksDirectly(),)),

    Card("Iron Fang", "support", "equip", abilities=(Boost(atk=2, mag=2, to="itself"),)),
    Card("Oakheart Amulet", "support", "equip", abilities=(Boost(hp=3, to="itself"),)),
    Card("Twin Sigil", "support", "equip", target=Monster("yours", rank=1), abilities=(ExtraAttacks(to="itself"),)),
    Card("Deep Satchel", "support", "equip", target=YOURS, abilities=(Boost(defense=1, to="itself"), ExtraSlots(2))),

    Card("Flat Denial", "support", "counter", answers=Answers(("support", "field")), do=(Negate(),)),
    Card("Echo Study", "support", "counter", answers=Answers(("support", "field"), "either"), do=(Draw(),)),

    Card("Proving Ground", "field", abilities=(Boost(atk=1, mag=1, to="all_monsters"),)),
    Card("Ashen Plain", "field", abilities=(Boost(atk=2, to="all_monsters", element="fire"),)),

    Card("Sudden Surge", "battle", do=(Boost(atk=3, mag=3, to="your_fighter"),)),
    Card("Braced Stance", "battle", do=(Boost(defense=2, spi=2, to="your_fighter"),)),
    Card("Wall of Mist", "battle", conditions=(Attacking("opponent"),), do=(Block(),)),
    Card("Homeward Gust", "battle", target=Monster(rank=1), do=(ReturnToHand(),)),

    Card("Seen Through", "battle", "counter", answers=Answers(("battle",)), do=(Negate(),)),
    Card("Sapping Glare", "battle", "counter", answers=Answers(("attack",)),
         do=(Boost(atk=-2, mag=-2, to="attacker"),)),
)

_DECKS = (
    Deck("Fang and Furnace", {"main": {
        "Cinder Cub": 3, "Gale Hawk": 3, "Pack Caller": 3, "Shale Sentry": 3, "Spark Slinger": 3, "Static Wisp": 3,
        "Furnace Ram": 3, "Crag Mauler": 3, "Caldera Tyrant": 2,
        "Fresh Orders": 2, "War Drums": 2, "Scorched Sky": 2, "Muster Horn": 2, "Shatter Charm": 1,
        "Iron Fang": 2, "Twin Sigil": 2, "Flat Denial": 1, "Ashen Plain": 2,
        "Sudden Surge": 3, "Braced Stance": 2, "Wall of Mist": 1, "Seen Through": 2,
    }}),
    Deck("Tide and Tempest", {"main": {
        "Brook Sprite": 3, "Pond Oracle": 3, "Static Wisp": 3, "Spark Slinger": 3, "Gale Hawk": 3, "Cinder Cub": 3,
        "Squall Dancer": 3, "Reef Warden": 3, "Tempest Sovereign": 2,
        "Fresh Orders": 2, "Mending Rain": 1, "Hidden Path": 1, "War Drums": 1, "Muster Horn": 2, "Shatter Charm": 1,
        "Iron Fang": 1, "Oakheart Amulet": 2, "Deep Satchel": 1, "Flat Denial": 2, "Echo Study": 1, "Proving Ground": 1,
        "Sudden Surge": 2, "Wall of Mist": 2, "Homeward Gust": 2, "Sapping Glare": 2,
    }}),
)
# fmt: on

CARDS = CardSet("final-blast", "unofficial-starter", _CARDS, _DECKS)
