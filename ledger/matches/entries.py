"""One accepted command is one entry. docs/formats.md specifies it."""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from domain.games import GAME_IDS, game_named
from domain.match.core.events import Event
from domain.match.state.commands import AnyCommand
from domain.match.state.game import Game

E = TypeVar("E")

# A row's topic is one of these and the game's id, as in "match.v1:bloodless".
PLAYED, IMPORTED, BRANCH = "match.v1", "imported.v1", "branch.v1"
TOPICS = tuple(f"{kind}:{game_id}" for kind in (PLAYED, IMPORTED, BRANCH) for game_id in GAME_IDS)


class Facts(Struct, Generic[E], gc=False):
    """The part of an entry that a fold needs.

    `at` is Unix time and `clock` the service's running time, both in milliseconds. `due` is the
    `clock` at which a time limit runs out, and `first` the position of the first event.
    """

    actor: str
    at: int
    clock: int
    due: int | None
    first: int
    events: list[E]


class Entry(Facts[E], gc=False):
    """`previous` is the hash of the entry before. `salt` keeps a hash from betraying a hidden card."""

    match: str
    number: int
    previous: str
    salt: str
    key: str | None
    command: AnyCommand


def hash_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def game_of(topic: str) -> Game | None:
    """None for a row that is not a match's entry."""
    kind, _, game_id = topic.partition(":")
    return game_named(game_id) if kind in (PLAYED, IMPORTED, BRANCH) else None


@cache
def facts_decoder(game: Game) -> "msgspec.json.Decoder[Facts[Event]]":
    return msgspec.json.Decoder(Facts[game.event_union])  # type: ignore[name-defined]


@cache
def entry_decoder(game: Game) -> "msgspec.json.Decoder[Entry[Event]]":
    return msgspec.json.Decoder(Entry[game.event_union])  # type: ignore[name-defined]


def elapsed(before: int | None, clock: int) -> int:
    """The time that a command charges. A crash can set the service's clock back by a moment."""
    return 0 if before is None else max(0, clock - before)


def timed(entries: Sequence[Entry[Event]]) -> Iterator[tuple[Entry[Event], int]]:
    """Each entry with the time that its command charged."""
    for before, entry in zip((None, *entries), entries, strict=False):
        yield entry, elapsed(before.clock if before else None, entry.clock)
