"""Sigils: the keywords, and the general forms from which the individual ones are composed."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from domain.games.bloodless.language.effects import (
    CARDS_IN_WORDS,
    CallKin,
    Cards,
    Change,
    Condition,
    Damage,
    Effect,
    Kin,
    Move,
    Stat,
    stat_in_words,
)
from domain.match.core.names import snake_case
from domain.match.decks.card_sets import Term

Moment = Literal[
    "it_arrives", "your_creature_arrives", "opposing_creature_arrives", "your_turn_starts", "your_turn_ends",
    "it_has_struck", "it_strikes_a_card", "it_is_killed", "named_kin_dies",
]  # fmt: skip
MOMENTS_IN_WORDS: dict[Moment, str] = {
    "it_arrives": "When this card arrives",
    "your_creature_arrives": "When a creature of yours arrives, this one included",
    "opposing_creature_arrives": "When an opposing creature arrives",
    "your_turn_starts": "At the start of your turn",
    "your_turn_ends": "At the end of your turn, after combat",
    "it_has_struck": "After this card has struck",
    "it_strikes_a_card": "When this card's strike lands on a card",
    "it_is_killed": "When this card is killed",
    "named_kin_dies": "When a creature of the named kin dies on either side",
}
Effects = Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]


def _steps(effects: tuple[Effect, ...], only_if: Condition | None, once_per_turn: bool) -> str:
    words = (f"if {only_if}, " if only_if else "") + ", then ".join(map(str, effects))
    return words + (" (once a turn)" if once_per_turn else "")


def _chooses(effects: tuple[Effect, ...]) -> bool:
    return any(getattr(effect, "to", None) == "chosen" for effect in effects)


def _subject(cards: Cards) -> str:
    words = CARDS_IN_WORDS[cards]
    return words[0].upper() + words[1:]


class SigilBase(Term, frozen=True):
    # BL-37: of a card's sigils that govern the same thing, only the topmost applies.
    governs: ClassVar[str] = ""

    def meaning(self) -> "SigilBase":
        """The general form that a keyword abbreviates."""
        return self

    def explained(self) -> str:
        """Its line in a card's description."""
        return str(self)


class Keyword(SigilBase, frozen=True):
    """A sigil that the designers gave a name. Its docstring explains it on the card."""

    def __str__(self) -> str:
        return stat_in_words(snake_case(type(self).__name__))

    def explained(self) -> str:
        meaning = (type(self).__doc__ or "").rstrip(".")
        return f"{self}: {meaning[:1].lower()}{meaning[1:]}" if meaning else str(self)


class When(SigilBase, frozen=True):
    """Effects that happen by themselves at a moment. If one acts on `chosen`, you first choose a creature."""

    moment: Moment
    do: Effects
    only_if: Condition | None = None
    once_per_turn: bool = False

    @property
    def chooses(self) -> bool:
        return _chooses(self.do)

    def __str__(self) -> str:
        return f"{MOMENTS_IN_WORDS[self.moment]}, {_steps(self.do, self.only_if, self.once_per_turn)}"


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
        return _chooses(self.do)

    def __str__(self) -> str:
        terms = [f"pay {self.blood} Blood"] if self.blood else []
        if self.user == "opponent":
            terms.append('only the opponent may use this, and is "you" in it')
        heading = f"{self.name} ({'; '.join(terms)})" if terms else self.name
        return f"{heading}: {_steps(self.do, self.only_if, self.once_per_turn)}"


class Aura(SigilBase, frozen=True):
    """While this card is on the Battlefield, cards have more, or less, of a stat. `kin` narrows them."""

    amount: Change
    stat: Stat
    to: Cards
    kin: Kin | None = None

    def __str__(self) -> str:
        of_kin = f" of {self.kin} kin" if self.kin else ""
        return f"{_subject(self.to)}{of_kin} has {self.amount:+} {stat_in_words(self.stat)}"


class Fixes(SigilBase, frozen=True):
    """While this card is on the Battlefield, a stat of cards is fixed. In a conflict the earlier sigil wins."""

    stat: Literal["defense", "violence"]
    value: Annotated[int, Meta(ge=0, le=999)]
    to: Cards

    def __str__(self) -> str:
        return f"{_subject(self.to)} has exactly {self.value} {stat_in_words(self.stat)}"


class Strikes(SigilBase, frozen=True):
    """It strikes these spaces instead of the facing one: -1 is one to its controller's left."""

    offsets: Annotated[tuple[Annotated[int, Meta(ge=-7, le=7)], ...], Meta(max_length=8)]
    governs: ClassVar[str] = "aim"

    def __str__(self) -> str:
        spaces = [f"{abs(n)} to the {'left' if n < 0 else 'right'}" if n else "straight ahead" for n in self.offsets]
        return f"It strikes {', then '.join(spaces)}" if spaces else "It does not strike"


class Flying(Keyword, frozen=True):
    """Its strike passes over a card without Flying Defense, and hits the player."""


class FlyingDefense(Keyword, frozen=True):
    """It blocks Flying strikes."""


class Piercing(Keyword, frozen=True):
    """The overkill of its strike ignores Defense."""


class KinStrength(Keyword, frozen=True):
    """It has +1 Violence for each card of its first kin on the Battlefield, on either side, itself included."""


class BifurcatedStrike(Keyword, frozen=True):
    """It strikes the spaces on either side of the facing one, left first."""

    governs: ClassVar[str] = "aim"

    def meaning(self) -> SigilBase:
        return Strikes((-1, 1))


class Explosive(Keyword, frozen=True):
    """After its strike, it deals 1 damage to each card beside the facing space."""

    def meaning(self) -> SigilBase:
        return When("it_has_struck", (Damage(1, "beside_facing"),))


class KinCall(Keyword, frozen=True):
    """When it is played, a card of its first kin may be played from the Creature Deck for free."""

    def meaning(self) -> SigilBase:
        return When("it_arrives", (CallKin(),))


class WanderingLeft(Keyword, frozen=True):
    """It moves one space to its controller's left as their turn starts."""

    governs: ClassVar[str] = "wandering"

    def meaning(self) -> SigilBase:
        return When("your_turn_starts", (Move("left"),))


class WanderingRight(Keyword, frozen=True):
    """It moves one space to its controller's right as their turn starts."""

    governs: ClassVar[str] = "wandering"

    def meaning(self) -> SigilBase:
        return When("your_turn_starts", (Move("right"),))


class Slides(SigilBase, frozen=True):
    """Once in its controller's turn, it may slide along its row through empty spaces."""

    governs: ClassVar[str] = "sliding"

    def __str__(self) -> str:
        return "Once in your turn, you may slide this card along its row through empty spaces"


class ShieldsPlayers(SigilBase, frozen=True):
    """While it is on the Battlefield, strikes deal no damage to either player."""

    def __str__(self) -> str:
        return "While this card is on the Battlefield, strikes deal no damage to either player"


class DeathPaysNothing(SigilBase, frozen=True):
    """Its death gives no Blood under `blood_income=later_edition`."""

    def __str__(self) -> str:
        return "If the match gives Blood for deaths, this card's death gives none"


class CalledAnywhere(SigilBase, frozen=True):
    """Kin Call may put it in an empty space, although it evolves."""

    def __str__(self) -> str:
        return "Kin Call may put this card in an empty space"


class EvolvesFrom(SigilBase, frozen=True):
    """It can be played only onto your own card of this name."""

    card: str
    governs: ClassVar[str] = "placing"

    def __str__(self) -> str:
        return f"Evolves from {self.card}: play it only onto your own copy of that card"


class Devours(SigilBase, frozen=True):
    """It can be played only onto your own card of this kin, and of this Cost or with this keyword if given."""

    kin: Kin
    cost: Annotated[int, Meta(ge=0, le=999)] | None = None
    keyword: Literal["flying", "flying_defense", "piercing", "bifurcated_strike", "kin_strength"] | None = None
    governs: ClassVar[str] = "placing"

    def __str__(self) -> str:
        traits = [f"costs {self.cost}"] if self.cost is not None else []
        traits += [f"has {stat_in_words(self.keyword)}"] if self.keyword else []
        narrowing = f" that {' and '.join(traits)}" if traits else ""
        return f"Devours: play it only onto your own {self.kin} card{narrowing}"


Sigil = (
    When | Ability | Aura | Fixes | Strikes | Flying | FlyingDefense | Piercing | KinStrength | BifurcatedStrike
    | Explosive | KinCall | WanderingLeft | WanderingRight | Slides | ShieldsPlayers | DeathPaysNothing
    | CalledAnywhere | EvolvesFrom | Devours
)  # fmt: skip
