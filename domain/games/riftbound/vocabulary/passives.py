"""Abilities that apply for as long as their card is on the board, or their effect lasts."""

from typing import Literal

from domain.games.riftbound.vocabulary.effects import Cost, Count, floor_of, might_change
from domain.games.riftbound.vocabulary.keywords import Keyword
from domain.games.riftbound.vocabulary.selectors import (
    ANY_NUMBER,
    Amount,
    Condition,
    Every,
    Few,
    amount_in_words,
    condition_in_words,
    in_words,
)
from domain.match.card_sets import Term
from domain.match.names import listed

Subject = Literal["me", "that"] | Every


class Passive(Term, frozen=True, kw_only=True):
    """Applies to the cards that `of` names, while `only_if` holds."""

    of: Subject = "me"
    only_if: Condition | None = None

    def effect(self) -> str:
        raise NotImplementedError

    def said_of(self, subject: str) -> str:
        effect = self.effect()
        if subject.startswith("each ") and effect.startswith("cannot "):
            subject, effect = (
                subject.replace("each of", "none of").replace("each", "no", 1),
                effect.replace("cannot", "can"),
            )
        if self.only_if is None:
            return f"{subject} {effect}"
        condition = condition_in_words(self.only_if)
        subject = "it" if subject == "this" and condition.startswith("this ") else subject
        return f"{'if' if isinstance(self.only_if, str) else 'while'} {condition}, {subject} {effect}"

    def __str__(self) -> str:
        return self.said_of(in_words(self.of))


class Boost(Passive, frozen=True):
    """Changes might, or does so once `per_buff`. It is worked out afresh, and so is its `floor`."""

    might: Amount
    floor: Few | None = None
    per_buff: bool = False

    def effect(self) -> str:
        return f"has {might_change(self.might)}{' for each of its buffs' * self.per_buff}{floor_of(self.floor)}"


class Grant(Passive, frozen=True):
    """Gives keywords. With `if_lacking`, only to a card that has none of that keyword."""

    keywords: tuple[Keyword, ...]
    if_lacking: bool = False

    def effect(self) -> str:
        return f"has {listed(map(str.title, self.keywords))}{', unless it has that already' * self.if_lacking}"


class Discount(Passive, frozen=True):
    """Lowers the energy that a card is played for. Its `floor` binds this discount alone."""

    energy: Amount
    floor: Few = 0

    def effect(self) -> str:
        if isinstance(self.energy, int):
            return f"costs {self.energy} energy less{floor_of(self.floor or None)}"
        return f"has its energy cost lowered by {amount_in_words(self.energy)}{floor_of(self.floor or None)}"


class BonusDamage(Passive, frozen=True):
    """Raises each hit of a spell or ability: one whose card fits `of` or, with `taken`, one on a unit that does."""

    amount: Count = 1
    taken: bool = False

    def effect(self) -> str:
        if self.taken:
            return f"takes {self.amount} more damage from each hit of a spell or ability"
        return f"deals {self.amount} more damage with each hit"

    def __str__(self) -> str:
        if isinstance(self.of, Every) and "anything" in self.of.words and not self.taken:
            return self.said_of(str(self.of).replace(Every(("anything",)).phrase(True), "spells and abilities"))
        return super().__str__()


RuleName = Literal[
    "enters_ready", "enters_exhausted", "to_open_battlefield", "to_enemy_battlefield", "only_to_base", "unplayable",
    "hides_for_energy", "hides_free", "extra_facedown", "any_buffs", "no_damage", "no_effect_damage",
    "no_effect_readying", "no_move_to_base", "double_deathknell", "tie_recalls_all", "raises_victory",
    "borrows_abilities", "copies_text", "playable_when_seen",
]  # fmt: skip
_RULES: dict[RuleName, str] = {
    "enters_ready": "arrives ready",
    "enters_exhausted": "arrives exhausted",
    "to_open_battlefield": "can be played to a battlefield that nobody occupies or controls",
    "to_enemy_battlefield": "can be played to a battlefield that an opponent controls and occupies",
    "only_to_base": "can be played only to base",
    "unplayable": "cannot be played",
    "hides_for_energy": "can be hidden for 1 energy instead",
    "hides_free": "can be hidden for free",
    "extra_facedown": "holds one more facedown card",
    "any_buffs": "has no limit on buffs",
    "no_damage": "takes no damage",
    "no_effect_damage": "takes no damage from spells or abilities",
    "no_effect_readying": "cannot be readied by a spell or ability",
    "no_move_to_base": "cannot move to base",
    "double_deathknell": "triggers its Deathknell once more",
    "tie_recalls_all": "has the defenders recalled too if both sides survive its combat",
    "raises_victory": "raises the victory score by 1",
    "borrows_abilities": "can use, as its own, any friendly legend's, unit's or gear's ability that costs exhausting",
    "copies_text": "gives its wearer a second copy of the wearer's printed abilities",
    "playable_when_seen": "can be banished when seen on top of your deck, and then played for 1 power of any domain",
}


class Rule(Passive, frozen=True):
    """A permission or prohibition, which overrides the game's own."""

    name: RuleName

    def effect(self) -> str:
        return _RULES[self.name]


class ExtraCost(Term, frozen=True):
    """A further cost of playing this card, paid up to `times` times. Each payment may take something off the rest."""

    cost: Cost
    optional: bool = True
    times: Few = 1
    energy_off: Few = 0
    power_off: Few = 0
    replaces_cost: bool = False

    def __str__(self) -> str:
        gains = [f"{off} {name}" for off, name in ((self.energy_off, "energy"), (self.power_off, "power")) if off]
        gains += ["the printed cost"] * self.replaces_cost
        often = (
            ""
            if self.times == 1
            else " any number of times"
            if self.times == ANY_NUMBER
            else f" up to {self.times} times"
        )
        saving = f", which saves {listed(gains)}{' each time' * bool(often)}" if gains else ""
        return f"as an extra cost, you {'may' if self.optional else 'must'} {self.cost}{often}{saving}"
