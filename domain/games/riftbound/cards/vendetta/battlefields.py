"""The battlefields."""

from domain.games.riftbound.cards.vocabulary import (
    Add,
    AtMost,
    Boost,
    Burn,
    Chooses,
    Discount,
    Draw,
    ExtraCost,
    Ignore,
    Surcharge,
    ThisTurn,
    as_,
    at_most,
    cost,
    every,
    i_am,
    text,
    when,
)

TEXTS = {
    "Dragon Roost": text(ExtraCost(cost(power=("any", "any")), of=every("unit", tag="Dragon"), enters_at="here")),
    "Heisho, Shell of the World": text(
        Ignore("deflect", of=every("permanent"), only_if=Chooses("being_played", every("anything", "here")))
    ),
    "Kinkou Temple": text(Boost(1, of=every("unit", "here", keyword="tank"))),
    "Mystic Vortex": text(Surcharge(power=1, of=every("card", keyword="reaction"), only_if=i_am("in_showdown"))),
    "Piltovan Forge": text(
        Discount(
            1,
            on="ability",
            of=every("friendly", "gear"),
            only_if=AtMost(ThisTurn("activated", every("friendly", "gear"))),
        )
    ),
    "Protective Sands": text(when("conquered", Draw(1), only_if=at_most(4, "your", "rune"), cost=cost(energy=1))),
    "Risen Altar": text(
        Discount(1, power=1, either=True, on="ability", name="Empower", of=every("your", "unit", "here"))
    ),
    "Sandswept Tomb": text(
        Discount(power=1, of=every("spell"), only_if=Chooses("candidate", every("their_side", "unit", "here")))
    ),
    "Shadow Temple": text(when("held", Burn(3))),
    "Threshold of the Gray": text(when("combat_begins", as_("attacker", Add(1)), as_("defender", Add(1)))),
}
