"""The Mind cards."""

from domain.games.riftbound.language.effects import (
    Add,
    Banish,
    Channel,
    Choose,
    Deal,
    Draw,
    Exhaust,
    ExtraTurn,
    Give,
    Kill,
    Look,
    PlayCard,
    PlayToken,
    RaiseTo,
    Ready,
    Recycle,
    Return,
    Reveal,
)
from domain.games.riftbound.language.passives import Boost, Discount, Grant, Rule
from domain.games.riftbound.language.selectors import MightOf, Points
from domain.games.riftbound.language.shorthand import (
    a,
    activated,
    at_least,
    cost,
    each_player,
    every,
    exhaust_to,
    i_am,
    number_of,
    pick,
    seal,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Consult the Past": text("hidden", "reaction", Draw(2)),
    "Eager Apprentice": text(Discount(1, floor=1, of=every("your", "spell"), only_if=i_am("at_battlefield"))),
    "Falling Comet": text("action", Deal(6, a("unit", "at_battlefield"))),
    "Jeweled Colossus": text("vision", "shield"),
    "Lecturing Yordle": text("tank", when("played", Draw(1))),
    "Mega-Mech": text(),
    "Mind Rune": text(),
    "Orb of Regret": text(exhaust_to(Give(a("unit"), -1, floor=1))),
    "Pit Crew": text(when_you("played", every("gear"), Ready("me"))),
    "Riptide Rex": text(when("played", Deal(6, a("enemy", "unit", "at_battlefield")))),
    "Smoke Screen": text("reaction", Give(a("unit"), -4, floor=1)),
    "Sprite Call": text("hidden", "action", PlayToken("Sprite", ready=True)),
    "Stupefy": text("reaction", Give(a("unit"), -1, floor=1), Draw(1)),
    "Watchful Sentry": text(when("deathknell", Draw(1))),
    "Blastcone Fae": text("hidden", when("played", Give(a("unit"), -2, floor=1))),
    "Energy Conduit": text(exhaust_to(Add(1), timing="reaction")),
    "Garbage Grabber": text(
        activated(cost(Recycle(pick("your", "card", "in_trash", count=3)), energy=1, exhaust=True), Draw(1))
    ),
    "Gemcraft Seer": text("vision", Grant(("vision",), of=every("other", "friendly", "unit"))),
    "Mushroom Pouch": text(when("turn_begins", Draw(1), by="you", only_if=at_least(1, "your", "facedown"))),
    "Portal Rescue": text("action", Banish(a("friendly", "unit")), PlayCard("moved", by="owner", to="base")),
    "Ravenbloom Student": text(when_you("played", every("spell"), Give("me", 1))),
    "Retreat": text("reaction", Return(a("friendly", "unit")), Channel(1, "its_owner")),
    "Singularity": text(Deal(6, up_to(2, "unit"))),
    "Sprite Mother": text(when("played", PlayToken("Sprite", to="here", ready=True))),
    "Ava Achiever": text(
        when("attacks", PlayCard(pick("your", "card", "with_hidden", "in_hand"), to="here"), cost=cost(power="mind"))
    ),
    "Convergent Mutation": text(
        "reaction",
        Choose(a("friendly", "unit")),
        Choose(a("friendly", "unit", "not_it")),
        RaiseTo("it", MightOf("second")),
    ),
    "Dr. Mundo, Expert": text(
        Boost(number_of("your", "card", "in_trash")),
        when("turn_begins", Recycle(pick("your", "card", "in_trash", count=3)), by="you"),
    ),
    "Ekko, Recurrent": text("accelerate", when("deathknell", Ready(every("your", "rune")), cost=cost(Recycle("me")))),
    "Heimerdinger, Inventor": text(Rule("borrows_abilities")),
    "Kai'Sa, Evolutionary": text(
        "ganking",
        when(
            "conquers",
            PlayCard(a("your", "spell", "in_trash", most_energy=Points(-1)), "energy", then_recycle=True),
            may=True,
        ),
    ),
    "Malzahar, Fanatic": text(
        activated(cost(Kill(pick("friendly", "permanent")), exhaust=True), Add(power=("any", "any")), timing="action")
    ),
    "Progress Day": text(Draw(4)),
    "Promising Future": text(
        each_player(Look(5, "they"), Banish(pick("card", "seen", by="they")), Recycle("seen", "they")),
        PlayCard("moved", "energy", by="owner"),
    ),
    "Thousand-Tailed Watcher": text("accelerate", when("played", Give(every("enemy", "unit"), -3, floor=1))),
    "Viktor, Innovator": text(
        when_you("played", every("card"), PlayToken("Recruit", to="base"), only_if="opponents_turn")
    ),
    "Wraith of Echoes": text(
        when("dies", Draw(1), of=every("friendly", "unit"), only_if="no_friendly_death", once="at_a_time")
    ),
    "Ahri, Inquisitive": text(when(("attacks", "defends"), Give(a("enemy", "unit", "here"), -2, floor=1))),
    "Seal of Insight": seal("mind"),
    "Teemo, Strategist": text(
        "hidden",
        when(
            "defends",
            Choose(a("enemy", "unit", "here")),
            Reveal(5),
            Deal(number_of("card", "with_hidden", "seen"), "it"),
            Recycle("seen"),
        ),
    ),
    "Time Warp": text(ExtraTurn(), Banish("me")),
    "Unchecked Power": text(Exhaust(every("friendly", "unit")), Deal(12, every("unit", "at_battlefield"))),
    "Lux, Illuminated": text(when_you("played", every("spell", least_energy=5), Give("me", 3))),
}
