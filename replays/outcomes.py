"""Where a ruling leaves a match, in words."""

from collections.abc import Iterable, Sequence

from domain.match.core.ids import EventPosition
from domain.match.core.names import counted, listed
from domain.match.core.results import Result
from domain.match.state.dispute_events import MatchPaused, MatchResumed, ResultOverturned, RulingMade
from domain.match.state.match_events import MatchFinished
from domain.match.state.tournament_events import ResultAnnulled
from replays.log import EventView, Log


def result_in_words(result: Result, names: Sequence[str]) -> str:
    """A series has its score, the winner's games first."""
    if result.outcome == "void":
        return "void"
    words = f"won by {listed(names[seat] for seat in result.winners)}" if result.winners else "drawn"
    if len(result.games) < 2:
        return words
    decided = [game.winners for game in result.games if game.winners]
    won = decided.count(result.winners or (decided[0] if decided else ()))
    lost = len(decided) - won
    # A side can lose the match while ahead, as by conceding it.
    words += ", with the games at " if result.winners and won <= lost else ", "
    words += f"{won}\N{EN DASH}{lost}"
    if drawn := len(result.games) - len(decided):
        words += f" and {counted(drawn, 'game')} drawn"
    return words


def _result_at(log: Log, position: EventPosition) -> Result | None:
    events = reversed(log.match.log[:position])
    return next(
        (event.result for event in events if isinstance(event, MatchFinished | ResultOverturned | ResultAnnulled)), None
    )


def _is_paused(log: Log, position: EventPosition) -> bool:
    changes = (event for event in reversed(log.match.log[:position]) if isinstance(event, MatchPaused | MatchResumed))
    return isinstance(next(changes, None), MatchPaused)


def without_outcome(events: Iterable[EventView]) -> list[EventView]:
    """The events worth telling beside a ruling's outcome, which itself says whether play goes on."""
    return [event for event in events if not event.minor and event.type != "match_resumed"]


def outcome_of(log: Log, position: EventPosition, through: EventPosition) -> str:
    """For the ruling at `position`, whose last event is at `through`."""
    ruling = log.match.log[position - 1]
    assert isinstance(ruling, RulingMade)
    before, after = _result_at(log, position), _result_at(log, through)
    if ruling.remedies:
        verdict = ""
    elif ruling.on_appeal:
        verdict = "The appeal is denied, and the first ruling stands. "
    else:
        verdict = "There is no remedy. "
    if after is None:
        return verdict + ("Play stays paused for another dispute." if _is_paused(log, through) else "Play goes on.")
    now = result_in_words(after, log.names)
    if before is None:
        return f"The match ends: {now}."
    was = result_in_words(before, log.names)
    if (was, before.ranks) == (now, after.ranks):
        return f"{verdict}The result stays as it was: {now}."
    return f"The result is now: {now}. It was: {was}."
