"""The legends."""

from domain.games.riftbound.cards.vocabulary import (
    EMPOWERED,
    TANK,
    Add,
    AtLeast,
    Disempower,
    Draw,
    Empower,
    Gain,
    Give,
    Move,
    Ready,
    a,
    activated,
    assault,
    cost,
    discard,
    empower,
    empowered,
    every,
    exhaust_to,
    if_,
    text,
    up_to,
    when_you,
)

EMPOWERED_IN_TURN = when_you("empowered", every("other", "anything"), Empower("me"))
DISEMPOWER_AND_EXHAUST = cost(Disempower("me"), exhaust=True)

TEXTS = {
    "Rogue Assassin": text(
        empower(cost(energy=3, power="any")),
        exhaust_to(
            if_("your_turn", Move(a("friendly", "unit", "in_showdown"), "base"), if_(EMPOWERED, Ready("it"))),
            timing="action",
            name="Move",
        ),
    ),
    "Butcher of the Sands": text(
        activated(cost(power=("any", "any"), exhaust=True), Add(2, only_for="unit"), timing="reaction")
    ),
    "Master of Shadows": text(
        when_you("banished", every("owned", "card"), Empower("me")),
        activated(DISEMPOWER_AND_EXHAUST, discard(1), Draw(1), timing="action"),
    ),
    "Curator of the Sands": text(
        when_you("played", every("permanent", least_energy=7), Ready(up_to(2, "rune")), cost=cost(exhaust=True)),
        when_you(
            "activated",
            every("anything"),
            Ready(up_to(2, "rune")),
            only_if=AtLeast("event_amount", 7),
            cost=cost(exhaust=True),
        ),
    ),
    "Eye of Twilight": text(exhaust_to(Gain(a("friendly", "unit"), (TANK,)), timing="action")),
    "Defender of Tomorrow": text(
        empower(cost(energy=2, power=("any", "any"))),
        exhaust_to(Ready(a("gear")), energy=1, name="Ready one"),
        empowered(exhaust_to(Ready(a("gear", least=2, most=2)), energy=1, name="Ready two")),
    ),
    "Soul's Reflection": text(
        EMPOWERED_IN_TURN, activated(DISEMPOWER_AND_EXHAUST, Give(a("unit", "at_battlefield"), -2))
    ),
    "Matriarch of War": text(
        EMPOWERED_IN_TURN, activated(cost(Disempower("me"), power="any", exhaust=True), Ready(a("unit")))
    ),
    "Heart of the Tempest": text(
        when_you("played", every("card", "not_from_hand"), Empower("me")),
        activated(DISEMPOWER_AND_EXHAUST, Gain(a("unit"), (assault(2),)), timing="action"),
    ),
}
