"""The Fury cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    AMBUSH,
    GANKING,
    HIDDEN,
    LEGION,
    REACTION,
    Add,
    AtLeast,
    AtMost,
    Banish,
    Boost,
    Buff,
    Choose,
    Deal,
    Depending,
    Detach,
    Draw,
    Enter,
    ExtraCost,
    Gain,
    Give,
    Instead,
    Lasting,
    MightOf,
    Modify,
    Permit,
    PlayCard,
    PlayerStat,
    PlayToken,
    Ready,
    Return,
    ThisTurn,
    Worn,
    a,
    activated,
    as_,
    assault,
    at_least,
    cost,
    deflect,
    discard,
    equip,
    every,
    exhaust_to,
    hunt,
    i_am,
    level,
    may,
    number_of,
    repeat,
    text,
    when,
    when_you,
)

_SPENT_FOUR_ON_A_SPELL = AtLeast(ThisTurn("played", every("spell"), by="you", least=4))

TEXTS = {
    "Arena Kingpin": text(Enter(), exhaust_to(Give(a("unit"), 3))),
    "Inferna": text(AMBUSH, assault(2)),
    "Mischievous Marai": text(
        HIDDEN, when("played", Deal(2, a("enemy", "unit", "here")), only_if=i_am("at_battlefield"))
    ),
    "Prepared Neophyte": text(Boost(4, only_if=_SPENT_FOUR_ON_A_SPELL)),
    "Revna the Lorekeeper": text(
        GANKING, when_you("played", every("spell"), Ready("me"), only_if=AtLeast("event_amount", 4))
    ),
    "Sharkling": text(ACCELERATE, assault(4)),
    "Smite": text(ACTION, Deal(3, a("unit", "at_battlefield")), Lasting(Instead("that", (Banish("that"),)), on="it")),
    "Towering Pairofant": text(assault(), Enter(only_if=AtLeast(ThisTurn("dies", every("unit"))))),
    "Upstage Comedy": text(repeat(cost(energy=2)), Ready(a("unit"))),
    "Vault Breaker": text(ACTION, Gain(a("unit"), (assault(2), GANKING))),
    "Fresh Beans": text(when_you("played", every("unit"), Draw(1), only_if="showdown", cost=cost(exhaust=True))),
    "Lord Broadmane": text(AMBUSH, when("played", Gain(every("other", "your", "unit", "here"), (assault(),)))),
    "Lotus Trap": text(
        HIDDEN, REACTION, Choose(a("unit")), Lasting(Modify("damage_taken", times=2, of="that"), on="it")
    ),
    "Monster Harpoon": text(
        ACTION, Deal(Depending(at_least(1, "your", "facedown"), 4, 2), a("unit", "at_battlefield"))
    ),
    "Right of Conquest": text(Draw(1), Draw(number_of("friendly", "battlefield"))),
    "Scorchclaw": text(hunt(2), level(3, Boost(1)), level(3, Enter())),
    "Square Up": text(repeat(cost(discard(1))), Gain(a("unit"), (assault(4),))),
    "Yeti Brawler": text(
        when("conquers", PlayToken("Gold", 2, exhausted=True), only_if=AtLeast(PlayerStat("excess_damage"), 3))
    ),
    "Blighted Battleaxe": text(
        equip(cost(energy=1, power="fury")),
        Worn(when("turn_ends", Detach("this"), Deal(4, "me"), by="you", only_if=AtMost(ThisTurn("conquers", "me")))),
    ),
    "Dancing Grenade": text(
        Deal(2, a("unit")), as_("its_controller", may(PlayCard("me", cost=cost(power="any"), bonus="times_dealt")))
    ),
    "Grim Apothecary": text(AMBUSH, when("played", Return(a("friendly", "unit", "at_battlefield")), may=True)),
    "Jhin, Murderous Artist": text(deflect(), GANKING, when("moves", Add(1, ("any",)))),
    "Katarina, Reckless": text(
        when("hidden", Ready("me"), of=every("card"), by="you"),
        when_you("played_from_facedown", every("card"), Deal(2, a("enemy", "unit"))),
    ),
    "Rengar, Unseen": text(ACCELERATE, assault(2), deflect(), GANKING),
    "Undying Legion": text(Permit("play", zone="trash", cost=cost(energy=3, power="fury"), only_if=LEGION)),
    "Xerath, Freed": text(
        activated(cost(power="fury", exhaust=True), Deal(3, a("unit")), only_if=i_am("at_battlefield"))
    ),
    "Inviolus Vox": text(when("conquers", Give(a("friendly", "unit"), 8))),
    "Pyke, Dockside Butcher": text(
        HIDDEN, GANKING, ExtraCost(cost(power="fury")), when("played", Ready("me"), Give("me", 2), only_if="paid_extra")
    ),
    "Red Brambleback": text(
        ACCELERATE,
        Modify(
            "triggers",
            1,
            moments=("conquers", "conquered"),
            of=every("unit", "here", or_else=every("battlefield", "here")),
            by="you",
        ),
        when("conquers", Buff(a("friendly", "unit"))),
    ),
    "Vi, Hotheaded": text(deflect(), activated(cost(energy=2, power="fury"), Give("me", MightOf("me")))),
}
