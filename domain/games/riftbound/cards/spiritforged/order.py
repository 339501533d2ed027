"""The Order cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    ANY_NUMBER,
    BACKLINE,
    HIDDEN,
    REACTION,
    RESCUE,
    TANK,
    Add,
    Banish,
    Boost,
    Buff,
    Choose,
    Compare,
    Discount,
    Draw,
    Enter,
    ExtraCost,
    Give,
    Instead,
    Kill,
    Lasting,
    Meanwhile,
    MightOf,
    Move,
    PlayCard,
    PlayToken,
    PutOnDeck,
    Ready,
    Recycle,
    Reveal,
    Worn,
    a,
    assault,
    at_least,
    cost,
    deathknell,
    do_this,
    either,
    equip,
    every,
    exhaust_to,
    i_am,
    if_,
    if_you_do,
    it_is,
    pick,
    repeat,
    text,
    up_to,
    when,
)

_EQUIP = equip(cost(power="order"))

TEXTS = {
    "Bonds of Strength": text(REACTION, repeat(cost(energy=2)), Give(a("friendly", "unit", least=2, most=2), 1)),
    "Eminent Benefactor": text(when("holds", PlayToken("Gold", 2, exhausted=True))),
    "Eye of the Herald": text(_EQUIP, Worn(when("moves", PlayToken("Recruit", to="here")))),
    "Guards!": text(HIDDEN, PlayToken("Sand Soldier"), do_this(Ready("made"), cost=cost(power="order"))),
    "Honest Broker": text(deathknell(PlayToken("Gold", exhausted=True))),
    "Laurent Duelist": text(assault(2)),
    "Royal Guard": text(when("played", PlayToken("Sand Soldier", to="here"))),
    "Sandshifter": text(when("played", Kill(a("enemy", "unit", most_might=3)))),
    "Trusty Ramhound": text(Boost(1, only_if=at_least(1, "other", "your", "unit", "here"))),
    "Zaun Punk": text(
        ExtraCost(cost(Kill(pick("friendly", "gear")))), when("played", Kill(a("gear")), only_if="paid_extra")
    ),
    "B.F. Sword": text(_EQUIP),
    "Blood Money": text(
        ACTION,
        Kill(a("unit", "at_battlefield", most_might=2)),
        if_(it_is("enemy"), PlayToken("Gold", exhausted=True)),
        if_(it_is("friendly"), PlayToken("Gold", 2, exhausted=True)),
    ),
    "Deathgrip": text(
        REACTION, Kill(a("friendly", "unit")), if_you_do(Give(a("friendly", "unit", "not_it"), MightOf("it"))), Draw(1)
    ),
    "Drag Under": text(ACTION, Discount(2, only_if=i_am("not_from_hand")), Kill(a("unit", "at_battlefield"))),
    "Glasc Mixologist": text(
        deathknell(PlayCard(a("your", "unit", "in_trash", most_energy=3, most_power=1)), may=True)
    ),
    "Rally the Troops": text(ACTION, Lasting(when("played", Buff("that"), of=every("friendly", "unit"))), Draw(1)),
    "Unsung Hero": text(deathknell(Draw(2), only_if=i_am("mighty"))),
    "Vanguard Armory": text(exhaust_to(PlayToken("Recruit", 3))),
    "Altar of Memories": text(
        when(
            "dies",
            Draw(1),
            Choose(pick("your", "card", "in_hand")),
            either(top=[PutOnDeck("picked")], bottom=[PutOnDeck("picked", "bottom")]),
            of=every("friendly", "unit"),
            cost=cost(exhaust=True),
        )
    ),
    "Rek'Sai, Swarm Queen": text(
        when(
            "attacks",
            Reveal(2),
            Banish(pick("card", "seen", least=0)),
            PlayCard("moved", "nothing", or_to="here"),
            Recycle("seen"),
            may=True,
        )
    ),
    "Renata Glasc, Industrialist": text(Enter(of=every("your", "token", "permanent"))),
    "Sacred Shears": text(_EQUIP, Worn(deathknell(Draw(1)))),
    "Soraka, Wanderer": text(
        BACKLINE,
        Instead(every("your", "unit", "here", where=Compare(MightOf("candidate"), "less", MightOf("me"))), RESCUE),
    ),
    "Trove Golem": text(when("played", PlayToken("Gold", 4, exhausted=True))),
    "Undertitan": text(when("played", Give(every("other", "your", "unit"), 2)), Meanwhile("revealed", (Add(2),))),
    "Xin Zhao, Vigilant": text(TANK, Enter(only_if=at_least(2, "your", "unit", "in_base"))),
    "Azir, Sovereign": text(
        ACCELERATE, when("attacks", Move(up_to(ANY_NUMBER, "your", "token", "unit"), "where_it_happened"), may=True)
    ),
    "Blade of the Ruined King": text(equip(cost(Kill(pick("friendly", "unit")), power="order"))),
    "Corina Veraza": text(ACCELERATE, when("moves", PlayToken("Recruit", 3, "here"), only_if=i_am("at_battlefield"))),
    "Fiora, Worthy": text(when("grows", Ready("that"), of=every("your", "unit"), reaching=5, cost=cost(power="order"))),
}
