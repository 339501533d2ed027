"""The Fury cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    GANKING,
    HIDDEN,
    QUICK_DRAW,
    REACTION,
    TANK,
    WEAPONMASTER,
    AlsoTriggers,
    AtLeast,
    Attach,
    Choose,
    Deal,
    Depending,
    Detach,
    Discount,
    Draw,
    Enter,
    ExtraCost,
    Fits,
    Forbid,
    Gain,
    Give,
    Instead,
    Kill,
    Lasting,
    MightOf,
    Permit,
    PlaceOf,
    PlayCard,
    PlayToken,
    Predict,
    Recycle,
    Stat,
    ThisTurn,
    Worn,
    a,
    activated,
    assault,
    at_most,
    cost,
    deathknell,
    do_this,
    either,
    equip,
    every,
    have,
    i_am,
    if_,
    if_you_do,
    it_is,
    number_of,
    pick,
    repeat,
    text,
    times,
    up_to,
    when,
)

GOLD = PlayToken("Gold", exhausted=True)
CONQUERED_THIS_TURN = every("battlefield", where=AtLeast(ThisTurn("conquered", by="you", at=PlaceOf("candidate"))))

TEXTS = {
    "Against the Odds": text(
        REACTION, Give(a("friendly", "unit", "at_battlefield"), times(2, number_of("enemy", "unit", "there")))
    ),
    "Armed Assailant": text(ACCELERATE, WEAPONMASTER),
    "Blood Rush": text(ACTION, repeat(cost(energy=1)), Gain(a("unit"), (assault(2),))),
    "Bushwhack": text(HIDDEN, Lasting(Enter(of=every("friendly", "unit"))), GOLD),
    "Detonate": text(Kill(a("gear")), Draw(2, "its_controller")),
    "Eager Drakehound": text(Enter()),
    "Gem Jammer": text(when("played", Gain(a("unit"), (GANKING,)))),
    "Sentinel Adept": text(WEAPONMASTER),
    "Serrated Dirk": text(equip(cost(power="fury")), Worn(have(assault(2)))),
    "Void Drone": text(Discount(2, only_if=i_am("not_from_hand"))),
    "Angle Shot": text(
        REACTION,
        Choose(a("unit")),
        Choose(a("gear", tag="Equipment", sharing="controller", joins=True)),
        either(
            attach=[Attach("it", gear="second")],
            detach=[if_(Fits("second", every("gear", attached_to="it")), Detach("second"))],
        ),
        Draw(1),
    ),
    "Battering Ram": text(Discount(ThisTurn("played", every("card"), by="you"), floor=1)),
    "Blast Corps Cadet": text(
        ExtraCost(cost(energy=1, power="fury")),
        when("played", Deal(2, a("unit", "at_battlefield")), only_if="paid_extra"),
    ),
    "Minotaur Reckoner": text(Forbid("move", to="base", of=every("unit"))),
    "Perched Grimwyrm": text(Forbid("play", except_to=CONQUERED_THIS_TURN)),
    "Recurve Bow": text(
        equip(cost(power="fury")), Worn(when(("attacks", "defends"), Deal(2, a("enemy", "unit", "here"))))
    ),
    "Sudden Storm": text(HIDDEN, ACTION, Deal(Depending(it_is("attacking"), 4, 2), a("unit", "at_battlefield"))),
    "Void Hatchling": text(Instead(do=(Predict(),), event="reveals", by="you", as_well=True)),
    "Assembly Rig": text(
        activated(
            cost(Recycle(pick("your", "unit", "in_trash")), energy=1, power="fury", exhaust=True),
            PlayToken("Mech", to="base"),
        )
    ),
    "Draven, Vanquisher": text(
        when("wins", GOLD), when(("attacks", "defends"), Give("me", 2), cost=cost(power="fury"))
    ),
    "Ferrous Forerunner": text(deathknell(PlayToken("Mech", 2, to="base"))),
    "Long Sword": text(QUICK_DRAW, equip(cost(power="fury"))),
    "Piercing Light": text(
        repeat(cost(energy=2, power="fury")), Deal(2, a("unit", "at_battlefield")), Deal(2, up_to(1, "unit", "not_it"))
    ),
    "Rell, Magnetic": text(
        TANK,
        when(
            "attacks",
            PlayCard(pick("your", "gear", "in_hand", tag="Equipment", most_energy=2)),
            if_you_do(do_this(Attach("me", gear="made"))),
            may=True,
        ),
    ),
    "Rengar, Pouncing": text(
        REACTION, assault(2), Permit("play", to=every("battlefield", "in_showdown"), only_if="you_attack")
    ),
    "Rumble, Hotheaded": text(
        have(assault(), of=every("your", "unit", tag="Mech")),
        when(
            "conquers",
            PlayCard(a("your", "unit", "in_trash", tag="Mech"), "nothing", energy_off=MightOf("paid")),
            cost=cost(Recycle(pick("other", "friendly", "unit"))),
        ),
    ),
    "Dunebreaker": text(Enter(only_if=at_most(2, "your", "card", "in_hand")), when("holds", Draw(2))),
    "Lucian, Gunslinger": text(assault(), when("attacks", Deal(Stat("assault", "me"), a("enemy", "unit", "here")))),
    "Rek'Sai, Breacher": text(
        ACCELERATE, assault(), have(ACCELERATE, of=every("friendly", "unit", "not_from_hand"), anywhere=True)
    ),
    "Skyfall of Areion": text(
        equip(cost(energy=1, power="fury")),
        Worn(AlsoTriggers("holds", on="conquers")),
        Worn(AlsoTriggers("conquers", on="holds")),
    ),
}
