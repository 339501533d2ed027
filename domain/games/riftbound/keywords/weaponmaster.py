"""Weaponmaster."""

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.effects import EquipForLess, Keyword
from domain.games.riftbound.language.shorthand import a, when

DEFINITION = Definition(
    "weaponmaster",
    clause="CR-821",
    number="821.1.c",
    meaning="when it is played, you may equip one of your Equipment to it for 1 power less.",
    short_for=(when("played", EquipForLess(a("your", "gear", tag="Equipment")), may=True),),
    each_instance=True,
)

WEAPONMASTER = Keyword("weaponmaster")
