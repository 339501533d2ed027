"""The Fury cards."""

from domain.games.riftbound.language.abilities import Instead, Lasting
from domain.games.riftbound.language.effects import (
    Banish,
    Choose,
    Deal,
    Draw,
    Gain,
    GainPoints,
    Give,
    Kill,
    PlayCard,
    Ready,
    Recycle,
    Return,
    Reveal,
)
from domain.games.riftbound.language.passives import BonusDamage, Boost, Discount, ExtraCost, Grant, Rule
from domain.games.riftbound.language.selectors import ANY_NUMBER, AtLeast, EnergyOf, MightOf, Points
from domain.games.riftbound.language.shorthand import (
    RESCUE,
    a,
    activated,
    cost,
    discard,
    each_player,
    either,
    every,
    exhaust_to,
    if_this_kills_it,
    number_of,
    pick,
    seal,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Blazing Scorcher": text("accelerate"),
    "Brazen Buccaneer": text(ExtraCost(cost(discard(1)), energy_off=2)),
    "Chemtech Enforcer": text("assault 2", when("played", discard(1))),
    "Cleave": text("action", Gain(a("unit"), ("assault 3",))),
    "Disintegrate": text("action", Deal(3, a("unit", "at_battlefield")), if_this_kills_it(Draw(1))),
    "Flame Chompers": text(when("discarded", PlayCard("me"), cost=cost(power="fury"))),
    "Fury Rune": text(),
    "Get Excited!": text("action", discard(1), Deal(EnergyOf("moved"), a("unit", "at_battlefield"))),
    "Hextech Ray": text("action", Deal(3, a("unit", "at_battlefield"))),
    "Legion Rearguard": text("accelerate"),
    "Magma Wurm": text(Rule("enters_ready", of=every("other", "friendly", "unit"))),
    "Noxus Hopeful": text(Discount(2, only_if="legion")),
    "Pouty Poro": text("deflect"),
    "Sky Splitter": text("action", Discount(MightOf(every("your", "unit"))), Deal(5, a("unit", "at_battlefield"))),
    "Captain Farron": text(Grant(("assault",), of=every("other", "friendly", "unit", "here"))),
    "Dangerous Duo": text(when("played", Give(a("unit"), 2), only_if="legion")),
    "Iron Ballista": text(Rule("enters_exhausted"), exhaust_to(Deal(2, a("unit", "at_battlefield")))),
    "Noxus Saboteur": text(Rule("unplayable", of=every("enemy", "facedown", "here"))),
    "Raging Soul": text(Grant(("assault", "ganking"), only_if="you_discarded")),
    "Scrapyard Champion": text(when("played", discard(2), Draw(2), only_if="legion")),
    "Sun Disc": text(exhaust_to(Lasting(Rule("enters_ready", of=every("your", "unit")), once=True), only_if="legion")),
    "Thermo Beam": text("action", Kill(every("gear"))),
    "Unlicensed Armory": text(
        activated(
            cost(discard(1), exhaust=True),
            Choose(a("friendly", "unit")),
            Lasting(Instead("that", RESCUE, cost(power="fury")), on="it", once=True),
        )
    ),
    "Void Seeker": text("action", Deal(4, a("unit", "at_battlefield")), Draw(1)),
    "Blind Fury": text(
        "action",
        each_player(Reveal(1, "they"), who="opponent"),
        Banish(pick("card", "seen")),
        PlayCard("moved"),
        Recycle("seen"),
    ),
    "Brynhir Thundersong": text(when("played", Lasting(Rule("unplayable", of=every("enemy", "card"))))),
    "Darius, Trifarian": text(when_you("played", every("card"), Give("me", 2), Ready("me"), nth=2)),
    "Draven, Showboat": text(Boost(Points())),
    "Falling Star": text(Deal(3, a("unit")), Deal(3, a("unit"))),
    "Jinx, Demolitionist": text("accelerate", "assault 2", when("played", discard(2))),
    "Raging Firebrand": text(when("played", Lasting(Discount(5, of=every("your", "spell")), once=True))),
    "Ravenborn Tome": text(exhaust_to(Lasting(BonusDamage(of=every("your", "spell")), once=True))),
    "Shakedown": text(
        "reaction", Choose(a("enemy", "unit")), either("its_controller", damage=[Deal(6, "it")], cards=[Draw(2)])
    ),
    "Tryndamere, Barbarian": text(when("conquers", GainPoints(1), only_if=AtLeast("excess_damage", 5))),
    "Vayne, Hunter": text(
        "assault 3",
        Rule("enters_ready", only_if="opponent_has_battlefield"),
        when("conquers", Return("me"), cost=cost(energy=1)),
    ),
    "Vi, Destructive": text("ganking", activated(cost(Recycle(pick("your", "card", "in_trash"))), Give("me", 1))),
    "Immortal Phoenix": text(
        "assault 2",
        when_you("killed_by_spell", every("unit"), PlayCard("me"), cost=cost(energy=1, power="fury"), from_trash=True),
    ),
    "Kadregrin the Infernal": text(when("played", Draw(number_of("your", "mighty", "unit")))),
    "Kai'Sa, Survivor": text("accelerate", when("conquers", Draw(1))),
    "Seal of Rage": seal("fury"),
    "Volibear, Furious": text(
        "deflect 2", when("attacks", Deal(5, up_to(ANY_NUMBER, "enemy", "unit", "here"), split=True))
    ),
    "Annie, Fiery": text(BonusDamage(of=every("your", "spell_or_ability"))),
    "Firestorm": text(Choose(a("battlefield")), Deal(3, every("enemy", "unit", "there"))),
    "Incinerate": text("action", Deal(2, a("unit", "at_battlefield"))),
}
