"""A card's figure as the sum of what is printed and what has changed it."""

from collections.abc import Sequence

from domain.match.table.cards import Figure, Part


def summed(name: str, printed: int, changes: Sequence[Part], *, floored: bool = False) -> Figure:
    """A `floored` figure is raised to 0 once every change is added."""
    if not changes:
        return Figure(name, printed)
    parts, value = (Part(printed, "printed"), *changes), printed + sum([part.amount for part in changes])
    if floored and value < 0:
        return Figure(name, 0, (*parts, Part(-value, "the floor of 0")))
    return Figure(name, value, parts)
