"""The legends."""

from domain.games.riftbound.cards.vocabulary import (
    TEMPORARY,
    Add,
    AtLeast,
    Banish,
    Become,
    Boost,
    Buff,
    Channel,
    CountOf,
    Draw,
    Enter,
    Gain,
    GainXp,
    Give,
    Move,
    PlayerStat,
    PlayToken,
    Ready,
    ReplaceBattlefield,
    Return,
    SpendXp,
    Trash,
    a,
    activated,
    cost,
    discard,
    do_this,
    every,
    exhaust_to,
    if_,
    level,
    number_of,
    text,
    when,
    when_you,
)

TEXTS = {
    "Virtuoso": text(
        when_you(
            "played",
            every("spell"),
            Banish("that", linked=True),
            if_(AtLeast(CountOf("linked"), 4), Trash("linked"), Channel(4, exhausted=False), Draw(1)),
            only_if=AtLeast("event_amount", 4),
            may=True,
        )
    ),
    "Pridestalker": text(when_you("played", every("unit"), Give(a("unit"), 1))),
    "Bloodharbor Ripper": text(
        exhaust_to(Return(a("friendly", "unit", "at_battlefield")), PlayToken("Gold", exhausted=True), energy=1)
    ),
    "Piltover Enforcer": text(
        when_you(
            "conquered",
            every("battlefield"),
            Ready(a("unit")),
            only_if=AtLeast(PlayerStat("excess_damage"), 3),
            cost=cost(exhaust=True),
        )
    ),
    "Bashful Bloom": text(
        exhaust_to(
            PlayToken("Sprite", ready=True), energy=4, energy_off=number_of("friendly", "unit", keyword="temporary")
        )
    ),
    "Wuju Master": text(level(6, Boost(1, of=every("your", "unit"))), level(11, Enter(of=every("your", "unit")))),
    "Gloomist": text(when("held", Draw(1), of=every("battlefield"), by="ally", cost=cost(exhaust=True))),
    "Green Father": text(
        when_you(
            ("conquered", "held"), every("battlefield"), ReplaceBattlefield("that", "Brush"), cost=cost(exhaust=True)
        )
    ),
    "Scorn of the Moon": text(exhaust_to(Add(1, only_for="showdown"), timing="reaction")),
    "Deceiver": text(
        when_you(
            ("conquered", "held"),
            every("battlefield"),
            PlayToken("Reflection", to="where_it_happened", ready=True),
            do_this(
                Become("that", copy_of=a("unit", "not_that", at="where_it_happened")),
                Gain("that", (TEMPORARY,), "ever"),
                on="made",
            ),
            cost=cost(discard(1), exhaust=True),
        )
    ),
    "Voidreaver": text(
        when_you("won", every("battlefield"), GainXp(1)),
        activated(cost(SpendXp(1), exhaust=True), Buff(a("unit")), name="buff"),
        activated(
            cost(SpendXp(2), exhaust=True),
            Move(a("exhausted", "friendly", "unit", "at_battlefield"), "base"),
            name="move",
        ),
    ),
    "Keeper of the Hammer": text(
        when_you("held", every("battlefield"), GainXp(1)), activated(cost(SpendXp(3), exhaust=True), Draw(1))
    ),
}
