"""Single instructions: what a spell or ability can do."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from domain.games.riftbound.format1.terms import RetiredInstruction
from domain.games.riftbound.format1.words import RetiredSpelling
from domain.games.riftbound.language.figures import Domain
from domain.games.riftbound.language.keywords import BareKeyword
from domain.games.riftbound.language.moments import Moment
from domain.games.riftbound.language.selectors import (
    Amount,
    Destination,
    Every,
    Few,
    Objects,
    Pick,
    Places,
    Ref,
    Target,
    Where,
    Who,
)
from domain.match.decks.card_sets import Term

Count = Annotated[int, Meta(ge=1, le=20)]
Label = Annotated[str, Meta(pattern=r"^[A-Za-z][A-Za-z0-9 ]{0,29}$")]
# What pays one power of a cost: `any`, a domain, or a choice such as `body or order`.
Symbol = Annotated[str, Meta(pattern="^(any|({0})( or ({0}))*)$".format("|".join(get_args(Domain))))]
# What restricted resources pay for. `gear` and `unit` take in those cards' abilities; `permanent` is only playing one.
Purpose = Literal["spell", "gear", "unit", "permanent", "showdown"]
# How long a change lasts. The last four tie it to this card: until it leaves the board, is detached, releases it,
# or targets another card with an ability of its own.
Duration = Literal["turn", "combat", "ever", "source_leaves", "detached", "released", "chooses_another"]
# Which printed costs a play ignores. `all` takes in extra costs and increases too.
Ignoring = Literal["nothing", "energy", "cost", "all"]


class Keyword(Term, frozen=True):
    """A keyword with its value. The values of one keyword add up."""

    name: BareKeyword
    value: Amount = 1


class Upon(Term, frozen=True):
    """An instruction that acts on some cards."""

    what: Objects


class Choose(Upon, frozen=True):
    """Names a target, or picks cards, for later instructions, and does nothing to them.

    For a pick: with `the_rest`, the cards that nobody picks count as `picked`; `adds` keeps those of the pick
    before; and `spares_targets` leaves this item's targets out while others will do. One that is `moving_to` a
    location leaves out the cards that cannot go there.
    """

    what: Target | Pick
    the_rest: bool = False
    adds: bool = False
    spares_targets: bool = False
    moving_to: Where | None = None


class Kill(Upon, frozen=True):
    """Permanents die at once, unless their deaths are replaced. `by` says who counts as the killer of each."""

    by: Literal["you", "its_controller"] = "you"


class Banish(Upon, frozen=True):
    """Cards go to their owners' banishment, and count as `moved`. With `linked` they are banished with this card."""

    linked: bool = False


class Discard(Upon, frozen=True):
    """Cards go from hand to trash, and count as `moved`."""


class Trash(Upon, frozen=True):
    """Cards that are not on the board are put into their owners' trash."""


class Recycle(Upon, frozen=True):
    """Cards go under their owners' decks."""

    by: Who = "you"


class PutOnDeck(Upon, frozen=True):
    """Cards are put on the top or the bottom of their owners' decks, which is not recycling."""

    end: Literal["top", "bottom"] = "top"


class DrawThese(Upon, frozen=True):
    """Cards that were seen in a deck are drawn by their owners."""


class Show(Upon, frozen=True):
    """Cards are revealed to everyone, and count as `shown`."""


class Counter(Upon, frozen=True):
    """A spell or ability leaves the chain without resolving. A spell goes `to` the trash or its owner's hand."""

    to: Literal["trash", "hand"] = "trash"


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


class Empower(Upon, frozen=True):
    """Cards on the board become empowered, if they are not already."""


class Disempower(Upon, frozen=True):
    """Empowered cards stop being so."""


class Recall(Upon, frozen=True):
    """Permanents go to their base, which is no move."""


class SpendBuff(Upon, frozen=True):
    """Each unit gives up one buff."""


class TakeControl(Upon, frozen=True):
    """Permanents or spells become yours. You may then make a spell's choices afresh."""

    until: Duration = "ever"


class Release(Upon, frozen=True):
    """The changes and the control that this card gave to permanents, until it released them, end."""


class Swap(Upon, frozen=True):
    """Two units move to each other's locations: these, and this one or the `other`."""

    other: Ref = "me"


class Attach(Upon, frozen=True):
    """Gear is attached to a unit: this gear, unless `gear` names another."""

    gear: Objects = "me"


class Detach(Upon, frozen=True):
    """Attached gear comes off its unit, and stays where it is until the cleanup."""


class EquipForLess(Upon, frozen=True):
    """You pay an Equipment's Equip cost less one power of any domain, and attach it to this unit."""


class Trigger(Upon, frozen=True):
    """The cards' own abilities that wait for a moment trigger, though it has not come."""

    moment: Moment


class Return(Upon, frozen=True):
    """Cards go to their owners' hands or champion zones."""

    to: Literal["hand", "champion"] = "hand"


class Deal(Term, frozen=True):
    """Damage to each unit, or `split` among them. With `by`, that unit is the only source.

    `bonus` is bonus damage of its own.
    """

    amount: Amount
    to: Objects
    by: Ref | None = None
    split: bool = False
    bonus: Amount = 0


class Fight(Term, frozen=True):
    """Two units damage each other by their mights, at the same time. They are the sources."""

    one: Objects
    other: Objects


class Give(Upon, frozen=True):
    """Might changes by an amount, worked out for each unit as `candidate`.

    With a `floor`, the change is fixed at as much as fits above it.
    """

    might: Amount
    floor: Few | None = None
    until: Literal["turn", "combat"] = "turn"


class RaiseTo(Upon, frozen=True):
    """Might rises to an amount for this turn, by a fixed change. It never falls."""

    might: Amount


class SwapMight(Upon, frozen=True):
    """Two units exchange their mights for this turn, by fixed changes."""


class Gain(Upon, frozen=True):
    """Permanents gain keywords, and with `keywords_of` all those that another card has now."""

    keywords: tuple[Keyword | RetiredSpelling, ...] = ()
    until: Literal["turn", "combat", "ever"] = "turn"
    keywords_of: Ref | None = None


class Become(Upon, frozen=True):
    """Permanents become a copy of a card, become units as well, gain the named tag, or get another base might."""

    copy_of: Objects | None = None
    unit: bool = False
    named_tag: bool = False
    base_might: Amount | None = None
    until: Duration = "ever"


class Move(Upon, frozen=True):
    """Permanents move, whether ready or not."""

    to: Where | Destination


class Draw(Term, frozen=True):
    """A player draws, and burns out if the deck runs short."""

    count: Amount = 1
    who: Who = "you"


class Burn(Term, frozen=True):
    """The top cards of a player's deck go to the trash or to banishment, and count as `moved`."""

    count: Count = 1
    who: Who = "you"
    to: Literal["trash", "banishment"] = "trash"


class Channel(Term, frozen=True):
    """A player channels runes, as many as are left."""

    count: Count = 1
    who: Who = "you"
    exhausted: bool = True


class Add(Term, frozen=True):
    """Resources go to your rune pool, `any_power` being of any domain. An ability that only adds resolves at once."""

    energy: Amount = 0
    power: Annotated[tuple[Domain | Literal["any"], ...], Meta(max_length=12)] = ()
    spells_only: bool = False
    any_power: Amount = 0
    only_for: Purpose | None = None


class PayAnyPower(Term, frozen=True):
    """You pay as much power as you like, which becomes `that_many`."""


class PayAnyEnergy(Term, frozen=True):
    """You pay as much energy as you like, which becomes `that_many`."""


class GainXp(Term, frozen=True):
    """You gain XP."""

    count: Amount = 1


class SpendXp(Term, frozen=True):
    """You spend XP."""

    count: Count = 1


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
    """A player looks at the top of their deck, recycles any of those cards, and puts the rest back in any order.

    In a replacement of a reveal, it is the deck that is to be revealed from.
    """

    count: Amount = 1
    who: Who = "you"


class ChooseOpponent(Term, frozen=True):
    """You target an opponent, or with `or_anyone` any player, who becomes `they`."""

    or_anyone: bool = False


class Name(Term, frozen=True):
    """A player names a spell, a tag or a card type, or one of those in `among`. This card remembers it as `named`."""

    what: Literal["spell", "tag", "type"]
    among: Annotated[tuple[str, ...], Meta(max_length=12)] = ()
    who: Who = "you"


class Note(Term, frozen=True):
    """An amount is worked out now, and kept as `noted`."""

    amount: Amount


class PlayCard(Upon, frozen=True):
    """Cards are played from where they lie, and count as `made`. They wait on the chain until this resolution is over.

    A unit must enter at `to`, or at one of the places `within`, and may also enter `or_to` there.
    With `cost`, that is paid instead of the printed one. A spell can play itself again as it resolves.
    """

    ignoring: Ignoring = "cost"
    energy_off: Amount = 0
    by: Literal["you", "owner"] = "you"
    to: Where | None = None
    then_recycle: bool = False
    cost: "Cost | None" = None
    within: Places | None = None
    or_to: Where | None = None
    then_banish: bool = False
    bonus: Amount = 0


class PlayToken(Term, frozen=True):
    """You play tokens, which count as `made`: where it says, or else wherever you could play such a card.

    In a replacement of a token's play they keep that play's conditions, and with no `token` they are the same token.
    """

    token: str = ""
    count: Amount = 1
    to: Where | None = None
    ready: bool = False
    exhausted: bool = False


class AddBattlefield(Term, frozen=True):
    """A battlefield token is added to the board, and counts as `made`."""

    token: str


class ReplaceBattlefield(Upon, frozen=True):
    """A token takes the place of a battlefield and keeps its state. With no `token`, the replaced one comes back."""

    token: str = ""


class Special(Term, frozen=True):
    """An instruction that one card carries out with code of its own, which is registered under `name`.

    `words` describe it.
    """

    name: Label
    words: Annotated[str, Meta(max_length=300)]


Payment = Exhaust | Kill | Discard | Recycle | SpendBuff | Banish | Return | Disempower | SpendXp | Burn

Instruction = (
    Payment | Choose | Trash | PutOnDeck | DrawThese | Show | Counter | Stun | Ready | Heal | Buff | Empower | Recall
    | TakeControl | Release | Swap | Attach | Detach | EquipForLess | Trigger | Deal | Fight | Give | RaiseTo
    | SwapMight | Gain | Become | Move | Draw | Channel | Add | PayAnyPower | PayAnyEnergy | GainXp | GainPoints | Win
    | ExtraTurn | Look | Reveal | Predict | ChooseOpponent | Name | Note | PlayCard | PlayToken | AddBattlefield
    | ReplaceBattlefield | Special | RetiredInstruction
)  # fmt: skip


class Cost(Term, frozen=True):
    """Energy and power, then exhausting this card, then any other payments.

    `own_power` is power of the domain of the card that is being played, and `printed` adds that card's printed cost.
    """

    energy: Few = 0
    power: Annotated[tuple[Symbol, ...], Meta(max_length=12)] = ()
    exhaust: bool = False
    also: Annotated[tuple[Payment, ...], Meta(max_length=4)] = ()
    own_power: Few = 0
    printed: bool = False

    @property
    def payments(self) -> tuple[Payment, ...]:
        return (Exhaust("me"), *self.also) if self.exhaust else self.also

    @property
    def removes_source(self) -> bool:
        return any(isinstance(each, Kill | Banish | Return | Recycle) and each.what == "me" for each in self.also)
