"""The Body cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    AMBUSH,
    ANY_NUMBER,
    GANKING,
    OPPONENT_NEAR_VICTORY,
    REACTION,
    TANK,
    Add,
    AtLeast,
    Boost,
    Buff,
    Choose,
    ChooseOpponent,
    Chooses,
    Compare,
    Counter,
    CountOf,
    Deal,
    Destination,
    Discount,
    Draw,
    Fight,
    Forbid,
    GainXp,
    Give,
    Lasting,
    MightOf,
    Modify,
    Move,
    Not,
    Permit,
    PlaceOf,
    Ready,
    Recycle,
    SpendXp,
    Stat,
    ThisTurn,
    Worn,
    a,
    activated,
    all_of,
    ambush_to,
    as_,
    at_least,
    at_level,
    cost,
    deflect,
    each_player,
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
    shield,
    text,
    up_to,
    when,
    when_you,
)

_GAINED_XP = AtLeast(ThisTurn("gained_xp", by="you"))
_BESIDE_A_LONE_ENEMY = every("battlefield", where=at_least(1, "enemy", "unit", "alone", at=PlaceOf("candidate")))
_CHOOSES_IT_AND_NO_OTHER = all_of(
    Chooses("candidate", "it"), Not(Chooses("candidate", every("friendly", "unit", "not_it")))
)

TEXTS = {
    "Concentrate": text(Draw(2), level(6, Discount(2, only_if=Not(at_level(11)))), level(11, Discount(4))),
    "Demacian Diplomat": text(when("played", GainXp(1))),
    "Dragonsoul Sage": text(exhaust_to(Add(1), timing="reaction")),
    "Gemhand Hunter": text(hunt(), level(6, Boost(1))),
    "Grim Resolve": text(ACTION, Give(a("friendly", "unit"), 3), Lasting(when("wins", GainXp(2), of="that"), on="it")),
    "Hunter's Machete": text(equip(cost(power="body")), Worn(have(hunt()))),
    "Kinkou Initiate": text(
        when("played", if_(AtLeast(Stat("might", every("other", "your", "unit"), "total"), 5), Draw(1)))
    ),
    "Targonian Visionary": text(level(11, Boost(4))),
    "Towering Combatant": text(shield(2), TANK),
    "Voracious Gromp": text(hunt(3)),
    # CR-359: the second move is linked to the first, and is lost with its target.
    "Call to Battle": text(
        Move(a("your", "unit"), Destination(to=every("your", "battlefield"))),
        ChooseOpponent(),
        if_(AtLeast(CountOf("it")), as_("they", Move(pick("your", "unit"), "destination"))),
    ),
    "Crowd Favorite": text(hunt(), activated(cost(SpendXp(2)), Buff("me"))),
    "Disposal Order": text(
        REACTION,
        modes(
            {
                "recycle": [
                    Choose(up_to(3, "enemy", "card", "in_trash")),
                    each_player(Recycle(every("their", "card", among="it"), "they")),
                ],
                "draw": [Draw(1)],
            }
        ),
    ),
    "Gentle Gemdragon": text(
        when("played", Ready(up_to(2, "rune"))),
        when_you("played", every("other", "unit", tag="Dragon"), Ready(up_to(2, "rune"))),
    ),
    "Imposing Challenger": text(
        when(
            "moves",
            Move(
                a("enemy", "unit", "here", where=Compare(MightOf("candidate"), "less", MightOf("me"))),
                Destination("battlefield"),
            ),
            may=True,
        )
    ),
    "Repulse": text(
        REACTION,
        Choose(a("friendly", "unit", "at_battlefield")),
        Counter(a("enemy", "spell_or_ability", where=_CHOOSES_IT_AND_NO_OTHER)),
    ),
    "Stare Down": text(
        Choose(a("friendly", "unit")),
        Choose(a("battlefield")),
        Move(every("enemy", "unit", "there", where=Compare(MightOf("candidate"), "less", MightOf("it"))), "base"),
        GainXp(1),
    ),
    "Wily Newtfish": text(Boost(1, only_if=_GAINED_XP), have(GANKING, only_if=_GAINED_XP)),
    "Blood Rose": text(
        when_you("played", every("unit"), GainXp(1), cost=cost(energy=1)),
        activated(cost(SpendXp(3), exhaust=True), Ready(a("unit"))),
    ),
    "Clash of Giants": text(Fight(a("unit"), a("unit", "not_it"))),
    "Determined Sentry": text(Forbid("move", to="base")),
    "Irresistible Faefolk": text(
        when("moves", Move(a("enemy", "unit"), "where_it_happened"), only_if=i_am("at_battlefield"), may=True)
    ),
    "Master Yi, Tempered": text(hunt(2), level(6, have(deflect(), GANKING))),
    "Nidalee, Cat Form": text(AMBUSH, when("wins", Draw(1))),
    "Nilah, Joyful Ascetic": text(ACCELERATE, GANKING, when("moves", GainXp(1))),
    "Poppy, Paragon": text(deflect(), when("played", Ready("me"), GainXp(3), only_if=OPPONENT_NEAR_VICTORY)),
    "Arachnoid Horror": text(
        hunt(2),
        Permit("play", to=_BESIDE_A_LONE_ENEMY),
        Permit("play", to=_BESIDE_A_LONE_ENEMY, of=every("friendly", "unit")),
    ),
    "Elder Dragon": text(
        Modify("lethal_damage", becomes=1, of=every("enemy", "unit"), by="you"),
        when("played", Deal(1, up_to(ANY_NUMBER, "enemy", "unit", sharing="no_location"))),
    ),
    "Kha'Zix, Evolving Hunter": text(
        hunt(), when("attacks", Deal(MightOf("me"), a("enemy", "unit", "here")), cost=cost(SpendXp(3)))
    ),
    "Rengar, Trophy Hunter": text(
        AMBUSH, ambush_to(every("battlefield", where=at_least(1, "enemy", "unit", at=PlaceOf("candidate"))))
    ),
}
