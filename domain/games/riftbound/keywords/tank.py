"""Tank."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Modify

DEFINITION = Definition(
    "tank",
    clause="CR-815",
    number="815.1.b",
    meaning="it is assigned combat damage before the others.",
    short_for=(Modify("assignment_order", -1),),
)

TANK = Keyword("tank")
