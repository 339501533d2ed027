"""The signature cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    DEPLOY,
    GANKING,
    REACTION,
    Banish,
    Buff,
    Choose,
    Deal,
    Draw,
    DrawThese,
    Exhaust,
    ExtraCost,
    Fight,
    Gain,
    Give,
    Kill,
    Lasting,
    Look,
    Permit,
    PlaceOf,
    PlayCard,
    PlayToken,
    Recycle,
    Return,
    Stat,
    Worn,
    a,
    cost,
    equip,
    every,
    for_each,
    have,
    if_you_do,
    modes,
    pick,
    shield,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Chronobreak": text(
        ExtraCost(cost(power="any"), times=ANY_NUMBER),
        Banish(a("your", "unit", count="times_paid")),
        for_each("moved", PlayCard("that", by="owner", to=PlaceOf("that"), or_to="base"), ordered=True),
    ),
    "Hexplosive Minefield": text(
        ACTION,
        Kill(up_to(ANY_NUMBER, "friendly", "gear", tag="Bomb")),
        if_you_do(
            Lasting(when("turn_ends", Choose(pick("battlefield")), PlayToken("Bomb", "that_many", PlaceOf("picked"))))
        ),
    ),
    "Realm of Death": text(Give(a("enemy", "unit"), -2), Give(a("friendly", "unit"), 2), Fight("it", "second")),
    "The Ball": text(
        DEPLOY,
        GANKING,
        when(
            ("played", "moves"),
            modes({"draw": [Draw(1)], "damage": [Deal(2, every("enemy", "unit", "here"))]}),
            by="you",
        ),
    ),
    "Ntofo Strikes": text(
        ACTION, Gain(a("friendly", "unit"), (shield(2),)), Deal(Stat("shield", "it"), a("enemy", "unit"))
    ),
    "Blade of the Exile": text(
        equip(cost(power="any")), equip(cost(Exhaust(pick("ready", "friendly", "unit")))), Worn(have(GANKING))
    ),
    "Encore": text(
        modes(
            {
                "damage": [Deal(2, a("unit"))],
                "recruits": [PlayToken("Recruit", 2)],
                "might": [Give(up_to(2, "unit"), 1)],
                "look": [Look(2), DrawThese(pick("card", "seen")), Recycle("seen")],
            },
            count=2,
        )
    ),
    "Last Caress": text(
        REACTION,
        Lasting(Permit("play", to="battlefield", of=every("your", "unit"), even_from_facedown=True), once=True),
        Lasting(when_you("played", every("unit"), Buff("that")), once=True),
    ),
    "Demacian Standard": text(
        DEPLOY,
        when("attacks", Give(a("unit", among="those"), 2), of=every("friendly", "unit", "here"), once="at_a_time"),
        when_you("held", every("battlefield", "here"), Return("me"), may=True),
    ),
}
