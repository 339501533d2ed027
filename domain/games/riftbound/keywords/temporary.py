"""Temporary."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import Keyword, Kill
from domain.games.riftbound.language.shorthand import when

DEFINITION = Definition(
    "temporary",
    clause="CR-816",
    number="816.1.b",
    meaning="a trigger kills it as its controller's beginning phase starts, before holding.",
    short_for=(when("turn_begins", Kill("me"), by="you"),),
)

TEMPORARY = Keyword("temporary")
