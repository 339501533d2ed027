"""A match's board and pending decision, as one viewer knows them."""

from msgspec import Struct

from domain.match.core.ids import EventPosition, SeatId
from domain.match.engine.flow import can_resume, resume
from domain.match.state.match import Match
from domain.match.table.decisions import Option
from domain.match.table.hidden_information import Viewer
from domain.match.views.board import Board, TargetView, board_of, target_view


class OptionView(Struct, omit_defaults=True):
    id: str
    label: str
    verb: str
    card: TargetView | None = None
    targets: list[TargetView] = []


class DecisionView(Struct, omit_defaults=True):
    """Everyone learns `id` and `seat`; the rest is for that seat. `window` marks a chance to respond."""

    id: EventPosition
    seat: SeatId
    prompt: str | None = None
    options: list[OptionView] | None = None
    min: int | None = None
    max: int | None = None
    ordered: bool = False
    window: bool = False


def option_view(option: Option, viewer: Viewer) -> OptionView:
    card = target_view(option.card, viewer) if option.card else None
    targets = [target_view(target, viewer) for target in option.targets]
    return OptionView(id=option.id, label=option.label(viewer), verb=option.verb.name, card=card, targets=targets)


def decision_view(match: Match, viewer: Viewer) -> DecisionView | None:
    if match.asked is None:
        return None
    seat = match.asked.seat
    if (viewer.seat != seat and not viewer.everything) or not can_resume(match):
        return DecisionView(match.decision, seat)
    offer, decider = resume(match)[1], Viewer(seat)
    options = [option_view(option, decider) for option in offer.options]
    return DecisionView(
        id=match.decision,
        seat=seat,
        prompt=offer.prompt,
        options=options,
        min=offer.min,
        max=offer.max,
        ordered=offer.ordered,
        window=offer.window,
    )


def board_view(match: Match, viewer: Viewer) -> Board:
    return board_of(match.game.id, len(match.tables), match.table, viewer)
