"""What a sigil can do, to what, and on what condition. "You" is whoever uses the sigil."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.match.core.names import counted
from domain.match.decks.card_sets import Term
from domain.toolkit.effects import CreateToken, Discard, Mill
from domain.toolkit.players import Player, player_does

Amount = Annotated[int, Meta(ge=1, le=999)]
Change = Annotated[int, Meta(ge=-999, le=999)]
Stat = Annotated[str, Meta(pattern=r"^[a-z][a-z_]{0,29}$")]
Kin = Annotated[str, Meta(min_length=1, max_length=40)]
Until = Literal["it_leaves", "next_strike", "turn_ends"]
Cards = Literal[
    "itself", "chosen", "facing", "beside_facing", "your_creatures", "your_other_creatures", "opposing_creatures",
    "your_cards", "your_hand",
]  # fmt: skip

CARDS_IN_WORDS: dict[Cards, str] = {
    "itself": "this card",
    "chosen": "a chosen creature",
    "facing": "the facing card",
    "beside_facing": "each card beside the facing space",
    "your_creatures": "each of your creatures",
    "your_other_creatures": "each of your other creatures",
    "opposing_creatures": "each opposing creature",
    "your_cards": "each of your cards on the Battlefield",
    "your_hand": "your hand",
}

UNTIL_IN_WORDS: dict[Until, str] = {
    "it_leaves": "",
    "next_strike": "for its next strike",
    "turn_ends": "until the turn ends",
}


def stat_in_words(stat: str) -> str:
    return stat.replace("_", " ").title()


def _verb(amount: int) -> str:
    return "lose" if amount < 0 else "gain"


def _player_gains(who: Player, amount: int, stat: str) -> str:
    return f"{player_does(who, _verb(amount))} {abs(amount)} {stat_in_words(stat)}"


class GainBlood(Term, frozen=True):
    """A player gains Blood."""

    amount: Amount = 1
    who: Player = "you"

    def __str__(self) -> str:
        return _player_gains(self.who, self.amount, "blood")


class Draw(Term, frozen=True):
    """You draw, without using the turn's draws. An empty deck gives nothing."""

    count: Annotated[int, Meta(ge=1, le=24)] = 1
    kind: Literal["creature", "flask"] = "creature"

    def __str__(self) -> str:
        return f"draw a {self.kind}" if self.count == 1 else f"draw {counted(self.count, self.kind)}"


class Damage(Term, frozen=True):
    """Cards lose Health. Overkill applies as usual."""

    amount: Amount
    to: Cards

    def __str__(self) -> str:
        return f"deal {self.amount} damage to {CARDS_IN_WORDS[self.to]}"


class Heal(Term, frozen=True):
    """Cards regain Health that they lost to damage."""

    amount: Amount
    to: Cards = "itself"

    def __str__(self) -> str:
        return f"{CARDS_IN_WORDS[self.to]} regains {self.amount} Health"


class ReturnToHand(Term, frozen=True):
    """Cards go from the Battlefield to their owners' hands."""

    to: Cards = "chosen"

    def __str__(self) -> str:
        return f"return {CARDS_IN_WORDS[self.to]} to its owner's hand"


class DamagePlayer(Term, frozen=True):
    """The pool falls, and the named player counts as the last one damaged."""

    amount: Amount
    who: Player = "opponent"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'take')} {self.amount} damage"


class RaisePool(Term, frozen=True):
    """The pool rises."""

    amount: Amount

    def __str__(self) -> str:
        return f"raise the pool by {self.amount}"


class Boost(Term, frozen=True):
    """Cards gain, or lose, health, defense, violence or a stat of any other name."""

    amount: Change
    stat: Stat
    to: Cards = "itself"
    until: Until = "it_leaves"

    def __str__(self) -> str:
        change = f"{_verb(self.amount)}s {abs(self.amount)} {stat_in_words(self.stat)}"
        return f"{CARDS_IN_WORDS[self.to]} {change} {UNTIL_IN_WORDS[self.until]}".rstrip()


class Clear(Term, frozen=True):
    """Cards lose all that they gained of a stat."""

    stat: Stat
    to: Cards = "itself"

    def __str__(self) -> str:
        return f"{CARDS_IN_WORDS[self.to]} loses all the {stat_in_words(self.stat)} that it has gained"


class BoostPlayer(Term, frozen=True):
    """A player gains, or loses, a stat that the card defines."""

    amount: Change
    stat: Stat
    who: Player = "you"

    def __str__(self) -> str:
        return _player_gains(self.who, self.amount, self.stat)


class Kill(Term, frozen=True):
    """Cards are killed with the next deaths: at the end of this effect, or of this combat."""

    to: Cards

    def __str__(self) -> str:
        return f"kill {CARDS_IN_WORDS[self.to]}"


class Liberate(Term, frozen=True):
    """Cards go Outside. That is not a kill."""

    to: Cards

    def __str__(self) -> str:
        return f"Liberate {CARDS_IN_WORDS[self.to]}"


class Fetch(Term, frozen=True):
    """The last creature to reach one of your zones goes to your hand. From Outside this always fails."""

    zone: Literal["field", "outside"] = "field"

    def __str__(self) -> str:
        return f"take back the last creature to reach your {self.zone.title()}"


class Move(Term, frozen=True):
    """This card moves one space, or opposite the creature that arrived or was chosen, if that space is empty."""

    to: Literal["left", "right", "opposite_it"]

    def __str__(self) -> str:
        way = "opposite that creature" if self.to == "opposite_it" else f"one space to your {self.to}"
        return f"move this card {way} if that space is empty"


class CallKin(Term, frozen=True):
    """You may play a card of this card's first kin from your Creature Deck, for free. Then shuffle."""

    def __str__(self) -> str:
        return "you may play a card of this card's kin from your Creature Deck for free"


class NameKin(Term, frozen=True):
    """You name a kin, for the moment `named_kin_dies`."""

    def __str__(self) -> str:
        return "name a kin"


class Win(Term, frozen=True):
    """You win the game."""

    def __str__(self) -> str:
        return "you win the game"


Effect = (
    GainBlood | Draw | Damage | DamagePlayer | RaisePool | Boost | Clear | BoostPlayer | Kill | Liberate | Fetch
    | Move | CallKin | NameKin | Win | Heal | ReturnToHand | Discard | Mill | CreateToken
)  # fmt: skip


class OnlyCreature(Term, frozen=True):
    """This is its controller's only creature."""

    def __str__(self) -> str:
        return "this is your only creature"


class Controls(Term, frozen=True):
    """You have at least this many cards of a kin on the Battlefield."""

    count: Amount
    kin: Kin

    def __str__(self) -> str:
        return f"you have at least {counted(self.count, self.kin + ' card')} on the Battlefield"


class Has(Term, frozen=True):
    """This card has, or you have, at least this much of a stat."""

    amount: Amount
    stat: Stat
    holder: Literal["itself", "you"] = "itself"

    def __str__(self) -> str:
        holder = "you have" if self.holder == "you" else "this card has"
        return f"{holder} at least {self.amount} {stat_in_words(self.stat)}"


Condition = OnlyCreature | Controls | Has
