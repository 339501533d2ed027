"""What a Flame Commander card says."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from domain.games.flame_commander.abilities import Ability, When
from domain.games.flame_commander.dice import Faces, faces_faults, faces_of
from domain.games.flame_commander.effects import (
    Aim,
    Change,
    Effect,
    Keyword,
    Kind,
    Negate,
    Revive,
    RollFor,
    aims_of,
    changes_in_words,
    effects_in_words,
    keyword_in_words,
)
from domain.match.card_sets import Printed
from domain.match.cards import Figure

MOST_TARGETS = 2


class FlameCard(Printed, frozen=True, dict=True):
    """`cost` is the dice cost: a number, or a range such as 3-5.

    A warrior has `atk` and `def`; on an Equipment they are what it adds, or takes away if negative.
    Both may have `keywords` and `abilities`, which an Equipment gives to the warrior that carries it.
    A Spell or an Ambush has `effects`, which happen in order.

    Keywords: `rush` attacks in the turn of its summoning; `cannot_attack` never attacks;
    `attacks_directly` may attack HP past warriors; `untargetable` is no target for the opponent's cards.
    """

    kind: Kind
    cost: Faces
    atk: Change | None = None
    defense: Change | None = field(name="def", default=None)
    keywords: tuple[Keyword, ...] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=8)] = ()

    @cached_property
    def faces(self) -> range:
        return faces_of(self.cost)

    @cached_property
    def aims(self) -> tuple[Aim, ...]:
        return (Aim("bearer"),) if self.kind == "equipment" else aims_of(self.effects)

    @cached_property
    def figures(self) -> tuple[Figure, Figure]:
        return Figure("atk", self.atk or 0), Figure("def", self.defense or 0)

    @property
    def zone(self) -> str:
        """Where it lies when it is played, or placed face down."""
        return "warriors" if self.kind == "warrior" else "equip_zone" if self.kind == "equipment" else "spell_zone"

    def describe(self) -> str:
        lines = [*map(keyword_in_words, self.keywords), *map(str, self.abilities)]
        if self.kind == "equipment":
            changes = changes_in_words(self.atk or 0, self.defense or 0)
            lines = [changes] * bool(self.atk or self.defense) + lines
            return f"Gives its warrior: {'. '.join(lines)}." if lines else ""
        if words := effects_in_words(self.effects):
            lines.append(words[0].upper() + words[1:])
        return " ".join(f"{line}." for line in lines)

    def faults(self) -> list[str]:
        faults = faces_faults("cost", self.cost)
        if self.kind == "warrior":
            for stat, value in (("atk", self.atk), ("def", self.defense)):
                if value is None or value < 0:
                    faults.append(f"a warrior needs {stat}, of 0 or more")
        if self.kind in ("spell", "ambush"):
            if self.atk or self.defense or self.keywords or self.abilities:
                faults.append("a Spell or an Ambush has only effects: no atk, def, keywords or abilities")
            if not self.effects:
                faults.append("a Spell or an Ambush needs effects; mark it 'playable: false' if none fits")
            if any(getattr(effect, "warriors", "") == "itself" for effect in self.effects):
                faults.append("'itself' is a warrior, so only an ability can name it")
        elif self.effects:
            faults.append("only a Spell or an Ambush has effects; put them in a 'when' ability")
        faults += _effect_faults(self.effects)
        for ability in self.abilities:
            if isinstance(ability, When):
                faults += _effect_faults(ability.do) + _trigger_faults(ability)
        return faults


def _effect_faults(effects: tuple[Effect, ...]) -> list[str]:
    faults = [f"effects can have at most {MOST_TARGETS} different targets"] * (len(aims_of(effects)) > MOST_TARGETS)
    for effect in effects:
        if isinstance(effect, RollFor) and not any(face <= effect.die for face in faces_of(effect.needs)):
            faults += faces_faults("needs", effect.needs) or [f"a d{effect.die} can never show {effect.needs}"]
    return faults


def _trigger_faults(ability: When) -> list[str]:
    kinds = {type(effect) for effect in ability.do}
    faults = ["an ability does not use the chain, so it cannot negate"] * (Negate in kinds)
    if Revive in kinds and ability.moment == "it_is_destroyed":
        faults.append("a destroyed warrior cannot revive one, or the two might never stop; use fetch")
    return faults
