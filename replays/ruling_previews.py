"""What a ruling would do, found by making it on a copy of the match."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, structs

from domain.match.core.errors import Conflict
from domain.match.core.events import Event
from domain.match.core.ids import EventPosition, with_positions
from domain.match.core.results import Result
from domain.match.decide import decide
from domain.match.decks.card_sets import CardSet
from domain.match.judging.corrections import Correctable, correctable
from domain.match.judging.penalties import losses_in
from domain.match.state.commands import MakeRuling
from domain.match.state.dispute_events import MatchResumed, RulingMade
from domain.match.state.game import Game
from domain.match.state.match import Match, Status, fold
from domain.match.state.match_events import GameStarted, MatchCreated, SeedRevealed
from domain.match.table.chance import Draw
from domain.match.table.hidden_information import JUDGE
from domain.match.views import board_view
from domain.match.views.board import Board
from replays.log import Log
from replays.outcomes import outcome_of


class RulingPreview(Struct):
    """`effects` tells the events that would follow the ruling, less any that hang on chance still to come."""

    effects: list[str]
    outcome: str
    match_status: Status
    result: Result | None


class Corrections(Correctable):
    """`board` is the one on which the cards have these ids."""

    board: Board


def scratch_copy(game: Game, cards: CardSet[Any], events: Sequence[Event]) -> Match:
    """It has another seed, so that it cannot tell even a judge what chance will bring."""
    created, *rest = events
    assert isinstance(created, MatchCreated)
    return fold(Match(game, cards), [structs.replace(created, seed="00" * 32), *rest])


def _make(scratch: Match, ruling: MakeRuling) -> EventPosition:
    """Gives the ruling's position."""
    first = scratch.position + 1
    events = with_positions(decide(scratch, ruling), first)
    return next(position for position, event in events if isinstance(event, RulingMade))


def _effects(after: Log, made: int, dispute: int) -> Iterator[str]:
    by_chance = False
    for event, told in zip(after.match.log[made:], after.events(made), strict=True):
        by_chance |= isinstance(event, Draw | GameStarted)
        is_certain = not (by_chance and event.on_table) or event.rule == "JC-10"
        if is_certain and not event.minor and not isinstance(event, SeedRevealed | MatchResumed):
            yield told.text
    for loss in losses_in(after.match).given:
        if loss.dispute == dispute and loss.rescinded and not (loss.after_end or loss.ended_game):
            yield f"{after.names[loss.seat]} had left the game, and cannot be brought back into it."


def preview_ruling(scratch: Match, ruling: MakeRuling, names: Sequence[str]) -> RulingPreview:
    """Refuses whatever the ruling itself would be refused for."""
    made, log = _make(scratch, ruling), Log(scratch, JUDGE, names)
    effects = list(_effects(log, made, ruling.dispute))
    return RulingPreview(effects, outcome_of(log, made, scratch.position), scratch.status, scratch.result)


def corrections_after(scratch: Match, ruling: MakeRuling) -> Corrections:
    """What could be corrected next, after the ruling's remedies."""
    made = _make(scratch, ruling)
    if scratch.game_began > made:
        raise Conflict("these remedies end the game, and the next one's cards are still to be dealt", "JC-10")
    offered = correctable(scratch)
    return Corrections(offered.figures, offered.moves, offered.traits, board_view(scratch, JUDGE))
