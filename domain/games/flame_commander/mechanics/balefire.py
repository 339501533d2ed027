"""The balefire: cards arrive on top, and the eleventh from the top turns to ash."""

from collections.abc import Callable

from domain.games.flame_commander.state.events import TurnedToAsh
from domain.games.flame_commander.state.table import BURNING, Play
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId
from domain.match.table.cards import Card
from domain.toolkit.tokens import vanish


def settle(play: Play, seat: SeatId, cause: EventPosition = NO_EVENT) -> None:
    """Ash is a zone of its own, so that it stays ash when cards above it are taken (FC-Q21)."""
    pile = play.table.zones["balefire"][seat]
    while len(pile) > BURNING:
        play.emit(TurnedToAsh(pile[0], play.table.arriving(pile[0], "ash")), "FC-54", cause)


def burn(
    play: Play, kind: Callable[..., Event], card: Card, rule: str, *fields: int, cause: EventPosition = NO_EVENT
) -> EventPosition:
    """Moves a card to its owner's balefire with an event of this kind, and returns that event's position."""
    burnt = play.table.arriving(card, "balefire")
    position = play.emit(kind(card, burnt, *fields), rule, cause)
    vanish(play, burnt)
    settle(play, card.owner, position)
    return position
