"""Deathknell."""

from typing import Any

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Effect, When
from domain.games.riftbound.language.shorthand import when

DEFINITION = Definition(
    "deathknell",
    clause="CR-808",
    number="808.1.c",
    meaning="it triggers as the permanent dies, and knows how that stood.",
)


def deathknell(*do: Effect, **terms: Any) -> When:
    return when("deathknell", *do, **terms)
