"""What a card's types cannot rule out: parts that are missing, or that could never work where they stand."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from domain.games.flame_commander.language.abilities import Aura, When
from domain.games.flame_commander.language.dice import faces_faults, faces_of
from domain.games.flame_commander.language.effects import Boost, Effect, Negate, Revive, RollFor, aims_of

if TYPE_CHECKING:
    from domain.games.flame_commander.language.printed import FlameCard

MOST_TARGETS = 2


def _of_kind(card: "FlameCard") -> Iterator[str]:
    lasting = card.atk or card.defense or card.keywords or card.abilities
    if card.kind == "warrior":
        for stat, value in (("atk", card.atk), ("def", card.defense)):
            if value is None or value < 0:
                yield f"a warrior needs {stat}, of 0 or more"
    if card.kind in ("spell", "ambush"):
        if lasting:
            yield "a Spell or an Ambush has only `do`: no atk, def, keywords or abilities"
        if not card.do:
            yield "a Spell or an Ambush needs `do`, or else `playable: false`"
        if any(getattr(effect, "to", "") == "itself" for effect in card.do):
            yield "`itself` is a warrior, so only an ability can name it"
    elif card.do:
        yield "only a Spell or an Ambush has `do`; put these effects in a `when` ability"
    elif card.kind == "equipment" and not lasting:
        yield "an Equipment needs atk, def, keywords or abilities, or else `playable: false`"


def _of_effects(effects: tuple[Effect, ...]) -> Iterator[str]:
    if len(aims_of(effects)) > MOST_TARGETS:
        yield f"effects can have at most {MOST_TARGETS} different targets"
    if effects and isinstance(effects[-1], RollFor):
        yield "'roll_for' decides the effects after it, and there are none"
    for effect in effects:
        if isinstance(effect, RollFor) and not any(face <= effect.die for face in faces_of(effect.needs)):
            yield from faces_faults("needs", effect.needs) or [f"a d{effect.die} can never show {effect.needs}"]
        if isinstance(effect, Boost) and not (effect.atk or effect.defense):
            yield "'boost' needs atk or def"


def _of_ability(ability: When | Aura) -> Iterator[str]:
    if isinstance(ability, Aura):
        if not (ability.atk or ability.defense):
            yield "'aura' needs atk or def"
        return
    yield from _of_effects(ability.do)
    kinds = {type(effect) for effect in ability.do}
    if Negate in kinds:
        yield "an ability does not use the chain, so it cannot negate"
    if Revive in kinds and ability.moment == "it_is_destroyed":
        yield "a destroyed warrior cannot revive one, or the two might never stop; use fetch"


def faults_of(card: "FlameCard") -> list[str]:
    faults = [*faces_faults("cost", card.cost), *_of_kind(card), *_of_effects(card.do)]
    return list(dict.fromkeys(faults + [fault for ability in card.abilities for fault in _of_ability(ability)]))
