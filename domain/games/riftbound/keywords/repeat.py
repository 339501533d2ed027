"""Repeat."""

from typing import Any

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.language.passives import ExtraCost

DEFINITION = Definition(
    "repeat",
    clause="CR-820",
    number="820.1.d",
    meaning="for each extra cost that is paid, the spell runs once more, with choices of its own made as it is played.",
)


def repeat(cost: Cost, **terms: Any) -> ExtraCost:
    """For this spell, unless `of` names others."""
    return ExtraCost(cost, repeats=True, name="Repeat", **terms)
