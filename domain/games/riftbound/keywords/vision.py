"""Vision."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword, Predict
from domain.games.riftbound.language.shorthand import when

DEFINITION = Definition(
    "vision",
    clause="CR-817",
    number="817.1.b",
    meaning="when it is played, predict 1.",
    short_for=(when("played", Predict()),),
    each_instance=True,
)

VISION = Keyword("vision")
