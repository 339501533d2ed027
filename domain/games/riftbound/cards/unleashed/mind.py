"""The Mind cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    AMBUSH,
    BACKLINE,
    GANKING,
    HIDDEN,
    REACTION,
    TEMPORARY,
    VISION,
    Add,
    AtLeast,
    Become,
    Boost,
    Choose,
    Compare,
    Deal,
    Draw,
    DrawThese,
    Fits,
    Gain,
    Give,
    Ignore,
    Instead,
    Is,
    Lasting,
    Look,
    Modify,
    Permit,
    PlaceOf,
    PlayToken,
    Predict,
    Ready,
    Recycle,
    Reveal,
    Show,
    Swap,
    ThisTurn,
    Win,
    a,
    activated,
    all_of,
    any_of,
    cost,
    deathknell,
    discard,
    do_this,
    every,
    have,
    hunt,
    i_am,
    if_,
    level,
    number_of,
    pick,
    repeat,
    shield,
    text,
    up_to,
    when,
    when_you,
)

_SPRITE_TO_BASE = PlayToken("Sprite", to="base", ready=True)
_TEMPORARY_UNIT = every("unit", keyword="temporary")

TEXTS = {
    "Downstage Dramatics": text(REACTION, repeat(cost(energy=2)), Draw(1)),
    "Dramatic Visionary": text(deathknell(Predict(2))),
    "Eclipse": text(REACTION, Give(a("unit"), -4), Predict()),
    "Fate Weaver": text(
        when(
            "played", Look(4), Show(pick("spell", "seen", least=0, least_energy=4)), DrawThese("shown"), Recycle("seen")
        )
    ),
    "Icevale Archer": text(when("attacks", Give(a("unit", "here"), -1), cost=cost(energy=1))),
    "Moonlight Affliction": text(REACTION, Give(a("unit"), -10)),
    "Ruined Rex": text(deathknell(Deal(4, a("enemy", "unit")))),
    "Spectral Centaur": text(when("dies", Give("me", 2), of=every("other", "friendly", "unit"))),
    "Sprite Burst": text(PlayToken("Sprite", 2, ready=True)),
    "Turn to Dust": text(Gain(a("gear"), (TEMPORARY,), "ever")),
    "Chakram Dancer": text(AMBUSH, when("played", Gain(every("other", "your", "unit", "here"), (shield(),)))),
    "Crescent Strike": text(
        ACTION,
        Choose(a("battlefield")),
        Deal(4, a("enemy", "unit", "there")),
        Deal(1, every("enemy", "unit", "there", besides="second")),
    ),
    "Deadly Flourish": text(
        Deal(3, a("enemy", "unit")), Lasting(when("dies", PlayToken("Gold", exhausted=True), of="that"), on="it")
    ),
    "Frigid Jewel": text(when_you("drawn", every("card"), Give(a("friendly", "unit"), 2), nth=2)),
    "Gustwalker": text(hunt(2), level(3, Boost(1)), level(3, have(GANKING))),
    "Petal Pixie": text(Boost(number_of("your", "unit", "here", keyword="temporary"), only_if=i_am("at_battlefield"))),
    "Soul Shepherd": text(Boost(1, of=every("your", "token", "unit"))),
    "Sprite Fountain": text(TEMPORARY, when("played", _SPRITE_TO_BASE), deathknell(_SPRITE_TO_BASE)),
    "Diana, Lunari": text(
        when(
            "showdown_begins",
            Predict(),
            Reveal(),
            DrawThese(every("spell", "seen")),
            of=every("battlefield", "here"),
            cost=cost(energy=1),
        )
    ),
    # CR-387: his outcome is a reflexive trigger, so the runes are chosen once the card is known.
    "Hwei, Brooding Painter": text(
        when(
            "moves",
            Draw(1),
            discard(1),
            if_(Is("moved", ("spell",)), do_this(Draw(1))),
            if_(Is("moved", ("gear",)), do_this(Ready(up_to(2, "rune")))),
            if_(Is("moved", ("unit",)), do_this(Give("me", 3))),
        )
    ),
    "Keeper of Masks": text(
        HIDDEN, TEMPORARY, when("played", PlayToken("Reflection", 2, to="here"), do_this(Become("made", copy_of="me")))
    ),
    "Lillia, Fae Fawn": text(ACCELERATE, when("moves", PlayToken("Sprite", to="where_it_came_from"))),
    "Smoke and Mirrors": text(
        HIDDEN,
        ACTION,
        Choose(a("your", "unit")),
        Choose(a("your", "unit", not_at=PlaceOf("it"))),
        if_(any_of(Fits("it", _TEMPORARY_UNIT), Fits("second", _TEMPORARY_UNIT)), Swap("second", other="it")),
        Draw(1),
    ),
    "Sprite Queen": text(when("played", _SPRITE_TO_BASE), when("turn_begins", _SPRITE_TO_BASE, by="you")),
    "Sumpworks Map": text(
        REACTION, TEMPORARY, when(("conquered", "held"), Draw(1), of=every("battlefield"), by="opponent")
    ),
    "Zilean, Time Mage": text(
        Instead(
            every("unit"),
            (PlayToken(),),
            event="token_played",
            by="you",
            only_if=i_am("at_battlefield"),
            may=True,
            once_a_turn=True,
            as_well=True,
        )
    ),
    "Blue Sentinel": text(
        shield(2),
        Modify(
            "triggers",
            1,
            moments=("holds", "held"),
            of=every("unit", "here", or_else=every("battlefield", "here")),
            by="you",
        ),
        when("holds", Lasting(when("main_begins", Add(power=("any",)), by="you"), once=True, until="ever")),
    ),
    "Gutter Palace": text(
        when(
            "turn_begins",
            Win(),
            by="you",
            only_if=all_of(
                Compare(number_of("your", "card", "in_hand"), "equal", 4),
                Compare(number_of("your", "unit", "at_battlefield"), "equal", 4),
            ),
        ),
        activated(cost(discard(1), exhaust=True), PlayToken("Bird")),
    ),
    "Jhin, Meticulous Killer": text(
        VISION,
        Permit(
            "play",
            zone="hand",
            cost=cost(power="mind"),
            only_if=AtLeast(ThisTurn("played", every("spell"), by="you", least=4)),
        ),
    ),
    "LeBlanc, Everywhere at Once": text(
        BACKLINE, Ignore("temporary", of=every("your", "permanent", "here"), only_if=i_am("at_battlefield"))
    ),
}
