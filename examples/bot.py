"""A bot for Bloodless. In this folder: judgecall simulate bloodless --bot bot:choose --bot random --matches 100"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from domain.match.bots import SeatView
    from domain.match.views import OptionView


def choose(view: SeatView) -> list[str]:
    """Draws, plays flasks for Blood, and sends its fiercest creature down an open lane."""
    mine, theirs = view.board.seats[view.seat], view.board.seats[1 - view.seat]
    blocked_lanes = {card.place for card in theirs.zones["battlefield"].cards}
    crowded = mine.zones["battlefield"].count >= view.board.figures["lanes"] - 1

    def worth(option: OptionView) -> float:
        if option.verb == "draw":
            return 100
        if option.verb == "remove":
            return 5 if crowded else -1
        if option.verb == "play" and option.card:
            card, lane = view.cards[option.card.name], option.targets[0].name
            if card.flask:
                return 2 if crowded else 50
            return 10 + card.violence * (1 if lane in blocked_lanes else 2)
        return 0 if option.verb == "end" else -1

    return view.best(worth)
