"""The legends."""

from domain.games.riftbound.cards.vocabulary import (
    Add,
    Banish,
    Become,
    Choose,
    Discount,
    Disempower,
    Draw,
    EnergyOf,
    Enter,
    Exhaust,
    ExtraCost,
    GrantAbility,
    Kill,
    Lasting,
    Meanwhile,
    Move,
    Not,
    PlayToken,
    Stat,
    a,
    activated,
    assault,
    cost,
    discard,
    empower,
    every,
    exhaust_to,
    have,
    if_,
    pick,
    text,
    when,
    when_you,
)

_DIES_AT_END_OF_TURN = Lasting(GrantAbility(when("turn_ends", Kill("me")), of="that"), on="that")

TEXTS = {
    "Boy Who Shattered Time": text(
        empower(cost(energy=1, exhaust=True)),
        activated(
            cost(Disempower("me"), exhaust=True),
            Lasting(Discount(2, power=1, of=every("your", "unit")), once=True),
            Lasting(Meanwhile("enters", (_DIES_AT_END_OF_TURN,), of=every("your", "unit")), once=True),
            name="Hasten",
        ),
    ),
    "Hexplosives Expert": text(activated(cost(energy=1, power="any", exhaust=True), PlayToken("Bomb"))),
    "Iron Revenant": text(
        activated(
            cost(Banish(pick("your", "permanent", "in_trash")), exhaust=True),
            Add(power=("any",), only_for="permanent"),
            timing="reaction",
        )
    ),
    "Lady of Clockwork": text(
        when(
            "main_begins",
            Become(a("friendly", "gear"), unit=True, base_might=EnergyOf("it"), until="chooses_another"),
            by="you",
            cost=cost(energy=1),
        )
    ),
    "Pride of Nazumah": text(
        exhaust_to(
            Choose(a("friendly", "unit")),
            Lasting(GrantAbility(have(assault(Stat("shield", "me"))), of="that"), on="it"),
            energy=1,
        )
    ),
    "The Exile": text(Enter(of=every("your", "unit", "at_your_battlefield"))),
    "Starry-Eyed Songstress": text(
        ExtraCost(
            cost(Exhaust(pick("ready", "friendly", "unit", count=3)), exhaust=True),
            energy_off=2,
            of=every("your", "spell"),
        )
    ),
    "Agony's Embrace": text(
        when_you("played_from_facedown", every("card"), Draw(1), if_(Not("your_turn"), discard(1)), once="a_turn")
    ),
    "Exemplar of Demacia": text(
        when_you(
            "played",
            every("gear", keyword="deploy"),
            Move(a("friendly", "unit"), "where_it_happened"),
            cost=cost(power="any", exhaust=True),
        )
    ),
}
