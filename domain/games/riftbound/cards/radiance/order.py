"""The Order cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    DEPLOY,
    QUICK_DRAW,
    REACTION,
    SHOWED_OFF,
    TANK,
    Banish,
    Become,
    Boost,
    Buff,
    Burn,
    Choose,
    Depending,
    Discount,
    DrawThese,
    ExtraCost,
    Gain,
    Give,
    Instead,
    Kill,
    Look,
    Move,
    PlayCard,
    PlayToken,
    Ready,
    Recycle,
    Return,
    Show,
    Stun,
    Worn,
    a,
    assault,
    at_least,
    cost,
    deathknell,
    deflect,
    discard,
    equip,
    every,
    have,
    i_am,
    if_,
    number_of,
    pick,
    shield,
    show_off,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Concert Poster": text(
        DEPLOY,
        when("played", PlayToken("Recruit", to="base"), cost=cost(energy=1)),
        when_you("conquered", every("battlefield", "here"), PlayToken("Recruit", to="base"), cost=cost(energy=1)),
    ),
    "For Demacia!": text(REACTION, Choose(a("battlefield")), Gain(every("friendly", "unit", "there"), (shield(2),))),
    "Herald of the Emperor": text(when("played", Become(a("friendly", "unit"), base_might=5, until="turn"))),
    "Hunting Dog": text(deathknell(PlayToken("Bird", to="base"))),
    "Meticulous Restorationist": text(
        when_you(
            "played", every("card", least_energy=7), PlayCard("me", cost=cost(power="order")), may=True, from_trash=True
        )
    ),
    "One-Two Punch": text(ACTION, Buff(a("friendly", "unit")), Stun(a("enemy", "unit"))),
    "Party Crasher": text(Discount(number_of("your", "exhausted", "unit")), TANK),
    "Protector's Shield": text(QUICK_DRAW, equip(cost(energy=1)), Worn(have(TANK))),
    "Burn Away": text(Banish(a("unit", most_might=3, or_else=every("gear"))), Burn(2)),
    "Dune Devourer": text(ExtraCost(cost(Kill(pick("friendly", "unit"))), energy_off=2), deflect()),
    "Mournful Spirit": text(deathknell(Kill(a("permanent", "here")), may=True)),
    "Rousing Display": text(
        show_off("card", least_energy=7), PlayToken("Recruit", Depending(SHOWED_OFF, 4, 2), "base")
    ),
    "Steadfast Outrider": text(
        TANK, Boost(2, only_if=at_least(2, "other", "friendly", "permanent", "at_battlefield", "here"))
    ),
    "Trifarian Captain": text(
        when(
            "played",
            Look(4),
            Show(pick("permanent", "seen", least=0, most_energy=3, most_power=1)),
            DrawThese("shown"),
            Recycle("seen"),
        )
    ),
    "Battlefield Armorer": text(
        when("dies", Return("that"), of=every("friendly", "gear", "at_battlefield"), cost=cost(energy=1))
    ),
    "Demacian Illuminators": text(
        when("dies", Buff(a("friendly", "unit")), of=every("friendly", "unit"), once="at_a_time")
    ),
    "Heimerdinger, Academy Instructor": text(
        Instead(
            every("unit"),
            (PlayToken("Mech"),),
            event="token_played",
            by="you",
            only_if=i_am("at_battlefield"),
            may=True,
        )
    ),
    "Jarvan IV, Royal Heir": text(
        assault(), TANK, when("attacks", if_(i_am("at_battlefield"), Move(a("your", "unit"), "here")), may=True)
    ),
    "Raucous Anthem": text(Ready(every("your", "unit")), Give(every("your", "unit"), 3)),
    "Remember the Fallen": text(PlayCard(up_to(3, "your", "permanent", "in_trash", most_energy=3, most_power=1))),
    "Dockside Lock-Up": text(
        DEPLOY,
        when("played", Banish(a("unit", "here"), linked=True)),
        when_you("held", every("battlefield", "here"), PlayCard("linked"), cost=cost(Kill("me"))),
    ),
    "Mordekaiser, Dominating": text(when(("played", "attacks"), Kill(a("permanent")), cost=cost(discard(1)))),
    "Seraphine, Not Alone": text(
        when(("played", "exhausted"), PlayToken("Recruit", to="base")),
        Boost(number_of("other", "your", "exhausted", "unit")),
    ),
}
