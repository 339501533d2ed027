"""The legends."""

from domain.games.riftbound.cards.vocabulary import (
    WEAPONMASTER,
    Add,
    AtLeast,
    Attach,
    Banish,
    Channel,
    Choose,
    Draw,
    Modify,
    PlayCard,
    PlayerStat,
    PlayToken,
    Ready,
    Recycle,
    Reveal,
    ThisTurn,
    a,
    assault,
    cost,
    every,
    exhaust_to,
    have,
    number_of,
    pick,
    shield,
    text,
    when,
    when_you,
)

_GOLD = PlayToken("Gold", exhausted=True)
_EXHAUST = cost(exhaust=True)

TEXTS = {
    "Mechanized Menace": text(have(shield(), of=every("your", "unit", tag="Mech"))),
    "Purifier": text(
        have(assault(number_of("your", "gear", tag="Equipment", attached_to="candidate")), of=every("unit"))
    ),
    "Glorious Executioner": text(when_you("won", every("battlefield"), Draw(1))),
    "Void Burrower": text(
        when_you(
            "conquered",
            every("battlefield"),
            Reveal(2),
            Banish(pick("card", "seen", least=0)),
            PlayCard("moved", "nothing"),
            Recycle("seen"),
            cost=_EXHAUST,
        )
    ),
    "Fire Below the Mountain": text(exhaust_to(Add(power=("any",), only_for="gear"), timing="reaction")),
    "Grandmaster at Arms": text(
        exhaust_to(
            Choose(a("your", "detached", "gear", tag="Equipment")),
            Attach(a("your", "unit"), "it"),
            energy=1,
            name="attach",
        ),
        exhaust_to(
            Choose(a("your", "attached", "gear", tag="Equipment")), Attach(a("your", "unit"), "it"), name="reattach"
        ),
    ),
    "Blade Dancer": text(
        when_you("targeted", every("friendly", "unit"), Ready("that"), cost=cost(power="any", exhaust=True)),
        when_you("conquered", every("battlefield"), Ready("me"), cost=cost(energy=1)),
    ),
    "Emperor of the Sands": text(
        have(WEAPONMASTER, of=every("your", "unit", name="Sand Soldier")),
        exhaust_to(
            PlayToken("Sand Soldier", to="base"),
            energy=1,
            only_if=AtLeast(ThisTurn("played", every("gear", tag="Equipment"), by="you")),
        ),
    ),
    "Prodigal Explorer": text(
        exhaust_to(
            Draw(1),
            timing="reaction",
            only_if=AtLeast(
                ThisTurn(
                    "targeted", every("enemy", "permanent"), by="you", through=every("spell", or_else=every("unit"))
                ),
                2,
            ),
        )
    ),
    "Chem-Baroness": text(
        when("held", _GOLD, of=every("battlefield"), by="ally", cost=_EXHAUST),
        Modify("energy_added", 1, of=every("your", "gear", name="Gold"), only_if=AtLeast(PlayerStat("lead"), -3)),
    ),
    "Battle Mistress": text(
        when_you("rune_recycled", every("rune"), _GOLD, cost=_EXHAUST),
        when("dies", Ready("me"), of=every("enemy", "unit"), once="at_a_time"),
    ),
    "Grand Duelist": text(when("grows", Channel(1), of=every("your", "unit"), reaching=5, cost=_EXHAUST)),
}
