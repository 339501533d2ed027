"""Empower."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.effects import Cost, Empower
from domain.games.riftbound.language.selectors import AtMost, Stat

DEFINITION = Definition(
    "empower",
    clause="CR-827",
    number="827.1.c.1",
    meaning="for its cost the card becomes empowered. It cannot be used while the card already is.",
)


def empower(cost: Cost, most: int = 1) -> Activated:
    """`most` is how often the card's own text lets it be empowered."""
    return Activated(cost, (Empower("me"),), only_if=AtMost(Stat("empowered", "me"), most - 1), name="Empower")
