"""Tokens: cards that an effect creates, that no deck holds, and that cease to exist when they leave play."""

from collections.abc import Mapping
from typing import Any, ClassVar

from domain.match.core.errors import Illegal, Problem
from domain.match.core.events import TableEvent
from domain.match.core.ids import NO_CARD, SeatId
from domain.match.decks.card_sets import CardSet, Printed
from domain.match.decks.deck import Deck
from domain.match.engine.play import AnyPlay
from domain.match.table.cards import Card
from domain.match.table.hidden_information import Open, Seat
from domain.match.table.table import Table

RULE = "JC-18"


class CardOrToken(Printed, frozen=True, kw_only=True):
    token: bool = False

    def tokens(self) -> list[str]:
        """The tokens that it creates."""
        raise NotImplementedError

    def faults_among(self, cards: Mapping[str, Any]) -> list[str]:
        ordinary = [name for name in self.tokens() if name in cards and not cards[name].token]
        return [f"it creates {name}, which needs `token: true`" for name in ordinary]


class TokenCreated(TableEvent, frozen=True):
    seat: Seat
    card: Card
    source: Open[str]

    text: ClassVar[str] = "{source} creates a {card} token for {seat}."

    def apply(self, table: Table) -> None:
        table.put(self.card)


class TokenCeased(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} is a token, and ceases to exist."

    def apply(self, table: Table) -> None:
        table.take(self.card)


EVENTS = (TokenCreated, TokenCeased)


def create_token(play: AnyPlay, name: str, seat: SeatId, zone: str, source: str) -> Card:
    loose = Card(id=NO_CARD, name=name, owner=seat, zone="", seat=seat, seen=0, token=True)
    card: Card = play.table.arriving(loose, zone)
    play.emit(TokenCreated(seat, card, source), RULE)
    return card


def vanish(play: AnyPlay, card: Card) -> None:
    """For every card that has just left play, as it now is."""
    if card.token:
        play.emit(TokenCeased(card.revealed()), RULE, play.match.position)


def starts_as_token(play: AnyPlay, name: str, in_play: bool) -> bool:
    """For a card of a scenario's position."""
    token: bool = play.cards[name].token
    if token and not in_play:
        raise Illegal(f"{name} is a token, and exists only in play", RULE)
    return token


def token_problems(deck: Deck, cards: CardSet[Any]) -> list[Problem]:
    return [Problem(f"{name} is a token, and cannot be in a deck", RULE) for name in deck.counts() if cards[name].token]
