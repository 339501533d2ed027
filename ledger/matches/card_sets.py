"""Card sets: kept in the ledger by digest for ever, and known by a name that can move to a newer set."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from sqlalchemy import Engine, select

from domain.match.core.errors import Conflict, NotFound
from domain.match.core.names import Names
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from ledger.store.database import set_names, upsert
from ledger.store.event_store import Collision, Row, Store

TOPIC = "cards.v1"


class PinnedSets:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored = lru_cache(maxsize=64)(self._read)

    def _read(self, game: Game, digest: str) -> CardSet[Any]:
        (row,) = self._store.read(f"cards:{digest}")
        return CardSet.decode(row.data, game.card_type)

    def pinned(self, game: Game, digest: str) -> CardSet[Any]:
        return game.cards if digest == game.cards.digest else self._stored(game, digest)


class CardSets(PinnedSets):
    def __init__(self, store: Store, engine: Engine) -> None:
        super().__init__(store)
        self._engine = engine
        self._kept: set[str] = set()

    def keep(self, cards: CardSet[Any]) -> None:
        if cards.digest not in self._kept:
            if not self._store.read(f"cards:{cards.digest}"):
                with suppress(Collision):
                    self._store.append([Row(f"cards:{cards.digest}", 1, TOPIC, cards.data)])
            self._kept.add(cards.digest)

    def add(self, game: Game, cards: CardSet[Any]) -> None:
        """Matches that have begun keep the set that they pinned."""
        if Names([game.cards.name]).find(cards.name):
            raise Conflict(f"{game.cards.name!r} is the built-in set; give yours another name")
        self.keep(cards)
        with self._engine.begin() as connection:
            name = Names(self.digests(game)).find(cards.name) or cards.name
            naming = upsert(connection, set_names).values(game=game.id, name=name, digest=cards.digest)
            connection.execute(
                naming.on_conflict_do_update(index_elements=["game", "name"], set_={"digest": cards.digest})
            )

    def digests(self, game: Game) -> dict[str, str]:
        """Each set's name, the built-in one first, with its current digest."""
        with self._engine.connect() as connection:
            rows = connection.execute(select(set_names).where(set_names.c.game == game.id).order_by(set_names.c.name))
            return {game.cards.name: game.cards.digest} | {row.name: row.digest for row in rows}

    def named(self, game: Game, name: str | None) -> CardSet[Any]:
        if name is None:
            return game.cards
        digests = self.digests(game)
        if (found := Names(digests).find(name)) is None:
            raise NotFound(Names(digests).unknown("card set", name))
        return self.pinned(game, digests[found])
