"""Ganking."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Permit

DEFINITION = Definition(
    "ganking",
    clause="CR-810",
    number="810.1.b",
    meaning="its standard move may go from one battlefield to another.",
    short_for=(Permit("move", to="battlefield"),),
)

GANKING = Keyword("ganking")
