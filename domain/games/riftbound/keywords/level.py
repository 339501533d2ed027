"""Level."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Ability
from domain.games.riftbound.language.selectors import AtLeast, PlayerStat
from domain.games.riftbound.language.shorthand import provided

DEFINITION = Definition(
    "level",
    clause="CR-824",
    number="824.1.b.1",
    meaning="the text applies while you have that much XP.",
)


def at_level(xp: int) -> AtLeast:
    return AtLeast(PlayerStat("xp"), xp)


def level(xp: int, ability: Ability) -> Ability:
    return provided(at_level(xp), ability)
