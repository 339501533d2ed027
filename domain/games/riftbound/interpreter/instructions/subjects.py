"""The cards that an instruction can act on, out of those that it names."""

from domain.games.riftbound.interpreter.selecting import objects
from domain.games.riftbound.language.selectors import Objects
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId
from domain.match.table.cards import Card


def units(play: Play, context: Context, what: Objects) -> list[Card]:
    return [card for card in objects(play, context, what) if card.id in play.table.figures]


def permanents(play: Play, context: Context, what: Objects) -> list[Card]:
    return [card for card in objects(play, context, what) if card.zone == "board"]


def exhaustible(play: Play, context: Context, what: Objects) -> list[Card]:
    return [card for card in objects(play, context, what) if card.zone in ("board", "runes", "legend")]


def movable(play: Play, context: Context, what: Objects) -> list[Card]:
    """Legends and battlefields stay where they are, and only a counter takes a waiting item off the chain."""
    waiting = [item.as_target.id for item in play.table.chain]
    fixed = ("legend", "battlefields")
    return [card for card in objects(play, context, what) if card.zone not in fixed and card.id not in waiting]


def ids_of(cards: list[Card]) -> tuple[CardId, ...]:
    return tuple([card.id for card in cards])
