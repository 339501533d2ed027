"""A match's events as one viewer is told them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from domain.match.core.citations import cited
from domain.match.core.errors import NotFound
from domain.match.core.ids import EventPosition, SeatId, with_positions
from domain.match.core.names import LETTERS, words
from domain.match.state.dispute_events import Rewound
from domain.match.state.match import Match
from domain.match.state.match_events import GameStarted
from domain.match.table.events import TurnStarted
from domain.match.table.hidden_information import SeenCard, Viewer, redact
from domain.match.views.access import view_at
from domain.match.views.narration import narrate

_SEED_WAITS = "The seed stays secret until the tournament is over, since its decklists are closed."


class EventView(Struct, omit_defaults=True):
    """`data` holds the fields that the viewer may know. `minor` events are book-keeping.

    `rule` is a clause's id, and `rule_number` the rulebook's exact number, where the game gives one.
    """

    position: EventPosition
    type: str
    cause: EventPosition | None
    rule: str
    text: str
    turn: int
    minor: bool
    undone: bool
    data: dict[str, Any]
    rule_number: str | None = None

    @property
    def citation(self) -> str:
        return cited(self.rule, self.rule_number)

    def cards(self) -> list[SeenCard]:
        values = [item for value in self.data.values() for item in (value if type(value) is tuple else (value,))]
        return [value for value in values if isinstance(value, SeenCard)]

    def concerns(self, seat: SeatId) -> bool:
        return self.data["seat"] == seat if "seat" in self.data else any(card.seat == seat for card in self.cards())

    def says(self, text: str) -> bool:
        return set(words(text)) <= set(words(self.text))


def turn_at(match: Match, position: EventPosition) -> int:
    while position:
        event = match.log[position - 1]
        if isinstance(event, (TurnStarted, GameStarted)):
            return event.turn if isinstance(event, TurnStarted) else 0
        position = event.to if isinstance(event, Rewound) else EventPosition(position - 1)
    return 0


@dataclass(frozen=True)
class Log:
    """`names` are the seats' names."""

    match: Match
    viewer: Viewer
    names: Sequence[str] = LETTERS

    def check(self, position: int, least: int = 1) -> EventPosition:
        if not least <= position <= self.match.position:
            raise NotFound(f"the match has positions {least} to {self.match.position}, and no {position}")
        return EventPosition(position)

    def viewer_at(self, position: EventPosition) -> Viewer:
        return view_at(self.match, self.viewer, position)

    def events(self, after: int = 0, through: int | None = None) -> Iterator[EventView]:
        match = self.match
        turn = turn_at(match, EventPosition(min(after, match.position)))
        for position, event in with_positions(match.log[after:through], after + 1):
            if isinstance(event, (TurnStarted, GameStarted, Rewound)):
                turn = turn_at(match, position)
            data = redact(event, self.viewer_at(position) if match.branch else self.viewer)
            undone = bool(match.undone) and match.is_undone(position)
            text = _SEED_WAITS if not data and event.type == "seed_revealed" else narrate(event, data, self.names)
            cause, number = event.cause or None, event.rule_number or None
            yield EventView(
                position=position,
                type=event.type,
                cause=cause,
                rule=event.rule,
                text=text,
                turn=turn,
                minor=event.minor,
                undone=undone,
                data=data,
                rule_number=number,
            )

    def event(self, position: EventPosition) -> EventView:
        return next(self.events(self.check(position) - 1, position))
