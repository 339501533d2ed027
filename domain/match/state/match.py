"""The state of a match: a fold over its events."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cached_property
from typing import Any, Literal

import msgspec

from domain.match.core.catalogue import Mode, Options
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId
from domain.match.core.results import GameResult, Result
from domain.match.core.terms import AutoPass, MatchTerms
from domain.match.decks.card_sets import CardSet
from domain.match.state.dispute_events import Dispute, Rewound
from domain.match.state.fork_events import BranchStarted
from domain.match.state.game import Game
from domain.match.state.match_events import DecisionAsked, GameStarted, MatchCreated, SeatTaken
from domain.match.table.chance import DeckShuffled, DieRolled, Draw, key_of
from domain.match.table.decisions import Offer, Step
from domain.match.table.table import Table

Status = Literal["waiting", "live", "paused", "finished"]


class Match:
    """Only `evolve` changes a match. `cards` is there for `decide`, and no event reads it."""

    created: MatchCreated

    def __init__(self, game: Game, cards: CardSet[Any]) -> None:
        self.game = game
        self.cards = cards
        # A scenario makes this a list, to collect each skipped decision with the position at which it was skipped.
        self.unasked: list[tuple[int, Offer]] | None = None
        self.clear()

    def clear(self) -> None:
        self.log: list[Event] = []
        self.revision = 0
        self.seats: list[SeatTaken] = []
        self.table: Table = self.game.table_type(seats=0)
        # Each game's table, the current one last, and the position at which that one began.
        self.tables: list[Table] = []
        self.game_began = NO_EVENT
        self.games: list[GameResult] = []
        self.result: Result | None = None
        self.asked: DecisionAsked | None = None
        self.decision = NO_EVENT
        self.auto_pass: dict[SeatId, AutoPass] = {}
        self.time_left: list[int] = []
        # Set once time has been called in a tournament's round.
        self.last_turn: int | None = None
        # For a branch: how it began, and that event's position.
        self.branch: BranchStarted | None = None
        self.branched_at = NO_EVENT
        self.disputes: list[Dispute] = []
        self.paused = False
        self.resumed_at = NO_EVENT
        # A seat's number for each pause that it has had.
        self.pauses: list[SeatId] = []
        # The first and last position of each stretch that rewinds undid, in order. No two overlap.
        self.undone: list[tuple[int, int]] = []
        # Computed views of the log, which `draws` and `Play.resume` keep up to date.
        self._draws: list[Draw] = []
        self._draws_read = 0
        self.resumable: tuple[DecisionAsked, tuple[list[Step], Offer]] | None = None

    def fork(self) -> "Match":
        """A separate match that stands where this one does, and has the same chance to come.

        Events and the tables of earlier games never change, so the two share them.
        """
        fork = object.__new__(Match)
        fork.__dict__ = self.__dict__.copy()
        fork.log = self.log.copy()
        fork.seats = self.seats.copy()
        fork.table = self.table.copy()
        fork.tables = [*self.tables[:-1], fork.table] if self.tables else []
        fork.games = self.games.copy()
        fork.auto_pass = self.auto_pass.copy()
        fork.time_left = self.time_left.copy()
        fork.disputes = [*map(copy, self.disputes)]
        fork.pauses = self.pauses.copy()
        fork.undone = self.undone.copy()
        fork._draws = self._draws.copy()
        return fork

    def __getstate__(self) -> dict[str, Any]:
        """For `pickle` and `deepcopy`. The pending offer is worked out again when it is wanted."""
        return self.__dict__ | {"resumable": None}

    @property
    def position(self) -> EventPosition:
        return EventPosition(len(self.log))

    @property
    def terms(self) -> MatchTerms:
        return self.created.terms

    @cached_property
    def mode(self) -> Mode:
        return self.game.mode(self.terms.mode)

    @cached_property
    def options(self) -> Options:
        return msgspec.convert(self.terms.options, self.game.options_type)

    @property
    def status(self) -> Status:
        if self.result:
            return "finished"
        return "paused" if self.paused else "live" if self.tables else "waiting"

    @property
    def rated(self) -> bool:
        return self.terms.rated and not any(seat.bot for seat in self.seats)

    def seat_of(self, account: str | None) -> SeatId | None:
        """A branch's owner holds every seat that has no bot, and sits at the one that is to decide."""
        if self.branch:
            held = [taken.seat for taken in self.seats if not taken.bot and account == self.branch.owner]
            return self.asked.seat if self.asked and self.asked.seat in held else next(iter(held), None)
        for taken in self.seats:
            if taken.account == account:
                return taken.seat
        return None

    def latest(self, kinds: type[Event] | tuple[type[Event], ...], through: EventPosition) -> Iterator[EventPosition]:
        """The positions of the events of these kinds, from `through` back to the start."""
        return (EventPosition(n) for n in range(through, 0, -1) if isinstance(self.log[n - 1], kinds))

    def is_undone(self, position: EventPosition) -> bool:
        begun = bisect_left(self.undone, (position + 1, 0))
        return begun > 0 and position <= self.undone[begun - 1][1] and self.log[position - 1].rewinds

    def undo_after(self, position: EventPosition) -> None:
        """A rewind, which is the last event of the log."""
        self.mark_undone(position)
        self.refold_table()

    def mark_undone(self, after: int) -> None:
        """All of a rewind but its effect on the table."""
        first, last = after + 1, self.position - 1
        while self.undone and self.undone[-1][1] >= first:
            first = min(first, self.undone.pop()[0])
        if first <= last:
            self.undone.append((first, last))
        self.asked = None
        self.auto_pass.clear()

    def refold_table(self) -> None:
        """Folds the current game's table again, from the events between the undone stretches."""
        table = self.table = self.tables[-1] = self.game.table_type(seats=len(self.seats))
        read: int = self.game_began
        for first, last in (*self.undone, (self.position + 1, self.position)):
            for event in self.log[read : max(read, first - 1)]:
                if event.on_table:
                    event.apply(table)
            read = max(read, last)

    def chance_key(self) -> bytes:
        return key_of(self.created.seed, [seat.entropy for seat in self.seats])

    def draws(self) -> list[Draw]:
        """Every outcome of chance so far, undone or not: the stream never rewinds."""
        self._draws += [event for event in self.log[self._draws_read :] if isinstance(event, Draw)]
        self._draws_read = len(self.log)
        return self._draws

    def scripted(self, kind: type[DieRolled | DeckShuffled]) -> set[int]:
        """Which of the script's rolls, or of its stacks, are used up."""
        return {draw.scripted for draw in self.draws() if isinstance(draw, kind) and draw.scripted is not None}


def evolve(match: Match, event: Event) -> None:
    match.log.append(event)
    event.apply(match.table if event.on_table else match)


def fold(match: Match, events: Iterable[Event]) -> Match:
    # `evolve`, written out: its call would be a tenth of loading a match.
    append, remaining = match.log.append, iter(events)
    for event in remaining:
        append(event)
        if event.on_table:
            event.apply(match.table)
        elif type(event) is Rewound:
            match.mark_undone(event.to)
            _fold_rest_of_game(match, remaining)
        else:
            event.apply(match)
    return match


def _fold_rest_of_game(match: Match, events: Iterator[Event]) -> None:
    """After a rewind the table waits for the last of the game's events, so it is folded once however many follow.

    No event of the match reads the table, and so none can tell.
    """
    for event in events:
        if isinstance(event, GameStarted):
            match.refold_table()
            evolve(match, event)
            return
        match.log.append(event)
        if isinstance(event, Rewound):
            match.mark_undone(event.to)
        elif not event.on_table:
            event.apply(match)
    match.refold_table()


def match_at(match: Match, position: EventPosition) -> Match:
    """A separate match, as this one stood after the event at `position`."""
    return fold(Match(match.game, match.cards), match.log[:position])
