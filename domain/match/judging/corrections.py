"""The corrections that a ruling could make on the table as it lies."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from domain.match.core.errors import Illegal
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, CardId, EventPosition, SeatId, all_seats
from domain.match.engine.play import Play
from domain.match.judging.apply_remedies import card_to_correct, reopen
from domain.match.state.match import Match
from domain.match.table.adjustable import Adjustable, Settable
from domain.match.table.cards import Card


class Destination(Struct, omit_defaults=True):
    """The `to`, `seat` and `place` of a move. `words` describes the place."""

    to: str
    seat: SeatId
    place: str | None = None
    words: str = ""


class Movable(Struct):
    card: CardId
    destinations: list[Destination]


class Correctable(Struct):
    figures: list[Adjustable]
    moves: list[Movable]
    traits: list[Settable]


class _AcceptedError(Exception):
    pass


class _Trial(Play[Any, Any, Any]):
    """Stops a correction at its first event, by when it has passed every check and changed nothing."""

    def emit(self, event: Event, rule: str, cause: EventPosition = NO_EVENT) -> EventPosition:
        raise _AcceptedError


def _accepts(trial: _Trial, card: Card, zone: str, seat: SeatId, place: str | None) -> bool:
    try:
        trial.match.game.relocate(trial, card, zone, seat, place)
    except Illegal:
        return False
    except _AcceptedError:
        pass
    return True


def _cards(match: Match) -> Iterator[Card]:
    for card_id in match.table.cards:
        try:
            yield card_to_correct(match, card_id)
        except Illegal:
            continue


def correctable(match: Match) -> Correctable:
    """`match` stands just after a ruling, to which these could be added. Refuses as any correction would, if it would.

    The moves are found by asking the game's own `relocate`, so that what is offered and what is accepted cannot differ.
    """
    trial, game, table = _Trial(match), match.game, match.table
    reopen(trial, "a correction", quiet=True)
    everywhere = [
        Destination(zone, seat, place, words)
        for zone in table.layout
        for seat in all_seats(table.seats)
        for place, words in game.places(trial, zone).items()
    ]
    moves = [
        Movable(card.id, [each for each in everywhere if _accepts(trial, card, each.to, each.seat, each.place)])
        for card in _cards(match)
    ]
    return Correctable(
        figures=list(game.adjustable(trial)),
        moves=[movable for movable in moves if movable.destinations],
        traits=list(game.settable(trial)),
    )
