"""The decisions to which the current game can be rewound, by the action that each belongs to."""

from msgspec import Struct

from domain.match.core.errors import Conflict
from domain.match.core.ids import EventPosition, SeatId, with_positions
from domain.match.judging.rewinds import role_of, starts_action
from domain.match.state.match import Match, evolve, match_at
from domain.match.state.match_events import DecisionMade
from domain.match.table.events import SeatLeft


class RewindPoint(Struct):
    """A decision that was made and still stands. `action` is the `to` of the one that began its play or move."""

    to: int
    turn: int
    seat: SeatId
    choice: str
    action: int


class RewindPoints(Struct):
    """`suggested` is the start of the action that led to the disputed event, if a rewind can reach it."""

    points: list[RewindPoint]
    suggested: int | None


def rewind_points(match: Match, disputed: EventPosition) -> RewindPoints:
    """The earliest first. A rewind stays within the game, and cannot bring back a seat that has left."""
    if match.result:
        raise Conflict("a finished match cannot be rewound, as its seed is out; overturn or void it", "JC-13")
    walk, acting, suggested = match_at(match, match.game_began), None, None
    points: list[RewindPoint] = []
    for position, event in with_positions(match.log[match.game_began :], match.game_began + 1):
        if isinstance(event, SeatLeft):
            points, suggested = [], None
        elif isinstance(event, DecisionMade) and not match.is_undone(position):
            role = role_of(walk, event)
            action = walk.decision if not points or starts_action(role, event.seat, acting) else points[-1].action
            points.append(RewindPoint(walk.decision, walk.table.turn, event.seat, event.choice, action))
            if role != "pass":
                acting = event.seat
            if walk.decision < disputed:
                suggested = action
        evolve(walk, event)
    return RewindPoints(points, suggested)
