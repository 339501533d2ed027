"""The calls at tournaments' tables, for the docket and the record of penalties."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from sqlalchemy import Connection, false, insert, or_, select, tuple_, update

from domain.match.core.infractions import Penalty
from domain.tournament.events import AppealDecided, CallAppealed, CallMade
from ledger.matches.tournament_log import decode_entry
from projections.filters import Asker, Condition
from projections.paging import Page, Paging, Place, Text, key_in, moment, page_of
from projections.tables import calls

CallStatus = Literal["ruled", "appealed", "final"]


class CallQuery(Paging, kw_only=True):
    player: Text | None = None
    tournament: Text | None = None
    status: CallStatus | None = None


class CallSummary(Struct):
    tournament: str
    number: int
    round: int | None
    table: int | None
    player: str | None
    infraction: str
    penalty: Penalty
    status: CallStatus
    at: datetime
    name: str | None = None
    infraction_name: str = ""


def project_calls(connection: Connection, place: int, data: bytes) -> None:
    entry = decode_entry(data)
    for event in entry.events:
        if isinstance(event, CallMade):
            given = {name: getattr(event, name) for name in ("round", "table", "player", "infraction", "penalty", "at")}
            connection.execute(
                insert(calls).values(tournament=entry.tournament, number=event.call, seq=place, status="ruled", **given)
            )
        elif isinstance(event, CallAppealed | AppealDecided):
            changing = update(calls).where(calls.c.tournament == entry.tournament, calls.c.number == event.call)
            if isinstance(event, AppealDecided):
                connection.execute(changing.values(status="final", penalty=event.penalty))
            else:
                connection.execute(changing.values(status="appealed"))


def may_see_call(asker: Asker) -> Condition:
    """A call is for its player, and for judges and staff who do not play in its tournament."""
    judging = calls.c.tournament.not_in(asker.playing_in) if asker.is_judge else false()
    staffed = [each for each in asker.on_staff_of if each not in asker.playing_in]
    return or_(judging, calls.c.tournament.in_(staffed), calls.c.player == (asker.account or ""))


def calls_of(connection: Connection, query: CallQuery, asker: Asker) -> Page[CallSummary]:
    """The latest first."""
    found = select(calls).where(may_see_call(asker))
    for name in ("player", "tournament", "status"):
        if (value := getattr(query, name)) is not None:
            found = found.where(calls.c[name] == value)
    if query.cursor is not None:
        last = key_in(query.cursor, tuple[Place, Annotated[int, Meta(ge=0, le=2**31 - 1)]])
        found = found.where(tuple_(calls.c.seq, calls.c.number) < last)
    rows = (
        connection.execute(found.order_by(calls.c.seq.desc(), calls.c.number.desc()).limit(query.limit + 1))
        .mappings()
        .all()
    )
    fields = ("tournament", "number", "round", "table", "player", "infraction", "penalty", "status")
    return page_of(
        rows,
        query.limit,
        lambda row: (row["seq"], row["number"]),
        lambda page: [CallSummary(**{name: row[name] for name in fields}, at=moment(row["at"])) for row in page],
    )
