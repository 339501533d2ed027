"""The board after any event, for any viewer. A frame is a fold, so it is the same however one arrives at it."""

from msgspec import Struct

from domain.match.core.ids import EventPosition
from domain.match.state.match import Match, match_at
from domain.match.table.hidden_information import Viewer
from domain.match.views import board_view
from domain.match.views.board import Board
from replays.log import Log


class Frame(Struct):
    """`time_left` holds each seat's clock at that position, in milliseconds, and is empty if there is no clock."""

    position: EventPosition
    board: Board
    time_left: list[int]


def state_at(log: Log, position: EventPosition) -> Match:
    """Position 0 is before the first event."""
    return log.match if log.check(position, 0) == log.match.position else match_at(log.match, position)


def frame_of(state: Match, viewer: Viewer) -> Frame:
    return Frame(state.position, board_view(state, viewer), list(state.time_left))


def frame_at(log: Log, position: EventPosition) -> Frame:
    return frame_of(state_at(log, position), log.viewer_at(position))
