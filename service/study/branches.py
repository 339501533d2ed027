"""Playing on from a moment of a finished match."""

import secrets
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from domain.match.core.errors import Conflict
from domain.match.core.ids import EventPosition, SeatId
from domain.match.forks.branching import Branching, branch_of
from domain.match.state.commands import Choose, StartBranch
from ledger.errors import Throttled
from ledger.identity.accounts import Account
from ledger.matches.idempotency import Retry
from ledger.matches.records import Draft
from ledger.store.uptime import now
from projections.branches import Variation, count_branches, variations
from projections.paging import Place, Text
from service.authorisation import require_role
from service.play.matches import BotName
from service.runtime.requests import Body
from service.runtime.service import MatchAccess, Service

MOST_A_DAY = 300
_DAY = 86_400_000


class NewBranch(Body, kw_only=True):
    position: Annotated[Place, Meta(description="It parts at the decision that was pending then.")]
    redeal: Annotated[bool, Meta(description="Deal the hidden cards again. Always so, unless you may see them.")] = (
        False
    )
    bots: dict[Literal["0", "1", "2", "3"], BotName] = {}
    options: Annotated[tuple[Text, ...], Meta(max_length=500, description="A first choice to make.")] | None = None
    seen_as: Annotated[Text | None, Meta(description="Deal again from what this seat knew.")] = field(
        default=None, name="as"
    )


class BranchMade(Struct):
    id: str


def check_is_over(access: MatchAccess, what: str) -> None:
    """A paper game's record and a branch have no result at stake."""
    match = access.record.match
    if not (match.result or match.branch or (match.created.script and access.log.viewer.everything)):
        raise Conflict(f"{what} is for a match that is over, so that nobody gets help in live play")


async def start_branch(
    service: Service, who: Account | None, match_id: str, new: NewBranch, retry: Retry | None = None
) -> BranchMade:
    owner = require_role(who)
    async with service.opened(owner, match_id, new.seen_as) as access:
        check_is_over(access, "playing on")
        parent = access.record.match.fork()
    if (
        await service.query(None, lambda connection, _: count_branches(connection, owner.id, now() - _DAY))
        >= MOST_A_DAY
    ):
        raise Throttled(f"you can start at most {MOST_A_DAY} branches in a day")
    asked = Branching(
        parent=access.record.id,
        position=EventPosition(new.position),
        owner=owner.id,
        viewer=access.log.viewer,
        redeal=new.redeal,
        bots={SeatId(int(seat)): bot for seat, bot in new.bots.items()},
        seed=secrets.token_hex(32),
    )
    branch = await service.queries.run(lambda: branch_of(parent, asked))

    def act(draft: Draft) -> None:
        draft.do(StartBranch(asked.parent, asked.position), owner.id)
        if new.options is not None and branch.asked:
            draft.do(Choose(branch.asked.seat, branch.decision, new.options), owner.id)

    return BranchMade((await service.ledger.matches.create(branch, act, retry)).id)


async def branches_of(service: Service, who: Account | None, match_id: str) -> list[Variation]:
    """Your own or, through a link, those of its owner that it may show. Each id opens the branch in the same way."""
    async with service.opened(who, match_id) as access:
        parent, share = access.record.id, access.share
    owner = share.owner if share else who.id if who else ""
    found = await service.query(None, lambda connection, _: variations(connection, parent, owner, share))
    for variation in found if share else ():
        variation.id = ".".join([*match_id.split(".")[:2], variation.id])
    return found
