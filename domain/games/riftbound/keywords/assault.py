"""Assault."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Boost
from domain.games.riftbound.language.selectors import Amount
from domain.games.riftbound.language.shorthand import i_am

DEFINITION = Definition(
    "assault",
    clause="CR-807",
    number="807.1.c",
    meaning="its value is added to an attacker's might.",
    short_for=(Boost("keyword_value", only_if=i_am("attacking")),),
)


def assault(value: Amount = 1) -> Keyword:
    return Keyword("assault", value)
