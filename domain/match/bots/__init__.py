"""Bots. A bot is a function from its seat's view to option ids, and can reach nothing else."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from domain.match.decks.card_sets import CardSet
from domain.match.engine.flow import resume
from domain.match.state.commands import Choose
from domain.match.state.match import Match
from domain.match.table.hidden_information import Viewer
from domain.match.views import OptionView, board_view, option_view
from domain.match.views.board import Board, CardView


class SeatView:
    """What the deciding seat knows. The costly parts are built only for a bot that reads them."""

    def __init__(self, match: Match, rng: Random) -> None:
        self._match = match
        self._offer = offer = resume(match)[1]
        self.rng = rng
        self.seat = offer.seat
        self.prompt = offer.prompt
        self.min = offer.min
        self.max = offer.max
        self.count = len(offer.options)

    def option_id(self, index: int) -> str:
        return self._offer.id_at(index)

    @property
    def cards(self) -> CardSet[Any]:
        return self._match.cards

    @property
    def readings(self) -> Any:
        """The match's options."""
        return self._match.options

    @property
    def teams(self) -> tuple[int, ...]:
        return self._match.mode.teams

    @cached_property
    def options(self) -> list[OptionView]:
        viewer = Viewer(self.seat)
        return [option_view(option, viewer) for option in self._offer.options]

    @cached_property
    def board(self) -> Board:
        return board_view(self._match, Viewer(self.seat))

    @cached_property
    def by_id(self) -> dict[int | None, CardView]:
        """Every card on the board that this seat can point at."""
        holders = (self.board.zones, *(seat.zones for seat in self.board.seats))
        return {card.id: card for zones in holders for zone in zones.values() for card in zone.cards}

    def best(self, worth: Callable[[OptionView], float]) -> list[str]:
        """The worthiest selection: as many as must be chosen, and any more that are worth above 0."""
        ranked = sorted(((worth(option), self.rng.random(), option.id) for option in self.options), reverse=True)
        return [pick for place, (value, _, pick) in enumerate(ranked[: self.max]) if place < self.min or value > 0]


Bot = Callable[[SeatView], Sequence[str]]


def random_bot(view: SeatView) -> list[str]:
    if view.min == view.max == 1:
        return [view.option_id(int(view.rng.random() * view.count))]
    picks = view.rng.sample(range(view.count), view.rng.randint(view.min, view.max))
    return [view.option_id(index) for index in picks]


def greedy_bot(view: SeatView) -> Sequence[str]:
    if view.min == view.count <= 1:
        return random_bot(view)
    return view._match.game.greedy(view)


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}


def bot_command(match: Match, bot: Bot, rng: Random) -> Choose:
    view = SeatView(match, rng)
    return Choose(view.seat, match.decision, tuple(bot(view)))
