"""`dispute`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from api.queries import read_query
from cli.context import Actor, MatchId, Position, SeenAs, User, acting, checked, filters_of, pairs
from cli.output import AsJson, more, report, table
from cli.remedies import read_remedy
from cli.replay import event_line
from domain.match.board import Board
from domain.match.names import listed
from domain.match.remedies import KINDS
from domain.match.rewinds import RewindPreview
from domain.match.views import board_view
from formats.text import read_text
from ledger.accounts import Account
from projections.docket import DocketQuery
from projections.penalties import PenaltyQuery
from replays.printing import preview_lines
from service import desk, history, paper
from service.cases import case_of
from service.reports import case_report
from service.service import Service

app = typer.Typer()
dispute = typer.Typer(help="The judge's desk. These work beside a running server.", no_args_is_help=True)
app.add_typer(dispute, name="dispute")

DisputeId = Annotated[
    str, typer.Argument(metavar="DISPUTE", help="A dispute's id: its match's, a dash and its number.")
]
Words = Annotated[str, typer.Argument(metavar="TEXT", help="What you have to say, in quotes.")]


def _done(as_json: bool, reply: desk.DisputeReply) -> None:
    told = [event_line(event) for event in reply.events if not event.minor]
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
        (d.id, d.status, d.position, d.opened_by_name, listed(d.rules), listed(d.remedies), _gist(d.reason or d.claim))
        for d in page.items
    ]
    lines = table(("Dispute", "Status", "Event", "Opened by", "Rules", "Remedies", "Reason, or claim"), rows)
    report(as_json, page, lines + more(page.next))


@dispute.command()
def submit(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario.")],
    user: Actor,
    players: Annotated[list[str] | None, typer.Argument(metavar="PLAYER", help="In seat order.")] = None,
    as_json: AsJson = False,
) -> None:
    """Store a game played on paper as a match of these players. Exits 1 at its first illegal step."""
    submission = checked(paper.Submission, text=read_text(file), store=True, players=players)
    made = acting(user, lambda service, who: paper.submit(service, who, submission))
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
def show(dispute: DisputeId, seen_as: SeenAs = None, user: User = None, as_json: AsJson = False) -> None:
    """Print the case as one report, redacted for its reader."""
    case = acting(user, lambda service, who: case_of(service, who, dispute, seen_as))
    report(as_json, case, [case_report(case).rstrip()])


@dispute.command()
def cards(dispute: DisputeId, user: Actor, as_json: AsJson = False) -> None:
    """List the cards on the board, with their ids for corrections."""

    async def look(service: Service, who: Account) -> Board:
        async with service.opened(who, desk.split_id(dispute)[0]) as sight:
            return board_view(sight.log.match, sight.log.viewer)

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
def preview(
    dispute: DisputeId,
    user: Actor,
    to: Annotated[int | None, typer.Option(min=1, help="By default, the decision before the disputed event.")] = None,
    as_json: AsJson = False,
) -> None:
    """See what a rewind would undo, and what has been seen since."""

    async def look(service: Service, who: Account) -> tuple[RewindPreview, Sequence[str]]:
        ahead = await desk.preview_rewind(service, who, dispute, to)
        async with service.opened(who, desk.split_id(dispute)[0]) as sight:
            return ahead, sight.log.names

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
    remedy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TEXT", help=f"One of {', '.join(KINDS)}, as in 'rewind to=57' or 'warning seat=Bo'. Repeatable."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Rule on a dispute or its appeal. No remedy dismisses it."""

    async def give(service: Service, who: Account) -> desk.DisputeReply:
        async with service.opened(who, desk.split_id(dispute)[0]) as sight:
            remedies = [read_remedy(sight.log, text) for text in remedy or ()]
        ruling = checked(desk.Ruling, reason=reason, rules=cite, remedies=remedies)
        return await desk.rule(service, who, dispute, ruling)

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
