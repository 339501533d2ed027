"""The battlefields. "You" is whoever controls one."""

from domain.games.riftbound.cards.vocabulary import (
    AtMost,
    Attach,
    Burn,
    Channel,
    Choose,
    Detach,
    Discount,
    Draw,
    Fits,
    Forbid,
    GainPoints,
    GrantAbility,
    PlayerStat,
    PlayToken,
    Ready,
    Recycle,
    Return,
    Reveal,
    ThisTurn,
    a,
    at_least,
    cost,
    each_player,
    every,
    exhaust_to,
    if_,
    may,
    number_of,
    pick,
    text,
    when,
)

_ONE_ENERGY = cost(energy=1)
_GEAR_CARD = every("friendly", "non_token", "gear")

TEXTS = {
    "Emperor's Dais": text(
        when(
            "conquered", PlayToken("Sand Soldier", to="here"), cost=cost(Return(pick("your", "unit", "here")), energy=1)
        )
    ),
    "Forge of the Fluft": text(
        GrantAbility(
            exhaust_to(Choose(a("your", "gear", tag="Equipment")), Attach(a("your", "unit"), "it"), name="Forge"),
            of=every("friendly", "legend"),
        )
    ),
    "Forgotten Monument": text(Forbid("score", only_if=AtMost(PlayerStat("turns"), 2))),
    "Hall of Legends": text(when("conquered", Ready(pick("your", "legend")), cost=_ONE_ENERGY)),
    "Marai Spire": text(Discount(1, on="extra_cost", name="Repeat", of=every("friendly", "spell"))),
    "Minefield": text(when("conquered", Burn(2))),
    "Ornn's Forge": text(Discount(1, of=_GEAR_CARD, only_if=AtMost(ThisTurn("played", _GEAR_CARD)))),
    "Power Nexus": text(when("held", GainPoints(1), cost=cost(power=("any",) * 4))),
    "Ravenbloom Conservatory": text(
        when("defended", Reveal(1), Return(every("spell", "seen")), Recycle("seen"), by="you")
    ),
    "Rockfall Path": text(Forbid("play", to=every("battlefield", "here"), of=every("unit"))),
    "Seat of Power": text(when("conquered", Draw(number_of("other", "friendly", "battlefield")))),
    "Sunken Temple": text(when("conquered", Draw(1), only_if=at_least(1, "mighty", "unit", "here"), cost=_ONE_ENERGY)),
    "The Papertree": text(when("held", each_player(Channel(1, "they")))),
    "Treasure Hoard": text(when("conquered", PlayToken("Gold", exhausted=True), cost=_ONE_ENERGY)),
    "Veiled Temple": text(
        when(
            "conquered",
            Ready(a("friendly", "gear")),
            if_(Fits("it", every("gear", tag="Equipment")), may(Detach("it"))),
            may=True,
        )
    ),
}
