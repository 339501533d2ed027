"""`events`, `why`, `why-not`, `what-if` and `position`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from cli.context import MatchId, Position, Readings, SeenAs, User, checked, looking_at, options_in
from cli.output import AsJson, report
from cli.replay import Source, event_line, is_file, open_log
from domain.match.core.citations import cited
from domain.match.core.errors import Illegal
from domain.match.core.ids import EventPosition
from ledger.identity.accounts import Account
from ledger.matches.entries import entry_decoder
from replays import why as explain
from replays.bundles import read_bundle_file
from replays.printing import readings_line, why_lines
from replays.what_if import Version
from service.judging.scenarios import WrittenScenario, as_scenario
from service.runtime.service import Service
from service.study import proof
from service.study.event_search import EventQuery, find_events

app = typer.Typer()


@app.command()
def events(
    match: Source,
    card: Annotated[str | None, typer.Option(help="A card's name.")] = None,
    type: Annotated[str | None, typer.Option(help="An event type, such as card_drawn.")] = None,
    rule: Annotated[str | None, typer.Option(help="A clause's id, or a rule's number, such as 359.3.")] = None,
    seat: Annotated[int | None, typer.Option(help="A seat's number, from 0.")] = None,
    turn: Annotated[int | None, typer.Option(help="A turn's number, from 1.")] = None,
    find: Annotated[str | None, typer.Option(metavar="WORDS", help="Words of the event's sentence.")] = None,
    seen_as: SeenAs = None,
    user: User = None,
    as_json: AsJson = False,
) -> None:
    """Find the moment: list a match's events."""
    query = checked(EventQuery, card=card, type=type, rule=rule, seat=seat, turn=turn, q=find)
    log = open_log(match, user, seen_as)
    query.limit = log.match.position
    page = find_events(log, query)
    report(as_json, page, [event_line(event) for event in page.items] or ["No event matches."])


@app.command()
def why(match: Source, position: Position, seen_as: SeenAs = None, user: User = None, as_json: AsJson = False) -> None:
    """Explain an event, back to the command that caused it."""
    explained = explain.why(open_log(match, user, seen_as), EventPosition(position))
    report(as_json, explained, why_lines(explained))


@app.command()
def why_not(match: Source, position: Position, user: User = None, as_json: AsJson = False) -> None:
    """List what a seat could do, and which rules blocked the rest."""
    log = open_log(match, user, None)
    if is_file(match):
        entries = [entry_decoder(log.match.game).decode(entry) for entry in read_bundle_file(Path(match)).entries]
        answer = explain.why_not(log, EventPosition(position), entries)
    else:
        answer = looking_at(
            match, user, lambda service, who: proof.ask_why_not(service, who, match, EventPosition(position))
        )
    legal = dict.fromkeys(f"  legal    {option.label}" for option in answer.legal)
    blocked = dict.fromkeys(
        f"  blocked  {option.label}: {option.reason} ({cited(option.rule, option.rule_number)})."
        + readings_line(option.readings)
        for option in answer.blocked
    )
    lines = [f"Decision {answer.decision}, for {log.names[answer.seat]}. {answer.prompt}", *legal, *blocked]
    report(as_json, answer, [answer.note, *lines] if answer.note else lines)


def _version_lines(title: str, version: Version | None, start: int) -> Iterator[str]:
    if version:
        yield from (
            "",
            title,
            *(event_line(event) for event in version.events if event.position >= start and not event.minor),
        )
        if version.refusal:
            yield f"Refused: {version.refusal} ({cited(version.rule, version.rule_number)})"
        if version.cut_short:
            yield "The rest would show chance that is still secret."


@app.command()
def what_if(match: MatchId, option: Readings = None, user: User = None, as_json: AsJson = False) -> None:
    """Repeat a match under other options, until something differs."""
    if not option:
        raise Illegal("give at least one --option NAME=VALUE; 'judgecall games GAME' lists them")
    asked = proof.OtherReadings(options=options_in(option))
    answer = looking_at(match, user, lambda service, who: proof.ask_what_if(service, who, match, asked))
    lines = ["These options make no difference to the match."]
    if at := answer.diverges_at:
        versions = (
            *_version_lines("As played:", answer.original, at),
            *_version_lines("Under these options:", answer.alternative, at),
        )
        lines = [f"They part at event {at}. {answer.reason}", *versions]
    if answer.edition:
        lines.append(f"It was repeated under {answer.edition}.")
    if comparison := answer.comparison:
        lines = [f"It was played under revision {comparison.revision}; {comparison}", "", *lines]
    report(as_json, answer, lines)


@app.command()
def position(match: MatchId, position: Position, user: User = None, as_json: AsJson = False) -> None:
    """Print a position with nothing left to resolve as a scenario."""

    async def write(service: Service, who: Account) -> WrittenScenario:
        async with service.opened(who, match) as access:
            return as_scenario(service, access, EventPosition(position))

    written = looking_at(match, user, write)
    report(as_json, written, [written.text.rstrip()])
