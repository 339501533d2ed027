"""A branch: a fork that is kept, and played on as a match of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from domain.match.core.errors import Conflict, Illegal
from domain.match.core.ids import EventPosition, SeatId, all_seats, with_positions
from domain.match.engine.flow import can_resume
from domain.match.engine.play import Play
from domain.match.forks import as_known_to, with_fresh_chance
from domain.match.state.fork_events import BranchStarted, Redeal
from domain.match.state.match import Match, match_at
from domain.match.state.match_events import DecisionAsked
from domain.match.table.hidden_information import Viewer


@dataclass(frozen=True, kw_only=True)
class Branching:
    """`viewer` is what the owner may see of the parent. `seed` is in hex."""

    parent: str
    position: EventPosition
    owner: str
    viewer: Viewer
    redeal: bool
    bots: Mapping[SeatId, str]
    seed: str


def decision_near(match: Match, position: EventPosition) -> EventPosition:
    """Where a branch from this position parts: at the last decision that was asked by then, or else at the first."""
    if not match.branched_at <= position <= match.position:
        earlier = "; for an earlier moment, branch from the match that this branch came from" if match.branch else ""
        raise Illegal(f"position must be from {match.branched_at} to {match.position}{earlier}")
    asked = [n for n, event in with_positions(match.log) if isinstance(event, DecisionAsked)]
    if not asked:
        raise Conflict("nobody made a decision in this match, so there is nothing to play on from")
    return max(match.branched_at, next((n for n in reversed(asked) if n <= position), asked[0]))


def branch_of(parent: Match, asked: Branching) -> Match:
    position, earlier, viewer = decision_near(parent, asked.position), parent.branch, asked.viewer
    then = match_at(parent, position)
    if then.asked is None or not can_resume(then):
        raise Conflict("that decision was asked under a rules revision that is no longer here", "JC-16")
    if not set(asked.bots) < set(range(len(then.seats))):
        raise Illegal(f"bots can take seats 0 to {len(then.seats) - 1}, and one seat must be left for you")
    redeal = earlier.redeal if earlier else None
    # The owner of a branch may see all of it, though a game against a bot hides its hand from them.
    is_dealt = asked.redeal or not (viewer.everything or (earlier and earlier.owner == asked.owner))
    if is_dealt:
        # What any other seat remembers of the true game must not enter the deal.
        seat = redeal.seat if redeal else then.asked.seat if viewer.everything and viewer.seat is None else viewer.seat
        branch = as_known_to(then, Viewer(seat), Random(asked.seed))
        redeal = redeal or Redeal(seat, branch.decision - 1)
    else:
        branch = with_fresh_chance(then, asked.seed)
    started = BranchStarted(
        parent=asked.parent,
        root=earlier.root if earlier else asked.parent,
        position=position,
        owner=asked.owner,
        bots=tuple(asked.bots.get(seat) for seat in all_seats(len(then.seats))),
        redeal=redeal,
        shareable=earlier.shareable if earlier else is_dealt,
    )
    Play(branch).emit(started, "JC-21")
    return branch
