"""What a warrior does by itself. An Equipment gives its abilities to the warrior that carries it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from domain.games.flame_commander.language.effects import (
    WARRIORS_IN_WORDS,
    Change,
    Effect,
    Kin,
    changes_in_words,
    effects_in_words,
)
from domain.match.decks.card_sets import Term

Moment = Literal[
    "it_is_played", "it_attacks", "it_is_attacked", "it_wins_a_battle", "it_is_destroyed", "your_turn_starts",
    "your_turn_ends",
]  # fmt: skip


class When(Term, frozen=True):
    """Effects that happen at a moment, at once and without using the chain."""

    moment: Moment
    do: Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]

    def __str__(self) -> str:
        return f"When {self.moment.replace('_', ' ')}, {effects_in_words(self.do)}"


class Aura(Term, frozen=True):
    """Warriors have more ATK or DEF, or less, for as long as this warrior is in play. `kin` narrows them."""

    atk: Change = 0
    defense: Change = field(name="def", default=0)
    to: Literal["your_other_warriors", "your_warriors", "opposing_warriors", "all_warriors"] = "your_other_warriors"
    kin: Kin | None = None

    def __str__(self) -> str:
        of_kin = f" of {self.kin} kin" if self.kin else ""
        return f"{WARRIORS_IN_WORDS[self.to].capitalize()}{of_kin} has {changes_in_words(self.atk, self.defense)}"


Ability = When | Aura
