"""Effects and abilities that are well formed, and still could never work where they stand."""

from collections.abc import Iterator

from domain.games.flame_commander.language.abilities import Aura, When
from domain.games.flame_commander.language.dice import faces_faults, faces_of
from domain.games.flame_commander.language.effects import Boost, Effect, Negate, Revive, RollFor, aims_of

MOST_TARGETS = 2


def effect_faults(effects: tuple[Effect, ...]) -> Iterator[str]:
    if len(aims_of(effects)) > MOST_TARGETS:
        yield f"effects can have at most {MOST_TARGETS} different targets"
    if effects and isinstance(effects[-1], RollFor):
        yield "'roll_for' decides the effects after it, and there are none"
    for effect in effects:
        if isinstance(effect, RollFor) and not any(face <= effect.die for face in faces_of(effect.needs)):
            yield from faces_faults("needs", effect.needs) or [f"a d{effect.die} can never show {effect.needs}"]
        if isinstance(effect, Boost) and not (effect.atk or effect.defense):
            yield "'boost' needs atk or def"


def ability_faults(ability: When | Aura) -> Iterator[str]:
    if isinstance(ability, Aura):
        if not (ability.atk or ability.defense):
            yield "'aura' needs atk or def"
        return
    yield from effect_faults(ability.do)
    kinds = {type(effect) for effect in ability.do}
    if Negate in kinds:
        yield "an ability does not use the chain, so it cannot negate"
    if Revive in kinds and ability.moment == "it_is_destroyed":
        yield "a destroyed warrior cannot revive one, or the two might never stop; use fetch"
