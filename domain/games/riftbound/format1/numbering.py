"""Release 1.0 named a card's lines by number. Its events do, and so may a scenario's position."""

from collections.abc import Iterator, Sequence

from domain.games.riftbound.language.abilities import (
    Ability,
    Activated,
    DoThis,
    EachPlayer,
    Effect,
    Either,
    If,
    Instead,
    Lasting,
    May,
    When,
    Worn,
)
from domain.games.riftbound.language.scripts import EFFECTS

_NUMBERED = "line."
_KEYWORD_PATHS = (EFFECTS, "vision.0", "weaponmaster.0", "temporary.0")


def numbered_path(text: str, rank: int) -> str:
    """A stand-in for a path, for use where the card cannot be consulted. `text` is empty for a keyword."""
    if not text:
        return _KEYWORD_PATHS[rank]
    return f"{_NUMBERED}{rank}" if rank else EFFECTS


def _within(effects: Sequence[Effect], path: str) -> Iterator[str]:
    for n, effect in enumerate(effects):
        at = f"{path}.{n}"
        if isinstance(effect, If):
            yield from _within(effect.then, f"{at}.then")
            yield from _within(effect.otherwise, f"{at}.otherwise")
        elif isinstance(effect, May | EachPlayer):
            yield from _within(effect.do, f"{at}.do")
        elif isinstance(effect, Either):
            for number, way in enumerate(effect.ways):
                yield from _within(way.do, f"{at}.ways.{number}.do")
        elif isinstance(effect, DoThis):
            yield at
            yield from _within(effect.do, f"{at}.do")
        elif isinstance(effect, Lasting):
            yield from _of_ability(effect.ability, at)


def _of_ability(ability: Ability, path: str) -> Iterator[str]:
    yield path
    if isinstance(ability, Worn):
        yield from _of_ability(ability.ability, f"{path}.ability")
    elif isinstance(ability, When | Activated | Instead):
        yield from _within(ability.do, f"{path}.do")


def numbered_paths(effects: Sequence[Effect], abilities: Sequence[Ability]) -> dict[str, str]:
    """The path that each stand-in stands for, from a card's data as it is stored."""
    paths = [*_within(effects, "effects")]
    for n, ability in enumerate(abilities):
        paths += _of_ability(ability, f"abilities.{n}")
    return {f"{_NUMBERED}{rank}": path for rank, path in enumerate(paths, 1)}
