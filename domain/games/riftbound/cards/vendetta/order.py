"""The Order cards."""

from domain.games.riftbound.cards.vocabulary import (
    AMBUSH,
    GANKING,
    HIDDEN,
    PAIRED_AT_A_BATTLEFIELD,
    REACTION,
    TANK,
    AtLeast,
    AtMost,
    Become,
    Boost,
    Choose,
    ChooseOpponent,
    Compare,
    Deal,
    Discount,
    Disempower,
    Empower,
    ExtraCost,
    Forbid,
    GainPoints,
    Give,
    Kill,
    Lasting,
    Meanwhile,
    MightOf,
    Modify,
    Name,
    Not,
    PlaceOf,
    PlayToken,
    Prevent,
    Ready,
    Recall,
    Stat,
    Stun,
    TakeControl,
    ThisTurn,
    a,
    activated,
    as_,
    assault,
    at_least,
    cost,
    deathknell,
    deflect,
    empower,
    empowered,
    equip,
    every,
    exactly,
    flow,
    have,
    i_am,
    if_,
    pick,
    shield,
    text,
    times,
    when,
    when_you,
)

TEXTS = {
    "Dragon Form": text(Become(a("unit"), base_might=5, until="turn"), flow(cost(energy=3))),
    "Disciple of Shen": text(HIDDEN, have(shield(3), only_if=PAIRED_AT_A_BATTLEFIELD)),
    "Horns of the Dragon": text(TANK),
    "Keeper of Law": text(
        Discount(
            2,
            power=1,
            domain="order",
            only_if=at_least(1, "your", "battlefield", where=exactly(2, "unit", at=PlaceOf("candidate"))),
        )
    ),
    "Masa, Crashing Thunder": text(
        ExtraCost(cost(power="order")), when("played", Stun(a("enemy", "unit", "at_battlefield")), only_if="paid_extra")
    ),
    "Reluctant Leader": text(when_you("played", every("other", "unit"), Give("me", 2))),
    "Solari Sunhawk": text(empower(cost(energy=2)), empowered(Boost(1)), empowered(have(deflect(2)))),
    "Soulspinner": text(AMBUSH),
    "Escaped Grayback": text(empower(cost(Kill(pick("friendly", "unit")))), empowered(Boost(2))),
    "Hungry Wolf": text(
        activated(
            cost(power="order"),
            Ready("me"),
            Give("me", 1),
            only_if=AtLeast(ThisTurn("targeted", every("enemy", "unit"), by="you")),
            once_a_turn=True,
        )
    ),
    "Ki Barrier": text(REACTION, Choose(a("unit")), Lasting(Prevent(7, of="that"), on="it")),
    "Lacerate": text(
        Disempower(a("unit")), if_(AtMost(MightOf("it"), 3), Kill("it")), flow(cost(energy=4, power=("order", "order")))
    ),
    "Noxian Emissary": text(
        empower(cost(energy=1, power="order")), empowered(deathknell(PlayToken("Recruit", 2, to="base")))
    ),
    "Sacred Protector": text(Forbid("deal_combat_damage", only_if=Not(exactly(1, "other", "your", "unit", "here")))),
    "Aurok General": text(
        empower(cost(energy=3, power="order")), empowered(Boost(2, of=every("your", "empowered", "unit")))
    ),
    "Decree of Unity": text(Kill(a("enemy", "permanent", domain="chaos"))),
    "Fallen Feline": text(
        when("played", Name("spell")),
        Forbid("play", of=every("named", "spell"), by="opponent", only_if=i_am("at_battlefield")),
    ),
    "Glowstone": text(
        empower(cost(power=("any", "any"))),
        activated(
            cost(Disempower("me"), exhaust=True),
            ChooseOpponent(or_anyone=True),
            as_("they", TakeControl("me"), Recall("me")),
            name="Give away",
        ),
        when("turn_ends", Kill("me"), Deal(5, every("your", "unit")), by="you"),
    ),
    "Kayle, Justified": text(
        # CR-827 827.1.c.5: her Empower ability lacks the usual restriction.
        activated(cost(energy=3), Empower("me"), name="Empower"),
        Modify("empower_limit", becomes=3),
        Boost(times(2, Stat("empowered", "me"))),
        have(deflect(3), GANKING, only_if=AtLeast(Stat("empowered", "me"), 3)),
    ),
    "Kennen, Keeper of Balance": text(
        HIDDEN,
        when(("played", "attacks"), Stun(a("unit")), cost=cost(energy=2)),
        Boost(2, only_if=at_least(1, "stunned", "enemy", "unit", "here")),
    ),
    "Ambessa, Respected and Feared": text(
        empower(cost(energy=1, power=("order", "order"))),
        empowered(have(assault(2))),
        empowered(
            when(
                "attacks", Kill(a("enemy", "unit", "here", where=Compare(MightOf("candidate"), "less", MightOf("me"))))
            )
        ),
    ),
    "Shady Spectacles": text(
        equip(cost(energy=1, power="order")),
        Meanwhile("attached", (Become("that", copy_of=pick("friendly", "unit", "not_that"), until="detached"),)),
    ),
    "Shen, Leader of the Kinkou Order": text(
        shield(), when("holds", GainPoints(1), only_if=exactly(1, "other", "your", "unit", "here"))
    ),
}
