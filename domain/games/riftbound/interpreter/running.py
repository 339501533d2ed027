"""Running a line's instructions, one at a time (CR-359)."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.language.scripts import END, Op
from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.decisions import Step

T = TypeVar("T")
Handler = Callable[[Play, Item, T], None]

# Filled by the modules of `instructions`. An instruction that holds others is given its whole op.
_HANDLERS: dict[type, tuple[Handler[Any], bool]] = {}


def carries_out(kind: type[T]) -> Callable[[Handler[T]], Handler[T]]:
    def register(handler: Handler[T]) -> Handler[T]:
        _HANDLERS[kind] = handler, False
        return handler

    return register


def steers(kind: type) -> Callable[[Handler[Op]], Handler[Op]]:
    def register(handler: Handler[Op]) -> Handler[Op]:
        _HANDLERS[kind] = handler, True
        return handler

    return register


class Run(Step, frozen=True):
    """The instruction numbered `at`. What follows it is pushed first, so that the instruction can amend that."""

    item: Item
    at: int

    def run(self, play: Play) -> None:
        refresh(play)
        if play.table.triggered:
            # CR-383: they wait on the chain, pending, under whatever triggers later.
            play.then(StackTriggers(), self)
            return
        if self.at == END:
            return
        op = line_of(play, self.item).ops[self.at]
        play.then(Run(self.item, op.next))
        handler, steering = _HANDLERS[type(op.effect)]
        handler(play, self.item, op if steering else op.effect)


def _rest(play: Play) -> tuple[int, Run]:
    for index in range(len(play.steps) - 1, -1, -1):
        if isinstance(step := play.steps[index], Run):
            return index, step
    raise LookupError("nothing is resolving")


def resolving(play: Play) -> Item:
    """The item whose instruction is being carried out, with all that it remembers.

    It reads the stack, which a question cannot do while it is being asked.
    """
    return _rest(play)[1].item


def remember(play: Play, **facts: Any) -> None:
    index, rest = _rest(play)
    play.steps[index] = structs.replace(rest, item=structs.replace(rest.item, **facts))


def go_to(play: Play, at: int) -> None:
    index, rest = _rest(play)
    if rest.item.seat not in play.table.out:
        play.steps[index] = structs.replace(rest, at=at)
