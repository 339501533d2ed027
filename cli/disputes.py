"""`dispute`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from api.queries import read_query
from cli.context import Actor, MatchId, Position, SeenAs, User, acting, checked, filters_of, pairs
from cli.output import AsJson, more, report, table
from cli.remedies import correction_lines, names_a_card, read_remedy
from cli.replay import event_line
from domain.match.core.ids import EventPosition
from domain.match.core.names import listed
from domain.match.judging.rewind_points import RewindPoints
from domain.match.judging.rewinds import RewindPreview
from domain.match.state.remedies import KINDS
from domain.match.views import board_view
from domain.match.views.board import Board
from formats.text import read_text
from ledger.identity.accounts import Account
from projections.docket import DocketQuery
from projections.penalties import PenaltyQuery
from replays.outcomes import without_outcome
from replays.printing import preview_lines
from replays.ruling_previews import Corrections, RulingPreview
from service.judging import desk, previews, scenarios
from service.judging.case_reports import case_report
from service.judging.cases import case_of
from service.runtime.service import Service
from service.study import history

app = typer.Typer()
dispute = typer.Typer(help="The judge's desk. These work beside a running server.", no_args_is_help=True)
app.add_typer(dispute, name="dispute")

DisputeId = Annotated[
    str, typer.Argument(metavar="DISPUTE", help="A dispute's id: its match's, a dash and its number.")
]
Words = Annotated[str, typer.Argument(metavar="TEXT", help="What you have to say, in quotes.")]
RemedyTexts = Annotated[
    list[str] | None,
    typer.Option(
        "--remedy",
        metavar="TEXT",
        help=f"One of {', '.join(KINDS)}, as in 'rewind to=57' or 'warning seat=Bo'. Repeatable.",
    ),
]


async def _proposal(service: Service, who: Account, dispute: str, texts: list[str] | None) -> previews.Proposal:
    """A card's name is looked up on the board as the remedies before it leave it."""
    remedies: list[dict[str, Any]] = []
    async with service.opened(who, desk.split_id(dispute)[0]) as access:
        names, board = access.log.names, board_view(access.log.match, access.log.viewer)
    for text in texts or ():
        if remedies and names_a_card(text):
            earlier = checked(previews.Proposal, remedies=remedies)
            board = (await previews.list_corrections(service, who, dispute, earlier)).board
        remedies.append(read_remedy(names, board, text))
    return checked(previews.Proposal, remedies=remedies)


def _done(as_json: bool, reply: desk.DisputeReply) -> None:
    told = [event_line(event) for event in reply.events if not event.minor]
    if reply.outcome:
        told = [*map(event_line, without_outcome(reply.events)), reply.outcome]
    report(as_json, reply, [*told, f"Dispute {reply.id} is {reply.status}; the match is {reply.match_status}."])


def _gist(text: str | None) -> str | None:
    return text if text is None or len(text) <= 60 else f"{text[:57]}..."


@dispute.command("list")
def docket(
    filters: Annotated[list[str] | None, filters_of(DocketQuery)] = None, user: User = None, as_json: AsJson = False
) -> None:
    """The docket. Filter it as in status=open, rule=BL-27 or card=Cat."""
    query = read_query(pairs(filters).items(), DocketQuery)
    page = acting(user, lambda service, who: history.find_disputes(service, who, query))
    rows = [
        (
            *(d.id, f"{d.status}, referred" if d.referred else d.status, d.position, d.opened_by_name, d.judge_name),
            *(listed(d.rules), listed(d.remedies), _gist(d.reason or d.claim)),
        )
        for d in page.items
    ]
    lines = table(("Dispute", "Status", "Event", "Opened by", "Judge", "Rules", "Remedies", "Reason, or claim"), rows)
    report(as_json, page, lines + more(page.next))


@dispute.command()
def submit(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario.")],
    user: Actor,
    players: Annotated[list[str] | None, typer.Argument(metavar="PLAYER", help="In seat order.")] = None,
    as_json: AsJson = False,
) -> None:
    """Store a game played on paper as a match of these players. Exits 1 at its first illegal step."""
    submission = checked(scenarios.Submission, text=read_text(file), store=True, players=players)
    made = acting(user, lambda service, who: scenarios.submit(service, who, submission))
    report(
        as_json,
        made,
        [f"Stored as match {made.match}." if made.match else f"Not stored: {made.failure or 'no game began'}"],
    )
    raise typer.Exit(made.match is None)


@dispute.command("open")
def call_judge(match: MatchId, position: Position, claim: Words, user: Actor, as_json: AsJson = False) -> None:
    """Dispute an event, as a seat or a judge."""
    call = checked(desk.Call, position=position, claim=claim)
    _done(as_json, acting(user, lambda service, who: desk.call_judge(service, who, match, call)))


@dispute.command()
def state(dispute: DisputeId, text: Words, user: Actor, as_json: AsJson = False) -> None:
    """Give a seat's side."""
    statement = checked(desk.Statement, text=text)
    _done(as_json, acting(user, lambda service, who: desk.state(service, who, dispute, statement)))


@dispute.command()
def claim(dispute: DisputeId, user: Actor, as_json: AsJson = False) -> None:
    """Take the case."""
    _done(as_json, acting(user, lambda service, who: desk.claim(service, who, dispute)))


@dispute.command()
def release(dispute: DisputeId, user: Actor, as_json: AsJson = False) -> None:
    """Put a case that you hold back on the docket."""
    _done(as_json, acting(user, lambda service, who: desk.release(service, who, dispute)))


@dispute.command()
def refer(dispute: DisputeId, user: Actor, as_json: AsJson = False) -> None:
    """Leave the case to a head judge."""
    _done(as_json, acting(user, lambda service, who: desk.release(service, who, dispute, refer=True)))


@dispute.command()
def show(dispute: DisputeId, seen_as: SeenAs = None, user: User = None, as_json: AsJson = False) -> None:
    """Print the case as one report, redacted for its reader."""
    case = acting(user, lambda service, who: case_of(service, who, dispute, seen_as))
    report(as_json, case, [case_report(case).rstrip()])


@dispute.command()
def cards(dispute: DisputeId, user: Actor, as_json: AsJson = False) -> None:
    """List the cards on the board, with their ids for corrections."""

    async def look(service: Service, who: Account) -> Board:
        async with service.opened(who, desk.split_id(dispute)[0]) as access:
            return board_view(access.log.match, access.log.viewer)

    board = acting(user, look)
    rows = [
        (
            card.id,
            card.name or "(face down)",
            card.seat,
            zone,
            card.place,
            listed(f"{k} {v}" for k, v in card.figures.items()),
        )
        for zones in (board.zones, *(seat.zones for seat in board.seats))
        for zone, held in zones.items()
        for card in held.cards
    ]
    report(as_json, board, table(("Id", "Card", "Seat", "Zone", "Place", "Figures"), rows))


@dispute.command()
def corrections(dispute: DisputeId, user: Actor, remedy: RemedyTexts = None, as_json: AsJson = False) -> None:
    """List the figures and moves that a ruling can correct, after any remedies that you give."""

    async def look(service: Service, who: Account) -> Corrections:
        return await previews.list_corrections(service, who, dispute, await _proposal(service, who, dispute, remedy))

    offered = acting(user, look)
    report(as_json, offered, correction_lines(offered))


@dispute.command()
def rewinds(dispute: DisputeId, user: Actor, as_json: AsJson = False) -> None:
    """List the decisions to which the game can go back."""

    async def look(service: Service, who: Account) -> tuple[RewindPoints, Sequence[str]]:
        found = await previews.list_rewind_points(service, who, dispute)
        async with service.opened(who, desk.split_id(dispute)[0]) as access:
            return found, access.log.names

    found, names = acting(user, look)
    rows = [(p.to, p.turn, None if p.action == p.to else p.action, names[p.seat], p.choice) for p in found.points]
    lines = table(("To", "Turn", "Part of", "Player", "Choice"), rows)
    if found.suggested:
        lines.append(f"The action that led to the disputed event began at {found.suggested}.")
    report(as_json, found, lines)


@dispute.command()
def preview(
    dispute: DisputeId,
    user: Actor,
    to: Annotated[int | None, typer.Option(min=1, help="By default, the decision before the disputed event.")] = None,
    as_json: AsJson = False,
) -> None:
    """See what a rewind would undo, and what has been seen since."""

    async def look(service: Service, who: Account) -> tuple[RewindPreview, Sequence[str]]:
        ahead = await previews.preview_rewind(service, who, dispute, None if to is None else EventPosition(to))
        async with service.opened(who, desk.split_id(dispute)[0]) as access:
            return ahead, access.log.names

    ahead, names = acting(user, look)
    report(as_json, ahead, preview_lines(ahead, names))


@dispute.command()
def rule(
    dispute: DisputeId,
    reason: Words,
    user: Actor,
    cite: Annotated[
        list[str] | None, typer.Option(metavar="CLAUSE", help="An id that 'judgecall rules GAME' lists. Repeatable.")
    ] = None,
    remedy: RemedyTexts = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what the remedies would do, and stop.")] = False,
    as_json: AsJson = False,
) -> None:
    """Rule on a dispute or its appeal. No remedy dismisses it."""

    async def give(service: Service, who: Account) -> desk.DisputeReply:
        proposal = await _proposal(service, who, dispute, remedy)
        ruling = checked(desk.Ruling, reason=reason, rules=cite, remedies=msgspec.to_builtins(proposal.remedies))
        return await desk.rule(service, who, dispute, ruling)

    async def look(service: Service, who: Account) -> RulingPreview:
        return await previews.preview_remedies(service, who, dispute, await _proposal(service, who, dispute, remedy))

    if dry_run:
        ahead = acting(user, look)
        report(as_json, ahead, [*ahead.effects, ahead.outcome, "This was a dry run: no ruling has been made."])
    else:
        _done(as_json, acting(user, give))


@dispute.command()
def appeal(dispute: DisputeId, reason: Words, user: Actor, as_json: AsJson = False) -> None:
    """Appeal a ruling, as a seat."""
    asked = checked(desk.Appeal, reason=reason)
    _done(as_json, acting(user, lambda service, who: desk.appeal(service, who, dispute, asked)))


@dispute.command()
def penalties(filters: Annotated[list[str] | None, filters_of(PenaltyQuery)] = None, as_json: AsJson = False) -> None:
    """List penalties. Filter them as in player=Ana."""
    query = read_query(pairs(filters).items(), PenaltyQuery)
    page = acting(None, lambda service, who: history.find_penalties(service, who, query))
    rows = [(f"{p.at:%Y-%m-%d %H:%M}", p.name, p.penalty, p.tournament, p.dispute) for p in page.items]
    report(as_json, page, table(("When (UTC)", "Player", "Penalty", "Tournament", "Dispute"), rows) + more(page.next))
