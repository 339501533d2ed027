"""The 38 cards and three sample decks. Names and figures are the designers': see docs/games/bloodless.md."""

from domain.games.bloodless.language.effects import (
    Boost,
    Clear,
    Controls,
    Damage,
    Draw,
    GainBlood,
    Has,
    Kill,
    Liberate,
    Move,
    NameKin,
    OnlyCreature,
    Win,
)
from domain.games.bloodless.language.printed import BloodlessCard as Card
from domain.games.bloodless.language.sigils import (
    Ability,
    BifurcatedStrike,
    CalledAnywhere,
    DeathPaysNothing,
    Devours,
    EvolvesFrom,
    Explosive,
    Flying,
    FlyingDefense,
    KinCall,
    KinStrength,
    Piercing,
    ShieldsPlayers,
    Slides,
    WanderingLeft,
    WanderingRight,
    When,
)
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

ANT = ("Ant", "Insect")
INSECT = ("Insect",)
CULT = ("Cult of Nä",)

# Name, Cost, Health, Defense, Violence, kin, sigils.
_CARDS = (
    Card("Blood Flask", cost=0, health=1, defense=0, violence=0, flask=True, aliases=("Flask",)),
    Card("Flask Of Ants", cost=0, health=1, defense=0, violence=0, kin=ANT, flask=True, limit=2),
    Card("Perfectly Blank Creature", cost=0, health=1, defense=0, violence=0),
    Card("Broken Robot", cost=1, health=2, defense=1, violence=0),
    Card("Slippery Frog", cost=3, health=3, defense=1, violence=2),
    Card(
        "Cult Initiate",
        cost=1,
        health=1,
        defense=1,
        violence=1,
        sigils=(DeathPaysNothing(),),
        evolves_into="Follower Of Nä",
    ),
    Card("Cat", cost=2, health=2, defense=1, violence=1),
    Card("Centipede", cost=2, health=1, defense=1, violence=2),
    Card("Fyre", cost=2, health=1, defense=0, violence=2),
    Card("Silkworm", cost=4, health=2, defense=3, violence=1),
    Card("Crow", cost=2, health=2, defense=2, violence=1, sigils=(Flying(),)),
    Card("Winged Ant", cost=2, health=2, defense=1, violence=1, kin=ANT, sigils=(Flying(),)),
    Card("Tall Figure", cost=1, health=2, defense=2, violence=1, sigils=(FlyingDefense(),)),
    Card("Wasp", cost=2, health=2, defense=1, violence=2, kin=INSECT, sigils=(FlyingDefense(), Piercing())),
    Card("Mantis", cost=2, health=2, defense=1, violence=1, kin=INSECT, sigils=(BifurcatedStrike(),)),
    Card("Worker Ant", cost=1, health=1, defense=1, violence=0, kin=ANT, sigils=(KinStrength(),)),
    Card(
        "Bee",
        cost=1,
        health=1,
        defense=0,
        violence=0,
        kin=("Bee", "Insect"),
        sigils=(KinStrength(), When("it_has_struck", (Kill("itself"),))),
    ),
    Card("Ant Queen", cost=2, health=2, defense=2, violence=2, kin=ANT, sigils=(KinCall(),)),
    Card("Lightning Strike", cost=3, health=4, defense=0, violence=3, sigils=(Explosive(),)),
    # Both are printed as "Lost Man".
    Card("Lost Man (Left)", cost=1, health=1, defense=0, violence=1, sigils=(WanderingLeft(),), aliases=("LML",)),
    Card("Lost Man (Right)", cost=1, health=1, defense=0, violence=1, sigils=(WanderingRight(),), aliases=("LMR",)),
    Card("The Child", cost=4, health=2, defense=2, violence=2, evolves_into="Scared Child"),
    Card("Scared Child", cost=4, health=4, defense=3, violence=2, sigils=(EvolvesFrom("The Child"),)),
    Card(
        "Follower Of Nä",
        cost=2,
        health=1,
        defense=1,
        violence=1,
        kin=CULT,
        sigils=(
            EvolvesFrom("Cult Initiate"),
            CalledAnywhere(),
            Ability("Zeal", (Boost(1, "violence", until="next_strike"),), blood=2),
        ),
        evolves_into="Leader Of The Cult Of Nä",
    ),
    Card(
        "Leader Of The Cult Of Nä",
        cost=3,
        health=2,
        defense=2,
        violence=0,
        kin=CULT,
        sigils=(EvolvesFrom("Follower Of Nä"), KinStrength(), KinCall()),
    ),
    Card(
        "Infected Fly",
        cost=2,
        health=2,
        defense=1,
        violence=1,
        kin=INSECT,
        sigils=(
            Devours("Insect", cost=1),
            BifurcatedStrike(),
            When("it_strikes_a_card", (GainBlood(1),), once_per_turn=True),
        ),
    ),
    Card(
        "Vampire Mantis",
        cost=3,
        health=3,
        defense=2,
        violence=2,
        kin=("Undead",),
        sigils=(
            Devours("Insect", keyword="bifurcated_strike"),
            BifurcatedStrike(),
            When("it_is_killed", (GainBlood(1),)),
        ),
    ),
    Card(
        "Mosquito",
        cost=1,
        health=1,
        defense=1,
        violence=1,
        kin=INSECT,
        sigils=(When("it_strikes_a_card", (GainBlood(1),)),),
    ),
    Card(
        "Wall Of Living Rock",
        cost=1,
        health=3,
        defense=0,
        violence=0,
        sigils=(When("it_arrives", (Draw(),)), DeathPaysNothing()),
    ),
    Card("Giraffe", cost=4, health=5, defense=0, violence=1, sigils=(When("your_creature_arrives", (Draw(),)),)),
    Card(
        "Hermit Of The Snowy Peaks",
        cost=2,
        health=3,
        defense=0,
        violence=0,
        sigils=(When("your_turn_starts", (Boost(3, "violence"),), only_if=OnlyCreature()),),
    ),
    Card(
        "Sniper Snake",
        cost=2,
        health=2,
        defense=1,
        violence=0,
        kin=("Reptile",),
        sigils=(Ability("Shot", (Damage(1, "chosen"),), blood=1),),
    ),
    Card(
        "Dog",
        cost=1,
        health=2,
        defense=1,
        violence=1,
        sigils=(When("opposing_creature_arrives", (Move("opposite_it"),)),),
    ),
    Card("Blue Rook", cost=3, health=2, defense=2, violence=2, kin=("Blue Kingdom",), sigils=(Slides(),)),
    Card(
        "Blood Druid",
        cost=4,
        health=5,
        defense=0,
        violence=1,
        sigils=(When("it_arrives", (NameKin(),)), When("named_kin_dies", (GainBlood(1),))),
    ),
    Card(
        "Blight",
        cost=2,
        health=1,
        defense=0,
        violence=1,
        kin=("Blight", "Machine"),
        sigils=(
            KinCall(),
            When("your_turn_ends", (Kill("your_creatures"),), only_if=Controls(4, "Blight")),
        ),
    ),
    Card("Time Screamer", cost=1, health=3, defense=2, violence=0, sigils=(ShieldsPlayers(),)),
    Card(
        "Blood Rarefaction Engine",
        cost=3,
        health=6,
        defense=0,
        violence=0,
        sigils=(
            When("your_turn_starts", (Boost(1, "unstable"),)),
            Ability("Rarefy", (Boost(-10, "unstable"), Win()), only_if=Has(10, "unstable")),
            Ability(
                "Stabilise",
                (Liberate("your_hand"), Liberate("your_cards"), Clear("unstable")),
                only_if=Has(1, "unstable"),
                user="opponent",
            ),
        ),
    ),
)


def _deck(name: str, creatures: dict[str, int], flasks: dict[str, int]) -> Deck:
    return Deck(name, {"creatures": creatures, "flasks": flasks})


_DECKS = (
    _deck(
        "Plain",
        {
            "Cult Initiate": 4,
            "Broken Robot": 2,
            "Cat": 4,
            "Centipede": 4,
            "Fyre": 2,
            "Slippery Frog": 3,
            "Silkworm": 1,
        },
        {"Blood Flask": 18},
    ),
    _deck(
        "Swarm",
        {
            "Worker Ant": 4,
            "Winged Ant": 3,
            "Ant Queen": 2,
            "Bee": 2,
            "Mosquito": 4,
            "Mantis": 3,
            "Wasp": 3,
            "Infected Fly": 2,
            "Vampire Mantis": 1,
        },
        {"Blood Flask": 16, "Flask Of Ants": 2},
    ),
    _deck(
        "Cult",
        {
            "Cult Initiate": 3,
            "Follower Of Nä": 2,
            "Leader Of The Cult Of Nä": 1,
            "Tall Figure": 2,
            "Crow": 2,
            "Wall Of Living Rock": 2,
            "Sniper Snake": 1,
            "Lightning Strike": 1,
            "Dog": 1,
            "Hermit Of The Snowy Peaks": 1,
            "Time Screamer": 1,
            "Blood Rarefaction Engine": 1,
        },
        {"Blood Flask": 18},
    ),
)

CARDS = CardSet("bloodless", "standard", _CARDS, _DECKS)
