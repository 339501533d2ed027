"""Follows the ledger into the read models. Rows and progress change in one transaction, so each entry counts once."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, MetaData, inspect, select, update

from domain.match.state.match import Match
from ledger.matches.card_sets import PinnedSets
from ledger.matches.entries import TOPICS
from ledger.matches.records import folded
from ledger.matches.tournament_log import TOPIC as TOURNAMENT_TOPIC
from ledger.store.database import upsert
from ledger.store.event_store import Store
from projections.batch import Batch
from projections.tables import LAYOUT, metadata, progress

BATCH = 500


def _is_outdated(connection: Connection, store: Store) -> bool:
    """They have another layout, or were made from a longer ledger than this one, which a restore has replaced."""
    if not inspect(connection).has_table(progress.name):
        return False
    layout, place = connection.execute(select(progress.c.layout, progress.c.place)).first() or (None, 0)
    return layout != LAYOUT or place > store.last_place()


class _Stored:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.cards = PinnedSets(store).pinned

    def match(self, match_id: str, entries: int) -> Match:
        return folded(self._store.read(match_id, 0, entries), self.cards).match


class Projector:
    """The caller holds the lock on setting up while this is made."""

    def __init__(self, store: Store, engine: Engine) -> None:
        self._store = store
        self._source = _Stored(store)
        self.engine = engine
        self._following = threading.Lock()
        with engine.begin() as connection:
            if _is_outdated(connection, store):
                outdated = MetaData()
                outdated.reflect(connection)
                outdated.drop_all(connection)
            metadata.create_all(connection)
            connection.execute(upsert(connection, progress).values(layout=LAYOUT, place=0).on_conflict_do_nothing())

    def place(self) -> int:
        with self.engine.connect() as connection:
            place: int = connection.execute(select(progress.c.place)).scalar_one()
        return place

    def catch_up(self, report: Callable[[int], None] | None = None) -> None:
        """Projects every entry that was acknowledged before this call. `report` hears each place reached."""
        goal = self._store.last_place()
        while self.place() < goal:
            with self._following:
                if (place := self.place()) < goal:
                    self._project(place, goal)
            if report:
                report(self.place())

    def _project(self, place: int, goal: int) -> None:
        placed = self._store.follow(place, BATCH, goal, (*TOPICS, TOURNAMENT_TOPIC))
        reached = placed[-1][0] if len(placed) == BATCH else goal
        with self.engine.begin() as connection:
            # Moving the progress first takes the write lock, and fails if another follower got here before us.
            moving = update(progress).where(progress.c.place == place).values(place=reached)
            if connection.execute(moving).rowcount:
                Batch(connection, self._source).apply(placed)

    @contextmanager
    def current(self) -> Iterator[Connection]:
        """A connection that sees every write acknowledged so far."""
        self.catch_up()
        with self.engine.connect() as connection:
            yield connection
