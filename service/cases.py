"""A dispute as a case: the moment, its explanation, the verdict on the record and all that was said."""

import asyncio
from datetime import datetime

from msgspec import Struct

from domain.match import disputes
from domain.match.disputes import DisputeStatus
from domain.match.judging import dispute_of
from domain.match.results import Result
from domain.match.state import Status
from domain.match.views import board_view
from domain.match.visibility import JUDGE, PUBLIC, Viewer
from ledger.accounts import Account
from projections.pages import moment
from replays.bundles import SAYINGS, said_in
from replays.frames import Frame, state_at
from replays.log import EventView, Log
from replays.verification import Verification
from replays.why import Why, why
from service.desk import split_id
from service.history import texts_of
from service.proof import verify_match
from service.service import Service, Sight


class Remark(Struct):
    """One thing said or done in the case. `text` is null for those who may not read it."""

    kind: str
    position: int
    at: datetime
    account: str
    name: str
    seat: int | None
    text: str | None


class RulingRecord(Remark):
    rules: tuple[str, ...]
    remedies: tuple[str, ...]
    on_appeal: bool
    events: list[EventView]


class Moment(Struct):
    """The board on either side of the disputed event, as `viewer` knew it: a seat's number, 'public' or 'judge'."""

    viewer: str
    before: Frame
    after: Frame


class Case(Struct):
    """`statements` holds the claim, each side's statements and the appeal. `judge` holds the case now."""

    id: str
    match: str
    game: str
    status: DisputeStatus
    match_status: Status
    result: Result | None
    seats: list[str]
    position: int
    claim: str | None
    judge: str | None
    event: EventView
    why: Why
    frames: list[Moment]
    statements: list[Remark]
    rulings: list[RulingRecord]
    verification: Verification


def _moments(log: Log, position: int) -> list[Moment]:
    viewers = {str(seat): Viewer(seat) for seat in range(len(log.match.seats))} | {"public": PUBLIC, "judge": JUDGE}
    if not log.viewer.everything:
        viewers = {name: viewer for name, viewer in viewers.items() if viewer in (log.viewer, PUBLIC)}
    states = [state_at(log, place) for place in (position - 1, position)]
    return [
        Moment(name, *(Frame(state.position, board_view(state, viewer)) for state in states))
        for name, viewer in viewers.items()
    ]


async def _remarks(service: Service, sight: Sight, number: int, party: bool) -> tuple[list[Remark], list[RulingRecord]]:
    record, match, log = sight.record, sight.record.match, sight.log
    said = [
        (position, event, *source)
        for position, event in enumerate(match.log, 1)
        if isinstance(event, disputes.DisputeEvent) and event.dispute == number and (source := said_in(match, event))
    ]
    texts = await texts_of(service, [digest for *_, digest in said] if party else [])
    names = await service.names(account for _, _, account, _ in said)
    statements, rulings = [], []
    for position, event, account, digest in said:
        entry = record.entry_of(position)
        name, text = (names[account], texts.get(digest)) if account else ("The service", log.event(position).text)
        common = position, moment(record.times[entry]), account, name, getattr(event, "seat", None), text
        if isinstance(event, disputes.RulingMade):
            followed = [view for view in log.events(position, record.ends[entry]) if not view.minor]
            rulings.append(RulingRecord("ruling", *common, event.rules, event.remedies, event.on_appeal, followed))
        else:
            statements.append(Remark(SAYINGS[type(event)], *common))
    return statements, rulings


async def case_of(service: Service, who: Account | None, dispute_id: str, seen_as: str | None = None) -> Case:
    match_id, number = split_id(dispute_id)
    verification = await verify_match(service, who, match_id)
    async with service.opened(who, match_id, seen_as) as sight:
        match, log = sight.record.match, sight.log
        dispute = dispute_of(match, number)
        # A case cut to the public view is for passing on, so it leaves out what people said.
        party = seen_as != "public" and (sight.judges or log.viewer != PUBLIC)
        statements, rulings = await _remarks(service, sight, number, party)
        position = dispute.position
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
        )
