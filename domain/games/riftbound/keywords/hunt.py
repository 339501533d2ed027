"""Hunt."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import GainXp, Keyword
from domain.games.riftbound.language.selectors import Amount
from domain.games.riftbound.language.shorthand import when

DEFINITION = Definition(
    "hunt",
    clause="CR-823",
    number="823.1.c.1",
    meaning="when it conquers or holds, you gain its value in XP.",
    short_for=(when(("conquers", "holds"), GainXp("keyword_value")),),
)


def hunt(value: Amount = 1) -> Keyword:
    return Keyword("hunt", value)
