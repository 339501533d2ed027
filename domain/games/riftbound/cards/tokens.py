"""The tokens of every set (CR-187)."""

from domain.games.riftbound.cards.vocabulary import (
    DEPLOY,
    TEMPORARY,
    Add,
    Banish,
    Boost,
    Deal,
    Gain,
    Kill,
    Permit,
    ReplaceBattlefield,
    a,
    activated,
    assault,
    cost,
    deathknell,
    deflect,
    every,
    if_you_do,
    text,
    when,
)

TEXTS = {
    "Baron Pit": text(Permit("move", to=every("battlefield", "here"), of=every("unit"))),
    "Bird": text(deflect()),
    "Bomb": text(
        DEPLOY,
        deathknell(Deal(2, a("enemy", "unit", "here")), Kill(every("other", "your", "gear", "here", tag="Bomb"))),
    ),
    "Brush": text(
        Boost(1, of=every("unit", "here", any_tag=("Bird", "Cat", "Dog", "Poro", "Ivern"))),
        when(("conquered", "held"), ReplaceBattlefield("me"), may=True),
    ),
    "Gold": text(activated(cost(Kill("me"), exhaust=True), Add(power=("any",)), timing="reaction")),
    "Mech": text(),
    "Recruit": text(),
    "Reflection": text(),
    "Sand Soldier": text(),
    "Shadow Clone": text(
        when("attacks", Banish(a("your", "unit", "in_trash")), if_you_do(Gain("me", (assault(4),))), may=True)
    ),
    "Sprite": text(TEMPORARY),
    "Tentacle": text(),
}
