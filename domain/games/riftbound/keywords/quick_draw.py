"""Quick-Draw."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Attach, Keyword
from domain.games.riftbound.language.shorthand import a, when

DEFINITION = Definition(
    "quick-draw",
    clause="CR-819",
    number="819.1.d",
    meaning="the gear is a Reaction, and a trigger attaches it to a unit of yours when it is played.",
    short_for=(when("played", Attach(a("your", "unit"))),),
    timing="reaction",
)

QUICK_DRAW = Keyword("quick-draw")
