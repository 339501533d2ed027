"""The Chaos cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    DEPLOY,
    GANKING,
    HIDDEN,
    REACTION,
    SHOWED_OFF,
    TEMPORARY,
    Add,
    Become,
    Choose,
    ChooseOpponent,
    Destination,
    Draw,
    DrawThese,
    Enter,
    Exhaust,
    Gain,
    GainPoints,
    Give,
    Kill,
    MightOf,
    Modify,
    Move,
    Not,
    PlaceOf,
    PlayCard,
    PlayToken,
    Ready,
    Recycle,
    Return,
    Reveal,
    Stat,
    Stun,
    a,
    activated,
    all_of,
    as_,
    at_least,
    at_most,
    cost,
    deflect,
    disarm,
    discard,
    each_player,
    every,
    exhaust_to,
    i_am,
    if_,
    may,
    modes,
    pick,
    show_off,
    text,
    when,
    when_you,
)

TEXTS = {
    "Disposal Expert": text(Enter(only_if=at_most(0, "your", "unit")), disarm(2)),
    "Explosimian": text(when("holds", Choose(pick("battlefield")), PlayToken("Bomb", 3, PlaceOf("picked")))),
    "Momentary Companion": text(HIDDEN, when("played", Gain("me", (TEMPORARY,), "ever"), only_if=Not("your_turn"))),
    "Satchel Charge": text(ACTION, Move(a("friendly", "unit"), Destination()), PlayToken("Bomb")),
    "Siren of the Shallows": text(disarm(), GANKING),
    "Siren's Song": text(REACTION, Move(a("enemy", "unit", "moved_this_turn"), Destination())),
    "Suave Negotiator": text(when("played", ChooseOpponent(), Draw(1), Draw(1, "they"))),
    "The Waters' Wage": text(
        HIDDEN,
        if_(
            all_of("your_turn", i_am("from_facedown")),
            PlayToken("Gold", 3),
            otherwise=PlayToken("Gold", exhausted=True),
        ),
    ),
    "An Offer You Can't Refuse": text(
        ACTION, Kill(a("gear")), as_("its_controller", PlayToken("Gold", exhausted=True))
    ),
    "Demon Shade": text(
        HIDDEN,
        Choose(a("friendly", "unit")),
        modes(
            {
                "move": [Move("it", Destination(to=every("open", "battlefield")))],
                "ganking": [if_(at_most(0, "open", "battlefield"), Gain("it", (GANKING,)))],
            }
        ),
    ),
    "Gutter Guardian": text(
        HIDDEN, show_off("card", "with_hidden"), when("played", Add(power=("any",)), only_if=SHOWED_OFF)
    ),
    "Pitiless Stalker": text(exhaust_to(Stun(a("enemy", "unit")))),
    "Reckless Innovator": text(
        ACCELERATE,
        when(
            "exhausted",
            modes({"gold": [PlayToken("Gold", exhausted=True)], "draw": [may(Draw(1), cost=cost(power="chaos"))]}),
        ),
    ),
    "The Good Stuff": text(
        DEPLOY, when("played", discard(1), Draw(3)), when_you("held", every("battlefield", "here"), Return("me"))
    ),
    "Bedeviling Stranger": text(
        HIDDEN,
        when(
            "played",
            Choose(a("battlefield")),
            if_(at_least(4, "unit", "there"), may(Return(a("enemy", "unit", "there")))),
        ),
    ),
    "Bushwhack Trap": text(DEPLOY, Modify("facedown_limit", 1, of=every("friendly", "battlefield", "here"))),
    "Evelynn, In Control": text(disarm(), when("holds", GainPoints(1), only_if=at_least(1, "facedown", "here"))),
    "Lulu, Whimsical": text(when("moves", Become(a("other", "unit"), base_might=4, until="turn"), may=True)),
    "Mechanical Bandit": text(
        when(
            "turn_begins",
            each_player(Reveal(1, "they")),
            DrawThese(every("your", "card", "seen", most_energy=Stat("energy", "seen", "lowest"))),
            Recycle("seen"),
            by="you",
        )
    ),
    "Ziggs, Explosive": text(
        exhaust_to(PlayToken("Bomb"), energy=1),
        when("defends", Give("me", 2), cost=cost(Kill(pick("friendly", "gear")))),
    ),
    "Angler Wyrm": text(
        deflect(),
        exhaust_to(ChooseOpponent(), if_(i_am("at_battlefield"), as_("they", Move(pick("your", "unit"), "here")))),
    ),
    "Riven, Deserter": text(
        when("exhausted", Give("me", 1), of=every("other", "friendly", "unit")),
        activated(cost(Exhaust(pick("ready", "friendly", "unit"))), Ready(a("unit")), once_a_turn=True),
    ),
    "Transpositionist": text(
        activated(
            cost(power="chaos", exhaust=True),
            Return(a("friendly", "unit")),
            PlayCard(
                pick(
                    "your",
                    "unit",
                    "in_hand",
                    least=0,
                    most_might=MightOf("it", -1),
                    or_else=every("your", "unit", "in_champion_zone", most_might=MightOf("it", -1)),
                )
            ),
        )
    ),
}
