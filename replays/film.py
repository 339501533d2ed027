"""A run of frames, as a first board and what each event changed, so that a viewer can step without asking again."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from domain.match.core.ids import EventPosition
from domain.match.state.dispute_events import Rewound
from domain.match.state.match import Match, evolve, fold
from domain.match.views import board_view
from domain.match.views.board import Board, SeatBoard, ZoneView
from replays.log import EventView, Log

Path = tuple[str | int, ...]


class Put(Struct):
    """What lies at `path` in the board becomes `value`."""

    path: Path
    value: Any


class Splice(Struct):
    """The list at `path` loses `remove` items from `start`, and gains `insert` there."""

    path: Path
    start: int
    remove: int
    insert: list[Any]


class Shot(EventView, kw_only=True):
    """An event, with the edits that turn the board before it into the board after it."""

    puts: list[Put]
    splices: list[Splice]


class Film(Struct):
    """`board` is the frame at position `after`. `next` is the `after` that continues the film, if there is more."""

    after: int
    board: Board
    shots: list[Shot]
    next: int | None


def _splice(path: Path, old: list[Any], new: list[Any]) -> Splice:
    shortest = min(len(old), len(new))
    head = next((n for n in range(shortest) if old[n] != new[n]), shortest)
    tail = next((n for n in range(shortest - head) if old[-1 - n] != new[-1 - n]), shortest - head)
    return Splice(path, head, len(old) - head - tail, new[head : len(new) - tail])


def _edits(path: Path, old: Any, new: Any) -> Iterator[Put | Splice]:
    if old == new:
        return
    if isinstance(new, Board | SeatBoard | ZoneView):
        old, new = structs.asdict(old), structs.asdict(new)
    if isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _edits((*path, key), old[key], new[key])
    elif isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _edits((*path, index), *pair)
    else:
        yield _splice(path, old, new) if isinstance(new, list) else Put(path, new)


class Reel:
    """All that a film needs, cut from a match so that play need not wait while the boards are drawn."""

    def __init__(self, log: Log, after: int, limit: int) -> None:
        match, through = log.match, log.check(after, 0) + limit
        self._walk, self._viewer_at = fold(Match(match.game, match.cards), match.log[:after]), log.viewer_at
        self._events = list(zip(match.log[after:through], log.events(after, through), strict=True))
        self.has_rewind = any(isinstance(event, Rewound) for event, _ in self._events)
        self.film = Film(
            after,
            board_view(self._walk, log.viewer_at(EventPosition(after))),
            [],
            through if through < match.position else None,
        )

    def shots(self) -> Iterator[Shot]:
        """The film's shots, once."""
        board = self.film.board
        for event, told in self._events:
            evolve(self._walk, event)
            viewer = self._viewer_at(told.position)
            # The match's own book-keeping leaves the table alone.
            is_same = event.minor and not event.on_table and viewer == self._viewer_at(EventPosition(told.position - 1))
            was, board = board, board if is_same else board_view(self._walk, viewer)
            edits = [] if board is was else list(_edits((), was, board))
            puts, splices = [e for e in edits if isinstance(e, Put)], [e for e in edits if isinstance(e, Splice)]
            yield Shot(**structs.asdict(told), puts=puts, splices=splices)
