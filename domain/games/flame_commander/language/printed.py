"""What a Flame Commander card says."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

from msgspec import Meta, field

from domain.games.flame_commander.language.abilities import Ability, When
from domain.games.flame_commander.language.dice import Faces, faces_faults, faces_of
from domain.games.flame_commander.language.effects import (
    Aim,
    Change,
    Effect,
    Keyword,
    Kin,
    Kind,
    aims_of,
    changes_in_words,
    effects_in_words,
    keyword_in_words,
)
from domain.games.flame_commander.language.faults import ability_faults, effect_faults
from domain.match.core.names import plain
from domain.match.table.cards import Figure
from domain.toolkit.effects import tokens_in
from domain.toolkit.tokens import CardOrToken


class FlameCard(CardOrToken, frozen=True, dict=True):
    """`cost` is the dice cost: a number, or a range such as 3-5.

    A warrior has `atk` and `def`; on an Equipment they are what it adds, or takes away if negative.
    Both may have `keywords` and `abilities`, which an Equipment gives to the warrior that carries it.
    A Spell or an Ambush has `do`: its effects, which happen in order.
    A warrior may have a `kin` for auras to name. A `token` is a warrior that only `create_token` brings into play.

    Keywords: `rush` attacks in the turn of its summoning; `cannot_attack` never attacks;
    `attacks_directly` may attack HP past warriors; `untargetable` is no target for the opponent's cards.
    """

    kind: Kind
    cost: Faces
    atk: Change | None = None
    defense: Change | None = field(name="def", default=None)
    keywords: tuple[Keyword, ...] = ()
    do: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    abilities: Annotated[tuple[Ability, ...], Meta(max_length=8)] = ()
    kin: Annotated[tuple[Kin, ...], Meta(max_length=8)] = ()

    def is_of(self, kin: str) -> bool:
        return plain(kin) in map(plain, self.kin)

    @cached_property
    def faces(self) -> range:
        return faces_of(self.cost)

    @cached_property
    def aims(self) -> tuple[Aim, ...]:
        return (Aim("bearer"),) if self.kind == "equipment" else aims_of(self.do)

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
            if self.atk or self.defense:
                lines.insert(0, changes_in_words(self.atk or 0, self.defense or 0))
            return f"Gives its warrior: {'. '.join(lines)}." if lines else ""
        if self.kin or self.token:
            lines.insert(0, " ".join([*self.kin, "token" if self.token else "warrior"]).capitalize())
        if words := effects_in_words(self.do):
            lines.append(words[0].upper() + words[1:])
        return " ".join(f"{line}." for line in lines)

    def tokens(self) -> list[str]:
        abilities = [ability for ability in self.abilities if isinstance(ability, When)]
        return tokens_in([*self.do, *(effect for ability in abilities for effect in ability.do)])

    def mentions(self) -> list[str]:
        return self.tokens()

    def faults(self) -> list[str]:
        faults = [*faces_faults("cost", self.cost), *_kind_faults(self), *effect_faults(self.do)]
        return list(dict.fromkeys(faults + [fault for ability in self.abilities for fault in ability_faults(ability)]))


def _kind_faults(card: FlameCard) -> Iterator[str]:
    lasting = card.atk or card.defense or card.keywords or card.abilities
    if card.kind == "warrior":
        for stat, value in (("atk", card.atk), ("def", card.defense)):
            if value is None or value < 0:
                yield f"a warrior needs {stat}, of 0 or more"
    elif card.token or card.kin:
        yield "only a warrior can be a token, or have a kin"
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
