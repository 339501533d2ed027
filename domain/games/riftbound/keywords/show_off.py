"""Show Off."""

from typing import Any

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.abilities import Effect, Meanwhile
from domain.games.riftbound.language.effects import Note, Show
from domain.games.riftbound.language.selectors import Amount, AtLeast, CountOf, Word
from domain.games.riftbound.language.shorthand import every, pick

DEFINITION = Definition(
    "show off",
    clause="CR-832",
    number="832.1.c",
    meaning="as you play it, you may reveal such a card from your hand or pick a friendly one on the board.",
)


def show_off(*words: Word, noting: Amount | None = None, **limits: Any) -> Meanwhile:
    """`noting` is a figure of the `shown` card. It is fixed as the card is shown off, and kept as `noted`."""
    choice = pick("your", *words, "in_hand", least=0, or_else=every("friendly", *words, **limits), **limits)
    do: tuple[Effect, ...] = (Show(choice),) if noting is None else (Show(choice), Note(noting))
    return Meanwhile("played", do, name="Show Off")


SHOWED_OFF = AtLeast(CountOf("shown"))
