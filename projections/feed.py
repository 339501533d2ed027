"""The feed: what has happened to matches, in the order of the ledger."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, func, or_, select

from domain.match.core.events import Event
from domain.match.core.ids import EventPosition, SeatId
from domain.match.state import dispute_events, match_events
from domain.match.state.tournament_events import ResultAnnulled
from ledger.matches.entries import Facts
from projections.docket import dispute_id
from projections.filters import Asker
from projections.paging import moment
from projections.tables import feed, matches

FeedType = Literal[
    "match_created", "match_finished", "match_overturned", "match_voided", "dispute_opened", "dispute_ruled",
    "dispute_appealed", "your_turn",
]  # fmt: skip

ITEMS_AN_ENTRY = 16
# How many items are looked through at a time, whether or not the caller may see them.
_SCANNED = 1_000
_DISPUTES: dict[type, FeedType] = {
    dispute_events.DisputeOpened: "dispute_opened",
    dispute_events.RulingMade: "dispute_ruled",
    dispute_events.RulingAppealed: "dispute_appealed",
}


class FeedItem(Struct, omit_defaults=True):
    """`position` is that of the event in its match. `seat` is yours, in a 'your_turn'."""

    id: int
    type: FeedType
    match: str
    game: str
    position: EventPosition
    at: datetime
    seat: SeatId | None = None
    dispute: str | None = None


def items_of(
    entry: Facts[Event], was_to_decide: SeatId | None
) -> Iterator[tuple[FeedType, int, int | None, int | None]]:
    """Each item's type, position, seat and dispute. A seat is told when the turn comes to it, or play resumes."""
    to_decide, is_news = was_to_decide, False
    for position, event in enumerate(entry.events, entry.first):
        if isinstance(event, match_events.DecisionAsked):
            to_decide, is_news = event.seat, is_news or event.seat != was_to_decide
        elif event.on_table:
            continue
        elif isinstance(event, dispute_events.MatchResumed):
            is_news = True
        elif isinstance(event, match_events.MatchCreated):
            yield "match_created", position, None, None
        elif isinstance(event, match_events.MatchFinished | dispute_events.ResultOverturned | ResultAnnulled):
            changed: FeedType = (
                "match_finished" if isinstance(event, match_events.MatchFinished) else "match_overturned"
            )
            yield "match_voided" if event.result.outcome == "void" else changed, position, None, None
            to_decide = None
        elif isinstance(event, dispute_events.DisputeEvent) and type(event) in _DISPUTES:
            yield _DISPUTES[type(event)], position, None, event.dispute
    if is_news and to_decide is not None:
        yield "your_turn", entry.first + len(entry.events) - 1, to_decide, None


def last_item(connection: Connection) -> int:
    return connection.scalar(select(func.max(feed.c.id))) or 0


def items_after(connection: Connection, after: int, asker: Asker) -> tuple[list[FeedItem], int]:
    """The next items that the asker may see, and the id up to which the feed has now been read."""
    scanned = select(feed.c.id).where(feed.c.id > after).order_by(feed.c.id).limit(_SCANNED).subquery()
    through = connection.scalar(select(func.max(scanned.c.id))) or after
    is_mine = or_(feed.c.seat.is_(None), asker.seated(lambda mine: mine.c.seat == feed.c.seat))
    query = select(feed, matches.c.id.label("match_id"), matches.c.game).join(matches, matches.c.seq == feed.c.match)
    query = query.where(feed.c.id > after, feed.c.id <= through, is_mine, asker.may_see()).order_by(feed.c.id)
    items = [
        FeedItem(
            id=row.id,
            type=row.type,
            match=row.match_id,
            game=row.game,
            position=row.position,
            at=moment(row.at),
            seat=row.seat,
            dispute=row.dispute and dispute_id(row.match_id, row.dispute),
        )
        for row in connection.execute(query)
    ]
    return items, through
