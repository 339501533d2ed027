"""Finding in the log the event that a later one follows from. Each answer is a position, or 0 for none."""

from collections.abc import Callable
from typing import Any

from domain.games.riftbound.state.events.cards import ControlTaken, Recalled, UnitMoved
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, CardId, EventPosition, SeatId
from domain.match.table.events import Moved

Kinds = type[Event] | tuple[type[Event], ...]


def latest(play: Play, kinds: Kinds, fits: Callable[[Any], object] | None = None) -> EventPosition:
    """This game's last event of these kinds that fits."""
    log = play.match.log
    for index in range(len(log) - 1, play.match.game_began - 1, -1):
        if isinstance(event := log[index], kinds) and (fits is None or fits(event)):
            return EventPosition(index + 1)
    return NO_EVENT


def latest_about(play: Play, card_id: CardId, kinds: Kinds) -> EventPosition:
    return latest(play, kinds, lambda event: event.card.id == card_id)


def latest_at(play: Play, at: int, kinds: Kinds) -> EventPosition:
    return latest(play, kinds, lambda event: event.at == at)


def last_news(play: Play) -> EventPosition:
    """The latest event of this command that is more than book-keeping, or else the command's own."""
    log, first = play.match.log, max(play.match.decision + 1, play.match.game_began)
    position = len(log)
    while position > first and log[position - 1].minor:
        position -= 1
    return EventPosition(position)


def origin_of(play: Play, item: ChainItem) -> EventPosition:
    """The event that began a chain item."""
    log = play.match.log
    for index in range(len(log) - 1, play.match.game_began, -1):
        begun = getattr(log[index], "chain_item", None) or getattr(log[index], "item", None)
        if begun is not None and begun.id == item.id:
            return EventPosition(index + 1)
    return NO_EVENT


def departure(play: Play, seat: SeatId, at: int) -> EventPosition:
    """The event that took a seat's last unit from a battlefield."""
    if (unit := play.table.battlefields[at].last_to_go.get(seat)) is None:
        return NO_EVENT
    return latest(
        play,
        (Moved, UnitMoved, Recalled, ControlTaken),
        lambda event: (event.was if isinstance(event, Moved) else event.card).id == unit,
    )
