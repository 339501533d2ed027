"""The same commands and chance under other readings, up to the first difference. Nothing is stored."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, EventPosition, with_positions
from domain.match.core.results import GameResult, Result
from domain.match.engine.flow import resume
from domain.match.state.match import Match, match_at
from domain.match.state.match_events import DecisionAsked, MatchCreated
from domain.match.table.hidden_information import JUDGE, redact
from domain.match.views import DecisionView, board_view, decision_view
from domain.match.views.board import Board
from ledger.matches.entries import Entry
from replays.log import EventView, Log
from replays.rerun import Comparison, Difference, Rerun, compare, other_revision


class Version(Struct):
    """How the command at which the two part comes out. `game` is set if it ended a game.

    In a live match the alternative is `cut_short` before the seed, and before any chance that is still to come.
    """

    events: list[EventView]
    board: Board
    decision: DecisionView | None
    game: GameResult | None
    result: Result | None
    refusal: str | None = None
    rule: str | None = None
    cut_short: bool = False
    rule_number: str | None = None


class WhatIf(Struct):
    """All but `options`, `comparison` and `edition` are null if the readings make no difference.

    A match of another revision is run under today's rules, and `comparison` says where those alone would differ.
    """

    options: dict[str, Any]
    diverges_at: EventPosition | None = None
    reason: str | None = None
    original: Version | None = None
    alternative: Version | None = None
    comparison: Comparison | None = None
    edition: str = ""


def _without_citation(event: Event) -> object:
    """The same fact under another rule is no difference, nor among other options."""
    if isinstance(event, MatchCreated):
        return None
    return event.type, redact(event, JUDGE) | {"forced": None, "about": None, "about_number": None}


class _SameRevision(Rerun):
    """Within one revision only the options can make a difference, so book-keeping and wording count too."""

    def is_fact(self, event: Event) -> bool:
        return True

    def same(self, played: Event, again: Event) -> bool:
        return played == again or _without_citation(played) == _without_citation(again)

    def states_differ(self) -> Difference | None:
        played, again = self.played, self.again
        if not isinstance(again.log[-1], DecisionAsked) or again.log[-1] == played.log[-1]:
            return None
        is_same_question = type(resume(played)[0][-1]) is type(resume(again)[0][-1])
        return None if is_same_question else Difference(played.position, again.position)


def _version(match: Match, names: Sequence[str], since: int, games: int) -> Version:
    ended = match.games[games] if len(match.games) > games else None
    events = list(Log(match, JUDGE, names).events(since))
    return Version(
        events=events,
        board=board_view(match, JUDGE),
        decision=decision_view(match, JUDGE),
        game=ended,
        result=match.result,
    )


def _renumber(version: Version, rerun: Rerun, difference: Difference) -> None:
    """Gives the rerun's events the record's positions. Book-keeping before the difference may have none."""
    recorded = {again: played for played, again in reversed(list(with_positions(rerun.positions, 0)))}
    last = max((again for again in recorded if again < difference.again), default=0)
    recorded = {again: played for again, played in recorded.items() if again <= last}
    shift = difference.played - difference.again
    recorded |= {EventPosition(n): EventPosition(n + shift) for n in range(difference.again, rerun.again.position + 1)}
    version.events = [event for event in version.events if event.position in recorded]
    for event in version.events:
        event.position, event.cause = recorded[event.position], recorded.get(event.cause or NO_EVENT) or None
    if version.decision:
        version.decision.id = recorded.get(version.decision.id, version.decision.id)


def _alternative(rerun: Rerun, difference: Difference, names: Sequence[str]) -> Version:
    secret = rerun.secret_from()
    shown = rerun.again if secret is None else match_at(rerun.again, EventPosition(secret - 1))
    version = _version(shown, names, rerun.began_again, rerun.games_over)
    version.cut_short = secret is not None
    if refusal := difference.refusal:
        version.refusal, version.rule, version.rule_number = refusal.reason, refusal.rule, refusal.rule_number
    _renumber(version, rerun, difference)
    return version


def what_if(played: Match, entries: Sequence[Entry[Event]], given: Mapping[str, Any], names: Sequence[str]) -> WhatIf:
    game = played.game
    game.read_options(given)
    options = game.read_options({**played.terms.options, **game.implied_options(given), **given})
    comparison, edition = compare(played, entries, names), game.edition_name(options)
    rerun = _SameRevision(played, options) if other_revision(played) is None else Rerun(played, options)
    if (difference := rerun.run(entries)) is None:
        return WhatIf(options, comparison=comparison, edition=edition)
    position, (was, instead) = rerun.position_of(difference), rerun.told(difference, names)
    reason = f"As played: {was} Under these options: {instead}"
    if comparison and comparison.differs_at == position:
        reason += " Today's rules would play this event differently under the match's own options too."
    original = _version(rerun.played, names, rerun.began, rerun.games_over)
    return WhatIf(
        options=options,
        diverges_at=position,
        reason=reason,
        original=original,
        alternative=_alternative(rerun, difference, names),
        comparison=comparison,
        edition=edition,
    )
