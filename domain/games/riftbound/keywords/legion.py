"""Legion."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.selectors import AtLeast, ThisTurn
from domain.games.riftbound.language.shorthand import every

LEGION = AtLeast(ThisTurn("played", every("other", "card"), by="you"))

DEFINITION = Definition(
    "legion",
    clause="CR-812",
    number="812.1.c",
    meaning="the text applies if you have finalized another card this turn.",
    condition=LEGION,
)
