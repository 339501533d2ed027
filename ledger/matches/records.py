"""A match as the ledger knows it: its folded state, and where its entries fall."""

import secrets
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, cast

import msgspec

from domain.match.core.events import Event
from domain.match.core.ids import EventPosition
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.judging.time_limits import deadline
from domain.match.state.commands import AnyCommand, Command, Expire, StartBranch
from domain.match.state.game import Game
from domain.match.state.match import Match, fold
from domain.match.state.match_events import MatchCreated
from ledger.identity.free_text import Words
from ledger.matches.entries import BRANCH, IMPORTED, PLAYED, Entry, Facts, elapsed, facts_decoder, game_of, hash_of
from ledger.store.event_store import Row
from ledger.store.uptime import now

_encode = msgspec.json.Encoder().encode
_salts: list[str] = []


def _salt() -> str:
    """Fetched in bulk, since each call on the system lets another thread interrupt the command."""
    try:
        return _salts.pop()
    except IndexError:
        _salts.extend(secrets.token_bytes(16 * 256).hex(" ", 16).split())
        return _salt()


@dataclass(slots=True)
class Record:
    """`read_only` is set for an imported match. The lists hold one item for each entry."""

    id: str
    match: Match
    read_only: bool = False
    creator: str = ""
    head: str = ""
    ends: list[EventPosition] = field(default_factory=list)
    times: list[int] = field(default_factory=list)
    clocks: list[int] = field(default_factory=list)

    @property
    def entries(self) -> int:
        return len(self.ends)

    def absorb(self, rows: Sequence[Row]) -> "Record":
        if not rows:
            return self
        decode = facts_decoder(self.match.game).decode
        entries: list[Facts[Event]] = [decode(row.data) for row in rows]
        fold(self.match, chain.from_iterable([facts.events for facts in entries]))
        self.creator, self.head = self.creator or entries[0].actor, hash_of(rows[-1].data)
        self.ends += [EventPosition(facts.first + len(facts.events) - 1) for facts in entries]
        self.times += [facts.at for facts in entries]
        self.clocks += [facts.clock for facts in entries]
        return self

    def entry_of(self, position: EventPosition) -> int:
        """The index of the entry that holds an event."""
        return bisect_left(self.ends, position)

    def due(self) -> tuple[int, Expire] | None:
        """The next time limit, on the service's clock."""
        limit = None if self.read_only else deadline(self.match)
        return (self.clocks[self.entry_of(limit.since)] + limit.after, limit.command) if limit else None

    def carry_out(self, command: Command, actor: str, clock: int, key: str | None = None) -> Row:
        """Decides a command, and gives its entry. Until that is stored, nobody else may see this record."""
        first, at = self.ends[-1] + 1 if self.ends else 1, now()
        if isinstance(command, StartBranch):
            events = list(self.match.log)
        else:
            events = decide(self.match, command, elapsed(self.clocks[-1] if self.clocks else None, clock))
        self.creator = self.creator or actor
        self.ends.append(self.match.position)
        self.times.append(at)
        self.clocks.append(clock)
        due = self.due()
        entry = Entry(
            actor=actor,
            at=at,
            clock=clock,
            due=due and due[0],
            first=first,
            events=events,
            match=self.id,
            number=self.entries,
            previous=self.head,
            salt=_salt(),
            key=key,
            command=cast("AnyCommand", command),
        )
        data = _encode(entry)
        self.head = hash_of(data)
        return Row(self.id, self.entries, f"{BRANCH if self.match.branch else PLAYED}:{self.match.game.id}", data)


def folded(rows: Sequence[Row], pinned: Callable[[Game, str], CardSet[Any]]) -> Record:
    """`pinned` gives the card set with a digest."""
    game = game_of(rows[0].topic)
    assert game is not None
    created = facts_decoder(game).decode(rows[0].data).events[0]
    assert isinstance(created, MatchCreated)
    match = Match(game, pinned(game, created.terms.cards))
    return Record(rows[0].stream, match, rows[0].topic.startswith(IMPORTED)).absorb(rows)


@dataclass(slots=True)
class Draft:
    """The entries of one write, which are stored together or not at all."""

    record: Record
    clock: int
    key: str | None = None
    rows: list[Row] = field(default_factory=list)
    words: list[Words] = field(default_factory=list)

    @property
    def match(self) -> Match:
        return self.record.match

    def do(self, command: Command, actor: str) -> None:
        self.rows.append(self.record.carry_out(command, actor, self.clock, None if self.rows else self.key))

    def say(self, account: str, text: str) -> str:
        """Keeps free text beside the chain, and gives the digest that a command holds instead."""
        self.words.append(Words.of(account, text))
        return self.words[-1].digest
