"""The tables that name each tournament, and that index its log. A match's first event names its tournament by id."""

from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import Connection, Engine, Table, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from domain.match.core.errors import Conflict
from domain.tournament.state import Tournament as State
from ledger.store.database import rosters, tournament_staff, tournaments, upsert
from ledger.store.database import tournament_heads as heads


class Tournament(Struct, frozen=True):
    id: str
    name: str
    organiser: str


class Summary(Struct, frozen=True):
    """What a tournament's matches need to know of it. `staff` includes the organiser."""

    has_rounds: bool = False
    lists_closed: bool = False
    staff: tuple[str, ...] = ()


INFORMAL = Summary()


def _make_equal(connection: Connection, table: Table, tournament_id: str, accounts: Iterable[str]) -> None:
    ours = table.c.tournament == tournament_id
    wanted, held = set(accounts), set(connection.scalars(select(table.c.account).where(ours)))
    for account in held - wanted:
        connection.execute(delete(table).where(ours, table.c.account == account))
    if rows := [{"tournament": tournament_id, "account": account} for account in wanted - held]:
        connection.execute(insert(table), rows)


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

    def running_for(self, account: str) -> list[Tournament]:
        """Those with rounds, and not over, in which the account plays or is on the staff."""
        ours = tournaments.c.id.in_([*self.entered_by(account), *self.staffed_by(account)])
        query = (
            select(tournaments)
            .join(heads, heads.c.tournament == tournaments.c.id)
            .where(ours, heads.c.has_rounds, ~heads.c.finished)
        )
        with self._engine.connect() as connection:
            return [Tournament(*row) for row in connection.execute(query.order_by(tournaments.c.id))]

    def enrol(self, tournament_id: str, accounts: Iterable[str]) -> None:
        """As release 1.0 did, for a tournament whose log has not begun."""
        if rows := [{"tournament": tournament_id, "account": account} for account in accounts]:
            with self._engine.begin() as connection:
                connection.execute(upsert(connection, rosters).on_conflict_do_nothing(), rows)

    def follow(self, state: State, entries: int) -> None:
        """Brings the index up to this state of the log, unless another writer has taken it further."""
        head = {
            "entries": entries,
            "has_rounds": state.terms is not None,
            "finished": state.finished,
            "lists_closed": state.keeps_lists_closed,
            "unsettled": bool(state.pairings),
        }
        with self._engine.begin() as connection:
            moving = upsert(connection, heads).values(tournament=state.id, **head)
            moving = moving.on_conflict_do_update(
                index_elements=["tournament"], set_=head, where=heads.c.entries < entries
            )
            if connection.execute(moving.returning(heads.c.entries)).first():
                _make_equal(connection, rosters, state.id, state.roster)
                _make_equal(connection, tournament_staff, state.id, state.staff)

    def unsettle(self, tournament_id: str) -> None:
        """Before a write, so that a crash just after it leaves a sign."""
        with self._engine.begin() as connection:
            connection.execute(
                update(heads).where(heads.c.tournament == tournament_id, ~heads.c.unsettled).values(unsettled=True)
            )

    def settle(self, tournament_id: str, entries: int) -> None:
        with self._engine.begin() as connection:
            connection.execute(
                update(heads)
                .where(heads.c.tournament == tournament_id, heads.c.entries == entries)
                .values(unsettled=False)
            )

    def unsettled(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(heads.c.tournament).where(heads.c.unsettled)))

    def with_closed_lists(self) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(heads.c.tournament).where(heads.c.lists_closed)))

    def staffed_by(self, account: str) -> list[str]:
        organised = select(tournaments.c.id).where(tournaments.c.organiser == account)
        joined = select(tournament_staff.c.tournament).where(tournament_staff.c.account == account)
        with self._engine.connect() as connection:
            return list(connection.scalars(organised.union(joined)))

    def summary(self, tournament_id: str) -> Summary:
        organiser = select(tournaments.c.organiser).where(tournaments.c.id == tournament_id)
        others = select(tournament_staff.c.account).where(tournament_staff.c.tournament == tournament_id)
        with self._engine.connect() as connection:
            head = connection.execute(select(heads).where(heads.c.tournament == tournament_id)).first()
            staff = tuple(connection.scalars(organiser.union(others)))
        return Summary(head.has_rounds, head.lists_closed, staff) if head else Summary(staff=staff)

    def roster(self, tournament_id: str) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(rosters.c.account).where(rosters.c.tournament == tournament_id)))

    def entered_by(self, account: str) -> list[str]:
        with self._engine.connect() as connection:
            return list(connection.scalars(select(rosters.c.tournament).where(rosters.c.account == account)))
