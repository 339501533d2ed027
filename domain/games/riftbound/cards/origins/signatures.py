"""The Signature cards, each of which has two domains."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    HIDDEN,
    LEGION,
    REACTION,
    RESCUE,
    Buff,
    Choose,
    Deal,
    Destination,
    Fight,
    Give,
    Instead,
    Kill,
    Lasting,
    MightOf,
    Move,
    PayAnyPower,
    Permit,
    Ready,
    Return,
    Stun,
    a,
    cost,
    discard,
    do_this,
    every,
    if_,
    may,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Icathian Rain": text(*[Deal(2, a("unit"))] * 6),
    "Stormbringer": text(
        Choose(a("your", "unit", "in_base")),
        Choose(a("battlefield")),
        Deal(MightOf("it"), every("enemy", "unit", "there")),
        Move("it", "there"),
    ),
    "Super Mega Death Rocket!": text(
        Deal(5, a("unit")),
        when_you("conquered", every("battlefield"), Return("me"), cost=cost(discard(1)), from_trash=True),
    ),
    "Noxian Guillotine": text(
        ACTION,
        Choose(a("unit")),
        if_(LEGION, Kill("it"), otherwise=Lasting(when("damaged", Kill("that"), of="that"), on="it", once=True)),
    ),
    "Fox-Fire": text(HIDDEN, ACTION, Kill(up_to(ANY_NUMBER, "unit", "at_battlefield", total_might=4))),
    "Dragon's Rage": text(
        Move(a("enemy", "unit"), Destination()),
        do_this(Fight("that", a("enemy", "unit", "not_that", "at_destination"))),
    ),
    "Last Breath": text(
        ACTION, Ready(a("friendly", "unit")), Deal(MightOf("it"), a("enemy", "unit", "at_battlefield"), by="it")
    ),
    "Zenith Blade": text(ACTION, Stun(a("enemy", "unit", "at_battlefield")), may(Move(a("friendly", "unit"), "there"))),
    "Guerilla Warfare": text(
        Return(up_to(2, "your", "card", "with_hidden", "in_trash")),
        Lasting(Permit("hide", cost=cost(), of=every("your", "card"))),
    ),
    "Siphon Power": text(
        REACTION,
        Choose(a("battlefield")),
        Give(every("friendly", "unit", "there"), 1),
        Give(every("enemy", "unit", "there"), -1, floor=1),
    ),
    "Bullet Time": text(
        ACTION, Choose(a("battlefield")), PayAnyPower(), Deal("that_many", every("enemy", "unit", "there"))
    ),
    "Showstopper": text(Buff(a("your", "unit", "in_base")), Move("it", Destination("battlefield"))),
    "Tibbers": text(when("played", Deal(3, every("unit", "at_battlefield")))),
    "Highlander": text(REACTION, Choose(a("friendly", "unit")), Lasting(Instead("that", RESCUE), on="it", once=True)),
    "Final Spark": text(ACTION, Deal(8, a("unit"))),
    "Decisive Strike": text(ACTION, Give(every("friendly", "unit"), 2)),
}
