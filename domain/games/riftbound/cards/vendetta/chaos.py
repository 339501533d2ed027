"""The Chaos cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    ANY_NUMBER,
    GANKING,
    HIDDEN,
    AtMost,
    Banish,
    Boost,
    Burn,
    Choose,
    ChooseOpponent,
    Cost,
    Destination,
    Discard,
    Discount,
    Disempower,
    Draw,
    Empower,
    ExtraCost,
    Gain,
    Give,
    Is,
    Lasting,
    MightOf,
    Move,
    Permit,
    PlayCard,
    PlayToken,
    Return,
    Swap,
    a,
    activated,
    as_,
    assault,
    cost,
    discard,
    do_this,
    each_player,
    empower,
    empowered,
    every,
    flow,
    have,
    i_am,
    if_,
    modes,
    number_of,
    pick,
    text,
    times,
    up_to,
    when,
)

BURN_FOR_MIGHT = (Burn(1), if_(Is("moved", ("unit",)), do_this(Give(a("friendly", "unit"), MightOf("moved")))))

TEXTS = {
    "Kinkou Lifeblade": text(empower(cost(energy=2)), empowered(Boost(1)), empowered(have(GANKING))),
    "Mask Mother": text(when("discarded", Give(a("friendly", "unit"), 2), cost=cost(energy=1))),
    "Shadow Order Disciple": text(when("moves", Give("me", 1), cost=cost(Burn(1)))),
    "Shadowblade Lurker": text(Discount(times(2, number_of("your", "namesake", "card", "in_trash")))),
    "Spiderling": text(HIDDEN, Boost(number_of("other", "your", "namesake", "unit", "here"))),
    "Stargazer": text(Discount(2, floor=1, of=every("your", "spell", "from_trash", keyword="flow"))),
    "Tornado Warrior": text(
        HIDDEN,
        when(
            "played_from_facedown",
            Empower(a("permanent", "here")),
            Lasting(when("turn_ends", Disempower("that")), on="it"),
            may=True,
        ),
    ),
    "Up from the Deep": text(PlayToken("Tentacle", 2), flow(cost(energy=3))),
    "Gust Monk": text(
        ExtraCost(cost(energy=1)),
        when(
            "played", Gain(a("unit"), (assault(2),)), only_if="paid_extra", cost=cost(Banish(pick("card", "in_trash")))
        ),
    ),
    "Ravenbloom Prefect": text(
        when("played", Banish("that"), of=every("gear"), by="opponent", cost=cost(Banish("me")))
    ),
    "Shadows of the Past": text(Return(up_to(2, "unit", "in_trash"))),
    "Tail-Cloaked Matriarch": text(
        empower(cost(energy=2, power="chaos")),
        when("empowered", PlayCard(a("your", "unit", "in_trash", most_energy=3, most_power=1), to="base"), may=True),
    ),
    "Twilight Step": text(Move(a("unit", most_might=3), Destination()), flow(cost(energy=4, power="chaos"))),
    "Wind and Ghosts": text(
        ACTION, Choose(a("unit", "at_battlefield")), if_(AtMost(MightOf("it"), 3), Banish("it"), otherwise=Return("it"))
    ),
    "Decree of Discord": text(
        Return(up_to(ANY_NUMBER, "enemy", "unit", domain="order", total_might=5, sharing="nothing"))
    ),
    "Forgotten Relic": text(when("played", *BURN_FOR_MIGHT), when("turn_begins", *BURN_FOR_MIGHT, by="you")),
    "Illaoi, Prophet of the Great Kraken": text(
        when(("played", "conquers", "holds"), PlayToken("Tentacle")), Boost(number_of("your", "token", "unit"))
    ),
    "Mel, Defiant Soul": text(
        empower(cost(Discard(pick("your", "spell", "in_hand")))),
        when("empowered", Banish(a("enemy", "unit", "at_battlefield", most_might=3))),
    ),
    "Minah Swiftfoot": text(
        when(
            "moves",
            modes(
                {
                    "discard": [each_player(as_("they", discard(1)))],
                    "draw": [each_player(Draw(1, "they"))],
                }
            ),
            only_if=i_am("at_battlefield"),
        )
    ),
    "Zed, Without a Sound": text(
        when("conquers", PlayToken("Shadow Clone", to="base")),
        activated(cost(energy=1, power="chaos"), Swap(a("your", "unit", name="Shadow Clone")), timing="action"),
    ),
    "Kennen, Storm of Shuriken": text(
        when("played", Burn(2)),
        when("conquers", Choose(a("your", "spell", "in_trash")), Lasting(flow(Cost(printed=True), of="that"), on="it")),
    ),
    "Kharox": text(
        empower(cost(energy=6, power=("chaos", "chaos"))),
        when(
            "empowered", ChooseOpponent(), Burn(3, "they"), do_this(PlayCard(a("their", "unit", "in_trash")), may=True)
        ),
    ),
    "Ocean Drake": text(
        Permit("play", to=every("open", "battlefield")),
        when("played", Return(a("unit", without_tag="Dragon")), may=True),
    ),
}
