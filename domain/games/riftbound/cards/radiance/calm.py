"""The Calm cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    DEPLOY,
    REACTION,
    SHOWED_OFF,
    Boost,
    Buff,
    Channel,
    Choose,
    Counter,
    Destination,
    Draw,
    DrawThese,
    Enter,
    Exhaust,
    ExtraCost,
    Forbid,
    Gain,
    Give,
    GrantAbility,
    Kill,
    Lasting,
    Look,
    Meanwhile,
    Move,
    Predict,
    Ready,
    Recycle,
    Show,
    SpendBuff,
    Stat,
    Stun,
    a,
    activated,
    at_most,
    cost,
    deflect,
    disarm,
    every,
    exhaust_to,
    have,
    i_am,
    if_,
    if_you_do,
    it_is,
    may,
    modes,
    pick,
    shield,
    show_off,
    text,
    up_to,
    when,
    when_you,
)

_EXHAUST_A_UNIT = ExtraCost(cost(Exhaust(pick("ready", "friendly", "unit"))), optional=False)

TEXTS = {
    "Blossoming Dreamroot": text(DEPLOY, when_you("won", every("battlefield", "here"), Draw(1))),
    "Consult the Heavens": text(REACTION, Gain(a("unit"), (shield(2),)), Predict()),
    "Entrenched Boar": text(
        Meanwhile("played", (may(Lasting(Enter(of="that"), on="me"), Lasting(Forbid("move", of="that"), on="me")),))
    ),
    "Iridescent Avian": text(exhaust_to(Choose(a("unit")), if_(it_is("buffed"), Give("it", 2), otherwise=Buff("it")))),
    "Ki Burst": text(ACTION, _EXHAUST_A_UNIT, Stun(a("unit"))),
    "Life from Stone": text(REACTION, _EXHAUST_A_UNIT, Draw(1), Channel(1)),
    "Sanctum Conservator": text(when_you("played", every("card", least_energy=7), Ready("me"))),
    "Stoic Ferryman": text(
        shield(3),
        when("played", Move(a("other", "your", "unit", "here"), "base"), only_if=i_am("at_battlefield"), may=True),
    ),
    "Battle Preparations": text(
        REACTION, show_off("gear"), Give(a("unit"), 2), if_(SHOWED_OFF, Ready(up_to(2, "rune")))
    ),
    "Command: Attack": text(
        modes(
            {
                "move": [Move(a("friendly", "gear", keyword="deploy"), Destination("battlefield"))],
                "look": [Look(5), Show(pick("gear", "seen", least=0)), DrawThese("shown"), Recycle("seen")],
            }
        )
    ),
    "Hunker Down": text(REACTION, Ready(a("friendly", "unit")), Lasting(Forbid("move", of="that"), on="it"), Draw(1)),
    "Invigorating Bloom": text(
        when("played", Give(a("friendly", "unit"), 3)),
        activated(cost(Exhaust(pick("ready", "friendly", "mighty", "unit")), exhaust=True), Draw(1)),
    ),
    "Storm Raptor": text(deflect(), when("dies", Draw(1), of=every("stunned", "enemy", "unit", "here"))),
    "Watchful Curator": text(have(deflect(), of=every("your", "gear"))),
    "Ahri, Confident": text(disarm(), when_you("might_reduced", every("enemy", "unit", "here"), Give("me", 1))),
    "Ephemeral Ward": text(Boost(2, of=every("your", "unit")), when_you("played", every("unit"), Kill("me"))),
    "Heartening Soul": text(
        when("played", Ready(a("friendly", "legend"))),
        GrantAbility(exhaust_to(Give(a("unit"), 3), name="Hearten"), of=every("friendly", "legend")),
    ),
    "Hush": text(REACTION, Counter(a("spell", least_power=2))),
    "Orianna, Exquisite": text(shield(), Forbid("deal_combat_damage", only_if=at_most(0, "friendly", "gear", "here"))),
    "Riven, Broken Blade": text(
        when(
            "exhausted",
            modes(
                {
                    "buff": [Buff("me")],
                    "stun": [SpendBuff("me"), if_you_do(Stun(a("enemy", "unit")))],
                    "ready": [SpendBuff("me"), if_you_do(Ready("me"))],
                },
                not_again="this_turn",
            ),
        )
    ),
    "Hunting Blind": text(
        DEPLOY,
        when("played", if_(i_am("at_battlefield"), Move(a("enemy", "unit"), "here")), may=True),
        have(shield(2), of=every("friendly", "unit", "here")),
    ),
    "K'Sante, Dauntless": text(
        shield(),
        when(("attacks", "defends"), Choose(a("your", "unit", "here")), Gain("it", (shield(Stat("shield", "it")),))),
    ),
    "Resplendent Rostrum": text(exhaust_to(Draw(1), Channel(1)), when("exhausted", Give(a("friendly", "unit"), 3))),
}
