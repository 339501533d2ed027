"""Flow."""

from typing import Any

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.language.passives import Permit

DEFINITION = Definition(
    "flow",
    clause="CR-829",
    number="829.1.b",
    meaning="the spell can be played from your trash for another cost, and is banished afterwards.",
)


def flow(cost: Cost, **terms: Any) -> Permit:
    return Permit("play", zone="trash", cost=cost, then_banish=True, name="Flow", **terms)
