"""A scenario once it has been read. docs/scenarios.md describes the file."""

from dataclasses import dataclass, field
from typing import Any

from domain.match.core.ids import SeatId
from domain.match.core.terms import MatchTerms
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.state.game import Game
from domain.match.table.chance import Script

# What `refused: true` asks for.
ANY_RULE = "any rule"
UNTITLED = "Untitled"


@dataclass(frozen=True)
class Move:
    """What a seat does, in a player's words. With `refused`, the rule that must forbid it.

    `picks` tells apart options that have the same label, by their places among all options, from 1.
    """

    line: int
    seat: SeatId
    text: str
    refused: str | None = None
    picks: tuple[int, ...] = ()


@dataclass(frozen=True)
class Check:
    """What must be true: once every unmentioned window is passed, or with `now`, at once."""

    line: int
    expected: dict[str, Any]
    now: bool = False


@dataclass(frozen=True)
class Take:
    """One way to play a scenario out: as written, or as one of its variants."""

    title: str
    terms: MatchTerms
    script: Script
    decks: tuple[Deck, ...]
    steps: tuple[Move | Check, ...]
    expect: Check
    # The options that were stated, not left to their defaults.
    stated: dict[str, Any] = field(default_factory=dict)
    superseded: str = ""


@dataclass(frozen=True)
class Scenario:
    """`takes` starts with the scenario as written. `source` is its own text."""

    game: Game
    cards: CardSet[Any]
    title: str
    answer: str
    proves: tuple[str, ...]
    takes: tuple[Take, ...]
    named_cards: tuple[str, ...]
    source: str
    line: int
