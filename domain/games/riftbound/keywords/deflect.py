"""Deflect."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Modify
from domain.games.riftbound.language.selectors import Amount

DEFINITION = Definition(
    "deflect",
    clause="CR-809",
    number="809.1.c",
    meaning="an opponent pays that much more power each time they target it.",
    short_for=(Modify("cost_to_target", "keyword_value", by="opponent"),),
)


def deflect(value: Amount = 1) -> Keyword:
    return Keyword("deflect", value)
