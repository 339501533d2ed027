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

# fmt: off
# Name, Cost, Health, Defense, Violence, kin, sigils.
_CARDS = (
    Card("Blood Flask", 0, 1, 0, 0, flask=True, aliases=("Flask",)),
    Card("Flask Of Ants", 0, 1, 0, 0, ANT, flask=True, limit=2),
    Card("Perfectly Blank Creature", 0, 1, 0, 0),
    Card("Broken Robot", 1, 2, 1, 0),
    Card("Slippery Frog", 3, 3, 1, 2),
    Card("Cult Initiate", 1, 1, 1, 1, (), (DeathPaysNothing(),), evolves_into="Follower Of Nä"),
    Card("Cat", 2, 2, 1, 1),
    Card("Centipede", 2, 1, 1, 2),
    Card("Fyre", 2, 1, 0, 2),
    Card("Silkworm", 4, 2, 3, 1),
    Card("Crow", 2, 2, 2, 1, (), (Flying(),)),
    Card("Winged Ant", 2, 2, 1, 1, ANT, (Flying(),)),
    Card("Tall Figure", 1, 2, 2, 1, (), (FlyingDefense(),)),
    Card("Wasp", 2, 2, 1, 2, INSECT, (FlyingDefense(), Piercing())),
    Card("Mantis", 2, 2, 1, 1, INSECT, (BifurcatedStrike(),)),
    Card("Worker Ant", 1, 1, 1, 0, ANT, (KinStrength(),)),
    Card("Bee", 1, 1, 0, 0, ("Bee", "Insect"), (KinStrength(), When("it_has_struck", (Kill("itself"),)))),
    Card("Ant Queen", 2, 2, 2, 2, ANT, (KinCall(),)),
    Card("Lightning Strike", 3, 4, 0, 3, (), (Explosive(),)),
    # Both are printed as "Lost Man".
    Card("Lost Man (Left)", 1, 1, 0, 1, (), (WanderingLeft(),), aliases=("LML",)),
    Card("Lost Man (Right)", 1, 1, 0, 1, (), (WanderingRight(),), aliases=("LMR",)),
    Card("The Child", 4, 2, 2, 2, evolves_into="Scared Child"),
    Card("Scared Child", 4, 4, 3, 2, (), (EvolvesFrom("The Child"),)),
    Card("Follower Of Nä", 2, 1, 1, 1, CULT, (
        EvolvesFrom("Cult Initiate"), CalledAnywhere(),
        Ability("Zeal", (Boost(1, "violence", until="next_strike"),), blood=2),
    ), evolves_into="Leader Of The Cult Of Nä"),
    Card("Leader Of The Cult Of Nä", 3, 2, 2, 0, CULT, (EvolvesFrom("Follower Of Nä"), KinStrength(), KinCall())),
    Card("Infected Fly", 2, 2, 1, 1, INSECT, (
        Devours("Insect", cost=1), BifurcatedStrike(), When("it_strikes_a_card", (GainBlood(1),), once_per_turn=True),
    )),
    Card("Vampire Mantis", 3, 3, 2, 2, ("Undead",), (
        Devours("Insect", keyword="bifurcated_strike"), BifurcatedStrike(), When("it_is_killed", (GainBlood(1),)),
    )),
    Card("Mosquito", 1, 1, 1, 1, INSECT, (When("it_strikes_a_card", (GainBlood(1),)),)),
    Card("Wall Of Living Rock", 1, 3, 0, 0, (), (When("it_arrives", (Draw(),)), DeathPaysNothing())),
    Card("Giraffe", 4, 5, 0, 1, (), (When("your_creature_arrives", (Draw(),)),)),
    Card("Hermit Of The Snowy Peaks", 2, 3, 0, 0, (), (
        When("your_turn_starts", (Boost(3, "violence"),), only_if=OnlyCreature()),
    )),
    Card("Sniper Snake", 2, 2, 1, 0, ("Reptile",), (Ability("Shot", (Damage(1, "chosen"),), blood=1),)),
    Card("Dog", 1, 2, 1, 1, (), (When("opposing_creature_arrives", (Move("opposite_it"),)),)),
    Card("Blue Rook", 3, 2, 2, 2, ("Blue Kingdom",), (Slides(),)),
    Card("Blood Druid", 4, 5, 0, 1, (), (When("it_arrives", (NameKin(),)), When("named_kin_dies", (GainBlood(1),)))),
    Card("Blight", 2, 1, 0, 1, ("Blight", "Machine"), (
        KinCall(), When("your_turn_ends", (Kill("your_creatures"),), only_if=Controls(4, "Blight")),
    )),
    Card("Time Screamer", 1, 3, 2, 0, (), (ShieldsPlayers(),)),
    Card("Blood Rarefaction Engine", 3, 6, 0, 0, (), (
        When("your_turn_starts", (Boost(1, "unstable"),)),
        Ability("Rarefy", (Boost(-10, "unstable"), Win()), only_if=Has(10, "unstable")),
        Ability(
            "Stabilise", (Liberate("your_hand"), Liberate("your_cards"), Clear("unstable")),
            only_if=Has(1, "unstable"), user="opponent",
        ),
    )),
)


def _deck(name: str, creatures: dict[str, int], flasks: dict[str, int]) -> Deck:
    return Deck(name, {"creatures": creatures, "flasks": flasks})


_DECKS = (
    _deck("Plain", {
        "Cult Initiate": 4, "Broken Robot": 2, "Cat": 4, "Centipede": 4, "Fyre": 2, "Slippery Frog": 3, "Silkworm": 1,
    }, {"Blood Flask": 18}),
    _deck("Swarm", {
        "Worker Ant": 4, "Winged Ant": 3, "Ant Queen": 2, "Bee": 2, "Mosquito": 4, "Mantis": 3, "Wasp": 3,
        "Infected Fly": 2, "Vampire Mantis": 1,
    }, {"Blood Flask": 16, "Flask Of Ants": 2}),
    _deck("Cult", {
        "Cult Initiate": 3, "Follower Of Nä": 2, "Leader Of The Cult Of Nä": 1, "Tall Figure": 2, "Crow": 2,
        "Wall Of Living Rock": 2, "Sniper Snake": 1, "Lightning Strike": 1, "Dog": 1, "Hermit Of The Snowy Peaks": 1,
        "Time Screamer": 1, "Blood Rarefaction Engine": 1,
    }, {"Blood Flask": 18}),
)
# fmt: on

CARDS = CardSet("bloodless", "standard", _CARDS, _DECKS)
