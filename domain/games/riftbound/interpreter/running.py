"""Running instructions, one at a time (CR-359). What is left to do is stored as the instructions themselves."""

from collections.abc import Sequence
from typing import Unpack

from msgspec import structs

from domain.games.riftbound.language.abilities import Effect
from domain.games.riftbound.language.scripts import EFFECTS
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.state.context import Context, Remembered
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.decks.card_sets import Term
from domain.match.table.cards import Card
from domain.match.table.decisions import Step


class Bind(Term, frozen=True):
    """From here on, these are "you", "they" and "that"."""

    seat: SeatId
    they: SeatId | None
    subject: CardId


class KeepMemory(Term, frozen=True):
    """The chain item `link` is to know what these instructions have done."""

    link: int


Work = Effect | Bind | KeepMemory


class Resolve(Step, frozen=True):
    """What follows the next instruction is pushed first, so that the instruction can amend that."""

    context: Context
    todo: tuple[Work, ...]

    def run(self, play: Play) -> None:
        # Instructions start resolutions of their own, so their modules import this one.
        from domain.games.riftbound.interpreter.instructions import carry_out

        refresh(play)
        if play.table.triggered:
            # CR-383: they wait on the chain, pending, under whatever triggers later.
            play.then(StackTriggers(), self)
        elif self.todo and not self._has_left_the_chain(play):
            play.then(Resolve(self.context, self.todo[1:]))
            carry_out(play, self.context, self.todo[0])

    def _has_left_the_chain(self, play: Play) -> bool:
        """CR-359 359.3.e.15: a spell stops once it is elsewhere."""
        source = self.context.source
        return self.context.path == EFFECTS and source.zone == "on_chain" and source.id not in play.table.cards


def _rest(play: Play) -> tuple[int, Resolve]:
    for index in range(len(play.steps) - 1, -1, -1):
        if isinstance(step := play.steps[index], Resolve):
            return index, step
    raise LookupError("nothing is resolving")


def resolving(play: Play) -> Context:
    """The context of the instruction that is being carried out, with all that it remembers.

    It reads the stack, which a question cannot do while it is being asked.
    """
    return _rest(play)[1].context


def go_on_with(play: Play, context: Context) -> None:
    index, rest = _rest(play)
    play.steps[index] = structs.replace(rest, context=context)


def remember(play: Play, **facts: Unpack[Remembered]) -> None:
    go_on_with(play, resolving(play).remembering(**facts))


def acted_on(play: Play, cards: Sequence[Card]) -> None:
    remember(play, affected=tuple([card.id for card in cards]))


def note_made(play: Play, card: Card) -> None:
    """What a replacement makes counts for the instruction that it replaced too (CR-375)."""
    for index, step in enumerate(play.steps):
        if isinstance(step, Resolve):
            memory = step.context.memory
            context = step.context.remembering(made=(*memory.made, card.id), affected=(*memory.affected, card.id))
            play.steps[index] = structs.replace(step, context=context)


def note_leaving(play: Play, leaving: dict[CardId, int]) -> None:
    """An ability that takes its own source off the board remembers where that stood (CR-359 359.3.e.13)."""
    for index, step in enumerate(play.steps):
        if isinstance(step, Resolve) and step.context.source.id in leaving:
            context = step.context.with_source_gone_from(leaving[step.context.source.id])
            play.steps[index] = structs.replace(step, context=context)


def do_next(play: Play, work: Sequence[Work]) -> None:
    """These come before the rest of what is resolving."""
    index, rest = _rest(play)
    if rest.context.seat not in play.table.out:
        play.steps[index] = structs.replace(rest, todo=(*work, *rest.todo))
