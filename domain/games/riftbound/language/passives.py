"""Abilities that apply for as long as their card is on the board, or their effect lasts."""

from typing import Literal

from domain.games.riftbound.language.effects import Cost, Count, SpendBuff
from domain.games.riftbound.language.keywords import Keyword
from domain.games.riftbound.language.selectors import Amount, Condition, Every, Few
from domain.match.card_sets import Term

Subject = Literal["me", "that"] | Every


class Passive(Term, frozen=True, kw_only=True):
    """Applies to the cards that `of` names, while `only_if` holds."""

    of: Subject = "me"
    only_if: Condition | None = None


class Boost(Passive, frozen=True):
    """Changes might, or does so once `per_buff`. It is worked out afresh, and so is its `floor`."""

    might: Amount
    floor: Few | None = None
    per_buff: bool = False


class Grant(Passive, frozen=True):
    """Gives keywords. With `if_lacking`, only to a card that has none of that keyword."""

    keywords: tuple[Keyword, ...]
    if_lacking: bool = False


class Discount(Passive, frozen=True):
    """Lowers the energy that a card is played for. Its `floor` binds this discount alone."""

    energy: Amount
    floor: Few = 0


class BonusDamage(Passive, frozen=True):
    """Raises each hit of a spell or ability: one whose card fits `of` or, with `taken`, one on a unit that does."""

    amount: Count = 1
    taken: bool = False


RuleName = Literal[
    "enters_ready", "enters_exhausted", "to_open_battlefield", "to_enemy_battlefield", "only_to_base", "unplayable",
    "hides_for_energy", "hides_free", "extra_facedown", "any_buffs", "no_damage", "no_effect_damage",
    "no_effect_readying", "no_move_to_base", "double_deathknell", "tie_recalls_all", "raises_victory",
    "borrows_abilities", "copies_text", "playable_when_seen",
]  # fmt: skip


class Rule(Passive, frozen=True):
    """A permission or prohibition, which overrides the game's own."""

    name: RuleName


class ExtraCost(Term, frozen=True):
    """A further cost of playing this card, paid up to `times` times. Each payment may take something off the rest."""

    cost: Cost
    optional: bool = True
    times: Few = 1
    energy_off: Few = 0
    power_off: Few = 0
    replaces_cost: bool = False

    @property
    def at_once(self) -> bool:
        """Whether one pick takes the cards for all the payments. Buffs go one by one, as a unit may have several."""
        return not any(isinstance(payment, SpendBuff) for payment in self.cost.payments)
