"""The docket of disputes."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct
from sqlalchemy import ColumnElement, Connection, Exists, Row, exists, or_, select

from domain.match.core.errors import Illegal
from domain.match.core.ids import EventPosition
from domain.match.core.names import Names
from domain.match.state.dispute_events import DisputeStatus
from domain.match.state.remedies import KINDS
from projections.filters import Asker
from projections.paging import Page, Paging, Text, key_in, moment, page_of
from projections.tables import dispute_tags, disputes, matches, seats


class DocketQuery(Paging, kw_only=True):
    status: DisputeStatus | None = None
    game: Text | None = None
    match: Text | None = None
    tournament: Text | None = None
    player: Annotated[Text | None, Meta(description="An account that sits in the match.")] = None
    judge: Annotated[Text | None, Meta(description="The account that holds it, or whose ruling stands.")] = None
    referred: Annotated[bool | None, Meta(description="Whether it has been left to a head judge's ruling.")] = None
    rule: Annotated[
        Text | None, Meta(description="A clause's id or a rule's number, cited by a ruling or behind the event.")
    ] = None
    card: Annotated[Text | None, Meta(description="A card that the disputed event showed to everyone.")] = None
    remedy: Annotated[Text | None, Meta(description="A remedy's type, such as rewind.")] = None


class DisputeSummary(Struct):
    """`claim` and `reason` are for those who sit in the match or judge it, and for all once an open match ends."""

    id: str
    match: str
    game: str
    tournament: str | None
    status: DisputeStatus
    position: EventPosition
    opened_by: str
    opened_at: datetime
    judge: str | None
    claim: str | None
    reason: str | None
    rules: list[str]
    cards: list[str]
    remedies: list[str]
    referred: bool
    opened_by_name: str = ""
    judge_name: str | None = None


def dispute_id(match_id: str, number: int) -> str:
    return f"{match_id}-{number}"


def _summaries(connection: Connection, rows: Sequence[Row[Any]]) -> list[DisputeSummary]:
    """`claim` and `reason` are still digests."""
    tags: dict[tuple[int, int, str], list[str]] = defaultdict(list)
    tagged = select(dispute_tags).where(dispute_tags.c.match.in_({row.match for row in rows}))
    for tag in connection.execute(tagged.order_by(dispute_tags.c.value)):
        tags[tag.match, tag.number, tag.kind].append(tag.value)
    return [
        DisputeSummary(
            dispute_id(row.id, row.number),
            *(row.id, row.game, row.tournament, row.status, row.position, row.opened_by),
            opened_at=moment(row.opened_at),
            judge=row.judge,
            referred=row.referred,
            claim=row.claim if row.party else None,
            reason=row.reason if row.party else None,
            rules=tags[row.match, row.number, "rule"],
            cards=tags[row.match, row.number, "card"],
            remedies=tags[row.match, row.number, "remedy"],
        )
        for row in rows
    ]


def _tagged(kind: str, fits: ColumnElement[bool]) -> Exists:
    tag = dispute_tags.c
    return exists().where(tag.match == disputes.c.match, tag.number == disputes.c.number, tag.kind == kind, fits)


def docket(connection: Connection, query: DocketQuery, asker: Asker) -> Page[DisputeSummary]:
    """Newest first."""
    if query.remedy is not None and query.remedy not in KINDS:
        raise Illegal(Names(KINDS).unknown("remedy", query.remedy))
    party = or_(asker.judges(), asker.seated(), asker.sees_all()).label("party")
    found = select(disputes, matches.c.id, matches.c.game, matches.c.tournament, party)
    found = found.join(matches, matches.c.seq == disputes.c.match).where(asker.may_see())
    columns = {"status": disputes.c.status, "judge": disputes.c.judge, "referred": disputes.c.referred}
    columns |= {"match": matches.c.id, "game": matches.c.game, "tournament": matches.c.tournament}
    for name, column in columns.items():
        if (value := getattr(query, name)) is not None:
            found = found.where(column == value)
    value = dispute_tags.c.value
    for kind, wanted in (("card", query.card), ("remedy", query.remedy)):
        if wanted is not None:
            found = found.where(_tagged(kind, value == wanted))
    for name in [] if query.rule is None else query.rule.split(" ", 1):
        # A number also stands for its sub-rules.
        found = found.where(_tagged("rule", or_(value == name, value.startswith(f"{name}.", autoescape=True))))
    if query.status not in (None, "ruled", "final") or query.referred:
        # Nobody here can take up another service's dispute.
        found = found.where(matches.c.origin != "imported")
    if query.player is not None:
        found = found.where(exists().where(seats.c.match == disputes.c.match, seats.c.account == query.player))
    if (before := key_in(query.cursor)) is not None:
        found = found.where(disputes.c.seq < before)
    rows = connection.execute(found.order_by(disputes.c.seq.desc()).limit(query.limit + 1)).all()
    return page_of(rows, query.limit, lambda row: row.seq, lambda page: _summaries(connection, page))


def matches_that_may_involve(connection: Connection, account: str) -> list[str]:
    """The disputed matches in which an account may have sat or spoken. An appeal hides who gave the first ruling."""
    sat = select(seats.c.match).where(seats.c.account == account)
    involved = or_(
        disputes.c.match.in_(sat),
        disputes.c.opened_by == account,
        disputes.c.judge == account,
        disputes.c.status.in_(("appealed", "final")),
    )
    return list(
        connection.scalars(select(matches.c.id).where(matches.c.seq.in_(select(disputes.c.match).where(involved))))
    )
