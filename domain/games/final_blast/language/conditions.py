"""What must be so for a card to be summoned or used, or for an Ability to work. All of it is public."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.final_blast.language.selectors import Amount, Few, Sorted, Style
from domain.match.core.names import listed
from domain.match.decks.card_sets import Term
from domain.toolkit.players import Player, player_does

Manner = Literal["physical", "magical", "direct", "talent"]

_BY = {"you": "you", "opponent": "your opponent", "either": "either player"}


class Controls(Sorted, frozen=True):
    """A player has at least `count` such monsters in play."""

    count: Few = 1
    who: Player = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'control')} {self.some(self.count)}"


class ControlsNo(Sorted, frozen=True):
    """A player has no such monster in play."""

    who: Player = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'control')} no {self.noun()}"


class InOtherworld(Sorted, frozen=True):
    """Your Otherworld holds at least `count` such monsters."""

    count: Few = 1

    def __str__(self) -> str:
        return f"your Otherworld holds {self.some(self.count)}"


class LifeAtMost(Term, frozen=True):
    """A player's Life is this low, or lower."""

    amount: Amount
    who: Player = "you"

    def __str__(self) -> str:
        return f"{'your' if self.who == 'you' else 'the opposing'} Life is {self.amount} or less"


class FieldInPlay(Term, frozen=True):
    """Either player has a Field card in play, or with `named` that very one."""

    named: str | None = None

    def __str__(self) -> str:
        return f"{self.named or 'a Field card'} is in play"


class Attacking(Term, frozen=True):
    """Battle Mode is on, for an attack by this player and, if given, in this manner."""

    by: Literal["you", "opponent", "either"] = "either"
    manner: Manner | None = None

    def __str__(self) -> str:
        attack = {None: "an attack", "talent": "a Talent"}.get(self.manner, f"a {self.manner} attack")
        return f"{attack} by {_BY[self.by]} is under way"


class Sacrifice(Sorted, frozen=True):
    """A monster's own way to be summoned, which replaces the usual sacrifice. A `count` of 0 needs none."""

    count: Annotated[int, Meta(ge=0, le=5)] = 1

    def __str__(self) -> str:
        return f"sacrificing {self.some(self.count) if self.count else 'nothing'}"


class Answers(Term, frozen=True, tag=False):
    """What a Counter can answer: whose play, of which kinds and, for a card, of which `style`."""

    what: Annotated[tuple[Literal["support", "field", "battle", "attack"], ...], Meta(min_length=1)]
    by: Literal["you", "opponent", "either"] = "opponent"
    style: Style | None = None

    def __str__(self) -> str:
        style = f"{self.style.title()} " if self.style else ""
        plays = ["attacks" if kind == "attack" else f"{style}{kind.title()} cards" for kind in self.what]
        return f"{listed(plays)} from {_BY[self.by]}"


Condition = Controls | ControlsNo | InOtherworld | LifeAtMost | FieldInPlay | Attacking
