"""The retired instructions and abilities. The type checker does not see them in the vocabulary."""

from typing import TYPE_CHECKING, Literal, Never

from domain.games.riftbound.language.selectors import Condition, Objects, Subject
from domain.match.decks.card_sets import Term

RuleName = Literal[
    "enters_ready", "enters_exhausted", "to_open_battlefield", "to_enemy_battlefield", "only_to_base", "unplayable",
    "hides_for_energy", "hides_free", "extra_facedown", "any_buffs", "no_damage", "no_effect_damage",
    "no_effect_readying", "no_move_to_base", "double_deathknell", "tie_recalls_all", "raises_victory",
    "borrows_abilities", "copies_text", "playable_when_seen",
]  # fmt: skip


class Rule(Term, frozen=True, kw_only=True):
    """Retired: write `permit`, `forbid`, `modify`, `enter`, `prevent` or `copy_abilities`."""

    name: RuleName
    of: Subject = "me"
    only_if: Condition | None = None


class TriggerConquer(Term, frozen=True):
    """Retired: write `trigger`."""

    what: Objects


if TYPE_CHECKING:
    RetiredPassive = Never
    RetiredInstruction = Never
else:
    RetiredPassive = Rule
    RetiredInstruction = TriggerConquer
