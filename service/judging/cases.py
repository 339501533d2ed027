"""A dispute as a case: the moment, its explanation, the verdict on the record and all that was said."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from typing import Literal

from msgspec import Struct

from domain.match.core.errors import Refusal
from domain.match.core.ids import EventPosition, SeatId, all_seats, with_positions
from domain.match.core.results import Result
from domain.match.judging.disputes import (
    check_may_appeal,
    check_may_hold,
    check_may_release,
    check_may_state,
    dispute_of,
)
from domain.match.state import dispute_events
from domain.match.state.dispute_events import Dispute, DisputeStatus
from domain.match.state.match import Status
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer
from ledger.identity.accounts import Account
from projections.paging import moment
from replays.bundles import SAYINGS, said_in
from replays.frames import Frame, frame_of, state_at
from replays.log import EventView, Log
from replays.outcomes import outcome_of
from replays.verification import Verification
from replays.why import Why, why
from service.judging.desk import split_id
from service.runtime.service import MatchAccess, Service
from service.study.history import texts_of
from service.study.proof import verify_match

Step = Literal["state", "appeal", "claim", "rule", "release", "refer"]


class Remark(Struct):
    """One thing said or done in the case. `text` is null for those who may not read it."""

    kind: str
    position: EventPosition
    at: datetime
    account: str
    name: str
    seat: SeatId | None
    text: str | None


class RulingRecord(Remark):
    """`outcome` says where it left the match."""

    rules: tuple[str, ...]
    remedies: tuple[str, ...]
    on_appeal: bool
    events: list[EventView]
    outcome: str


class Moment(Struct):
    """The board on either side of the disputed event, as `viewer` knew it: a seat's number, 'public' or 'judge'."""

    viewer: str
    before: Frame
    after: Frame


class Case(Struct):
    """`statements` holds the claim, each side's statements and the appeal.

    `judge` holds the case now, and `handovers` tells each time that one took, released or referred it.
    `may` lists the steps that are open to the caller. If there is none for a seat or a judge, `why_not` says why.
    """

    id: str
    match: str
    game: str
    status: DisputeStatus
    match_status: Status
    result: Result | None
    seats: list[str]
    position: EventPosition
    claim: str | None
    judge: str | None
    event: EventView
    why: Why
    frames: list[Moment]
    statements: list[Remark]
    rulings: list[RulingRecord]
    verification: Verification
    judge_name: str | None
    referred: bool
    handovers: list[Remark]
    may: list[Step]
    why_not: str | None


def _moments(log: Log, position: EventPosition) -> list[Moment]:
    viewers = {str(seat): Viewer(seat) for seat in all_seats(len(log.match.seats))} | {"public": PUBLIC, "judge": JUDGE}
    if not log.viewer.everything:
        viewers = {name: viewer for name, viewer in viewers.items() if viewer in (log.viewer, PUBLIC)}
    states = [state_at(log, place) for place in (EventPosition(position - 1), position)]
    return [Moment(name, *(frame_of(state, viewer) for state in states)) for name, viewer in viewers.items()]


async def _remarks(
    service: Service, access: MatchAccess, number: int, party: bool
) -> tuple[list[Remark], list[RulingRecord]]:
    record, match, log = access.record, access.record.match, access.log
    said = [
        (position, event, *source)
        for position, event in with_positions(match.log)
        if isinstance(event, dispute_events.DisputeEvent)
        and event.dispute == number
        and (source := said_in(match, event))
    ]
    texts = await texts_of(service, [digest for *_, digest in said] if party else [])
    names = await service.names(account for _, _, account, _ in said)
    statements, rulings = [], []
    for position, event, account, digest in said:
        entry = record.entry_of(position)
        name, text = (names[account], texts.get(digest)) if account else ("The service", log.event(position).text)
        common = position, moment(record.times[entry]), account, name, getattr(event, "seat", None), text
        if isinstance(event, dispute_events.RulingMade):
            followed = [view for view in log.events(position, record.ends[entry]) if not view.minor]
            ordered = event.rules, event.remedies, event.on_appeal, followed
            rulings.append(RulingRecord("ruling", *common, *ordered, outcome_of(log, position, record.ends[entry])))
        else:
            statements.append(Remark(SAYINGS[type(event)], *common))
    return statements, rulings


async def _handovers(service: Service, access: MatchAccess, number: int) -> list[Remark]:
    record = access.record
    found = [
        (position, event)
        for position, event in with_positions(record.match.log)
        if isinstance(event, dispute_events.DisputeClaimed | dispute_events.DisputeReleased) and event.dispute == number
    ]
    names, handovers = await service.names(event.judge for _, event in found), []
    for position, event in found:
        kind = (
            "taking"
            if isinstance(event, dispute_events.DisputeClaimed)
            else "referral"
            if event.referred
            else "release"
        )
        at = moment(record.times[record.entry_of(position)])
        handovers.append(
            Remark(
                kind=kind, position=position, at=at, account=event.judge, name=names[event.judge], seat=None, text=""
            )
        )
    return handovers


def _open_steps(access: MatchAccess, who: Account | None, dispute: Dispute) -> tuple[list[Step], str | None]:
    """By the checks that the commands themselves make."""
    match, checks = access.record.match, dict[Step, Callable[[], None]]()
    if who is None or access.record.read_only:
        return [], None
    if (seat := match.seat_of(who.id)) is not None:
        if dispute.pending:
            checks["state"] = lambda: check_may_state(match, dispute, seat)
        else:
            checks["appeal"] = lambda: check_may_appeal(match, dispute, seat)
    elif access.judges:
        is_head = who.at_least("head_judge")
        checks["rule" if dispute.judge == who.id else "claim"] = lambda: check_may_hold(match, dispute, who.id, is_head)
        checks["release"] = lambda: check_may_release(match, dispute, who.id, refer=False)
        checks["refer"] = lambda: check_may_release(match, dispute, who.id, refer=True)
    elif who.at_least("judge"):
        return [], "nobody judges a tournament that they play in"
    steps, reasons = [], []
    for step, check in checks.items():
        try:
            check()
            steps.append(step)
        except Refusal as refusal:
            reasons.append(refusal.reason)
    return steps, reasons[0] if reasons and not steps else None


async def case_of(service: Service, who: Account | None, dispute_id: str, seen_as: str | None = None) -> Case:
    match_id, number = split_id(dispute_id)
    verification = await verify_match(service, who, match_id)
    async with service.opened(who, match_id, seen_as) as access:
        match, log = access.record.match, access.log
        dispute = dispute_of(match, number)
        # A case cut to the public view is for passing on, so it leaves out what people said.
        party = seen_as != "public" and (access.judges or log.viewer != PUBLIC)
        statements, rulings = await _remarks(service, access, number, party)
        position, handovers = dispute.position, await _handovers(service, access, number)
        may, why_not = _open_steps(access, None if seen_as == "public" else who, dispute)
        explained, moments = await asyncio.to_thread(lambda: (why(log, position), _moments(log, position)))
        return Case(
            *(dispute_id, match_id, match.game.id, dispute.status, match.status, match.result, list(log.names)),
            position=position,
            claim=statements[0].text,
            judge=dispute.judge,
            event=log.event(position),
            why=explained,
            frames=moments,
            statements=statements,
            rulings=rulings,
            verification=verification,
            judge_name=handovers[-1].name if dispute.judge else None,
            referred=dispute.referred,
            handovers=handovers,
            may=may,
            why_not=why_not,
        )
