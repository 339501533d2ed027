"""The one command loop that the API, bots, scenarios, what-if and verification all use."""

from collections.abc import Callable
from typing import Any

from domain.match.core.events import Event
from domain.match.core.ids import EventPosition
from domain.match.engine import choosing, seating
from domain.match.engine.play import AnyPlay, Play
from domain.match.judging import disputes, revisions, time_limits, tournament_tables
from domain.match.state.commands import (
    Annul,
    Appeal,
    AttachEvidence,
    CallTime,
    Cancel,
    Choose,
    Claim,
    Command,
    Concede,
    Create,
    Expire,
    ImposeLoss,
    Join,
    MakeRuling,
    MakeStatement,
    MeetRevision,
    OpenDispute,
    RecordPaper,
    Release,
    SetAutoPass,
)
from domain.match.state.match import Match, fold

_HANDLERS: dict[type[Command], Callable[[AnyPlay, Any], None]] = {
    Join: seating.join,
    Cancel: seating.cancel,
    Choose: choosing.choose,
    Concede: choosing.concede,
    SetAutoPass: choosing.set_auto_pass,
    RecordPaper: seating.record_paper,
    OpenDispute: disputes.open_dispute,
    AttachEvidence: disputes.attach_evidence,
    MakeStatement: disputes.make_statement,
    Claim: disputes.claim,
    Release: disputes.release,
    MakeRuling: disputes.make_ruling,
    Appeal: disputes.appeal,
    Expire: time_limits.expire,
    MeetRevision: revisions.meet_revision,
    CallTime: tournament_tables.call_time,
    ImposeLoss: tournament_tables.impose_loss,
    Annul: tournament_tables.annul,
}


def decide(match: Match, command: Command, elapsed: int = 0) -> list[Event]:
    """Carries out a command on a working state, and returns its events.

    `elapsed` is the milliseconds since the match's last command, for its clocks.

    A command that is refused, or fails, leaves the match as it was. Nothing is copied for that:
    most refusals come before the first event, and the rest refold the log.
    """
    start = len(match.log)
    try:
        if isinstance(command, Create):
            seating.create(match, command)
        else:
            play: AnyPlay = Play(match)
            if match.time_left:
                time_limits.charge(play, command, elapsed)
            _HANDLERS[type(command)](play, command)
    except BaseException:
        if len(match.log) > start:
            take_back(match, EventPosition(start))
        raise
    return match.log[start:]


def take_back(match: Match, position: EventPosition) -> None:
    """Forgets the events after `position`, which were never stored."""
    kept = match.log[:position]
    match.clear()
    fold(match, kept)
