"""Empower."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.effects import Cost, Empower
from domain.games.riftbound.language.selectors import Amount, AtMost, Stat

DEFINITION = Definition(
    "empower",
    clause="CR-827",
    number="827.1.c.1",
    meaning="for its cost the card becomes empowered. It cannot be used while the card already is.",
)


def empower(cost: Cost, energy_off: Amount = 0) -> Activated:
    unempowered = AtMost(Stat("empowered", "me"))
    return Activated(cost, (Empower("me"),), only_if=unempowered, name="Empower", energy_off=energy_off)
