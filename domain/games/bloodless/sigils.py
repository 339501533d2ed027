"""Sigils: the keywords, and the general forms from which the individual ones are composed."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from domain.games.bloodless.effects import (
    CARDS_IN_WORDS,
    Amount,
    CallKin,
    Cards,
    Change,
    Condition,
    Damage,
    Effect,
    Move,
    Stat,
    stat_in_words,
)
from domain.match.card_sets import Term
from domain.match.names import snake_case

Moment = Literal[
    "it_arrives", "your_creature_arrives", "enemy_creature_arrives", "your_turn_starts", "your_turn_ends",
    "it_has_struck", "it_strikes_a_card", "it_is_killed", "named_kin_dies",
]  # fmt: skip
Effects = Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]


def _steps(effects: tuple[Effect, ...], only_if: Condition | None, once_per_turn: bool) -> str:
    words = (f"if {only_if}, " if only_if else "") + ", then ".join(map(str, effects))
    return words + (", once a turn" if once_per_turn else "")


class SigilBase(Term, frozen=True):
    # BL-37: of a card's sigils that govern the same thing, only the topmost applies.
    governs: ClassVar[str] = ""

    def meaning(self) -> "SigilBase":
        """The general form that a keyword abbreviates."""
        return self

    def __str__(self) -> str:
        return snake_case(type(self).__name__).replace("_", " ").title()


class When(SigilBase, frozen=True):
    """Effects that happen by themselves at a moment."""

    moment: Moment
    do: Effects
    only_if: Condition | None = None
    once_per_turn: bool = False

    def __str__(self) -> str:
        return f"When {self.moment.replace('_', ' ')}, {_steps(self.do, self.only_if, self.once_per_turn)}"


class Ability(SigilBase, frozen=True):
    """Effects that a player may use in their own turn. It must cost Blood, or be limited."""

    name: Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z ]{0,29}$")]
    do: Effects
    blood: Annotated[int, Meta(ge=0, le=99)] = 0
    only_if: Condition | None = None
    once_per_turn: bool = False
    user: Literal["controller", "opponent"] = "controller"

    @property
    def chooses(self) -> bool:
        return any(getattr(effect, "cards", None) == "chosen" for effect in self.do)

    def __str__(self) -> str:
        terms = [f"{self.blood} Blood"] * bool(self.blood) + ["for the opponent to use"] * (self.user == "opponent")
        heading = f"{self.name} ({', '.join(terms)})" if terms else self.name
        return f"{heading}: {_steps(self.do, self.only_if, self.once_per_turn)}"


class Grants(SigilBase, frozen=True):
    """While this card is on the Battlefield, cards have more, or less, of a stat."""

    amount: Change
    stat: Stat
    cards: Cards

    def __str__(self) -> str:
        return f"{CARDS_IN_WORDS[self.cards].capitalize()} has {self.amount:+} {stat_in_words(self.stat)}"


class Fixes(SigilBase, frozen=True):
    """While this card is on the Battlefield, a stat of cards is fixed. In a conflict the earlier sigil wins."""

    stat: Literal["defense", "violence"]
    value: Annotated[int, Meta(ge=0, le=999)]
    cards: Cards

    def __str__(self) -> str:
        return f"{CARDS_IN_WORDS[self.cards].capitalize()} has exactly {self.value} {stat_in_words(self.stat)}"


class Strikes(SigilBase, frozen=True):
    """It strikes these spaces instead of the facing one: -1 is one to its controller's left."""

    offsets: Annotated[tuple[Annotated[int, Meta(ge=-7, le=7)], ...], Meta(max_length=8)]
    governs: ClassVar[str] = "aim"

    def __str__(self) -> str:
        spaces = [f"{abs(n)} to the {'left' if n < 0 else 'right'}" if n else "straight ahead" for n in self.offsets]
        return f"It strikes {', then '.join(spaces)}" if spaces else "It does not strike"


class Flying(SigilBase, frozen=True):
    """Its strike passes over a card without Flying Defense, and hits the player."""


class FlyingDefense(SigilBase, frozen=True):
    """It blocks Flying strikes."""


class Piercing(SigilBase, frozen=True):
    """Defense does not reduce the overkill of its strike."""


class KinStrength(SigilBase, frozen=True):
    """+1 Violence for each card of its first kin on the Battlefield, on either side, itself included."""


class BifurcatedStrike(SigilBase, frozen=True):
    """It strikes the spaces on either side of the facing one, left first."""

    governs: ClassVar[str] = "aim"

    def meaning(self) -> SigilBase:
        return Strikes((-1, 1))


class Explosive(SigilBase, frozen=True):
    """After its strike, it deals 1 damage to each card beside the facing space."""

    def meaning(self) -> SigilBase:
        return When("it_has_struck", (Damage(1, "beside_facing"),))


class KinCall(SigilBase, frozen=True):
    """When it is played, a card of its first kin may be played from the Creature Deck for free."""

    def meaning(self) -> SigilBase:
        return When("it_arrives", (CallKin(),))


class WanderingLeft(SigilBase, frozen=True):
    """It moves one space to its controller's left as their turn starts."""

    governs: ClassVar[str] = "wandering"

    def meaning(self) -> SigilBase:
        return When("your_turn_starts", (Move("left"),))


class WanderingRight(SigilBase, frozen=True):
    """It moves one space to its controller's right as their turn starts."""

    governs: ClassVar[str] = "wandering"

    def meaning(self) -> SigilBase:
        return When("your_turn_starts", (Move("right"),))


class Slides(SigilBase, frozen=True):
    """Once in its controller's turn, it may slide along its row through empty spaces."""


class ShieldsPlayers(SigilBase, frozen=True):
    """While it is on the Battlefield, strikes deal no damage to either player."""


class DeathPaysNothing(SigilBase, frozen=True):
    """Its death gives no Blood under `blood_income=later_edition`."""


class CalledAnywhere(SigilBase, frozen=True):
    """Kin Call may put it in an empty space, although it evolves."""


class EvolvesFrom(SigilBase, frozen=True):
    """It can be played only onto your own card of this name."""

    card: str
    governs: ClassVar[str] = "placing"

    def __str__(self) -> str:
        return f"Evolves from {self.card}"


class Devours(SigilBase, frozen=True):
    """It can be played only onto your own card of this kin, and of this Cost or with this keyword if given."""

    kin: str
    cost: Amount | None = None
    keyword: Literal["flying", "flying_defense", "piercing", "bifurcated_strike", "kin_strength"] | None = None
    governs: ClassVar[str] = "placing"

    def __str__(self) -> str:
        cost = f" of Cost {self.cost}" if self.cost else ""
        return f"Devours a card of {self.kin} kin{cost}" + (
            f" with {stat_in_words(self.keyword)}" if self.keyword else ""
        )


Sigil = (
    When | Ability | Grants | Fixes | Strikes | Flying | FlyingDefense | Piercing | KinStrength | BifurcatedStrike
    | Explosive | KinCall | WanderingLeft | WanderingRight | Slides | ShieldsPlayers | DeathPaysNothing
    | CalledAnywhere | EvolvesFrom | Devours
)  # fmt: skip
