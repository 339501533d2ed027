"""Reaction."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword

DEFINITION = Definition(
    "reaction",
    clause="CR-813",
    number="813.1.c",
    meaning="it can be played with any priority, even onto a chain.",
    timing="reaction",
    on_board=False,
)

REACTION = Keyword("reaction")
