"""A card set: data that a match pins by digest."""

import hashlib
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from domain.match.core.errors import Illegal
from domain.match.core.names import Names, snake_case
from domain.match.decks.deck import Deck


class Term(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag=snake_case):
    """A word of an effect vocabulary. In a card file its `type` is its class name in snake case.

    Its docstring is its entry in the card reference.
    """


class CardBase(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    text: str = ""
    aliases: tuple[str, ...] = ()
    playable: bool = True


class Printed(CardBase, frozen=True):
    """What a card says. Each game adds its stats and effects, and describes them."""

    name: str

    def describe(self) -> str:
        """The card's behaviour in English, generated from its data."""
        return ""

    def faults(self) -> list[str]:
        """What its types cannot rule out, such as a stat that this kind of card must have."""
        return []

    def faults_among(self, cards: Mapping[str, Any]) -> list[str]:
        """What is wrong with the cards that it mentions, given the whole set by name."""
        return []

    def mentions(self) -> list[str]:
        """Other cards that must be in the same set."""
        return []


C = TypeVar("C", bound=Printed)


class SetData(Struct, Generic[C], frozen=True):
    game: str
    name: str
    cards: tuple[C, ...]
    decks: tuple[Deck, ...]


class CardSet(Generic[C]):
    def __init__(self, game: str, name: str, cards: Iterable[C], decks: Iterable[Deck] = ()) -> None:
        self.game = game
        self.name = name
        self.by_name: dict[str, C] = {card.name: card for card in cards}
        self.decks = tuple(decks)

    @classmethod
    def decode(cls, data: bytes, card_type: type[C]) -> "CardSet[C]":
        stored = msgspec.json.decode(data, type=SetData[card_type])  # type: ignore[valid-type]
        cards = cls(stored.game, stored.name, stored.cards, stored.decks)
        # The digest stays that of the stored bytes, whatever a later vocabulary would write.
        cards.data = data
        return cards

    def __reduce__(self) -> tuple[object, ...]:
        """A set never changes, so a process keeps one of each that it is sent."""
        return _decoded, (self.data, type(next(iter(self.by_name.values()))))

    def __getitem__(self, name: str) -> C:
        return self.by_name[name]

    @cached_property
    def data(self) -> bytes:
        stored = SetData(self.game, self.name, tuple(self.by_name.values()), self.decks)
        return msgspec.json.encode(stored, order="deterministic")

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def names(self) -> Names:
        aliases = [(alias, card.name) for card in self.by_name.values() for alias in card.aliases]
        return Names(self.by_name, aliases)

    def find(self, text: str) -> C | None:
        """The card of this name, however it is spelt."""
        return self.by_name.get(self.names.find(text) or "")

    def deck(self, name: str) -> Deck:
        names = Names(deck.name for deck in self.decks)
        found = names.find(name)
        if found is None:
            raise Illegal(names.unknown("deck", name))
        return next(deck for deck in self.decks if deck.name == found)

    def extended(self, cards: Iterable[C]) -> "CardSet[C]":
        """This set with cards added or replaced, as a scenario defines them in place."""
        added = CardSet(self.game, self.name, cards)
        both: CardSet[C] = CardSet(self.game, self.name, (), self.decks)
        both.by_name = self.by_name | added.by_name
        if self.by_name.keys().isdisjoint(added.by_name) and not any(card.aliases for card in added.by_name.values()):
            # Spelling out a thousand names again would take longer than playing the scenario.
            both.names = self.names.extended(added.names)
        return both


@lru_cache(maxsize=16)
def _decoded(data: bytes, card_type: type[Printed]) -> CardSet[Any]:
    return CardSet.decode(data, card_type)
