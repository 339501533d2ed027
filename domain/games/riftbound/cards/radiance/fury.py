"""The Fury cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    ANY_NUMBER,
    DEPLOY,
    RESCUE,
    SHOWED_OFF,
    Add,
    AtLeast,
    Banish,
    BonusDamage,
    Burn,
    Channel,
    Choose,
    Deal,
    Draw,
    Enter,
    ExtraCost,
    Forbid,
    Gain,
    Give,
    Instead,
    Kill,
    Lasting,
    MightOf,
    Modify,
    Permit,
    PlayCard,
    PlayToken,
    Ready,
    Recycle,
    Reveal,
    ThisTurn,
    a,
    activated,
    assault,
    cost,
    discard,
    each_player,
    every,
    exhaust_to,
    have,
    modes,
    pick,
    show_off,
    text,
    up_to,
    when,
    when_you,
)

_BANISH_TOP_CARD_TO_PLAY = (
    Burn(to="banishment"),
    Lasting(Permit("play", zone="banishment", of="that"), on="moved", until="your_ending"),
)

TEXTS = {
    "Amateur Demolitionist": text(when("played", PlayToken("Bomb"))),
    "Banner of Conquest": text(DEPLOY, have(assault(), of=every("friendly", "unit", "here"))),
    "Bilgewater Tracker": text(when("played", Deal(1, up_to(2, "unit")))),
    "Brawl": text(ACTION, Choose(a("unit")), Gain("it", (assault(MightOf("it")),))),
    "Lingering Animus": text(Enter(only_if=AtLeast(ThisTurn("dies", every("friendly", "permanent"))))),
    "Scorched Earth": text(
        ACTION, Deal(5, up_to(ANY_NUMBER, "unit", "at_battlefield", sharing="location"), split=True)
    ),
    "Rally for War": text(Choose(a("occupied", "enemy", "battlefield")), PlayToken("Recruit", 3, "there")),
    "War Scout": text(ACCELERATE, when("played", Give(a("unit"), 2))),
    "Antagonistic Apparatus": text(Enter(), when("played", PlayToken("Mech", to="here", ready=True))),
    "Forbidden Technique": text(
        Ready(a("unit")),
        when_you(
            "played",
            every("card", least_energy=7),
            PlayCard("me", cost=cost(energy=1, power=("fury", "fury")), then_banish=True),
            may=True,
            from_trash=True,
        ),
    ),
    "Incorrigible Construct": text(show_off("unit", tag="Mech"), Enter(only_if=SHOWED_OFF)),
    "Runeblade Anvil": text(
        when(("played", "leaves"), *_BANISH_TOP_CARD_TO_PLAY),
        activated(cost(energy=2, power="fury", exhaust=True), Kill("me")),
    ),
    "Lost to the Sands": text(
        ACTION, modes({"damage": [Deal(4, a("unit", "at_battlefield"))], "kill": [Kill(a("gear"))]})
    ),
    "Shimmering Swimmer": text(
        ExtraCost(cost(Kill(pick("friendly", "permanent")))), when("played", Deal(2, a("unit")), only_if="paid_extra")
    ),
    "Akali, Brash": text(when("moves", Add(1, ("any",)), nth=1), when("moves", *_BANISH_TOP_CARD_TO_PLAY, nth=2)),
    "Coalesced Energy": text(when("turn_ends", Recycle(every("your", "rune")), Channel(4), by="you")),
    "Detonation Amplifier": text(
        DEPLOY,
        when("played", Draw(1), cost=cost(Kill(pick("other", "friendly", "permanent")))),
        Modify("triggers", 1, moments=("deathknell",), of=every("friendly", "permanent", "here")),
    ),
    "Drakehound Packmaster": text(
        when(
            "played",
            each_player(Reveal(1, "they"), who="opponent"),
            Banish(pick("card", "seen")),
            PlayCard("moved"),
            Recycle("seen"),
        )
    ),
    "Firebrand Raider": text(
        Enter(),
        when("played", Ready(every("enemy", "unit"))),
        Enter(of=every("unit")),
        Forbid("ready", of=every("unit"), through="rules"),
    ),
    "Mordekaiser, Twice Slain": text(
        ACCELERATE, assault(3), Instead("me", RESCUE, cost(Kill(pick("friendly", "unit"))), once_a_turn=True)
    ),
    "Ekko, Revolutionary": text(
        Enter(),
        assault(),
        activated(
            cost(discard(1), energy=1, power="fury"), Banish("me"), PlayCard("moved", to="base"), timing="action"
        ),
    ),
    "Whirling Twirligig": text(
        exhaust_to(PlayToken("Gold", exhausted=True), name="Gold"),
        activated(cost(Kill(pick("friendly", "gear")), exhaust=True), PlayToken("Recruit"), name="Recruit"),
        activated(cost(Kill(pick("friendly", "unit")), exhaust=True), PlayToken("Mech"), name="Mech"),
    ),
    "Ziggs, Short-Fused": text(when("played", PlayToken("Bomb")), BonusDamage(of=every("friendly", "gear"))),
}
