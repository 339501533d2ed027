"""Abilities that do something, and the instructions that hold other instructions."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.format1.terms import RetiredPassive
from domain.games.riftbound.language.effects import Cost, Count, Instruction, Label
from domain.games.riftbound.language.moments import Moment, Replaceable
from domain.games.riftbound.language.passives import ExtraCost, Passive, PlainPassive, Timing
from domain.games.riftbound.language.selectors import Amount, Condition, Every, Few, Players, Ref, Subject, Who
from domain.match.decks.card_sets import Term

# `cleanup` is the next one. `your_ending` is the start of your next ending phase.
Lifetime = Literal["turn", "cleanup", "combat", "your_ending", "ever"]


class If(Term, frozen=True):
    """Tests a condition as it resolves."""

    condition: Condition
    then: "tuple[Effect, ...]"
    otherwise: "tuple[Effect, ...]" = ()


class May(Term, frozen=True):
    """You decide as it resolves, and pay any cost. Its targets are chosen beforehand all the same.

    With `again`, you are asked until you decline or cannot pay. `otherwise` is done if you do not.
    """

    do: "tuple[Effect, ...]"
    cost: Cost | None = None
    again: bool = False
    otherwise: "tuple[Effect, ...]" = ()


class Way(Term, frozen=True):
    """One of the ways that `Either` or `Modes` offers."""

    name: Label
    do: "tuple[Effect, ...]"


class Either(Term, frozen=True):
    """A player chooses one way as it resolves."""

    ways: Annotated[tuple[Way, ...], Meta(min_length=2, max_length=6)]
    who: Who = "you"


class Modes(Term, frozen=True):
    """You choose `count` different ways as it is played, and only their targets. They are done in the printed order.

    With `not_again`, a way cannot be chosen twice for one spell that repeats, or by this ability in one turn.
    """

    ways: Annotated[tuple[Way, ...], Meta(min_length=2, max_length=6)]
    count: Annotated[int, Meta(ge=1, le=6)] = 1
    not_again: Literal["this_spell", "this_turn"] | None = None


class EachPlayer(Term, frozen=True):
    """Runs once for each player in turn order, who is `they`."""

    do: "tuple[Effect, ...]"
    who: Literal["player", "other_player", "opponent"] = "player"


class ForEach(Term, frozen=True):
    """Runs once for each of the cards, which is `that`.

    If it is `ordered`, their owners take turns from the turn player, and each orders their own (303.2.a).
    """

    what: Ref | Every
    do: "tuple[Effect, ...]"
    ordered: bool = False


class As(Term, frozen=True):
    """Another player carries out the instructions: in them, that player is "you" and you are `they`."""

    who: Who
    do: "tuple[Effect, ...]"


class DoThis(Term, frozen=True):
    """A reflexive trigger: a new chain item, with its own targets. `may` and `cost` are as for any trigger.

    It knows the first target, or else the cards that `on` names, as `that`, and remembers all that this one does.
    """

    do: "tuple[Effect, ...]"
    may: bool = False
    cost: Cost | None = None
    on: Ref | None = None


class Lasting(Term, frozen=True):
    """An ability that outlives its source. It knows `on` as `that`, and remembers all that this one does.

    With `once` it ends when it has applied once, or else so many `times`. For an ability about cards that are
    played, that is the next such card.
    """

    ability: "When | Instead | Meanwhile | ExtraCost | GrantAbility | PlainPassive | RetiredPassive"
    on: Ref | None = None
    once: bool = False
    until: Lifetime = "turn"
    times: Count = 1

    @property
    def uses(self) -> int:
        """How often it can apply. 0 is any number of times."""
        return self.times if self.once or self.times > 1 else 0


Effect = Instruction | If | May | Either | Modes | EachPlayer | ForEach | As | DoThis | Lasting


class When(Term, frozen=True):
    """A triggered ability. `of` is whom it happens to, and `by` whose doing or whose turn it is.

    `only_if` is tested on triggering; `may` and `cost` are settled as it goes on the chain. With `nth`, it is only
    that time in the turn, and with `nth_each` that is counted for each player. `once` limits it for simultaneous
    events, or to once in a turn, which on a battlefield is for each player. A unit that `grows` must be `reaching`
    that might from below. With `theirs`, the player whom it is about controls it.
    """

    moments: Annotated[tuple[Moment, ...], Meta(min_length=1)]
    do: tuple[Effect, ...]
    of: Subject = "me"
    by: Players = "anyone"
    only_if: Condition | None = None
    may: bool = False
    cost: Cost | None = None
    nth: Few = 0
    once: Literal["at_a_time", "a_turn"] | None = None
    from_trash: bool = False
    nth_each: bool = False
    reaching: Few = 0
    theirs: bool = False


class Activated(Term, frozen=True):
    """An ability that its controller, or `any_player`, plays for a cost. `name` tells it from the card's others.

    `energy_off` is a discount that is part of the ability, and so goes with it to any card that copies it.
    """

    cost: Cost
    do: tuple[Effect, ...]
    timing: Timing = "main"
    only_if: Condition | None = None
    once_a_turn: bool = False
    name: Label | None = None
    any_player: bool = False
    energy_off: Amount = 0


class Instead(Term, frozen=True):
    """Replaces an event that would befall a card, known as `that`, or that the player known as `they` would do.

    With `may` or a cost it is optional. `targeted` asks that it come from a spell or ability that targets the card.
    With `as_well`, the event still happens, after these instructions. With `theirs`, the card's controller decides.
    """

    of: Subject = "me"
    do: tuple[Effect, ...] = ()
    cost: Cost | None = None
    event: Replaceable = "dies"
    by: Players = "anyone"
    only_if: Condition | None = None
    may: bool = False
    once_a_turn: bool = False
    targeted: bool = False
    as_well: bool = False
    theirs: bool = False


class Meanwhile(Term, frozen=True):
    """Instructions that are carried out, off the chain, as this card is played, enters the board, is attached, or is
    revealed from its deck.

    What they pick, show, name or note as it is played is known to its instructions and its play triggers.
    In a lasting effect, `of` names other permanents, each of which is `that` as it enters.
    """

    moment: Literal["played", "attached", "enters", "revealed"]
    do: tuple[Effect, ...]
    name: Label | None = None
    of: Subject = "me"


class GrantAbility(Passive, frozen=True):
    """Cards on the board have a further ability, in which they are "me"."""

    ability: "When | Activated | Instead | PlainPassive"


class Worn(Term, frozen=True):
    """An Equipment's effect text: its wearer has this ability."""

    ability: When | Activated | Instead | GrantAbility | PlainPassive | RetiredPassive


Ability = When | Activated | Instead | Meanwhile | Worn | ExtraCost | GrantAbility | PlainPassive | RetiredPassive
