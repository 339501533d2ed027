"""Finding the moment in a match."""

from itertools import islice
from typing import Annotated

from msgspec import Meta, field

from domain.match.core.citations import covers
from domain.match.core.ids import SeatId
from domain.match.core.names import Names
from projections.paging import Page, Paging, Place, Query, Text, key_in, page_of
from replays.log import EventView, Log
from service.catalogue.library import Cited, resolve_citation, resolve_name

SeenAs = Annotated[Text | None, Meta(description="A seat's number, 'public' or 'judge'. It only narrows your view.")]


class ViewQuery(Query, kw_only=True):
    seen_as: SeenAs = field(name="as", default=None)


class EventQuery(Paging, kw_only=True):
    seen_as: SeenAs = field(name="as", default=None)
    limit: Annotated[int, Meta(ge=1, le=10_000)] = 1_000
    after: Annotated[Place, Meta(description="Start after this position.")] = 0
    type: Text | None = None
    card: Text | None = None
    rule: Cited = None
    seat: Annotated[SeatId, Meta(ge=0, le=3)] | None = None
    turn: Place | None = None
    q: Annotated[Text | None, Meta(description="Words of the event's sentence.")] = None


def find_events(log: Log, query: EventQuery) -> Page[EventView]:
    """The filters read the redacted events, so none can match on a hidden fact."""
    match = log.match
    kind = query.type and resolve_name(Names(match.game.event_types), "event type", query.type)
    rule = query.rule and resolve_citation(match.game, query.rule)
    card = query.card and resolve_name(match.cards.names, "card", query.card)

    def wanted(event: EventView) -> bool:
        return (
            kind in (None, event.type)
            and (rule is None or covers(rule, event.citation))
            and query.turn in (None, event.turn)
            and (card is None or any(named.name == card for named in event.cards()))
            and (query.seat is None or event.concerns(query.seat))
            and (query.q is None or event.says(query.q))
        )

    found = list(islice(filter(wanted, log.events(max(query.after, key_in(query.cursor) or 0))), query.limit + 1))
    return page_of(found, query.limit, lambda event: event.position, list)
