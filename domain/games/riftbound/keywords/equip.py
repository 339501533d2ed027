"""Equip."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.effects import Attach, Cost
from domain.games.riftbound.language.selectors import Amount
from domain.games.riftbound.language.shorthand import a

DEFINITION = Definition(
    "equip",
    clause="CR-818",
    number="818.1.c.2",
    meaning="for its cost, the gear is attached to a unit of yours, which is a target.",
)


def equip(cost: Cost, energy_off: Amount = 0) -> Activated:
    return Activated(cost, (Attach(a("your", "unit")),), name="Equip", energy_off=energy_off)
