"""Ambush."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword
from domain.games.riftbound.language.passives import Permit
from domain.games.riftbound.language.selectors import Every, PlaceOf
from domain.games.riftbound.language.shorthand import at_least, every


def ambush_to(battlefields: Every) -> Permit:
    """What a card means when it uses the keyword as a verb."""
    return Permit("play", to=battlefields, timing="reaction")


DEFINITION = Definition(
    "ambush",
    clause="CR-822",
    number="822.1.b",
    meaning="it can be played to a battlefield where you have units, and is a Reaction when it goes there.",
    short_for=(ambush_to(every("battlefield", where=at_least(1, "your", "unit", at=PlaceOf("candidate")))),),
    on_board=False,
)

AMBUSH = Keyword("ambush")
