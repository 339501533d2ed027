"""The battlefields. "You" is whoever controls one."""

from domain.games.riftbound.cards.vocabulary import (
    RESCUE,
    AtLeast,
    Boost,
    Buff,
    Channel,
    Cost,
    Deal,
    Draw,
    GainXp,
    Give,
    GrantAbility,
    Instead,
    Kill,
    Lasting,
    Move,
    PlayerStat,
    PlayToken,
    Predict,
    Surcharge,
    a,
    cost,
    every,
    exhaust_to,
    have,
    pick,
    repeat,
    shield,
    text,
    when,
    when_you,
)

TEXTS = {
    "Abandoned Hall": text(
        when("played", Give(a("your", "unit", "here"), 1), of=every("spell"), may=True, theirs=True)
    ),
    "Altar of Blood": text(
        Instead(every("unit", "here"), RESCUE, cost(power=("any", "any", "any")), only_if="combat", theirs=True)
    ),
    "Amateur Recital": text(when("held", Move(a("unit", "at_battlefield"), "base"), may=True)),
    "Black Flame Altar": text(have(shield(), of=every("unit", "here", keyword="temporary"))),
    "Dusk Rose Lab": text(when("turn_begins", Draw(1), by="you", cost=cost(Kill(pick("your", "unit", "here"))))),
    "Forbidding Waste": text(Boost(-2, of=every("defending", "unit", "alone", "here"))),
    "Forgotten Library": text(when_you("played", every("spell"), Predict(), only_if=AtLeast("event_amount", 4))),
    "Frozen Fortress": text(when("turn_begins", Deal(1, every("unit", "here")))),
    "Gardens of Becoming": text(GrantAbility(exhaust_to(GainXp(1)), of=every("unit", "here"))),
    "Ripper's Bay": text(when("returned", Channel(1), of=every("unit", "here"), cost=cost(energy=1), theirs=True)),
    "Star Spring": text(
        when(
            "played",
            Move(a("your", "unit", "not_that", "here"), "base"),
            of=every("non_token", "unit", "here"),
            may=True,
            nth=1,
            nth_each=True,
            theirs=True,
        )
    ),
    "The Academy": text(when("held", Lasting(repeat(Cost(printed=True), of=every("your", "spell")), once=True))),
    "Trapping Grounds": text(when("conquered", PlayToken("Bird"), only_if=AtLeast(PlayerStat("excess_damage"), 3))),
    "Valley of Idols": text(when("played", Buff("that"), of=every("unit", "here"), cost=cost(energy=1), theirs=True)),
    "Vaults of Helia": text(when("held", Lasting(Surcharge(1, of=every("your", "non_token", "unit"))))),
}
