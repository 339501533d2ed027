"""What a Support, a Battle card, a Talent or a triggered Ability can do."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.final_blast.language.conditions import Condition
from domain.games.final_blast.language.modifiers import UNTIL, Modifier, OnMonsters, OnPlayers, Until
from domain.games.final_blast.language.selectors import Aimed, Amount, Few, Kind, Sorted, Target, one
from domain.match.core.names import counted
from domain.match.decks.card_sets import Term
from domain.toolkit.effects import CreateToken, Discard, Mill
from domain.toolkit.players import Who, player_does


class Draw(Term, frozen=True):
    """A player draws, as far as the deck goes."""

    count: Few = 1
    who: Who = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'draw')} {counted(self.count, 'card')}"


class Search(Sorted, frozen=True):
    """You may show one such card of your deck and take it into your hand. Then the deck is shuffled."""

    kind: Kind = "monster"

    def __str__(self) -> str:
        wanted = self.some(1) if self.kind == "monster" else self.named or one(f"{self.kind.title()} card")
        return f"search your deck for {wanted}"


class LoseLife(Term, frozen=True):
    """A player loses Life. With `both`, they lose it at the same moment."""

    amount: Amount
    who: Who = "opponent"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'lose')} {self.amount} Life"


class GainLife(Term, frozen=True):
    """A player gains Life, which has no ceiling."""

    amount: Amount
    who: Who = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'gain')} {self.amount} Life"


class Damage(Aimed, frozen=True):
    """Monsters lose HP, whatever their DEF and SPI."""

    amount: Amount

    def __str__(self) -> str:
        return f"{self.whom} takes {self.amount} damage"


class Heal(Aimed, frozen=True):
    """Monsters regain HP, up to their maximum."""

    amount: Amount

    def __str__(self) -> str:
        return f"{self.whom} regains {self.amount} HP"


class Destroy(Aimed, frozen=True):
    """Monsters, or a targeted Equip or Field card, go to the Otherworld."""

    def __str__(self) -> str:
        return f"{self.whom} is destroyed"


class ReturnToHand(Aimed, frozen=True):
    """Monsters, or a target of any kind, go to their owner's hand."""

    def __str__(self) -> str:
        return f"{self.whom} returns to its owner's hand"


class ReturnToDeck(Aimed, frozen=True):
    """Monsters, or a target of any kind, go under their owner's deck."""

    def __str__(self) -> str:
        return f"{self.whom} goes under its owner's deck"


class Revive(Term, frozen=True):
    """The targeted `fallen_monster` comes back into play. That is no summon, and needs no Conditions."""

    def __str__(self) -> str:
        return "the target comes back into play"


class Block(Term, frozen=True):
    """The attack or Talent of this Battle Mode does nothing, and is still used up."""

    def __str__(self) -> str:
        return "the attack is blocked"


class Negate(Term, frozen=True):
    """For a Counter: the card that it answers does nothing, and goes to the Otherworld. An attack is blocked."""

    def __str__(self) -> str:
        return "what it answers is negated"


Effect = (
    Draw | Discard | Mill | Search | LoseLife | GainLife | Damage | Heal | Destroy | ReturnToHand | ReturnToDeck
    | Revive | Block | Negate | CreateToken | Modifier
)  # fmt: skip
Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]

Moment = Literal[
    "it_is_summoned", "it_attacks", "it_destroys_a_monster", "it_lands_a_direct_attack", "it_is_destroyed",
    "your_turn_starts", "your_turn_ends",
]  # fmt: skip


def in_words(do: Effects, target: Target | None, usually: Until) -> str:
    """`usually` is how long a modifier lasts if it does not say."""
    parts = []
    for effect in do:
        if isinstance(effect, OnMonsters | OnPlayers):
            condition = f" if {effect.only_if}" if effect.only_if else ""
            parts.append(f"{effect} {UNTIL[effect.until or usually]}{condition}")
        else:
            parts.append(str(effect))
    in_order = ", then ".join(parts)
    return f"target {target}; {in_order}" if target else in_order


class Talent(Term, frozen=True, tag=False):
    """What a monster can do in place of an attack."""

    do: Effects
    target: Target | None = None

    def __str__(self) -> str:
        return in_words(self.do, self.target, "turn_ends")


class When(Term, frozen=True):
    """An Ability that acts by itself at a moment, off the chain. On an Equip, "it" is the monster that wears it."""

    moment: Moment
    do: Effects
    target: Target | None = None
    only_if: Condition | None = None

    def __str__(self) -> str:
        condition = f", if {self.only_if}" if self.only_if else ""
        return f"when {self.moment.replace('_', ' ')}{condition}: {in_words(self.do, self.target, 'turn_ends')}"


Ability = Modifier | When
