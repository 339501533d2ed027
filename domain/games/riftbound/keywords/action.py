"""Action."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword

DEFINITION = Definition(
    "action",
    clause="CR-806",
    number="806.1.b",
    meaning="it can also be played in a showdown, with focus.",
    timing="action",
    on_board=False,
)

ACTION = Keyword("action")
