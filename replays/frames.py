"""The board after any event, for any viewer. A frame is a fold, so it is the same however one arrives at it."""

from msgspec import Struct

from domain.match.board import Board
from domain.match.state import Match, match_at
from domain.match.views import board_view
from replays.log import Log


class Frame(Struct):
    position: int
    board: Board


def state_at(log: Log, position: int) -> Match:
    """Position 0 is before the first event."""
    return log.match if log.check(position, 0) == log.match.position else match_at(log.match, position)


def frame_at(log: Log, position: int) -> Frame:
    return Frame(position, board_view(state_at(log, position), log.viewer))
