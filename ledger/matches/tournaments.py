"""Tournaments and their rosters. A match's first event names its tournament by id."""

from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import Engine, delete, insert, select
from sqlalchemy.exc import IntegrityError

from domain.match.core.errors import Conflict
from ledger.store.database import rosters, tournaments, upsert


class Tournament(Struct, frozen=True):
    id: str
    name: str
    organiser: str


class Tournaments:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def add(self, tournament: Tournament) -> None:
        try:
            with self._engine.begin() as connection:
                connection.execute(
                    insert(tournaments).values(id=tournament.id, name=tournament.name, organiser=tournament.organiser)
                )
        except IntegrityError:
            raise Conflict(f"there is already a tournament with the id {tournament.id!r}") from None

    def find(self, tournament_id: str) -> Tournament | None:
        with self._engine.connect() as connection:
            row = connection.execute(select(tournaments).where(tournaments.c.id == tournament_id)).first()
        return Tournament(*row) if row else None

    def page(self, after: str, limit: int) -> list[Tournament]:
        with self._engine.connect() as connection:
            query = select(tournaments).where(tournaments.c.id > after).order_by(tournaments.c.id).limit(limit)
            return [Tournament(*row) for row in connection.execute(query)]

    def enrol(self, tournament_id: str, accounts: Iterable[str]) -> None:
        if rows := [{"tournament": tournament_id, "account": account} for account in accounts]:
            with self._engine.begin() as connection:
                connection.execute(upsert(connection, rosters).on_conflict_do_nothing(), rows)

    def strike_off(self, tournament_id: str, account: str) -> bool:
        entry = rosters.c.tournament == tournament_id, rosters.c.account == account
        with self._engine.begin() as connection:
            return bool(connection.execute(delete(rosters).where(*entry)).rowcount)

    def roster(self, tournament_id: str) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(rosters.c.account).where(rosters.c.tournament == tournament_id)))

    def entered_by(self, account: str) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(rosters.c.tournament).where(rosters.c.account == account)))
