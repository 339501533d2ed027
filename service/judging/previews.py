"""What a judge can find out before ruling. Each answer is worked out on a copy, while the match goes on."""

import asyncio
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from domain.match.core.errors import Conflict, Forbidden
from domain.match.core.ids import EventPosition
from domain.match.judging.disputes import dispute_of
from domain.match.judging.rewind_points import RewindPoints, rewind_points
from domain.match.judging.rewinds import RewindPreview, decision_before, preview
from domain.match.state.dispute_events import Dispute
from domain.match.state.match import Match
from ledger.identity.accounts import Account
from replays.ruling_previews import Corrections, RulingPreview, corrections_after, preview_ruling, scratch_copy
from service.authorisation import require_role
from service.judging.desk import Remedies, ruling_by, split_id
from service.runtime.requests import Body
from service.runtime.service import Service

T = TypeVar("T")


class Proposal(Body, kw_only=True):
    remedies: Remedies = ()


class _Scratch(NamedTuple):
    match: Match
    dispute: Dispute
    judge: Account
    names: Sequence[str]


async def _on_a_copy(service: Service, who: Account | None, dispute: str, work: Callable[[_Scratch], T]) -> T:
    judge, (match_id, number) = require_role(who), split_id(dispute)
    async with service.opened(judge, match_id) as access:
        match, names = access.record.match, access.log.names
        dispute_of(match, number)
        if not (access.judges and access.log.viewer.everything):
            raise Forbidden("a preview names hidden cards, so it is for the judge who has claimed the dispute")
        if access.record.read_only:
            raise Conflict("the match is read-only, so no ruling can be made in it")
        events = match.log.copy()

    def run() -> T:
        copy = scratch_copy(match.game, match.cards, events)
        return work(_Scratch(copy, dispute_of(copy, number), judge, names))

    return await asyncio.to_thread(run)


async def list_rewind_points(service: Service, who: Account | None, dispute: str) -> RewindPoints:
    return await _on_a_copy(service, who, dispute, lambda on: rewind_points(on.match, on.dispute.position))


async def preview_rewind(
    service: Service, who: Account | None, dispute: str, to: EventPosition | None
) -> RewindPreview:
    """By default, to the decision that led to the disputed event."""

    def work(on: _Scratch) -> RewindPreview:
        return preview(on.match, to or decision_before(on.match, on.dispute.position))

    return await _on_a_copy(service, who, dispute, work)


async def preview_remedies(service: Service, who: Account | None, dispute: str, proposal: Proposal) -> RulingPreview:
    def work(on: _Scratch) -> RulingPreview:
        return preview_ruling(on.match, ruling_by(on.judge, on.dispute.number, proposal.remedies), on.names)

    return await _on_a_copy(service, who, dispute, work)


async def list_corrections(service: Service, who: Account | None, dispute: str, proposal: Proposal) -> Corrections:
    def work(on: _Scratch) -> Corrections:
        return corrections_after(on.match, ruling_by(on.judge, on.dispute.number, proposal.remedies))

    return await _on_a_copy(service, who, dispute, work)
