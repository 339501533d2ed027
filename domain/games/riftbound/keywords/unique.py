"""Unique."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword

DEFINITION = Definition(
    "unique",
    clause="CR-825",
    number="825.3.a",
    meaning="a deck holds one card of that name at most.",
    on_board=False,
)

UNIQUE = Keyword("unique")
