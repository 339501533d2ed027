"""Clocks, and the limits that keep a loser from stalling. Times are milliseconds that the ledger measures."""

from msgspec import Struct

from domain.match.core.errors import Conflict
from domain.match.core.ids import EventPosition
from domain.match.core.results import void
from domain.match.engine.flow import can_resume, finish_match, forfeit
from domain.match.engine.play import AnyPlay
from domain.match.judging.disputes import resume_if_free
from domain.match.state.clock_events import Abandoned, MatchExpired, TimedOut, TimeSpent
from domain.match.state.commands import Choose, Command, Expire
from domain.match.state.dispute_events import PauseLapsed
from domain.match.state.match import Match

# JC-14, JC-15
PAUSE_LAPSES = 15 * 60_000
WAITING_EXPIRES = 7 * 86_400_000
ABANDONED_AFTER = 3 * 86_400_000


class Deadline(Struct, frozen=True):
    """`command` falls due `after` this long from the event at position `since`."""

    since: EventPosition
    after: int
    command: Expire


def deadline(match: Match) -> Deadline | None:
    """What happens next if nobody does anything. A stored scenario or a branch waits for ever."""
    if match.result or match.created.script or match.branch:
        return None
    if match.status == "waiting":
        return Deadline(EventPosition(1), WAITING_EXPIRES, Expire("waiting"))
    if match.paused:
        unclaimed = [(d.paused_at, d.number) for d in match.disputes if d.paused_at and d.judge is None]
        if not unclaimed or not can_resume(match):
            return None
        since, number = min(unclaimed)
        return Deadline(since, PAUSE_LAPSES, Expire("pause", number))
    assert match.asked is not None
    if match.terms.clock:
        return Deadline(match.position, match.time_left[match.asked.seat], Expire("clock"))
    return Deadline(max(match.decision, match.resumed_at), ABANDONED_AFTER, Expire("decision"))


def charge(play: AnyPlay, command: Command, elapsed: int) -> None:
    """Takes the time since the last command from the seat that is to decide."""
    match, clock = play.match, play.match.terms.clock
    if clock and match.status == "live" and match.asked:
        seat = match.asked.seat
        earned = clock.increment * 1000 if isinstance(command, Choose) else 0
        play.emit(TimeSpent(seat, elapsed, max(0, match.time_left[seat] - elapsed) + earned), "JC-14")


def expire(play: AnyPlay, command: Expire) -> None:
    match = play.match
    due = deadline(match)
    if due is None or due.command != command or (command.what == "clock" and due.after):
        raise Conflict("that time limit has not run out", "JC-14")
    if command.what == "waiting":
        play.lead(MatchExpired(), "JC-15")
        finish_match(play, void((), "expired"), "JC-15")
    elif command.what == "pause":
        play.lead(PauseLapsed(command.dispute), "JC-15")
        resume_if_free(play, "JC-15")
    else:
        assert match.asked is not None
        seat, timed = match.asked.seat, command.what == "clock"
        play.lead(TimedOut(seat) if timed else Abandoned(seat), "JC-14")
        forfeit(play, seat, scope="match", ended_by="timeout" if timed else "abandoned", rule="JC-14")
