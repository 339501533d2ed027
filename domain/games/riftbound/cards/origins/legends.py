"""The legends."""

from domain.games.riftbound.cards.vocabulary import (
    GANKING,
    LEGION,
    RESCUE,
    Add,
    Boost,
    Buff,
    Channel,
    Destination,
    Draw,
    Gain,
    Give,
    Instead,
    Move,
    Permit,
    PlayToken,
    Ready,
    Return,
    SpendBuff,
    a,
    at_least,
    at_most,
    cost,
    every,
    exhaust_to,
    if_,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Daughter of the Void": text(exhaust_to(Add(power=("any",), spells_only=True), timing="reaction")),
    "Relentless Storm": text(when_you("played", every("mighty", "unit"), Channel(1), cost=cost(exhaust=True))),
    "Loose Cannon": text(when("turn_begins", if_(at_most(1, "your", "card", "in_hand"), Draw(1)), by="you")),
    "Hand of Noxus": text(exhaust_to(Add(1), timing="reaction", only_if=LEGION)),
    "Nine-Tailed Fox": text(
        when("attacks", Give("that", -1, floor=1), of=every("enemy", "unit", "at_your_battlefield"))
    ),
    "Blind Monk": text(exhaust_to(Buff(a("friendly", "unit")), energy=1)),
    "Unforgiven": text(exhaust_to(Move(a("friendly", "unit"), Destination("to_or_from_base")), energy=2)),
    "Radiant Dawn": text(when_you("stunned", every("enemy", "unit"), Buff(a("friendly", "unit")), once="at_a_time")),
    "Swift Scout": text(
        Permit("hide", cost=cost(energy=1), of=every("your", "card")),
        exhaust_to(
            Return(a("unit", "owned", tag="Teemo", or_else=every("your", "unit", "in_champion_zone", tag="Teemo"))),
            energy=1,
        ),
    ),
    "Herald of the Arcane": text(exhaust_to(PlayToken("Recruit"), energy=1)),
    "Bounty Hunter": text(exhaust_to(Gain(a("unit"), (GANKING,)))),
    "The Boss": text(
        Instead(every("your", "buffed", "unit"), RESCUE, cost(SpendBuff("that"), power="body or order", exhaust=True)),
        when_you("conquered", every("battlefield"), Ready("me")),
    ),
    "Dark Child": text(when("turn_ends", Ready(up_to(2, "rune")), by="you")),
    "Wuju Bladesman": text(Boost(2, of=every("defending", "friendly", "unit", "alone"))),
    "Lady of Luminosity": text(when_you("played", every("spell", least_energy=5), Draw(1))),
    "Might of Demacia": text(
        when_you("conquered", every("battlefield"), Draw(2), only_if=at_least(4, "your", "unit", "with_that"))
    ),
}
