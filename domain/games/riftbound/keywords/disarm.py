"""Disarm."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Give, Keyword
from domain.games.riftbound.language.selectors import Amount
from domain.games.riftbound.language.shorthand import a, times, when

DEFINITION = Definition(
    "disarm",
    clause="CR-831",
    number="831.1.d",
    meaning="when it attacks, one trigger takes its whole value from the might of an enemy unit there.",
    short_for=(when("attacks", Give(a("enemy", "unit", "here"), times(-1, "keyword_value"))),),
)


def disarm(value: Amount = 1) -> Keyword:
    return Keyword("disarm", value)
