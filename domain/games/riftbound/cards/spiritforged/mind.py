"""The Mind cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    ANY_NUMBER,
    GANKING,
    HIDDEN,
    QUICK_DRAW,
    REACTION,
    VISION,
    WEAPONMASTER,
    Add,
    Banish,
    Boost,
    Cost,
    Deal,
    Destination,
    Discount,
    Draw,
    Enter,
    Exhaust,
    ExtraCost,
    Forbid,
    GainPoints,
    Give,
    Kill,
    Lasting,
    MightOf,
    Modify,
    Move,
    PayAnyPower,
    Permit,
    PlayCard,
    PlayToken,
    Ready,
    Return,
    Stat,
    Tag,
    Worn,
    a,
    activated,
    as_,
    at_least,
    cost,
    deathknell,
    deflect,
    each_player,
    equip,
    every,
    exhaust_to,
    have,
    i_am,
    if_you_do,
    may,
    modes,
    number_of,
    pick,
    repeat,
    shield,
    text,
    times,
    up_to,
    when,
    when_you,
)

GOLD = PlayToken("Gold", exhausted=True)
YOUR_MECHS = every("your", "unit", tag="Mech")

TEXTS = {
    "Aspiring Engineer": text(when("played", Return(a("your", "gear", "in_trash")))),
    "Bubble Bot": text(when("played", Ready(a("other", "friendly", "unit", tag="Mech")))),
    "Chemtech Cask": text(when_you("played", every("spell"), GOLD, only_if="opponents_turn", cost=cost(exhaust=True))),
    "Cloth Armor": text(QUICK_DRAW, equip(cost(power="mind")), Worn(have(shield(2)))),
    "Forecaster": text(have(VISION, of=YOUR_MECHS)),
    "Frigid Touch": text(REACTION, repeat(cost(energy=2)), Give(a("unit"), -2)),
    "Frostcoat Cub": text(ExtraCost(cost(power="mind")), when("played", Give(a("unit"), -2), only_if="paid_extra")),
    "Gearhead": text(
        ACCELERATE,
        Modify("might_bonus", becomes=times(2, Stat("might_bonus", "candidate")), of=every("gear", attached_to="me")),
    ),
    "Plundering Poro": text(when("conquers", GOLD)),
    "Wages of Pain": text(HIDDEN, ACTION, Deal(3, a("unit", "at_battlefield")), GOLD),
    "Breakneck Mech": text(
        have(deflect(), GANKING, of=YOUR_MECHS), Enter(only_if=at_least(1, "other", "your", "unit", tag="Mech"))
    ),
    "Dropboarder": text(when("played", Ready("me"), only_if=at_least(2, "your", "gear"))),
    "Experimental Hexplate": text(equip(cost(power="mind")), Worn(Tag("Mech"))),
    "Pickpocket": text(when("played", Kill(a("gear", most_energy=1)), if_you_do(GOLD), may=True)),
    "Prize of Progress": text(when_you("activated", every("gear"), Give("me", 1))),
    "Production Surge": text(
        Discount(2, only_if=at_least(1, "your", "unit", tag="Mech")), PlayToken("Mech", to="base"), Draw(1)
    ),
    "Rocket Barrage": text(
        repeat(cost(energy=4, power="mind")),
        modes({"damage": [Deal(4, a("unit", "in_base"))], "kill": [Kill(a("gear"))]}),
    ),
    "Temporal Portal": text(
        activated(
            cost(power="any", exhaust=True), Lasting(repeat(Cost(printed=True), of=every("your", "spell")), once=True)
        )
    ),
    "Bard, Mercurial": text(
        ExtraCost(cost(Exhaust(pick("your", "ready", "legend")))),
        when(
            "played",
            Move(up_to(ANY_NUMBER, "your", "unit"), Destination(to=every("open", "battlefield"))),
            only_if="paid_extra",
        ),
    ),
    "Bellows Breath": text(ACTION, repeat(cost(energy=1, power="mind")), Deal(1, up_to(3, "unit", sharing="location"))),
    "Card Sharp": text(when("played", may(GOLD), each_player(as_("they", may(GOLD)), if_you_do(GOLD), who="opponent"))),
    "Ezreal, Dashing": text(
        when(("attacks", "defends"), Deal(MightOf("me"), a("enemy", "unit", "here"))),
        Forbid("deal_combat_damage"),
        activated(cost(power="mind"), Move("me", "base"), timing="action"),
    ),
    "Hextech Anomaly": text(exhaust_to(PayAnyPower(), Add("that_many"), timing="reaction")),
    "Jayce, Man of Progress": text(
        when(
            "played",
            Kill(a("friendly", "gear")),
            if_you_do(
                Lasting(
                    Permit("play", zone="hand", ignoring="energy", of=every("your", "gear", most_energy=7)), once=True
                )
            ),
            may=True,
        )
    ),
    "Ornn, Forge God": text(deflect(2), WEAPONMASTER, Boost(number_of("friendly", "gear"))),
    "World Atlas": text(equip(cost(power="mind")), Worn(when("holds", PlayToken("Gold", 2, exhausted=True)))),
    "Premonition": text(REACTION, Draw(3)),
    "Renata Glasc, Mastermind": text(
        activated(cost(energy=1, power="mind"), Draw(1), only_if=i_am("at_battlefield"), name="draw"),
        activated(
            cost(energy=4, power=("mind",) * 4, exhaust=True),
            GainPoints(1),
            only_if=i_am("at_battlefield"),
            name="score",
        ),
    ),
    "Rumble, Scrapper": text(Boost(1, of=YOUR_MECHS), when("holds", PlayToken("Mech", to="base"))),
    "The Zero Drive": text(
        equip(cost(energy=1, power="mind")),
        activated(cost(Banish("me"), energy=3, power="mind"), PlayCard("linked"), name="release"),
        Worn(deathknell(Banish("me", linked=True))),
    ),
}
