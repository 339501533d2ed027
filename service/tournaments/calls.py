"""A judge's calls at a tournament's tables: the advice beforehand, the call, and its appeal."""

import asyncio
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain.games import game_named
from domain.match.core.errors import Forbidden, Illegal
from domain.match.core.infractions import Penalty
from domain.tournament import commands
from domain.tournament.calls import call_numbered
from domain.tournament.penalties import Advice, advice
from domain.tournament.state import Call, Tournament
from ledger.identity.accounts import Account
from ledger.matches.tournament_log import TournamentRecord
from projections.calls import CallQuery, CallStatus, CallSummary, calls_of
from projections.paging import Page, Paging, Query, Text, moment, slice_of
from replays.tournaments.narration import infraction_name
from service.authorisation import require_role
from service.runtime.requests import Body
from service.runtime.service import Service
from service.study.history import texts_of
from service.tournaments.commanding import carry_out, ids_of, judges, keep_words
from service.tournaments.table_matches import settle

Note = Annotated[str, Meta(max_length=2_000, pattern=r"^[^\x00]*$")]


class AdviceQuery(Query, kw_only=True):
    player: Text | None = None


class NewCall(Body, kw_only=True):
    player: Annotated[Text | None, Meta(description="None for a rules question or a deck check.")] = None
    infraction: Annotated[Text, Meta(description="Its id, such as 702.12, or its name.")]
    penalty: Annotated[Penalty | None, Meta(description="By default the usual one, with any upgrade.")] = None
    both_players: Annotated[bool, Meta(description="The opponent committed it too.")] = False
    extension_seconds: Annotated[int, Meta(ge=0, le=3_600)] = 0
    note: Note = ""
    position: Annotated[str, Meta(max_length=16_000, description="A link from the table page.")] = ""


class SpokenAppeal(Body, kw_only=True):
    reason: Note = ""


class AppealDecision(Body, kw_only=True):
    penalty: Annotated[Penalty | None, Meta(description="By default the first one stands.")] = None
    note: Note = ""


class TableCall(Struct, kw_only=True):
    """`penalty` is the one in force, and `first_penalty` the floor judge's.

    `served_in` is the round that a loss counts in.
    """

    number: int
    at: datetime
    round: int | None
    table: int | None
    player: str | None
    name: str | None = None
    infraction: str
    infraction_name: str
    penalty: Penalty
    first_penalty: Penalty
    served_in: int | None
    status: CallStatus
    judge: str
    judge_name: str = ""
    extension_seconds: int
    note: str
    position: str
    appeal: str | None
    head_judge: str | None
    head_judge_name: str | None = None
    decision: str


def _view(tournament: Tournament, call: Call) -> TableCall:
    """With digests for words, and no names."""
    return TableCall(
        number=call.number,
        at=moment(call.at),
        round=call.round,
        table=call.table,
        player=call.player,
        infraction=call.infraction,
        infraction_name=infraction_name(tournament, call.infraction),
        penalty=call.penalty,
        first_penalty=call.first_penalty,
        served_in=call.served_at[0] if call.served_at and call.penalty in ("game_loss", "match_loss") else None,
        status="final" if call.head_judge else "ruled" if call.appeal is None else "appealed",
        judge=call.judge,
        extension_seconds=call.extension_seconds,
        note=call.note,
        position=call.position,
        appeal=call.appeal,
        head_judge=call.head_judge,
        decision=call.decision,
    )


async def _in_words(service: Service, calls: list[TableCall]) -> None:
    texts = await texts_of(
        service, [each or "" for call in calls for each in (call.note, call.position, call.appeal, call.decision)]
    )
    names = await service.names(each for call in calls for each in (call.player, call.judge, call.head_judge) if each)
    for call in calls:
        call.note, call.position, call.decision = texts[call.note], texts[call.position], texts[call.decision]
        call.appeal = call.appeal and texts[call.appeal]
        call.name, call.judge_name = names.get(call.player or ""), names[call.judge]
        call.head_judge_name = names.get(call.head_judge or "")


def _require_judge(tournament: Tournament, who: Account | None) -> None:
    if not judges(tournament, require_role(who)):
        raise Forbidden(
            "this is for the tournament's staff, unless they play in it; its organiser can add you", "JC-10"
        )


async def advise(service: Service, who: Account | None, tournament_id: str, query: AdviceQuery) -> list[Advice]:
    players = await ids_of(service, [query.player] if query.player else [])

    def view(record: TournamentRecord) -> list[Advice]:
        _require_judge(record.tournament, who)
        infractions = game_named(record.tournament.fixed.game).infractions
        return [advice(record.tournament, infractions, each, players[0] if players else None) for each in infractions]

    return await service.ledger.tournament_log.read(tournament_id, view)


async def _check_may_write(service: Service, who: Account | None, tournament_id: str) -> None:
    """Before any words are kept."""
    await service.ledger.tournament_log.read(tournament_id, lambda record: _require_judge(record.tournament, who))


async def _answer(service: Service, tournament_id: str, call: TableCall) -> TableCall:
    await settle(service, tournament_id)
    await _in_words(service, [call])
    return call


def _table_page_link(position: str) -> str:
    """Only the part of the link that holds the position is kept, so it can lead nowhere but the table page."""
    page, _, code = position.strip().partition("#")
    if position and not (page.partition("?")[0].endswith("/table") and code.isascii() and code.isprintable() and code):
        raise Illegal("'position' must be a link from the table page")
    return f"/table#{code}" if position else ""


async def make_call(
    service: Service, who: Account | None, tournament_id: str, new: NewCall, at: tuple[int, int] | None = None
) -> TableCall:
    """`at` is the round and the table. For both players, this gives the named player's call."""
    await _check_may_write(service, who, tournament_id)
    named, link = await ids_of(service, [new.player] if new.player else []), _table_page_link(new.position)
    note, position = await keep_words(service, who, new.note), await keep_words(service, who, link)
    made_before = 0

    def command(tournament: Tournament) -> commands.MakeCall:
        nonlocal made_before
        made_before = len(tournament.calls)
        if new.both_players and at is None:
            raise Illegal("'both_players' needs a table")
        return commands.MakeCall(
            round=at[0] if at else None,
            table=at[1] if at else None,
            players=(*named, *tournament.table(*at).players) if new.both_players and at else named,
            infraction=new.infraction,
            penalty=new.penalty,
            extension_seconds=new.extension_seconds,
            note=note,
            position=position,
        )

    def view(record: TournamentRecord) -> TableCall:
        return _view(record.tournament, record.tournament.calls[made_before])

    return await _answer(service, tournament_id, await carry_out(service, who, tournament_id, command, view))


async def appeal(
    service: Service, who: Account | None, tournament_id: str, number: int, asked: SpokenAppeal | AppealDecision
) -> TableCall:
    """Records an appeal, or the head judge's decision of it."""
    await _check_may_write(service, who, tournament_id)
    command: commands.AnyCommand
    if isinstance(asked, SpokenAppeal):
        command = commands.AppealCall(number, await keep_words(service, who, asked.reason))
    else:
        command = commands.DecideAppeal(number, asked.penalty, await keep_words(service, who, asked.note))

    def view(record: TournamentRecord) -> TableCall:
        return _view(record.tournament, call_numbered(record.tournament, number))

    return await _answer(service, tournament_id, await carry_out(service, who, tournament_id, command, view))


def may_see(tournament: Tournament, who: Account | None, call: Call) -> bool:
    if who is None or who.id == call.player:
        return who is not None
    return judges(tournament, who) or (who.at_least("judge") and not tournament.plays(who.id))


async def calls_in(service: Service, who: Account | None, tournament_id: str, paging: Paging) -> Page[TableCall]:
    """In the order in which they were made."""

    def view(record: TournamentRecord) -> Page[TableCall]:
        tournament = record.tournament
        page = slice_of(
            [call for call in tournament.calls if may_see(tournament, who, call)], paging.cursor, paging.limit
        )
        return Page([_view(tournament, call) for call in page.items], page.next)

    page = await service.ledger.tournament_log.read(tournament_id, view)
    await _in_words(service, page.items)
    return page


async def find_calls(service: Service, who: Account | None, query: CallQuery) -> Page[CallSummary]:
    if query.player and (account := await asyncio.to_thread(service.ledger.accounts.find, query.player)):
        query.player = account.id
    page = await service.query(who, lambda connection, asker: calls_of(connection, query, asker))
    names = await service.names(call.player for call in page.items if call.player)
    infractions = {each.id: each.name for game in service.settings.games for each in game_named(game).infractions}
    for call in page.items:
        call.name, call.infraction_name = (
            names.get(call.player or ""),
            infractions.get(call.infraction, call.infraction),
        )
    return page
