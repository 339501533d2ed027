"""The Mind cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    DEPLOY,
    GANKING,
    REACTION,
    SHOWED_OFF,
    AtLeast,
    Become,
    Burn,
    Choose,
    ChooseOpponent,
    CountOf,
    Deal,
    Discard,
    Draw,
    DrawThese,
    EnergyOf,
    ExtraCost,
    GainPoints,
    Give,
    Is,
    Kill,
    Lasting,
    Name,
    PlayCard,
    PlayToken,
    Predict,
    Ready,
    Recycle,
    Return,
    Reveal,
    Stat,
    Toll,
    a,
    at_least,
    cost,
    deathknell,
    disarm,
    every,
    exhaust_to,
    have,
    i_am,
    if_,
    may,
    number_of,
    pick,
    show_off,
    text,
    times,
    when,
    when_you,
)

_RETURN_A_UNIT = ExtraCost(cost(Return(pick("friendly", "unit"))), optional=False)

TEXTS = {
    "Fanfare": text(Lasting(when_you("played", every("unit"), Draw(1)), times=3)),
    "High Note": text(REACTION, Give(a("unit"), times(-1, number_of("your", "exhausted", "unit")))),
    "Industrious Mechsmith": text(when("played", PlayToken("Mech", to="here"))),
    "Mysterious Chronomancer": text(when("played", Predict(2)), disarm(2)),
    "Parallel Convergence": text(_RETURN_A_UNIT, Deal(5, a("unit", "at_battlefield"))),
    "Resource Extractor": text(
        DEPLOY, when("turn_ends", PlayToken("Gold", exhausted=True), by="you", only_if=i_am("at_your_battlefield"))
    ),
    "Strigian Oracle": text(when("exhausted", Predict())),
    "Trinket Peddler": text(disarm()),
    "Clanging Sentry": text(have(disarm(), of=every("your", "unit", tag="Mech"))),
    "Improvised Projectile": text(
        ACTION, Choose(a("friendly", "gear")), Deal(EnergyOf("it"), a("unit", "at_battlefield"))
    ),
    "Piltovan Guidebot": text(
        when_you("played", every("card"), Become("me", base_might=EnergyOf("that"), until="turn"), may=True)
    ),
    "Riptide Mage": text(ACCELERATE, when("played", Give(a("enemy", "unit"), -3))),
    "Supernova": text(Deal(10, a("unit")), Draw(2)),
    "The Empyrean": text(
        show_off("card", noting=Stat("power", "shown")), when("played", Predict("noted"), Draw(2), only_if=SHOWED_OFF)
    ),
    "Ekko, Ingenious": text(_RETURN_A_UNIT, GANKING),
    "Gravity Field": text(DEPLOY, Toll(1, 1, of=every("battlefield", "here"), by="opponent"), deathknell(Draw(1))),
    "Kai'Sa, Rebel": text(
        disarm(), have(REACTION, of=every("your", "spell"), anywhere=True, only_if=i_am("in_showdown"))
    ),
    "Scrutinizing Scope": text(
        exhaust_to(
            ChooseOpponent(),
            Name("type", who="they"),
            Reveal(),
            if_(Is("seen", ("named",)), Recycle("seen"), otherwise=DrawThese("seen")),
            energy=1,
        )
    ),
    "Seraphine, Inspiring": text(
        disarm(2),
        when_you(
            "exhausted",
            every("friendly", "unit"),
            Draw(1),
            only_if=AtLeast(CountOf("those"), 3),
            may=True,
            once="a_turn",
        ),
    ),
    "Spirit of the Forge": text(
        ExtraCost(cost(Return(pick("friendly", "gear")))),
        when("played", Ready("me"), Give("me", EnergyOf("paid")), only_if="paid_extra"),
    ),
    "Clocktower Guardian": text(
        when(("played", "holds"), Predict(3)), deathknell(Burn(to="banishment"), may(PlayCard("moved", "energy")))
    ),
    "Orianna, Mechanical Marvel": text(
        ExtraCost(
            cost(),
            energy_off=1,
            power_off=1,
            of=every("your", "gear"),
            only_if=i_am("at_battlefield"),
            once_a_turn=True,
            name="Discount",
        )
    ),
    "Zero Point Inflection": text(
        when_you("played", every("card"), Draw(2)),
        when_you(
            "drawn",
            every("card"),
            Discard(every("your", "card", "in_hand")),
            Kill("me"),
            ChooseOpponent(),
            GainPoints(1, "they"),
            only_if=at_least(9, "your", "card", "in_hand", besides="those"),
            once="at_a_time",
        ),
    ),
}
