"""The Calm cards."""

from domain.games.riftbound.cards.vocabulary import (
    HIDDEN,
    PAIRED_AT_A_BATTLEFIELD,
    REACTION,
    WEAPONMASTER,
    AtLeast,
    AtMost,
    Boost,
    Choose,
    Chooses,
    Counter,
    Deal,
    Discount,
    Disempower,
    Draw,
    DrawThese,
    Empower,
    Forbid,
    GainPoints,
    Give,
    If,
    Is,
    Kill,
    Lasting,
    Modify,
    Move,
    Not,
    PlaceOf,
    PlayerStat,
    Prevent,
    Reveal,
    Surcharge,
    ThisTurn,
    Trash,
    Worn,
    a,
    all_of,
    at_least,
    cost,
    deflect,
    empower,
    empowered,
    equip,
    every,
    exactly,
    flow,
    have,
    i_am,
    if_,
    it_is,
    modes,
    number_of,
    shield,
    text,
    times,
    when,
    when_you,
)

MANY_RUNES = at_least(7, "your", "rune")

TEXTS = {
    "Affectionate Poro": text(when("combat_ends", Draw(1), only_if=AtMost(ThisTurn("damaged", "me")))),
    "Esteemed Hierophant": text(Prevent(effects_only=True, by="opponent", only_if=MANY_RUNES)),
    "Field Musicians": text(when("played", Give(a("unit"), 3))),
    "Hand Hammer": text(equip(cost(power="calm")), Worn(Boost(2, only_if=PAIRED_AT_A_BATTLEFIELD))),
    "Mournful Witness": text(when("combat_ends", Empower("me")), empowered(Boost(2))),
    "Ol' Poro": text(Forbid("play", only_if=all_of("your_turn", AtMost(PlayerStat("turns"), 3)))),
    "Serene Ascetic": text(empower(cost(energy=3)), empowered(have(deflect(), shield(3)))),
    "Twilight Shroud": text(
        Give(a("friendly", "unit"), 1),
        Lasting(Forbid("target", of="that", by="opponent"), on="it"),
        flow(cost(energy=2)),
    ),
    "Frostcoat Mother": text(empower(cost(energy=12), energy_off=number_of("your", "rune")), empowered(Boost(3))),
    "Pakaa Protector": text(
        when("moves", Reveal(), If(Is("seen", ("unit",)), (DrawThese("seen"),), (Trash("seen"), Give("me", 2))))
    ),
    "Resonating Strike": text(
        HIDDEN,
        REACTION,
        Choose(a("your", "battlefield")),
        Move(a("your", "unit", not_at=PlaceOf("it")), PlaceOf("it")),
        Give("second", 2),
    ),
    "Sanction": text(
        REACTION,
        modes(
            {
                "empower": [Empower(a("unit")), Lasting(when("turn_ends", Disempower("that")), on="it")],
                "disempower": [
                    Disempower(a("empowered", "unit")),
                    Lasting(when("turn_ends", Empower("that")), on="second"),
                ],
            }
        ),
    ),
    "Sandstone Chimera": text(Modify("runes_channeled", becomes=1, only_if=i_am("at_battlefield"))),
    "Tomb-Raider Barbara": text(
        when(
            "played",
            Choose(a("enemy", "gear")),
            if_(it_is("empowered"), Disempower("it"), otherwise=Kill("it")),
            only_if=MANY_RUNES,
        )
    ),
    "Akali, Silent": text(
        Forbid("target", by="opponent", only_if=Not(i_am("in_combat"))),
        when("moves", Give("me", 2), only_if=i_am("at_battlefield")),
    ),
    "Crumbling Sands": text(
        REACTION,
        Choose(a("spell")),
        if_(AtLeast(ThisTurn("played", every("spell", "not_it"), by="opponent")), Counter("it")),
    ),
    "Decree of Focus": text(
        REACTION,
        Give(
            a(
                "friendly",
                "unit",
                "in_combat",
                where=at_least(1, "enemy", "unit", "in_combat", domain="fury"),
                or_else=every("friendly", "unit", where=Chooses(every("enemy", "spell", domain="fury"), "candidate")),
            ),
            4,
        ),
    ),
    "Riven, Shattered": text(
        WEAPONMASTER,
        when(
            "attacks", Deal(times(2, number_of("gear", tag="Equipment", attached_to="me")), a("enemy", "unit", "here"))
        ),
    ),
    "Shen, Scourge of Shadows": text(when("holds", Draw(1), only_if=exactly(1, "other", "your", "unit", "here"))),
    "Steel Paws": text(deflect(), empower(cost(energy=7)), empowered(Boost(7))),
    "Astral Heron": text(
        when_you(
            "played",
            every("card"),
            Lasting(Discount(2, power=2, of=every("your", "card")), once=True),
            nth=1,
            only_if=i_am("at_battlefield"),
        )
    ),
    "Helm of Suppression": text(
        empower(cost(energy=4, power="calm")),
        Surcharge(1, of=every("enemy", "spell")),
        empowered(Surcharge(power=1, of=every("enemy", "spell"))),
    ),
    "Nasus, Ascended": text(deflect(2), empower(cost(energy=8)), empowered(when("conquers", GainPoints(1)))),
}
