"""The Body cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    AMBUSH,
    DEPLOY,
    GANKING,
    HIDDEN,
    SHOWED_OFF,
    TANK,
    Add,
    AtLeast,
    Boost,
    Buff,
    Channel,
    Compare,
    Deal,
    Destination,
    Discount,
    Draw,
    DrawThese,
    Enter,
    ExtraCost,
    Forbid,
    Give,
    Is,
    Kill,
    Lasting,
    MightOf,
    Modify,
    Move,
    Not,
    Ready,
    Recycle,
    Return,
    Reveal,
    Stat,
    ThisTurn,
    Worn,
    a,
    assault,
    at_least,
    at_most,
    cost,
    deflect,
    equip,
    every,
    have,
    i_am,
    if_,
    pick,
    shield,
    show_off,
    text,
    times,
    when,
    when_you,
)

TEXTS = {
    "Hold 'Em": text(
        ACTION,
        Discount(2, only_if=AtLeast(ThisTurn("played", every("permanent"), by="you", at="battlefield"))),
        Give(a("unit"), 3),
    ),
    "Nazuman Ntofo": text(equip(cost(energy=1)), Worn(have(shield(2)))),
    "Overloaded Traveler": text(
        Boost(1, only_if=at_least(1, "friendly", "gear", "at_battlefield", "here", keyword="deploy"))
    ),
    "Pillaged Armory": text(
        DEPLOY,
        when("played", Buff(a("friendly", "unit"))),
        when_you("conquered", every("battlefield", "here"), Buff(a("friendly", "unit"))),
    ),
    "Raving Witness": text(
        when("moves", Reveal(), if_(Is("seen", ("mighty",)), DrawThese("seen"), otherwise=Recycle("seen")))
    ),
    "Skystrike Squadron": text(ExtraCost(cost(Return(pick("friendly", "gear"))), energy_off=2), deflect()),
    "Sneaky Zeebles": text(when("conquers", Add(power=("any",)))),
    "Wrath of the Freljord": text(Enter(), shield(3)),
    "Armored Tusker": text(
        shield(3), TANK, when("moves", Deal(Stat("shield", "me"), a("unit", "at_battlefield")), may=True)
    ),
    "Avalanche": text(Deal(3, every("unit", "in_base"))),
    "Bloodscent Swarm": text(Discount(times(2, ThisTurn("conquered", by="you")))),
    "Elnuk Herd": text(
        HIDDEN, when("played", Give(a("friendly", "unit"), 3), if_(i_am("from_facedown"), Recycle("me")))
    ),
    "Primordial Roar": text(show_off("unit", noting=MightOf("shown")), if_(SHOWED_OFF, Deal("noted", a("unit")))),
    "Stalwart Goatherd": text(shield(2), when("played", Kill(a("gear", most_energy=4)), may=True)),
    "Cataclysm": text(
        Lasting(Forbid("play", of=every("enemy", "spell"))),
        Move(a("friendly", "unit"), Destination(to=every("occupied", "enemy", "battlefield"))),
    ),
    "Graves, Blasting Through": text(
        when(("attacks", "defends"), Deal(MightOf("me"), every("enemy", "unit", "here"))), Forbid("deal_combat_damage")
    ),
    "K'Sante, Courageous": text(ACCELERATE, shield(2), when("holds", Channel(1, exhausted=False))),
    "Portable Portal": text(
        DEPLOY,
        when("played", Ready(a("unit", "here")), cost=cost(power="body")),
        have(GANKING, of=every("friendly", "unit", "here")),
    ),
    "Staunch Survivor": text(assault(2), shield(2)),
    "Titanic Shrine": text(
        when_you(
            "played",
            every("unit"),
            Draw(1),
            cost=cost(exhaust=True),
            only_if=at_most(0, "unit", "not_that", where=Not(Compare(MightOf("candidate"), "less", MightOf("that")))),
        )
    ),
    "Evelynn, Consuming": text(AMBUSH, when_you("played_from_facedown", every("card"), Ready("me"), Give("me", 1))),
    "Jarvan IV, Martial Paragon": text(
        have(ACTION, of=every("your", "gear", keyword="deploy"), anywhere=True),
        when("conquers", Channel(1), only_if=at_least(1, "friendly", "gear", "here", keyword="deploy")),
    ),
    "Seraphic Wyvern": text(Modify("extra_runes", 1, by="you")),
}
