"""Changes that last: to a monster's stats, and to the rules themselves.

Under `abilities` one holds while its card is in play, and `only_if` can switch it off.
Under `do` it holds `until` a set time, by default the end of the battle or else of the turn (FB-Q21).
"""

from typing import Annotated, Literal

from msgspec import Meta, field

from domain.games.final_blast.language.conditions import Condition
from domain.games.final_blast.language.selectors import Aimed, Amount, Few
from domain.match.core.names import listed
from domain.match.decks.card_sets import Term
from domain.toolkit.players import Who, player_does

Stat = Literal["hp", "atk", "def", "mag", "spi"]
MonsterRule = Literal["attacks", "direct_attacks", "attack_bans", "shield"]
PlayerRule = Literal["summons", "support_slots", "field_slots"]
Until = Literal["battle_ends", "turn_ends", "next_turn_ends", "always"]
Change = Annotated[int, Meta(ge=-9999, le=9999)]
Shift = Annotated[int, Meta(ge=-20, le=20)]

STATS: tuple[Stat, ...] = ("hp", "atk", "def", "mag", "spi")
# What the rulebook allows when no card says otherwise.
USUAL = {
    "attack_bans": 0, "attacks": 1, "direct_attacks": 0, "shield": 0,
    "field_slots": 1, "summons": 1, "support_slots": 2,
}  # fmt: skip

UNTIL: dict[Until, str] = {
    "battle_ends": "for this battle",
    "turn_ends": "for this turn",
    "next_turn_ends": "until the next turn ends",
    "always": "from now on",
}


def _more(amount: int, noun: str) -> str:
    return f"{abs(amount)} {'more' if amount >= 0 else 'fewer'} {noun}{'' if abs(amount) == 1 else 's'}"


class OnMonsters(Aimed, frozen=True, kw_only=True):
    until: Until | None = None
    only_if: Condition | None = None

    def changes(self) -> dict[str, int]:
        """What it changes, and by how much."""
        raise NotImplementedError


class OnPlayers(Term, frozen=True, kw_only=True):
    who: Who = "you"
    until: Until | None = None
    only_if: Condition | None = None

    def changes(self) -> dict[str, int]:
        raise NotImplementedError


class Boost(OnMonsters, frozen=True):
    """Monsters' stats rise, or fall if the number is negative. `hp` is the maximum."""

    atk: Change = 0
    defense: Change = field(name="def", default=0)
    mag: Change = 0
    spi: Change = 0
    hp: Change = 0

    def changes(self) -> dict[str, int]:
        amounts = (self.hp, self.atk, self.defense, self.mag, self.spi)
        return {stat: amount for stat, amount in zip(STATS, amounts, strict=True) if amount}

    def __str__(self) -> str:
        return f"{self.whom} gets {listed(f'{amount:+} {stat.upper()}' for stat, amount in self.changes().items())}"


class Shield(OnMonsters, frozen=True):
    """Each hit on these monsters, by an attack or an effect, does this much less damage."""

    amount: Amount

    def changes(self) -> dict[str, int]:
        return {"shield": self.amount}

    def __str__(self) -> str:
        return f"{self.whom} takes {self.amount} less damage from each hit"


class ExtraAttacks(OnMonsters, frozen=True):
    """Monsters may attack more often in a turn. A Talent counts as an attack."""

    count: Few = 1

    def changes(self) -> dict[str, int]:
        return {"attacks": self.count}

    def __str__(self) -> str:
        return f"{self.whom} gets {_more(self.count, 'attack')} a turn"


class AttacksDirectly(OnMonsters, frozen=True):
    """Monsters may attack the opponent's Life past any opposing monsters."""

    def changes(self) -> dict[str, int]:
        return {"direct_attacks": 1}

    def __str__(self) -> str:
        return f"{self.whom} may attack directly"


class CannotAttack(OnMonsters, frozen=True):
    """Monsters can declare neither an attack nor a Talent."""

    def changes(self) -> dict[str, int]:
        return {"attack_bans": 1}

    def __str__(self) -> str:
        return f"{self.whom} cannot attack"


class ExtraSummons(OnPlayers, frozen=True):
    """A player has more summons in a turn, or with a negative count fewer."""

    count: Shift = 1

    def changes(self) -> dict[str, int]:
        return {"summons": self.count}

    def __str__(self) -> str:
        return f"{player_does(self.who, 'get')} {_more(self.count, 'summon')} a turn"


class ExtraSlots(OnPlayers, frozen=True):
    """A player has more slots for Supports or Fields, or fewer. Cards that are already there stay."""

    count: Shift = 1
    slots: Literal["support", "field"] = "support"

    def changes(self) -> dict[str, int]:
        return {f"{self.slots}_slots": self.count}

    def __str__(self) -> str:
        return f"{player_does(self.who, 'get')} {_more(self.count, f'{self.slots.title()} slot')}"


Modifier = Boost | Shield | ExtraAttacks | AttacksDirectly | CannotAttack | ExtraSummons | ExtraSlots
