"""Empowered."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Ability
from domain.games.riftbound.language.shorthand import i_am, provided

EMPOWERED = i_am("empowered")

DEFINITION = Definition(
    "empowered",
    clause="CR-828",
    number="828.1.b.1",
    meaning="the text applies while the card is empowered.",
    condition=EMPOWERED,
)


def empowered(ability: Ability) -> Ability:
    return provided(EMPOWERED, ability)
