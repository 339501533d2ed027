"""What has been said so far, and so what to call the cards, players and places that an ability refers to."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, assert_never

from msgspec import structs

from domain.games.riftbound.language.selectors import (
    ORDINALS,
    Amount,
    Condition,
    ControllerOf,
    Ordinal,
    PlaceOf,
    Players,
    Ref,
    Where,
    Who,
)
from domain.games.riftbound.language.wording.grammar import THEY, YOU, nth
from domain.match.decks.card_sets import Term

Named = Literal[Ref, "killed"]


def mentions(value: object, *words: str) -> bool:
    if isinstance(value, Term):
        value = structs.astuple(value)
    if isinstance(value, tuple):
        return any(mentions(part, *words) for part in value)
    return value in words


def one_of(players: Players) -> str:
    match players:
        case "you":
            return YOU
        case "ally":
            return "a player on your side"
        case "opponent":
            return "an opponent"
        case "they":
            return THEY
        case "anyone":
            return "a player"
        case _:
            assert_never(players)


def whose(who: str) -> str:
    return "your" if who == YOU else f"{who}'s"


def own(who: str) -> str:
    """For something of a player's who has just been named."""
    return "your" if who == YOU else "their"


class Voice(ABC):
    """Speaks one ability from start to end. It remembers what it has said, so that it can say "it" and "the others".

    Filters, amounts and conditions hold one another, so a filter's words reach the other two through this.
    """

    def __init__(self, kind: str = "card") -> None:
        self.kind = kind
        # What references have come to be called.
        self.names: dict[str, str] = {}
        # The noun of each target so far. It is empty once the target's mode is over.
        self.targets: list[str] = []
        # What "it" would be taken to mean.
        self.last = ""
        # What `that_many` and `event_amount` count, and whose cards are `seen`.
        self.deed = "did"
        self.event_amount = "the number of them"
        self.seen_yours = True
        self.seen_one = False

    @abstractmethod
    def amount(self, amount: Amount) -> str: ...

    @abstractmethod
    def condition(self, condition: Condition) -> str: ...

    def _target(self, ordinal: Ordinal) -> str:
        slot = ORDINALS.index(ordinal)
        if slot < len(self.targets) and self.targets[slot] and self.targets.count(self.targets[slot]) == 1:
            return f"the targeted {self.targets[slot]}"
        return f"the {nth(slot + 1 - self.targets[:slot].count(''))} target"

    def name(self, ref: Named) -> str:
        if ref in self.names:
            return self.names[ref]
        match ref:
            case "it" | "second" | "third" | "fourth" | "fifth" | "sixth" | "seventh" | "eighth":
                return self._target(ref)
            case "me" | "this":
                return f"this {self.kind}"
            case "that":
                return "that unit"
            case "those":
                return "those cards"
            case "cause":
                return "the card that caused it"
            case "candidate":
                return "the card in question"
            case "picked":
                return "what was picked"
            case "seen":
                return "the cards seen"
            case "shown":
                return "the shown card"
            case "moved":
                return "that card"
            case "made":
                return "what was just played"
            case "affected":
                return "the cards just affected"
            case "paid":
                return "the card that paid the cost"
            case "being_played":
                return "the spell or ability that is being paid for"
            case "linked":
                return f"the cards banished with this {self.kind}"
            case "killed":
                return "the killed unit"
            case _:
                assert_never(ref)

    def is_several(self, ref: Named) -> bool:
        return self.name(ref).startswith(("those ", "the cards ", "the other cards ", "the others", "all "))

    def ref(self, ref: Named) -> str:
        said, self.last = self.last == ref, ref
        if not said:
            return self.name(ref)
        return "them" if self.is_several(ref) else "it"

    def possessive(self, ref: Named, thing: str) -> str:
        said, self.last = self.last == ref, ref
        name = self.name(ref)
        if said and not self.is_several(ref):
            return f"its {thing}"
        if self.is_several(ref) or name.startswith(("what ", "the card that ")) or name.endswith("in question"):
            return f"the {thing} of {name}"
        return f"{name}'s {thing}"

    @contextmanager
    def testing(self, name: str) -> Iterator[None]:
        """Within this, `candidate` is the card that has just been named."""
        outer, last = self.names.get("candidate"), self.last
        self.names["candidate"], self.last = name, "candidate"
        yield
        self.last = last if self.last == "candidate" else ""
        if outer is None:
            del self.names["candidate"]
        else:
            self.names["candidate"] = outer

    def such(self, noun: str) -> str:
        """A name for a `candidate`, which no other card goes by."""
        return f"the {noun} in question" if f"that {noun}" in self.names.values() else f"that {noun}"

    def player(self, who: Who) -> str:
        match who:
            case "you":
                return YOU
            case "they":
                return THEY
            case "its_controller" | "its_owner":
                return self.possessive("it", who.removeprefix("its_"))
            case "attacker":
                return "the attacking player"
            case "defender":
                return "the defending player"
            case ControllerOf():
                return self.possessive(who.what, "owner" if who.owner else "controller")
            case _:
                assert_never(who)

    def _place(self, where: Where) -> str:
        match where:
            case "base" | "here" | "there":
                return where
            case "with_that":
                return "the same place"
            case "destination":
                return "the destination"
            case "where_it_happened":
                return "the place where that happened"
            case "where_it_came_from":
                return "the place that the move started from"
            case PlaceOf(what=what):
                return self.ref(what) if self.name(what).endswith(" battlefield") else self.possessive(what, "location")
            case _:
                assert_never(where)

    def at(self, where: Where) -> str:
        place = self._place(where)
        return place if where in ("here", "there") else f"{'in' if where == 'base' else 'at'} {place}"

    def to(self, where: Where) -> str:
        place = self._place(where)
        return place if where in ("here", "there") else f"to {place}"
