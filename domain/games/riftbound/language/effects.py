"""Single instructions: what a spell or ability can do."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from domain.games.riftbound.language.figures import Domain
from domain.games.riftbound.language.keywords import Keyword
from domain.games.riftbound.language.selectors import (
    Amount,
    Destination,
    Every,
    Few,
    Objects,
    Ref,
    Target,
)
from domain.match.card_sets import Term

Count = Annotated[int, Meta(ge=1, le=20)]
# What pays one power of a cost: `any`, a domain, or a choice such as `body or order`.
Symbol = Annotated[str, Meta(pattern="^(any|({0})( or ({0}))*)$".format("|".join(get_args(Domain))))]
# `they` is the player whom a trigger is about, the chosen opponent, or each player in their turn.
Who = Literal["you", "they", "its_controller", "its_owner"]
# `there` is the targeted battlefield or else the first target's location; `destination` is the chosen one.
Where = Literal["base", "here", "there", "with_that", "destination"]


class Upon(Term, frozen=True):
    """An instruction that acts on some cards."""

    what: Objects


class Choose(Upon, frozen=True):
    """Names a target for later instructions, and does nothing to it."""

    what: Target


class Kill(Upon, frozen=True):
    """Permanents die at once, unless their deaths are replaced. `by` says who counts as the killer of each."""

    by: Literal["you", "its_controller"] = "you"


class Banish(Upon, frozen=True):
    """Cards go to their owners' banishment, and count as `moved`."""


class Discard(Upon, frozen=True):
    """Cards go from hand to trash, and count as `moved`."""


class Recycle(Upon, frozen=True):
    """Cards go under their owners' decks."""

    by: Who = "you"


class Counter(Upon, frozen=True):
    """A spell leaves the chain without resolving."""


class Stun(Upon, frozen=True):
    """Units add nothing to combat damage this turn."""


class Ready(Upon, frozen=True):
    """Exhausted cards become ready."""


class Exhaust(Upon, frozen=True):
    """Ready cards become exhausted."""


class Heal(Upon, frozen=True):
    """Units lose their marked damage."""


class Buff(Upon, frozen=True):
    """Each unit gets a buff, if it can hold one more."""


class Recall(Upon, frozen=True):
    """Permanents go to their base, which is no move."""


class SpendBuff(Upon, frozen=True):
    """Each unit gives up one buff."""


class TakeControl(Upon, frozen=True):
    """Permanents or spells become yours. You may then choose a spell's targets afresh."""


class Swap(Upon, frozen=True):
    """This unit and another move to each other's locations."""


class Attach(Upon, frozen=True):
    """This gear is attached to a unit."""


class EquipForLess(Upon, frozen=True):
    """You pay an Equipment's Equip cost less one power, and attach it to this unit."""


class TriggerConquer(Upon, frozen=True):
    """Units' conquer abilities trigger, though nothing was conquered."""


class Return(Upon, frozen=True):
    """Cards go to their owners' hands or champion zones."""

    to: Literal["hand", "champion"] = "hand"


class Deal(Term, frozen=True):
    """Damage to each unit, or `split` among them. With `by`, that unit is the only source."""

    amount: Amount
    to: Objects
    by: Ref | None = None
    split: bool = False


class Fight(Term, frozen=True):
    """Two units damage each other by their mights, at the same time. They are the sources."""

    one: Objects
    other: Objects


class Give(Upon, frozen=True):
    """Might changes for this turn. With a `floor`, the change is fixed at as much as fits above it."""

    might: Amount
    floor: Few | None = None


class RaiseTo(Upon, frozen=True):
    """Might rises to an amount for this turn, by a fixed change. It never falls."""

    might: Amount


class Gain(Upon, frozen=True):
    """Permanents gain keywords."""

    keywords: tuple[Keyword, ...]
    until: Literal["turn", "combat", "ever"] = "turn"


class Move(Upon, frozen=True):
    """Units move, whether ready or not."""

    to: Where | Destination


class Draw(Term, frozen=True):
    """A player draws, and burns out if the deck runs short."""

    count: Amount = 1
    who: Who = "you"


class Channel(Term, frozen=True):
    """A player channels runes, as many as are left."""

    count: Count = 1
    who: Who = "you"
    exhausted: bool = True


class Add(Term, frozen=True):
    """Resources go to your rune pool. An ability that only adds resolves at once."""

    energy: Few = 0
    power: Annotated[tuple[Domain | Literal["any"], ...], Meta(max_length=12)] = ()
    spells_only: bool = False


class PayAnyPower(Term, frozen=True):
    """You pay as much power as you like, which becomes `that_many`."""


class GainPoints(Term, frozen=True):
    """A player gains points. It is not scoring, so it can give the final point."""

    count: Count = 1
    who: Who = "you"


class Win(Term, frozen=True):
    """You win the game."""


class ExtraTurn(Term, frozen=True):
    """The next turn is an extra one of yours."""


class Look(Term, frozen=True):
    """A player looks at the top of their deck. Those cards count as `seen`."""

    count: Count
    who: Who = "you"


class Reveal(Term, frozen=True):
    """A player shows cards, which count as `seen`: from the top of a deck, or the whole hand.

    With `until`, cards are turned over until one fits, and that one counts as `picked`.
    """

    count: Count = 1
    who: Who = "you"
    zone: Literal["deck", "rune_deck", "hand"] = "deck"
    until: Every | None = None


class Predict(Term, frozen=True):
    """You look at the top of your deck, recycle any of those cards, and put the rest back in any order."""

    count: Count = 1


class ChooseOpponent(Term, frozen=True):
    """You target an opponent, who becomes `they`."""


class PlayCard(Upon, frozen=True):
    """Cards are played from where they lie. They wait on the chain until this resolution is over."""

    ignoring: Literal["nothing", "energy", "cost"] = "cost"
    energy_off: Few = 0
    by: Literal["you", "owner"] = "you"
    to: Where | None = None
    then_recycle: bool = False


class PlayToken(Term, frozen=True):
    """You play unit tokens: where it says, or else wherever you could play a unit."""

    token: str
    count: Count = 1
    to: Where | None = None
    ready: bool = False


Payment = Exhaust | Kill | Discard | Recycle | SpendBuff | Banish
Instruction = (
    Payment | Choose | Counter | Stun | Ready | Heal | Buff | Recall | TakeControl | Swap | Attach | EquipForLess
    | TriggerConquer | Return | Deal | Fight | Give | RaiseTo | Gain | Move | Draw | Channel | Add | PayAnyPower
    | GainPoints | Win | ExtraTurn | Look | Reveal | Predict | ChooseOpponent | PlayCard | PlayToken
)  # fmt: skip


class Cost(Term, frozen=True):
    """Energy and power, then exhausting this card, then any other payments."""

    energy: Few = 0
    power: Annotated[tuple[Symbol, ...], Meta(max_length=12)] = ()
    exhaust: bool = False
    also: Annotated[tuple[Payment, ...], Meta(max_length=4)] = ()

    @property
    def payments(self) -> tuple[Payment, ...]:
        return (Exhaust("me"), *self.also) if self.exhaust else self.also
