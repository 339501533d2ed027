"""The Mind cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    HIDDEN,
    REACTION,
    VISION,
    AtLeast,
    AtMost,
    Banish,
    Boost,
    Channel,
    Deal,
    Discard,
    Discount,
    Disempower,
    Draw,
    Empower,
    Enter,
    Forbid,
    GainPoints,
    Give,
    Ignore,
    Instead,
    Kill,
    Modify,
    PlaceOf,
    PlayCard,
    PlayerStat,
    PlayToken,
    Predict,
    Ready,
    Return,
    ThisTurn,
    a,
    activated,
    all_of,
    at_least,
    cost,
    deflect,
    empower,
    empowered,
    every,
    exhaust_to,
    flow,
    have,
    modes,
    number_of,
    pick,
    shield,
    text,
    when,
    when_you,
)

READY_SOMETHING_ELSE = Ready(a("other", "exhausted", "anything"))

TEXTS = {
    "Apprentice Mage": text(empower(cost(energy=2)), when("empowered", Predict(2)), empowered(Boost(1))),
    "Cloud Drake": text(when("played", Draw(1))),
    "Dredge Up": text(Draw(1), flow(cost(energy=2))),
    "Grumpy Rockbear": text(
        empower(cost(energy=12), energy_off=number_of("your", "rune")), empowered(have(deflect(), shield(3)))
    ),
    "Iterative Design": text(PlayToken("Mech"), flow(cost(energy=2, power="mind"))),
    "Mesmerize": text(
        REACTION, modes({"return": [Return(a("friendly", "unit"))], "weaken": [Give(a("enemy", "unit"), -2)]})
    ),
    "Otterpus": text(
        Instead(
            event="scores", do=(Draw(1, "they"),), only_if=all_of("their_turn", AtMost(PlayerStat("turns", "they"), 2))
        )
    ),
    "Questionable Tome": text(
        empower(cost(exhaust=True)), activated(cost(Disempower("me"), energy=1, exhaust=True), Draw(1), name="Draw")
    ),
    "Applied Researchers": text(
        empower(cost(energy=3)), empowered(Discount(1, floor=1, power=1, of=every("your", "spell")))
    ),
    "Clairvoyance": text(REACTION, Predict(5), Draw(2)),
    "Covert Informant": text(empower(cost(energy=3)), empowered(when("moves", Draw(1)))),
    "Patched Porobot": text(when("played", Draw(1), only_if=at_least(3, "other", "your", "gear"))),
    "Shock Blast": text(
        ACTION, Discount(2, only_if=at_least(1, "your", "empowered", "anything")), Deal(4, a("unit", "at_battlefield"))
    ),
    "Sky Cruiser": text(
        activated(
            cost(Discard(pick("your", "gear", "in_hand")), energy=1, exhaust=True), Deal(4, a("unit", "at_battlefield"))
        )
    ),
    "Decree of Insight": text(
        REACTION, Ignore("deflect", of=every("unit")), Give(a("enemy", "unit", domain="body"), -5)
    ),
    "Hextech Formula": text(Enter("exhausted"), exhaust_to(Empower(a("other", "gear")))),
    "Nasus, Guardian of Knowledge": text(when("dies", Channel(1), of=every("enemy", "unit", "here"), once="a_turn")),
    "Plaza Guardian": text(Discount(number_of("your", "gear")), deflect()),
    "Swain, Visionary": text(
        VISION,
        when(
            "conquers",
            GainPoints(1),
            only_if=all_of(
                AtLeast(ThisTurn("played", every("non_token", "unit"), by="you")),
                AtLeast(ThisTurn("played", every("non_token", "gear"), by="you")),
                AtLeast(ThisTurn("played", every("spell"), by="you")),
            ),
        ),
    ),
    "Temporal Breach": text(HIDDEN, Banish(a("unit")), PlayCard("moved", by="owner", to=PlaceOf("it"))),
    "Bottled Constellation": text(
        when("main_begins", GainPoints(1), by="you", cost=cost(Kill(pick("other", "friendly", "permanent", count=3))))
    ),
    "Jayce, Brilliant Inventor": text(
        when("played", READY_SOMETHING_ELSE, may=True),
        when_you("played", every("non_token", "gear"), READY_SOMETHING_ELSE, may=True, nth=1),
    ),
    "Mel, Newly Awakened": text(
        when("played", Draw(1)),
        empower(cost(energy=3)),
        empowered(Forbid("counter", of=every("your", "spell_or_ability"))),
        empowered(Modify("might_reduction", 1, of=every("unit"), by="you")),
    ),
}
