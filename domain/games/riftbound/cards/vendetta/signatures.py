"""The signature cards."""

from domain.games.riftbound.cards.vocabulary import (
    ACTION,
    REACTION,
    AtLeast,
    Burn,
    Channel,
    Choose,
    Compare,
    Counter,
    CountOf,
    Deal,
    Depending,
    Destination,
    DrawThese,
    Give,
    GrantAbility,
    Kill,
    Lasting,
    Look,
    MightOf,
    Move,
    PlaceOf,
    PlayToken,
    Ready,
    TakeControl,
    Trash,
    a,
    activated,
    all_of,
    at_least,
    cost,
    every,
    exactly,
    flow,
    if_,
    may,
    pick,
    text,
    up_to,
    when,
)

TEXTS = {
    "Shuriken Flip": text(
        Deal(2, up_to(1, "enemy", "unit", "at_battlefield")),
        Move(a("friendly", "unit"), Destination()),
        flow(cost(energy=3, power="any")),
    ),
    "Dominus": text(
        ACTION,
        Give(a("unit"), MightOf("it")),
        Lasting(GrantAbility(activated(cost(power=("any", "any")), Ready("me")), of="that"), on="it"),
    ),
    "Death Mark": text(Burn(3), PlayToken("Shadow Clone"), flow(cost(energy=1, power=("any", "any")))),
    "Siphoning Strike": text(
        Deal(Depending(at_least(7, "your", "rune"), 7, 4), a("unit", "at_battlefield")),
        Lasting(when("dies", Channel(1), of="that"), on="it"),
    ),
    "Shadow Dash": text(
        Move(
            a("enemy", "unit"),
            Destination(to=every("battlefield", where=at_least(1, "your", "unit", at=PlaceOf("candidate")))),
        ),
        # CR-359 359.3.e.14.a: "there" is lost with the target.
        if_(
            all_of(AtLeast(CountOf("it")), exactly(2, "your", "unit", "at_destination")),
            Give(every("your", "unit", "at_destination"), 1),
        ),
        flow(cost(energy=5, power=("any", "any"))),
    ),
    "Acceleration Gate": text(Ready(up_to(4, "permanent", or_else=every("rune")))),
    "Rebuttal": text(
        REACTION,
        Choose(a("spell", most_energy=4)),
        may(TakeControl("it"), cost=cost(power="any"), otherwise=(Counter("it"),)),
    ),
    "Public Execution": text(
        Choose(a("friendly", "unit")),
        Kill(a("enemy", "unit", where=Compare(MightOf("candidate"), "less", MightOf("it")))),
        flow(cost(energy=5, power=("any", "any"))),
    ),
    "Lightning Rush": text(
        Look(3), DrawThese(pick("card", "seen", least=0)), Trash("seen"), flow(cost(energy=2, power="any"))
    ),
}
