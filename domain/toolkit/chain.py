"""A last-in, first-out chain between two players, which two passes in a row resolve.

The events here have no `text`, so that they are no events of a game without such a chain. A game with one
subclasses each, with its `wording` as the text, and moves its cards to and from the chain itself.
"""

from typing import ClassVar

from msgspec import Struct

from domain.match.core.events import TableEvent
from domain.match.core.ids import EventPosition, SeatId
from domain.match.engine.play import AnyPlay
from domain.match.table.cards import Card
from domain.match.table.hidden_information import Open, Seat
from domain.match.table.table import Link, Table


class ChainLink(Struct):
    """Links are numbered from 1, at the bottom. `cause` is that of the event which added the link."""

    number: int
    seat: SeatId
    card: Card
    targets: tuple[Card, ...]
    cause: EventPosition
    negated: bool = False


class ChainTable(Table, kw_only=True):
    chain: list[ChainLink] = []
    # Passes in a row since the chain last changed.
    passes: int = 0

    @property
    def both_passed(self) -> bool:
        return self.passes >= 2

    def links(self) -> list[Link]:
        return [
            Link(link.seat, f"link {link.number}" + (", negated" if link.negated else ""), link.card, link.targets)
            for link in self.chain
        ]


class LinkEvent(TableEvent, frozen=True):
    seat: Seat
    card: Card
    number: Open[int]


class Adding(LinkEvent, frozen=True):
    targets: tuple[Card, ...] = ()

    wording: ClassVar[str] = "{card} is chain link {number}."

    def sentence(self) -> str:
        return "{card} is chain link {number}, and targets {targets}." if self.targets else self.text

    def apply(self, table: ChainTable) -> None:
        table.chain.append(ChainLink(self.number, self.seat, self.card, self.targets, self.cause))
        table.passes = 0


class Negating(LinkEvent, frozen=True):
    """The link stays on the chain, and will do nothing when it is reached."""

    by: Card

    wording: ClassVar[str] = "{by} negates chain link {number}, {seat}'s {card}."

    def apply(self, table: ChainTable) -> None:
        table.chain[self.number - 1].negated = True


class Resolving(LinkEvent, frozen=True):
    """The top link leaves the chain."""

    wording: ClassVar[str] = "Chain link {number} resolves: {seat}'s {card}."

    def apply(self, table: ChainTable) -> None:
        table.chain.pop()
        table.passes = 0


class Failing(Resolving, frozen=True):
    reason: Open[str]

    wording: ClassVar[str] = "Chain link {number}, {seat}'s {card}, does nothing: {reason}."


class Passing(TableEvent, frozen=True):
    """`passes` counts the passes in a row, this one included, so a new window starts again at 1."""

    seat: Seat
    passes: Open[int]

    wording: ClassVar[str] = "{seat} passes."
    minor: ClassVar[bool] = True

    def apply(self, table: ChainTable) -> None:
        table.passes = self.passes


def passes_after(table: ChainTable) -> int:
    """What the next pass counts as. Two passes close a window, so the one after them is a first."""
    return table.passes % 2 + 1


def added_at(play: AnyPlay, link: ChainLink) -> EventPosition:
    """The position of the event that added a link: the cause of its resolution."""
    log = play.match.log
    for index in range(link.cause, len(log)):
        event = log[index]
        if isinstance(event, Adding) and event.cause == link.cause and event.number == link.number:
            return EventPosition(index + 1)
    return link.cause
