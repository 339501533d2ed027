"""The server's answers. Each is the JSON object itself, whose fields are also attributes.

A field that a newer server adds is kept, and one that the server leaves out at its default is filled in.
"""

from collections.abc import Mapping
from copy import copy
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints


class Model(dict[str, Any]):
    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        for name, hint in _hints(type(self)).items():
            self[name] = _converted(data[name], hint) if name in data else copy(getattr(type(self), name, None))
        vars(self).update((name, value) for name, value in self.items() if not hasattr(dict, name))


@cache
def _hints(model: type[Model]) -> dict[str, Any]:
    return get_type_hints(model)


def _converted(value: Any, hint: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if value is None:
        return None
    if origin is UnionType:
        return _converted(value, arguments[0])
    if origin is list:
        return [_converted(item, arguments[0]) for item in value]
    if origin is dict:
        return {key: _converted(item, arguments[1]) for key, item in value.items()}
    return hint(value) if isinstance(hint, type) and issubclass(hint, Model) else value


class TargetView(Model):
    name: str
    id: int | None
    seat: int | None


class OptionView(Model):
    id: str
    label: str
    verb: str
    card: TargetView | None
    targets: list[TargetView] = []


class DecisionView(Model):
    """All but `id` and `seat` is None unless the decision is yours."""

    id: int
    seat: int
    prompt: str | None
    options: list[OptionView] | None
    min: int | None
    max: int | None
    ordered: bool = False
    window: bool = False


class FigurePart(Model):
    amount: int
    source: str
    note: str = ""


class CardView(Model):
    id: int
    seat: int
    name: str | None
    owner: int | None
    face_down: bool = False
    token: bool = False
    place: str | None
    attached_to: int | None
    figures: dict[str, int] = {}
    parts: dict[str, list[FigurePart]] = {}
    marks: list[str] = []
    copy_of: str | None
    controller: int | None


class ZoneView(Model):
    count: int
    cards: list[CardView]


class SeatBoard(Model):
    seat: int
    figures: dict[str, int]
    marks: list[str]
    zones: dict[str, ZoneView]
    score: int
    out: bool


class LinkView(Model):
    seat: int
    text: str
    card: TargetView | None
    targets: list[TargetView]
    target_seats: list[int] = []


class Board(Model):
    game: str
    game_number: int
    turn: int
    active: int
    phase: str
    figures: dict[str, int]
    zones: dict[str, ZoneView]
    seats: list[SeatBoard]
    chain: list[LinkView]


class GameResult(Model):
    winners: list[int]
    ended_by: str


class Result(Model):
    outcome: str
    winners: list[int]
    ranks: list[int]
    games: list[GameResult]
    ended_by: str


class MatchView(Model):
    id: str
    game: str
    mode: str
    status: str
    position: int
    decision: DecisionView | None
    board: Board
    result: Result | None
    seat: int | None
    options: dict[str, Any]


class SeatSummary(Model):
    seat: int
    player: str
    name: str
    deck: str | None


class MatchSummary(Model):
    id: str
    game: str
    mode: str
    status: str
    rated: bool
    tournament: str | None
    created_at: str
    finished_at: str | None
    turns: int
    seats: list[SeatSummary]
    result: Result | None
    positions: list[int] | None


class EventView(Model):
    position: int
    type: str
    cause: int | None
    rule: str
    rule_number: str | None
    text: str
    turn: int
    minor: bool
    undone: bool
    data: dict[str, Any]


class FeedItem(Model):
    id: int
    type: str
    match: str
    game: str
    position: int
    at: str
    seat: int | None
    dispute: str | None


class Receipt(Model):
    """The server's signed word for one entry of a match."""

    match: str
    entry: int
    hash: str
    key_id: str
    signature: str
