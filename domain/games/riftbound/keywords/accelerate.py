"""Accelerate."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Cost, Keyword
from domain.games.riftbound.language.passives import ExtraCost

DEFINITION = Definition(
    "accelerate",
    clause="CR-805",
    number="805.1.b",
    meaning="for 1 energy and 1 power more, the unit enters ready.",
    short_for=(ExtraCost(Cost(energy=1, own_power=1), enters_ready=True, name="Accelerate"),),
    on_board=False,
)

ACCELERATE = Keyword("accelerate")
