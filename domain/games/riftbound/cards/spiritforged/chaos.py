"""The Chaos cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACCELERATE,
    ACTION,
    BOTH_TARGETS,
    GANKING,
    HIDDEN,
    REACTION,
    WEAPONMASTER,
    AtLeast,
    Attach,
    Boost,
    Choose,
    ChooseOpponent,
    Chooses,
    Counter,
    Destination,
    Discount,
    Draw,
    DrawThese,
    GainPoints,
    Give,
    Kill,
    Look,
    Move,
    PlayCard,
    PlayToken,
    Recycle,
    Return,
    Shares,
    Surcharge,
    SwapMight,
    ThisTurn,
    Worn,
    a,
    as_,
    assault,
    at_least,
    cost,
    deflect,
    discard,
    equip,
    every,
    have,
    i_am,
    may,
    number_of,
    pick,
    repeat,
    text,
    when,
    when_you,
)

_GOLD = PlayToken("Gold", exhausted=True)
_EQUIP = equip(cost(power="chaos"))
_SPENT_TWO_POWER = AtLeast(ThisTurn("spent_power", by="you", total=True), 2)

TEXTS = {
    "Black Market Broker": text(when_you("played_from_facedown", every("card"), _GOLD)),
    "Called Shot": text(ACTION, repeat(cost(power="chaos")), Look(2), DrawThese(pick("card", "seen")), Recycle("seen")),
    "Corrupt Enforcer": text(when("moves", discard(1), only_if=i_am("at_battlefield")), when("wins", Draw(1))),
    "Doran's Ring": text(_EQUIP, Worn(when("conquers", discard(1), Draw(1)))),
    "Fae Porter": text(
        when(
            "moves",
            Move(a("your", "unit"), "where_it_happened"),
            only_if=i_am("at_battlefield"),
            cost=cost(power="chaos"),
        )
    ),
    "Loyal Pup": text(when_you("defended", every("battlefield"), Move("me", "where_it_happened"), may=True)),
    "Master Bingwen": text(WEAPONMASTER),
    "Overzealous Fan": text(when("defends", Move(a("attacking", "unit"), "base"), cost=cost(Kill("me")))),
    "Temptation": text(
        repeat(cost(energy=2)),
        Move(
            a("enemy", "unit"),
            Destination(only_if=at_least(1, "unit", "at_destination", where=Shares("controller", "candidate", "it"))),
        ),
    ),
    "Treasure Hunter": text(when("moves", _GOLD)),
    "Ancient Warmonger": text(ACCELERATE, have(assault(number_of("enemy", "unit", "here")))),
    "Beast Below": text(
        when(
            "played",
            Choose(a("other", "friendly", "unit")),
            Choose(a("enemy", "unit")),
            Return(BOTH_TARGETS),
        )
    ),
    "Boots of Swiftness": text(_EQUIP, Worn(have(GANKING))),
    "Cull": text(_EQUIP, Worn(when("conquers", _GOLD))),
    "Factory Recall": text(ACTION, Return(a("gear"))),
    "Hard Bargain": text(
        REACTION,
        repeat(cost(energy=2)),
        Choose(a("spell")),
        as_("its_controller", may(cost=cost(energy=2), otherwise=(Counter("it"),))),
    ),
    "Harpoon Squad": text(when("moves", Give("me", 2), only_if=at_least(1, "battlefield", at="where_it_came_from"))),
    "Windsinger": text(HIDDEN, when("played", Return(a("other", "unit", "at_battlefield", most_might=3)), may=True)),
    "Edge of Night": text(HIDDEN, when("played_from_facedown", Attach(a("your", "unit"))), _EQUIP),
    "Fizz, Trickster": text(
        when("played", PlayCard(a("your", "spell", "in_trash", most_energy=3), "energy", then_recycle=True), may=True)
    ),
    "Irelia, Graceful": text(
        Discount(1, power=1, either=True, of=every("your", "spell"), only_if=Chooses("candidate", "me"))
    ),
    "Jae Medarda": text(when("targeted_by_spell", Draw(1), by="you")),
    "Sivir, Mercenary": text(ACCELERATE, Boost(2, only_if=_SPENT_TWO_POWER), have(GANKING, only_if=_SPENT_TWO_POWER)),
    "Spirit Wheel": text(when_you("targeted", every("friendly", "unit"), Draw(1), cost=cost(energy=1, exhaust=True))),
    "Switcheroo": text(HIDDEN, ACTION, SwapMight(a("unit", "at_battlefield", least=2, most=2, sharing="location"))),
    "Vex, Cheerless": text(
        Discount(1, floor=1, power=1, of=every("friendly", "spell"), only_if=i_am("in_combat")),
        Surcharge(1, 1, of=every("enemy", "spell"), only_if=i_am("in_combat")),
    ),
    "Downwell": text(Return(every("permanent"))),
    "Draven, Audacious": text(
        deflect(),
        when("wins", GainPoints(1), nth=1),
        when("dies", ChooseOpponent(), GainPoints(1, "they"), only_if=i_am("in_combat")),
    ),
    "Ezreal, Prodigy": text(
        when("played", discard(1), Draw(2)),
        Discount(1, power=1, either=True, on="extra_cost", of=every("your", "card", or_else=every("your", "token"))),
    ),
    "Last Rites": text(
        equip(cost(Recycle(pick("your", "card", "in_trash", count=2)), power="chaos")),
        Worn(when(("conquers", "holds"), PlayCard(a("your", "unit", "in_trash"), "nothing"), may=True)),
    ),
}
