"""The Body cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    EMPOWERED,
    GANKING,
    Add,
    AllBut,
    AtMost,
    Banish,
    Boost,
    Channel,
    Choose,
    ChooseOpponent,
    Depending,
    Disempower,
    Empower,
    Enter,
    ExtraCost,
    Fight,
    Forbid,
    Gain,
    Give,
    Instead,
    Kill,
    Look,
    MightOf,
    Move,
    Not,
    PlayCard,
    PlayerStat,
    PlayToken,
    RaiseTo,
    Recycle,
    Reveal,
    Worn,
    a,
    activated,
    assault,
    cost,
    deathknell,
    deflect,
    do_this,
    empower,
    empowered,
    equip,
    every,
    exhaust_to,
    flow,
    have,
    i_am,
    if_,
    it_is,
    modes,
    number_of,
    pick,
    text,
    up_to,
    when,
)

TEXTS = {
    "Brutal Hunter": text(empower(cost(energy=3)), empowered(Boost(2)), empowered(have(GANKING))),
    "Fretful Feline": text(when("readied", Give("me", 2))),
    "Guttural Roar": text(ACTION, Give(a("unit"), Depending(it_is("empowered"), 4, 2))),
    "Jagged Cutlass": text(equip(cost(power="body")), Worn(Forbid("move", through="effects", by="opponent"))),
    # CR-204 204.1.b: whichever of the two costs is chosen is the ability's base cost.
    "Legion Marauder": text(empower(cost(energy=1)), empower(cost(power="body")), empowered(Boost(1))),
    "Platewyrm Egg": text(
        Enter("exhausted"),
        empower(cost(energy=1, exhaust=True)),
        exhaust_to(Add(Depending(EMPOWERED, 2, 1)), timing="reaction", name="Add"),
    ),
    "Repair Specialist": text(have(assault(number_of("your", "gear")))),
    "Tools of Empire": text(
        empower(cost(energy=2)), exhaust_to(Give(a("unit"), Depending(EMPOWERED, 4, 2)), name="Give might")
    ),
    "Baccai Witherclaw": text(
        empower(cost(energy=1, power=("any", "any"))), empowered(Boost(2)), empowered(deathknell(Channel(2)))
    ),
    "Dame the Despoiler": text(
        empower(cost(energy=5, power="body")),
        empowered(when(("attacks", "defends"), Choose(a("unit", "here")), RaiseTo("me", MightOf("it")), Give("me", 1))),
    ),
    "Noxian Demolitionist": text(when("conquers", Kill(a("gear", most_energy=MightOf("me"))), may=True)),
    "Onslaught": text(Give(a("unit"), 6), flow(cost(energy=4))),
    "Profiteer": text(
        when(
            "played",
            Empower(a("permanent", or_else=every("legend"))),
            cost=cost(Disempower(pick("your", "empowered", "anything"))),
        )
    ),
    "Rampage": text(
        ExtraCost(cost(power="body")),
        Choose(a("friendly", "unit")),
        Choose(a("enemy", "unit")),
        if_("paid_extra", Give("it", 2)),
        Fight("it", "second"),
    ),
    "Ambessa, The Wolf": text(
        empower(cost(energy=3, power="body")),
        empowered(Boost(3)),
        empowered(Forbid("damage", only_if=Not(i_am("in_combat")))),
    ),
    "Decree of Strength": text(
        ChooseOpponent(), Reveal(who="they", zone="hand"), Recycle(pick("card", "seen", domain="mind"), by="they")
    ),
    "Gangplank, Naval": text(
        empower(cost(power=("body", "body"))),
        empowered(Instead(event="stunned", do=(Give("me", 3),), targeted=True)),
        empowered(Instead(event="might_reduced", do=(Give("me", 3),), targeted=True)),
        empowered(Instead(event="returned", do=(Give("me", 3),), targeted=True)),
    ),
    "Hextech Disc": text(
        empower(cost(exhaust=True)),
        activated(cost(Disempower("me"), energy=1, exhaust=True), PlayToken("Mech", to="base"), name="Mech"),
    ),
    "Jayce, Hammer in Hand": text(
        when(
            "readied",
            modes(
                {
                    "Assault": [Gain("me", (assault(2),))],
                    "Deflect": [Gain("me", (deflect(2),))],
                    "Ganking": [Gain("me", (GANKING,))],
                }
            ),
        )
    ),
    "Wild Claw": text(
        Look(5),
        Banish(pick("permanent", "seen", least=0)),
        PlayCard("moved", "nothing", energy_off=5),
        Recycle("seen"),
        do_this(Empower("that"), may=True, on="made"),
    ),
    "Cataclysmic Duel": text(Kill(AllBut(1, (every("unit"),)))),
    "Corrupted Dragon": text(
        Enter(only_if=AtMost(PlayerStat("lead"), -4)),
        when("attacks", Move(up_to(ANY_NUMBER, "enemy", "unit", "here", most_might=5), "base"), may=True),
    ),
    "Renekton, Brute": text(
        activated(cost(energy=1), Give("me", 1)),
        when("grows", Empower("me"), reaching=10),
        empowered(have(deflect(), GANKING)),
    ),
}
