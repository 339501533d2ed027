"""Each tournament's entries: one for each accepted command, chained by hashes. docs/formats.md specifies them."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct

from domain.games import game_named
from domain.match.core.errors import Conflict, NotFound, Refusal
from domain.match.state.commands import SERVICE
from domain.tournament.commands import AnyCommand, Author, CreateTournament
from domain.tournament.decide import decide
from domain.tournament.events import AnyEvent
from domain.tournament.pairing import Matcher
from domain.tournament.state import Tournament
from domain.tournament.terms import TournamentTerms
from ledger.errors import Unavailable
from ledger.matches.entries import hash_of
from ledger.matches.tournaments import Tournaments
from ledger.store.event_store import Collision, Row, Store
from ledger.store.uptime import now

T = TypeVar("T")

TOPIC = "tournament.v1"
MOST_ENTRIES = 500_000
_MOST_CACHED = 50
_ATTEMPTS = 16
_THREADS = 4


class TournamentEntry(Struct):
    """`previous` is the hash of the entry before. `salt` keeps a hash from betraying a decklist."""

    tournament: str
    number: int
    previous: str
    salt: str
    author: Author
    command: AnyCommand
    events: list[AnyEvent]


decode_entry = msgspec.json.Decoder(TournamentEntry).decode


def stream_of(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"


def _no_pairing(*_: object) -> list[tuple[int, int]]:
    raise AssertionError("creating a tournament pairs nobody")


@dataclass
class TournamentRecord:
    """`worked_out` keeps what readers derive from this state, and is emptied when the state changes."""

    id: str
    tournament: Tournament = field(default_factory=Tournament)
    entries: list[TournamentEntry] = field(default_factory=list)
    head: str = ""
    worked_out: dict[str, Any] = field(default_factory=dict)

    def absorb(self, rows: Sequence[Row]) -> None:
        for row in rows:
            entry = decode_entry(row.data)
            for event in entry.events:
                event.apply(self.tournament)
            self._add(entry, row.data)

    def carry_out(self, command: AnyCommand, author: Author, matcher: Matcher) -> Row | None:
        """Gives the command's entry, or None if it changed nothing."""
        if len(self.entries) >= MOST_ENTRIES:
            raise Conflict(f"a tournament's record holds at most {MOST_ENTRIES:,} entries")
        if not (events := decide(self.tournament, command, author, game_named, matcher)):
            return None
        entry = TournamentEntry(
            tournament=self.id,
            number=len(self.entries) + 1,
            previous=self.head,
            salt=secrets.token_hex(16),
            author=author,
            command=command,
            events=events,
        )
        data = msgspec.json.encode(entry)
        self._add(entry, data)
        return Row(stream_of(self.id), entry.number, TOPIC, data)

    def _add(self, entry: TournamentEntry, data: bytes) -> None:
        self.entries.append(entry)
        self.head = hash_of(data)
        self.worked_out.clear()


class TournamentLog:
    """Serves one caller at a time for each tournament, in threads of its own, so that play never waits for it."""

    def __init__(self, store: Store, tournaments: Tournaments) -> None:
        self._store = store
        self._tournaments = tournaments
        self._threads = ThreadPoolExecutor(_THREADS, "tournaments")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._cached: OrderedDict[str, TournamentRecord] = OrderedDict()

    async def in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def stored(self, tournament_id: str) -> list[bytes]:
        return [row.data for row in self._store.read(stream_of(tournament_id))]

    def begin(self, tournament_id: str, author: Author, terms: TournamentTerms | None = None) -> None:
        """Writes the first entry of a tournament that has been named. The service does so for one of release 1.0."""
        named = self._tournaments.find(tournament_id)
        if named is None:
            raise NotFound("no tournament with that id has been set up")
        migrated = tuple(sorted(self._tournaments.roster(tournament_id))) if author.account == SERVICE else None
        create = CreateTournament(
            id=named.id, organiser=named.organiser, seed=secrets.token_hex(32), terms=terms, migrated=migrated
        )
        row = TournamentRecord(tournament_id).carry_out(create, author, _no_pairing)
        assert row is not None
        with suppress(Collision):
            self._store.append([row])

    def _current(self, tournament_id: str, record: TournamentRecord | None) -> TournamentRecord:
        """Another worker, or the command line, may have written since."""
        record = record or TournamentRecord(tournament_id)
        rows = self._store.read(stream_of(tournament_id), len(record.entries))
        if not rows and not record.entries:
            self.begin(tournament_id, Author(SERVICE, now()))
            rows = self._store.read(stream_of(tournament_id))
        if rows:
            record.absorb(rows)
            # The writer may have stopped before it got this far.
            self._tournaments.follow(record.tournament, len(record.entries))
        return record

    async def _holding(self, tournament_id: str, work: Callable[[TournamentRecord], T]) -> T:
        """A record is out of the cache while in use, so one that a failure leaves half-changed is never put back."""

        def run(cached: TournamentRecord | None) -> tuple[TournamentRecord, T | Refusal]:
            record = self._current(tournament_id, cached)
            try:
                return record, work(record)
            except (Unavailable, Collision):
                raise
            except Refusal as refusal:
                return record, refusal

        async with self._locks.get(tournament_id) or self._locks.setdefault(tournament_id, asyncio.Lock()):
            cached = self._cached.pop(tournament_id, None)
            self._cached[tournament_id], answer = await self.in_thread(lambda: run(cached))
            if len(self._cached) > _MOST_CACHED:
                self._cached.popitem(last=False)
        if isinstance(answer, Refusal):
            raise answer
        return answer

    async def read(self, tournament_id: str, view: Callable[[TournamentRecord], T]) -> T:
        """What `view` makes of the tournament, with every acknowledged write. It must keep nothing that can change."""
        return await self._holding(tournament_id, view)

    async def write(
        self,
        tournament_id: str,
        command: Callable[[Tournament], AnyCommand],
        author: Author,
        matcher: Matcher,
        view: Callable[[TournamentRecord], T],
    ) -> T:
        """Stores a command's entry, and gives a view of the state that it leaves.

        It decides again if a rival got in first.
        """

        def work(record: TournamentRecord) -> T:
            if row := record.carry_out(command(record.tournament), author, matcher):
                self._tournaments.unsettle(tournament_id)
                self._store.append([row])
                self._tournaments.follow(record.tournament, len(record.entries))
            return view(record)

        for _ in range(_ATTEMPTS):
            with suppress(Collision):
                return await self._holding(tournament_id, work)
        raise Conflict("the tournament is changing too fast; try again")

    def close(self) -> None:
        self._threads.shutdown()
