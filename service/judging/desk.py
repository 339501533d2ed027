"""The judge's desk: calling a judge, claiming, ruling and appealing."""

import asyncio
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, structs

from domain.match.core.errors import Forbidden, Illegal, NotFound
from domain.match.core.ids import EventPosition, with_positions
from domain.match.core.results import Result
from domain.match.judging.disputes import dispute_of
from domain.match.state import commands
from domain.match.state.dispute_events import DisputeOpened, DisputeStatus, RulingMade
from domain.match.state.match import Status
from domain.match.state.match_events import MatchFinished
from domain.match.state.remedies import Remedy, StatedPosition
from ledger.identity.accounts import Account
from ledger.identity.signing import Receipt
from ledger.matches.entries import hash_of
from ledger.matches.idempotency import Retry
from ledger.matches.records import Draft, Record
from projections.docket import dispute_id
from projections.paging import Text
from replays.log import EventView
from replays.outcomes import outcome_of
from service.authorisation import require_judge, require_role, require_seat
from service.catalogue.library import resolve_citation
from service.play.matches import receipt_of, writable
from service.runtime.opened_bundles import BUNDLE_PREFIX
from service.runtime.requests import Body
from service.runtime.service import SHARE_PREFIX, Service

Prose = Annotated[str, Meta(min_length=1, max_length=4_000, pattern=r"^[^\x00]*$")]
Remedies = Annotated[tuple[Remedy, ...], Meta(max_length=20, description="Carried out in order. None dismisses it.")]


class Call(Body, kw_only=True):
    position: Annotated[StatedPosition, Meta(description="The disputed event.")]
    claim: Prose


class Statement(Body, kw_only=True):
    text: Prose


class Ruling(Body, kw_only=True):
    reason: Prose
    rules: Annotated[
        tuple[Text, ...], Meta(max_length=20, description="The clause ids and rule numbers that it cites.")
    ] = ()
    remedies: Remedies = ()
    branches: Annotated[tuple[Text, ...], Meta(max_length=5, description="Your own branches of the match.")] = ()


class Appeal(Body, kw_only=True):
    reason: Prose


class DisputeReply(Struct):
    """`match_status`, `position` and `result` are the match's, after the command, and `events` what it led to.

    After a ruling, `outcome` says where that leaves the match.
    """

    id: str
    status: DisputeStatus
    match: str
    match_status: Status
    position: EventPosition
    events: list[EventView]
    receipt: Receipt
    result: Result | None
    outcome: str | None


def split_id(dispute: str) -> tuple[str, int]:
    match_id, _, number = dispute.rpartition("-")
    if not (number.isascii() and number.isdecimal() and len(number) < 6):
        raise NotFound("there is no such dispute; a dispute's id is its match's id, a dash and its number")
    if match_id.startswith((BUNDLE_PREFIX, SHARE_PREFIX)):
        raise NotFound(
            "the words of a dispute are not shown through a link, or from a bundle that is only being viewed"
        )
    return match_id, int(number)


def _said(draft: Draft, who: Account, what: str, text: str) -> str:
    if not text.strip():
        raise Illegal(f"the {what} is blank")
    return draft.say(who.id, text)


async def _receipt(service: Service, record: Record) -> Receipt:
    """For an entry after the match's end, it carries the receipt for that end."""
    receipt, match = receipt_of(service, record), record.match
    if match.result is None:
        return receipt
    ended_at = next(match.latest(MatchFinished, match.position))
    number = record.entry_of(ended_at) + 1
    if number == record.entries:
        return receipt
    (row,) = await asyncio.to_thread(service.ledger.store.read, record.id, number - 1, number)
    return structs.replace(receipt, finish=service.ledger.signer.receipt(record.id, number, hash_of(row.data)))


async def _write(
    service: Service,
    who: Account,
    match_id: str,
    number: int | None,
    build: Callable[[Draft], commands.Command],
    retry: Retry | None,
) -> DisputeReply:
    def act(draft: Draft) -> None:
        draft.do(build(draft), who.id)

    async with service.ledger.matches.writing(writable(match_id), act, retry) as (record, since):
        match, access = record.match, await service.access(who, record)
        number = number or next(event.dispute for event in match.log[since:] if isinstance(event, DisputeOpened))
        ruled_at = next((n for n, e in with_positions(match.log[since:], since + 1) if isinstance(e, RulingMade)), None)
        return DisputeReply(
            id=dispute_id(record.id, number),
            status=dispute_of(match, number).status,
            match=record.id,
            match_status=match.status,
            position=match.position,
            events=list(access.log.events(since)),
            receipt=await _receipt(service, record),
            result=match.result,
            outcome=outcome_of(access.log, ruled_at, match.position) if ruled_at else None,
        )


async def call_judge(
    service: Service, who: Account | None, match_id: str, call: Call, retry: Retry | None = None
) -> DisputeReply:
    caller = require_role(who)
    async with service.opened(caller, match_id) as access:
        if not access.judges and access.record.match.seat_of(caller.id) is None:
            raise Forbidden("a dispute is opened by a seat of the match, or by a judge", "JC-09")

    def build(draft: Draft) -> commands.Command:
        return commands.OpenDispute(caller.id, call.position, _said(draft, caller, "claim", call.claim))

    return await _write(service, who=caller, match_id=match_id, number=None, build=build, retry=retry)


async def state(
    service: Service, who: Account | None, dispute: str, statement: Statement, retry: Retry | None = None
) -> DisputeReply:
    player, (match_id, number) = require_role(who), split_id(dispute)

    def build(draft: Draft) -> commands.Command:
        return commands.MakeStatement(
            number, require_seat(service, player, draft.record), _said(draft, player, "statement", statement.text)
        )

    return await _write(service, player, match_id, number, build, retry)


async def attach_evidence(
    service: Service, who: Account | None, dispute: str, evidence: Statement, retry: Retry | None = None
) -> DisputeReply:
    match_id, number = split_id(dispute)
    judge = await require_judge(service, who, match_id)

    def build(draft: Draft) -> commands.Command:
        return commands.AttachEvidence(number, judge.id, _said(draft, judge, "evidence", evidence.text))

    return await _write(service, judge, match_id, number, build, retry)


async def claim(service: Service, who: Account | None, dispute: str, retry: Retry | None = None) -> DisputeReply:
    match_id, number = split_id(dispute)
    judge = await require_judge(service, who, match_id)
    command = commands.Claim(number, judge.id, judge.at_least("head_judge"))
    return await _write(service, who=judge, match_id=match_id, number=number, build=lambda _: command, retry=retry)


async def release(
    service: Service, who: Account | None, dispute: str, retry: Retry | None = None, *, refer: bool = False
) -> DisputeReply:
    match_id, number = split_id(dispute)
    judge = await require_judge(service, who, match_id)
    command = commands.Release(number, judge.id, refer)
    return await _write(service, who=judge, match_id=match_id, number=number, build=lambda _: command, retry=retry)


def ruling_by(
    judge: Account, number: int, remedies: tuple[Remedy, ...], reason: str = "", rules: tuple[str, ...] = ()
) -> commands.MakeRuling:
    is_head = judge.at_least("head_judge")
    return commands.MakeRuling(
        dispute=number,
        judge=judge.id,
        reason=reason,
        rules=rules,
        remedies=remedies,
        head_judge=is_head,
        revision=commands.JUDGING_REVISION,
    )


async def rule(
    service: Service, who: Account | None, dispute: str, ruling: Ruling, retry: Retry | None = None
) -> DisputeReply:
    """A judge who has not claimed the dispute claims it with the ruling."""
    match_id, number = split_id(dispute)
    judge = await require_judge(service, who, match_id)
    for branch_id in ruling.branches:
        async with service.opened(judge, branch_id) as access:
            branch = access.record.match.branch
            if branch is None or access.share or (branch.root, branch.owner) != (match_id, judge.id):
                raise Illegal("a ruling can cite only its judge's own branches of the disputed match")

    def build(draft: Draft) -> commands.Command:
        reason = _said(draft, judge, "reason", ruling.reason)
        citations = [resolve_citation(draft.match.game, text) for text in ruling.rules]
        cited = tuple(dict.fromkeys(name for citation in citations for name in citation.split()))
        return structs.replace(ruling_by(judge, number, ruling.remedies, reason, cited), branches=ruling.branches)

    return await _write(service, judge, match_id, number, build, retry)


async def appeal(
    service: Service, who: Account | None, dispute: str, asked: Appeal, retry: Retry | None = None
) -> DisputeReply:
    player, (match_id, number) = require_role(who), split_id(dispute)

    def build(draft: Draft) -> commands.Command:
        return commands.Appeal(
            number, require_seat(service, player, draft.record), _said(draft, player, "reason", asked.reason)
        )

    return await _write(service, player, match_id, number, build, retry)
