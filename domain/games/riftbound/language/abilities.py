"""Abilities that do something, and the instructions that hold other instructions."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.language.effects import Cost, Instruction, Who
from domain.games.riftbound.language.passives import BonusDamage, Boost, Discount, ExtraCost, Grant, Rule, Subject
from domain.games.riftbound.language.selectors import Condition, Few, Ref
from domain.match.card_sets import Term

Label = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9 ]{0,29}$")]

# A unit `conquers`, `holds` or `defends`, and the battlefield is `conquered`, `held` or `defended`.
# `killed` has a killer to credit; `deathknell` is a card's own death, as the keyword.
Moment = Literal[
    "played", "played_from_facedown", "dies", "deathknell", "killed", "killed_by_spell", "leaves", "discarded",
    "recycled", "moves", "attacks", "defends", "conquers", "holds", "conquered", "held", "defended", "stunned",
    "readied", "buffed", "damaged", "targeted_by_spell", "turn_begins", "turn_ends",
]  # fmt: skip


class If(Term, frozen=True):
    """Tests a condition as it resolves."""

    condition: Condition
    then: "tuple[Effect, ...]"
    otherwise: "tuple[Effect, ...]" = ()


class May(Term, frozen=True):
    """You decide as it resolves, and pay any cost. Its targets are chosen beforehand all the same.

    With `again`, you are asked until you decline or cannot pay.
    """

    do: "tuple[Effect, ...]"
    cost: Cost | None = None
    again: bool = False


class Way(Term, frozen=True):
    """One of the ways that `Either` offers."""

    name: Label
    do: "tuple[Effect, ...]"


class Either(Term, frozen=True):
    """A player chooses one way as it resolves."""

    ways: Annotated[tuple[Way, ...], Meta(min_length=2, max_length=6)]
    who: Who = "you"


class EachPlayer(Term, frozen=True):
    """Runs once for each player in turn order, who is `they`."""

    do: "tuple[Effect, ...]"
    who: Literal["player", "other_player", "opponent"] = "player"


class DoThis(Term, frozen=True):
    """A reflexive trigger: a new chain item, with its own targets. It knows the first target as `that`."""

    do: "tuple[Effect, ...]"


class Lasting(Term, frozen=True):
    """An ability that outlives its source, to the end of the turn or of the next cleanup. It knows `on` as `that`."""

    ability: "When | Instead | Boost | Grant | Discount | BonusDamage | Rule"
    on: Ref | None = None
    once: bool = False
    until: Literal["turn", "cleanup"] = "turn"


Effect = Instruction | If | May | Either | EachPlayer | DoThis | Lasting


class When(Term, frozen=True):
    """A triggered ability. `of` is whom it happens to, and `by` whose doing or whose turn it is.

    `only_if` is tested on triggering; `may` and `cost` are settled as it goes on the chain. `nth` counts a
    player's cards or a unit's moves in the turn. `once` limits it for simultaneous events, or to each player's turn.
    """

    moments: Annotated[tuple[Moment, ...], Meta(min_length=1)]
    do: tuple[Effect, ...]
    of: Subject = "me"
    by: Literal["you", "opponent", "anyone"] = "anyone"
    only_if: Condition | None = None
    may: bool = False
    cost: Cost | None = None
    nth: Few = 0
    once: Literal["at_a_time", "a_turn"] | None = None
    from_trash: bool = False


class Activated(Term, frozen=True):
    """An ability that its controller plays for a cost. `name` tells it from the card's others."""

    cost: Cost
    do: tuple[Effect, ...]
    timing: Literal["main", "action", "reaction"] = "main"
    only_if: Condition | None = None
    once_a_turn: bool = False
    name: Label | None = None


class Instead(Term, frozen=True):
    """Replaces the death of a unit, known as `that`. With a cost it is optional."""

    of: Subject
    do: tuple[Effect, ...]
    cost: Cost | None = None


class Worn(Term, frozen=True):
    """An Equipment's effect text: its wearer has this ability."""

    ability: When | Activated | Instead | Boost | Grant | Rule


Ability = When | Activated | Instead | Worn | ExtraCost | Boost | Grant | Discount | BonusDamage | Rule
