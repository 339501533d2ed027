"""The same commands and chance under other readings, up to the first difference. Nothing is stored."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from msgspec import Struct, structs

from domain.match.board import Board
from domain.match.chance import Draw
from domain.match.clocks import TimeSpent
from domain.match.commands import Command, Create
from domain.match.errors import Conflict, Refusal
from domain.match.events import Event
from domain.match.flow import resume
from domain.match.loop import decide
from domain.match.match_events import DecisionAsked, MatchCreated, SeedRevealed
from domain.match.results import GameResult, Result
from domain.match.state import Match, fold, match_at
from domain.match.views import DecisionView, board_view, decision_view
from domain.match.visibility import JUDGE, redact
from ledger.entries import Entry, timed
from replays.log import EventView, Log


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
    """All but `options` are null if the readings make no difference."""

    options: dict[str, Any]
    diverges_at: int | None = None
    reason: str | None = None
    original: Version | None = None
    alternative: Version | None = None


def _facts(event: Event | None) -> object:
    """An event without its citation: the same fact under another rule is no difference, nor among other options."""
    if event is None or isinstance(event, MatchCreated):
        return None
    return event.type, redact(event, JUDGE) | {"forced": None}


def _question(match: Match) -> object:
    return type(resume(match)[0][-1]) if match.asked else None


def _version(match: Match, names: Sequence[str], since: int, games: int, refusal: Refusal | None = None) -> Version:
    ended = match.games[games] if len(match.games) > games else None
    events = list(Log(match, JUDGE, names).events(since))
    version = Version(events, board_view(match, JUDGE), decision_view(match, JUDGE), ended, match.result)
    if refusal:
        version.refusal, version.rule, version.rule_number = refusal.reason, refusal.rule, refusal.rule_number
    return version


def _without_secrets(other: Match, since: int, played: Sequence[Entry[Event]]) -> Match:
    """While a match is live, not even its judge may learn the seed, or a roll or shuffle that is still to come."""
    events = [event for entry in played for event in entry.events]
    if any(isinstance(event, SeedRevealed) for event in events):
        return other
    drawn = sum(isinstance(event, Draw) for event in events)
    for position, event in enumerate(other.log[since:], since):
        if isinstance(event, SeedRevealed) or (isinstance(event, Draw) and event.draw >= drawn):
            return match_at(other, position)
    return other


def _told(version: Version, index: int) -> str:
    if index >= len(version.events):
        return "chance decides what follows." if version.cut_short else "nothing more happens."
    event = version.events[index]
    prompt = version.decision.prompt if version.decision and event.type == "decision_asked" else None
    return f"{event.text} ({prompt})" if prompt else f"{event.text} ({event.citation})"


def what_if(played: Match, entries: Sequence[Entry[Event]], given: Mapping[str, Any], names: Sequence[str]) -> WhatIf:
    game = played.game
    if played.terms.revision != game.revision:
        raise Conflict(
            f"the match began under revision {played.terms.revision} of the rules, not {game.revision}", "JC-16"
        )
    game.read_options(given)
    options = game.read_options({**played.terms.options, **game.implied_options(given), **given})
    original, other = Match(game, played.cards), Match(game, played.cards)
    for entry, charged in timed(entries):
        command: Command = entry.command
        if isinstance(command, Create):
            command = structs.replace(command, terms=structs.replace(command.terms, options=options))
        since, games, refusal = original.position, len(original.games), None
        fold(original, entry.events)
        try:
            events = decide(other, command, charged)
        except Refusal as refused:
            events, refusal = [], refused
        pairs = enumerate(zip_longest(entry.events, events))
        index = next((index for index, (one, two) in pairs if one != two and _facts(one) != _facts(two)), None)
        if refusal:
            index = int(isinstance(entry.events[0], TimeSpent))
        elif index is None and isinstance(events[-1], DecisionAsked) and events[-1] != entry.events[-1]:
            index = len(events) - 1 if _question(original) != _question(other) else None
        if index is not None:
            shown = _without_secrets(other, since, entries)
            first, second = _version(original, names, since, games), _version(shown, names, since, games, refusal)
            second.cut_short = shown is not other
            instead = f"it is refused: {refusal}" if refusal else _told(second, index)
            reason = f"As played: {_told(first, index)} Under these options: {instead}"
            return WhatIf(options, min(since + index + 1, original.position), reason, first, second)
    return WhatIf(options)
