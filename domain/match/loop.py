"""The one command loop that the API, bots, scenarios, what-if and verification all use."""

from collections.abc import Callable
from typing import Any

from domain.match import choosing, seating
from domain.match.commands import Choose, Command, Concede, Create, Join, SetAutoPass
from domain.match.events import Event
from domain.match.play import AnyPlay, Play
from domain.match.state import Match, fold

_HANDLERS: dict[type[Command], Callable[[AnyPlay, Any], None]] = {
    Join: seating.join,
    Choose: choosing.choose,
    Concede: choosing.concede,
    SetAutoPass: choosing.set_auto_pass,
}


def decide(match: Match, command: Command) -> list[Event]:
    """Carries out a command on a working state, and returns its events.

    A command that is refused, or fails, leaves the match as it was. Nothing is copied for that:
    refusals come before the first event, and the rare failure after it refolds the log.
    """
    start = len(match.log)
    try:
        if isinstance(command, Create):
            seating.create(match, command)
        else:
            _HANDLERS[type(command)](Play(match), command)
    except BaseException:
        if len(match.log) > start:
            take_back(match, start)
        raise
    return match.log[start:]


def take_back(match: Match, position: int) -> None:
    """Forgets the events after `position`, which were never stored."""
    kept = match.log[:position]
    match.clear()
    fold(match, kept)
