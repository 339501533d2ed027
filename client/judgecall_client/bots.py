"""The view that a bot is given. It has the members of the view under `judgecall simulate`, all but `sample`."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import SimpleNamespace
from typing import Any

from judgecall_client.models import CardView, DecisionView, MatchView, OptionView


class SeatView:
    """`cards` gives each card's printed figures by name, and `readings` the match's options."""

    def __init__(
        self, match: MatchView, decision: DecisionView, cards: Mapping[str, Any], teams: Sequence[int], rng: Random
    ) -> None:
        self.rng = rng
        self.cards = cards
        self.teams = tuple(teams)
        self.readings = SimpleNamespace(**match.options)
        self.board = match.board
        self.seat = decision.seat
        self.prompt = decision.prompt or ""
        self.options = decision.options or []
        self.min = decision.min or 0
        self.max = decision.max or 0
        self.count = len(self.options)
        holders = (self.board.zones, *(seat.zones for seat in self.board.seats))
        self.by_id: dict[int | None, CardView] = {
            card.id: card for zones in holders for zone in zones.values() for card in zone.cards
        }

    def option_id(self, index: int) -> str:
        return self.options[index].id

    def best(self, worth: Callable[[OptionView], float]) -> list[str]:
        """The worthiest selection: as many as must be chosen, and any more that are worth above 0."""
        ranked = sorted(((worth(option), self.rng.random(), option.id) for option in self.options), reverse=True)
        return [pick for place, (value, _, pick) in enumerate(ranked[: self.max]) if place < self.min or value > 0]


Bot = Callable[[Any], Sequence[str]]
