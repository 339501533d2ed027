"""The Chaos cards."""

from domain.games.riftbound.language.effects import (
    Channel,
    ChooseOpponent,
    Deal,
    Discard,
    Draw,
    Gain,
    GainPoints,
    Give,
    Kill,
    Look,
    Move,
    PlayCard,
    Ready,
    Recall,
    Recycle,
    Return,
    Reveal,
    Stun,
    Swap,
    TakeControl,
)
from domain.games.riftbound.language.passives import Discount, Rule
from domain.games.riftbound.language.selectors import AtLeast, Destination
from domain.games.riftbound.language.shorthand import (
    a,
    activated,
    at_least,
    cost,
    discard,
    do_this,
    each_player,
    every,
    exhaust_to,
    if_,
    number_of,
    pick,
    seal,
    text,
    up_to,
    when,
    when_you,
)

TEXTS = {
    "Cemetery Attendant": text(when("played", Return(a("your", "unit", "in_trash")))),
    "Chaos Rune": text(),
    "Ember Monk": text(when_you("played_from_facedown", every("card"), Give("me", 2))),
    "Fight or Flight": text("hidden", "action", Move(a("unit", "at_battlefield"), "base")),
    "Gust": text("reaction", Return(a("unit", "at_battlefield", most_might=3))),
    "Morbid Return": text("action", Return(a("your", "unit", "in_trash"))),
    "Mystic Poro": text("vision"),
    "Rebuke": text("action", Return(a("unit", "at_battlefield"))),
    "Ride the Wind": text("action", Move(a("friendly", "unit"), Destination()), Ready("it")),
    "Sai Scout": text("vision", Rule("to_open_battlefield")),
    "Shipyard Skulker": text(),
    "Sneaky Deckhand": text(Rule("to_open_battlefield")),
    "Stealthy Pursuer": text(
        when("moves", Move("me", "with_that"), of=every("friendly", "unit", "from_here"), may=True)
    ),
    "Undercover Agent": text(when("deathknell", discard(2), Draw(2))),
    "Acceptable Losses": text("action", Kill(pick("their", "gear", by="each"), by="its_controller")),
    "Fading Memories": text(Gain(a("unit", "at_battlefield", or_else=every("gear")), ("temporary",), "ever")),
    "Pack of Wonders": text(
        exhaust_to(Return(a("other", "friendly", "permanent", or_else=every("friendly", "facedown"))))
    ),
    "Scrapheap": text(when(("played", "discarded", "dies"), Draw(1))),
    "Stacked Deck": text("action", Look(3), Return(pick("card", "seen")), Recycle("seen")),
    "The Syren": text(exhaust_to(Move(a("friendly", "unit", "at_battlefield"), "base"), energy=1)),
    "Traveling Merchant": text(when("moves", discard(1), Draw(1))),
    "Treasure Trove": text(
        when("leaves", Draw(1), Channel(1)), activated(cost(power="chaos", exhaust=True), Kill("me"))
    ),
    "Whirlwind": text(Return(pick("unit", least=0, by="each_from_next"))),
    "Zaunite Bouncer": text(when("played", Return(a("other", "unit", "at_battlefield")))),
    "Kayn, Unleashed": text("ganking", Rule("no_damage", only_if=AtLeast("my_moves", 2))),
    "Kog'Maw, Caustic": text(when("deathknell", Deal(4, every("unit", "at_battlefield", "here")))),
    "Maddened Marauder": text("tank", when("played", Move(a("unit", "at_battlefield"), "base"))),
    "Mindsplitter": text(
        when("played", ChooseOpponent(), Reveal(who="they", zone="hand"), Discard(pick("card", "seen")))
    ),
    "Miss Fortune, Buccaneer": text(
        Rule("to_open_battlefield"), Rule("to_open_battlefield", of=every("friendly", "unit"))
    ),
    "Nocturne, Horrifying": text("ganking", Rule("playable_when_seen")),
    "Rhasa the Sunderer": text(Discount(number_of("your", "card", "in_trash"))),
    "Soulgorger": text(when("played", PlayCard(a("your", "unit", "in_trash"), "energy"), may=True)),
    "Teemo, Scout": text("hidden", when("played", Give("me", 3))),
    "The Harrowing": text(PlayCard(a("your", "unit", "in_trash"), "energy")),
    "Tideturner": text("hidden", when("played", Swap(a("your", "unit", "elsewhere")), may=True)),
    # CR-387: his outcome is a reflexive trigger, so its target is chosen once the rune is known.
    "Twisted Fate, Gambler": text(
        when(
            "attacks",
            Reveal(zone="rune_deck"),
            if_(
                at_least(1, "rune", "seen", domain="fury"),
                do_this(Deal(2, a("enemy", "unit", "here")), Deal(1, every("enemy", "unit", "here", "not_it"))),
            ),
            if_(at_least(1, "rune", "seen", domain="mind"), do_this(Draw(1))),
            if_(at_least(1, "rune", "seen", domain="order"), do_this(Stun(a("enemy", "unit")))),
            Recycle("seen"),
        )
    ),
    "Invert Timelines": text(each_player(Discard(every("their", "card", "in_hand")), Draw(4, "they"))),
    "Jinx, Rebel": text(when_you("discarded", every("card"), Ready("me"), Give("me", 1), once="at_a_time")),
    "Possession": text("action", TakeControl(a("enemy", "unit", "at_battlefield")), Recall("it")),
    "Seal of Discord": seal("chaos"),
    "Yasuo, Windrider": text("ganking", when("moves", GainPoints(1), nth=3)),
    "Annie, Stubborn": text(when("played", Return(a("your", "spell", "in_trash")))),
    "Flash": text("reaction", Move(up_to(2, "friendly", "unit"), "base")),
}
