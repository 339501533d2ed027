"""The Calm cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    AMBUSH,
    ANY_NUMBER,
    BACKLINE,
    HIDDEN,
    REACTION,
    TANK,
    Add,
    AtLeast,
    Boost,
    Buff,
    ChooseOpponent,
    Compare,
    Counter,
    Depending,
    Destination,
    Discount,
    Draw,
    DrawThese,
    Enter,
    Exhaust,
    ExtraCost,
    Fits,
    Forbid,
    Gain,
    GainXp,
    Give,
    If,
    Lasting,
    Look,
    MightOf,
    Move,
    Not,
    Permit,
    PlaceOf,
    PlayToken,
    Ready,
    Recycle,
    Reveal,
    Show,
    Stun,
    TagsAmong,
    ThisTurn,
    Worn,
    a,
    activated,
    at_least,
    at_level,
    cost,
    deathknell,
    deflect,
    do_this,
    equip,
    every,
    exhaust_to,
    have,
    hunt,
    i_am,
    if_,
    level,
    modes,
    pick,
    repeat,
    shield,
    text,
    up_to,
    when,
    when_you,
)

_ANIMALS = ("Bird", "Cat", "Dog", "Poro")
_WEAKER_THAN_ME = Compare(MightOf("candidate"), "less", MightOf("me"))
_AN_ENEMY_IS_STUNNED = at_least(1, "stunned", "enemy", "unit")
_REVEAL_A_UNIT_OF_THREE = (Look(3), Show(pick("unit", "seen", least=0)))
_DRAW_IT_AND_RECYCLE = (DrawThese("shown"), Recycle("seen"))

TEXTS = {
    "Combat Experience": text(REACTION, Give(a("unit"), Depending(at_level(6), 3, 1))),
    "Double Trouble": text(repeat(cost(energy=2)), *_REVEAL_A_UNIT_OF_THREE, *_DRAW_IT_AND_RECYCLE),
    "Frisky Hunter": text(when("played", PlayToken("Bird", to="here"))),
    "Herald of Spring": text(hunt(), when("played", GainXp(2))),
    "Monch": text(Discount(2, only_if=_AN_ENEMY_IS_STUNNED), Enter(only_if=_AN_ENEMY_IS_STUNNED)),
    "Mutated Mouser": text(shield(2), TANK),
    "Shadow Watcher": text(
        Enter(only_if=AtLeast(ThisTurn("dies", every("friendly", "unit"), during="your_beginning")))
    ),
    # CR-727: below its level the second sentence is inactive, and so has no target.
    "Skyward Strike": text(
        Move(a("enemy", "unit"), Destination()),
        if_(at_level(6), Stun(a("enemy", "unit", count=Depending(at_level(6), 1)))),
    ),
    "Soul Sword": text(equip(cost(power="calm")), Worn(Boost(1, only_if=at_level(3)))),
    "Wuju Apprentice": text(hunt(), level(6, when("played", Draw(1)))),
    "Allay, Eager Admirer": text(
        deflect(), have(deflect(), of=every("other", "your", "unit", "here"), only_if=i_am("at_battlefield"))
    ),
    "Back Off": text(HIDDEN, ACTION, Stun(a("unit")), if_(i_am("from_hand"), Draw(1))),
    "Enthusiastic Promoter": text(BACKLINE, when("holds", Buff(every("unit", "here")))),
    "Flurry of Feathers": text(REACTION, modes({"counter": [Counter(a("spell"))], "birds": [PlayToken("Bird", 4)]})),
    "Forgotten Signpost": text(
        activated(
            cost(Exhaust(pick("your", "unit")), exhaust=True),
            Move(a("your", "unit", besides="paid"), PlaceOf("paid")),
            timing="action",
        )
    ),
    "Friendship": text(REACTION, Give(a("unit"), TagsAmong(_ANIMALS, every("your", "unit")))),
    "Mosstomper": text(hunt(2), level(3, Boost(1)), level(3, have(deflect()))),
    "Trevor Snoozebottom": text(shield(), when("holds", PlayToken("Sprite", to="here", ready=True))),
    "Honeyfruit": text(
        Enter("exhausted"),
        exhaust_to(Add(power=("any",)), timing="reaction", name="power"),
        level(6, exhaust_to(Add(1, ("any",)), timing="reaction", name="energy and power")),
    ),
    "Iascylla": text(
        when(
            "holds",
            Lasting(
                when("main_begins", Move(a("enemy", "unit"), "where_it_happened"), by="you", may=True),
                once=True,
                until="ever",
            ),
        )
    ),
    # The card is read before it goes to hand. The reflexive trigger waits for the whole ability either way.
    "Ivern, Nurturer": text(
        when(
            ("played", "holds"),
            *_REVEAL_A_UNIT_OF_THREE,
            # Its tags are read before it goes to hand, but the new trigger comes after any that the draw sets off.
            If(
                Fits("shown", every("unit", any_tag=_ANIMALS)),
                (*_DRAW_IT_AND_RECYCLE, do_this(Buff(a("friendly", "unit")))),
                _DRAW_IT_AND_RECYCLE,
            ),
        )
    ),
    "Nami, Headstrong": text(
        ExtraCost(cost(power="calm")),
        when("played", Stun(a("enemy", "unit")), only_if="paid_extra"),
        when("holds", Lasting(when_you("played", every("unit"), Ready("that"), Buff("that")), once=True)),
    ),
    "Scuttle Crab": text(
        when("played", Draw(1)),
        deathknell(
            ChooseOpponent(),
            Reveal(who="they", zone="hand"),
            Lasting(Permit("look_at", of=every("their", "facedown"), by="you")),
            GainXp(1),
        ),
    ),
    "Tricksy Tentacles": text(
        Move(up_to(ANY_NUMBER, "enemy", "unit", total_might=8, sharing="controller"), Destination())
    ),
    "Vex, Mocking": text(
        shield(),
        TANK,
        when_you("stunned", every("enemy", "unit", "at_battlefield"), Move("me", "where_it_happened"), may=True),
    ),
    "Yuumi, Magical Cat": text(
        when(("attacks", "defends"), Give(a("other", "your", "unit", "here"), 3), Gain("it", (TANK,)))
    ),
    "Alpha Wildclaw": text(
        TANK, Forbid("target", of=every("your", "unit", "here", where=_WEAKER_THAN_ME), by="opponent")
    ),
    "Lillia, Protector of Dreams": text(
        when_you("played", every("token", "unit"), Give("me", 1)), have(TANK, of=every("your", "token", "unit"))
    ),
    "Master Yi, Unstoppable": text(
        level(3, Discount(2, power=1, domain="calm", only_if=Not(at_level(6)))),
        level(6, Discount(4, power=2, domain="calm", only_if=Not(at_level(11)))),
        level(11, Discount(6, power=3, domain="calm")),
        level(16, Forbid("target", by="opponent")),
    ),
    "Vilemaw": text(
        AMBUSH,
        Forbid("deal_combat_damage", of=every("enemy", "unit", "here", where=_WEAKER_THAN_ME)),
        when("holds", Draw(1)),
    ),
}
