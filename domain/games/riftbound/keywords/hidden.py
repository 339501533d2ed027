"""Hidden."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Permit
from domain.games.riftbound.language.shorthand import cost

DEFINITION = Definition(
    "hidden",
    clause="CR-811",
    number="811.1.b",
    meaning="for 1 power it lies facedown at your battlefield. Later it is a free Reaction, with its targets there.",
    short_for=(Permit("hide", cost=cost(power="any"), name="Hidden"),),
    on_board=False,
)

HIDDEN = Keyword("hidden")
