"""Backline."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Modify

DEFINITION = Definition(
    "backline",
    clause="CR-815",
    number="826.3",
    meaning="it is assigned combat damage after the others.",
    short_for=(Modify("assignment_order", 1),),
)

BACKLINE = Keyword("backline")
