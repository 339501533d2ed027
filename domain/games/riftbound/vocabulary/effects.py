"""Single instructions: what a spell or ability can do."""

from typing import Annotated, Literal

from msgspec import Meta, structs

from domain.games.riftbound.figures import Domain
from domain.games.riftbound.vocabulary.keywords import Keyword
from domain.games.riftbound.vocabulary.selectors import (
    Amount,
    Destination,
    Every,
    Few,
    Objects,
    Pick,
    Ref,
    Target,
    amount_in_words,
    in_words,
    indefinite,
)
from domain.match.card_sets import Term
from domain.match.names import counted, listed

Count = Annotated[int, Meta(ge=1, le=20)]
Power = Annotated[tuple[Domain | Literal["any"], ...], Meta(max_length=12)]
# `they` is the player whom a trigger is about, the chosen opponent, or each player in their turn.
Who = Literal["you", "they", "its_controller", "its_owner"]
# `there` is the targeted battlefield or else the first target's location; `destination` is the chosen one.
Where = Literal["base", "here", "there", "with_that", "destination"]

WHO: dict[Who, str] = {
    "you": "you",
    "they": "that player",
    "its_controller": "the target's controller",
    "its_owner": "the target's owner",
}
_WHERE = {"base": "to base", "here": "here", "there": "there", "with_that": "to the same place"}


def _have(who: Who, action: str) -> str:
    return action if who == "you" else f"have {WHO[who]} {action}"


def _place(where: Where | Destination) -> str:
    return _WHERE.get(where, "to the destination") if isinstance(where, str) else f"to {where}"


def _each_of(what: Objects) -> str:
    return f"each of {what}" if getattr(what, "most", 1) > 1 else in_words(what)


def _their(who: Who) -> str:
    return "your" if who == "you" else "their"


def _some(count: int, noun: str) -> str:
    return indefinite(noun) if count == 1 else counted(count, noun)


def _top(count: int, noun: str) -> str:
    return f"the top {noun if count == 1 else counted(count, noun)}"


def might_change(might: Amount) -> str:
    return f"{might:+} might" if isinstance(might, int) else f"extra might equal to {amount_in_words(might)}"


def floor_of(floor: int | None) -> str:
    return "" if floor is None else f" (not below {floor})"


def resources(energy: int, power: tuple[str, ...]) -> str:
    kinds = [
        f"{power.count(kind)} {'power of any domain' if kind == 'any' else f'{kind} power'}"
        for kind in dict.fromkeys(power)
    ]
    return listed([f"{energy} energy"] * bool(energy) + kinds) or "nothing"


class Upon(Term, frozen=True):
    """An instruction whose name is all that it does to some cards."""

    what: Objects

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()} {in_words(self.what)}"


class Choose(Upon, frozen=True):
    """Names a target or a pick for later instructions, and does nothing to it."""

    what: Target | Pick | Ref

    def __str__(self) -> str:
        if isinstance(self.what, Pick):
            return f"single out {self.what}"
        if isinstance(self.what, Target) and self.what.total_might is None:
            return f"target {self.what.counted(self.what.least, self.what.most)}"
        return f"choose {in_words(self.what)}"


class Kill(Upon, frozen=True):
    """Permanents die at once, unless their deaths are replaced. `by` says who counts as the killer of each."""

    by: Literal["you", "its_controller"] = "you"

    def __str__(self) -> str:
        cards = self.what
        if self.by != "you" and isinstance(cards, Pick) and (cards.by, cards.whose) == ("each", "their"):
            return f"have each player kill {structs.replace(cards, by='you')}"
        return f"kill {in_words(self.what)}{' (its controller is the killer)' * (self.by != 'you')}"


class Banish(Upon, frozen=True):
    """Cards go to their owners' banishment, and count as `moved`."""


class Discard(Upon, frozen=True):
    """Cards go from hand to trash, and count as `moved`."""

    def __str__(self) -> str:
        return f"discard {in_words(self.what)}".removesuffix(" from your hand")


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

    def __str__(self) -> str:
        return f"spend a buff from {_each_of(self.what)}".replace("buffed ", "")


class TakeControl(Upon, frozen=True):
    """Permanents or spells become yours. You may then choose a spell's targets afresh."""

    def __str__(self) -> str:
        spell = not isinstance(self.what, str) and "spell" in self.what.words
        return f"gain control of {in_words(self.what)}{', and make its choices anew if you like' * spell}"


class Swap(Upon, frozen=True):
    """This unit and another move to each other's locations."""

    def __str__(self) -> str:
        return f"swap the places of this and {in_words(self.what)}"


class Attach(Upon, frozen=True):
    """This gear is attached to a unit."""

    def __str__(self) -> str:
        return f"attach this to {in_words(self.what)}"


class EquipForLess(Upon, frozen=True):
    """You pay an Equipment's Equip cost less one power, and attach it to this unit."""

    def __str__(self) -> str:
        return f"equip {in_words(self.what)} to this for one power less"


class TriggerConquer(Upon, frozen=True):
    """Units' conquer abilities trigger, though nothing was conquered."""

    def __str__(self) -> str:
        return f"trigger the conquer abilities of {in_words(self.what)}"


class Return(Term, frozen=True):
    """Cards go to their owners' hands or champion zones."""

    what: Objects
    to: Literal["hand", "champion"] = "hand"

    def __str__(self) -> str:
        yours = not isinstance(self.what, str) and self.what.pile and self.what.whose == "your"
        whose, zone = "your" if yours else "its owner's", "hand" if self.to == "hand" else "champion zone"
        return f"send {in_words(self.what)} to {whose} {zone}"


class Deal(Term, frozen=True):
    """Damage to each unit, or `split` among them. With `by`, that unit is the only source."""

    amount: Amount
    to: Objects
    by: Ref | None = None
    split: bool = False

    def __str__(self) -> str:
        damage = (
            f"{self.amount} damage"
            if isinstance(self.amount, int)
            else f"damage equal to {amount_in_words(self.amount)}"
        )
        action = f"divide {damage} among {in_words(self.to)}" if self.split else f"deal {damage} to {_each_of(self.to)}"
        return f"have {in_words(self.by)} {action}" if self.by else action


class Fight(Term, frozen=True):
    """Two units damage each other by their mights, at the same time. They are the sources."""

    one: Objects
    other: Objects

    def __str__(self) -> str:
        return f"have {in_words(self.one)} and {in_words(self.other)} hit each other with their might"


class Give(Term, frozen=True):
    """Might changes for this turn. With a `floor`, the change is fixed at as much as fits above it."""

    what: Objects
    might: Amount
    floor: Few | None = None

    def __str__(self) -> str:
        return f"give {_each_of(self.what)} {might_change(self.might)} for the turn{floor_of(self.floor)}"


class RaiseTo(Term, frozen=True):
    """Might rises to an amount for this turn, by a fixed change. It never falls."""

    what: Objects
    might: Amount

    def __str__(self) -> str:
        return f"raise the might of {in_words(self.what)} to {amount_in_words(self.might)} for the turn"


class Gain(Term, frozen=True):
    """Permanents gain keywords."""

    what: Objects
    keywords: tuple[Keyword, ...]
    until: Literal["turn", "combat", "ever"] = "turn"

    def __str__(self) -> str:
        span = "" if self.until == "ever" else f" for the {self.until}"
        return f"grant {listed(map(str.title, self.keywords))} to {in_words(self.what)}{span}"


class Move(Term, frozen=True):
    """Units move, whether ready or not."""

    what: Objects
    to: Where | Destination

    def __str__(self) -> str:
        return f"move {in_words(self.what)} {'to this place' if self.to == 'here' else _place(self.to)}"


class Draw(Term, frozen=True):
    """A player draws, and burns out if the deck runs short."""

    count: Amount = 1
    who: Who = "you"

    def __str__(self) -> str:
        count = self.count
        cards = _some(count, "card") if isinstance(count, int) else f"cards equal to {amount_in_words(count)}"
        return _have(self.who, f"draw {cards}")


class Channel(Term, frozen=True):
    """A player channels runes, as many as are left."""

    count: Count = 1
    who: Who = "you"
    exhausted: bool = True

    def __str__(self) -> str:
        return _have(self.who, f"channel {_some(self.count, 'exhausted rune' if self.exhausted else 'ready rune')}")


class Add(Term, frozen=True):
    """Resources go to your rune pool. An ability that only adds resolves at once."""

    energy: Few = 0
    power: Power = ()
    spells_only: bool = False

    def __str__(self) -> str:
        return f"add {resources(self.energy, self.power)}{', for spells only' * self.spells_only}"


class PayAnyPower(Term, frozen=True):
    """You pay as much power as you like, which becomes `that_many`."""

    def __str__(self) -> str:
        return "pay as much power as you like"


class GainPoints(Term, frozen=True):
    """A player gains points. It is not scoring, so it can give the final point."""

    count: Count = 1
    who: Who = "you"

    def __str__(self) -> str:
        return _have(self.who, f"gain {_some(self.count, 'point')}")


class Win(Term, frozen=True):
    """You win the game."""

    def __str__(self) -> str:
        return "win the game"


class ExtraTurn(Term, frozen=True):
    """The next turn is an extra one of yours."""

    def __str__(self) -> str:
        return "take an extra turn next"


class Look(Term, frozen=True):
    """A player looks at the top of their deck. Those cards count as `seen`."""

    count: Count
    who: Who = "you"

    def __str__(self) -> str:
        return _have(self.who, f"look at {_top(self.count, 'card')} of {_their(self.who)} deck")


class Reveal(Term, frozen=True):
    """A player shows cards, which count as `seen`: from the top of a deck, or the whole hand.

    With `until`, cards are turned over until one fits, and that one counts as `picked`.
    """

    count: Count = 1
    who: Who = "you"
    zone: Literal["deck", "rune_deck", "hand"] = "deck"
    until: Every | None = None

    def __str__(self) -> str:
        pile = f"{_their(self.who)} {self.zone.replace('_', ' ')}"
        if self.until:
            return _have(self.who, f"show {pile} down to the first {self.until.phrase()}, which is picked")
        return _have(self.who, f"show {pile}" if self.zone == "hand" else f"show {_top(self.count, 'card')} of {pile}")


class Predict(Term, frozen=True):
    """You look at the top of your deck, recycle any of those cards, and put the rest back in any order."""

    count: Count = 1

    def __str__(self) -> str:
        return f"predict {self.count} (see {_top(self.count, 'card')} of your deck, and recycle or reorder as you like)"


class ChooseOpponent(Term, frozen=True):
    """You target an opponent, who becomes `they`."""

    def __str__(self) -> str:
        return "target an opponent"


class PlayCard(Term, frozen=True):
    """Cards are played from where they lie. They wait on the chain until this resolution is over."""

    what: Objects
    ignoring: Literal["nothing", "energy", "cost"] = "cost"
    energy_off: Few = 0
    by: Literal["you", "owner"] = "you"
    to: Where | None = None
    then_recycle: bool = False

    def __str__(self) -> str:
        terms = [
            {"nothing": "", "energy": " for no energy", "cost": " for free"}[self.ignoring],
            f" for {self.energy_off} energy less" * bool(self.energy_off),
            f" (a unit goes {_place(self.to)})" if self.to else "",
            ", and recycle it afterwards" * self.then_recycle,
        ]
        if self.by == "you":
            return f"play {in_words(self.what)}{''.join(terms)}"
        cards = "each such card" if self.what == "moved" else in_words(self.what)
        return f"have {cards} played by its owner{''.join(terms)}"


class PlayToken(Term, frozen=True):
    """You play unit tokens: where it says, or else wherever you could play a unit."""

    token: str
    count: Count = 1
    to: Where | None = None
    ready: bool = False

    def __str__(self) -> str:
        tokens = _some(self.count, f"{'ready ' * self.ready}{self.token} token")
        return f"play {tokens}" + (f" {_place(self.to)}" if self.to else "")


Payment = Exhaust | Kill | Discard | Recycle | SpendBuff | Banish
Instruction = (
    Payment | Choose | Counter | Stun | Ready | Heal | Buff | Recall | TakeControl | Swap | Attach | EquipForLess
    | TriggerConquer | Return | Deal | Fight | Give | RaiseTo | Gain | Move | Draw | Channel | Add | PayAnyPower
    | GainPoints | Win | ExtraTurn | Look | Reveal | Predict | ChooseOpponent | PlayCard | PlayToken
)  # fmt: skip


class Cost(Term, frozen=True):
    """Energy and power, then exhausting this card, then any other payments."""

    energy: Few = 0
    power: Power = ()
    exhaust: bool = False
    also: Annotated[tuple[Payment, ...], Meta(max_length=4)] = ()

    @property
    def payments(self) -> tuple[Payment, ...]:
        return (Exhaust("me"), *self.also) if self.exhaust else self.also

    def __str__(self) -> str:
        paid = [f"pay {resources(self.energy, self.power)}"] * bool(self.energy or self.power)
        return listed([*paid, *self.payments]) or "pay nothing"
