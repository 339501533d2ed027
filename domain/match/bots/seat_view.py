"""All that a bot is given: its seat's view, and games to play on in that fit it."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from domain.match.core.errors import Conflict
from domain.match.core.ids import SeatId
from domain.match.decks.card_sets import CardSet
from domain.match.engine.choosing import choose_unrecorded
from domain.match.engine.flow import resume
from domain.match.forks import Sampler
from domain.match.state.match import Match
from domain.match.table.decisions import Offer
from domain.match.table.hidden_information import Viewer
from domain.match.views import OptionView, board_view, option_view
from domain.match.views.board import Board, CardView
from domain.match.views.win_chances import shares_of, win_chances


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

    @cached_property
    def _sampler(self) -> Sampler:
        return Sampler(self._match, Viewer(self.seat))

    def sample(self) -> "Playout":
        """A game to play on in, whose unseen cards are dealt afresh to fit what this seat knows. It draws on `rng`."""
        return Playout(self._sampler.sample(self.rng))

    def best(self, worth: Callable[[OptionView], float]) -> list[str]:
        """The worthiest selection: as many as must be chosen, and any more that are worth above 0."""
        ranked = sorted(((worth(option), self.rng.random(), option.id) for option in self.options), reverse=True)
        return [pick for place, (value, _, pick) in enumerate(ranked[: self.max]) if place < self.min or value > 0]


class Playout:
    """One game, played on by the real rules with no record kept.

    `winners` is None until it ends, and empty for a draw.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._game_index = len(match.tables) - 1

    @property
    def winners(self) -> tuple[SeatId, ...] | None:
        games = self._match.games
        return games[self._game_index].winners if len(games) > self._game_index else None

    @property
    def _offer(self) -> Offer:
        if self.winners is not None:
            raise Conflict("the game is over")
        return resume(self._match)[1]

    @property
    def seat(self) -> SeatId:
        return self._offer.seat

    @property
    def min(self) -> int:
        return self._offer.min

    @property
    def max(self) -> int:
        return self._offer.max

    @property
    def options(self) -> list[OptionView]:
        """Empty once the game is over."""
        return (
            [] if self.winners is not None else [option_view(each, Viewer(self.seat)) for each in self._offer.options]
        )

    @property
    def turn(self) -> int:
        return self._match.tables[self._game_index].turn

    def view(self, rng: Random) -> SeatView:
        """What the deciding seat knows in this game, so that any bot can choose for it."""
        if self.winners is not None:
            raise Conflict("the game is over")
        return SeatView(self._match, rng)

    def choose(self, ids: Sequence[str]) -> None:
        if self.winners is not None:
            raise Conflict("the game is over")
        choose_unrecorded(self._match, ids)

    def copy(self) -> "Playout":
        """A separate game with the same cards, and the same chance to come."""
        twin = Playout(self._match.fork())
        twin._game_index = self._game_index
        return twin

    def chances(self) -> list[float]:
        """Each seat's chance of winning, as estimated from bot play. A draw counts as an even share."""
        if (winners := self.winners) is None:
            return win_chances(self._match)
        return shares_of(self._match.mode, winners)
