"""A dispute from the call to the appeal."""

from itertools import combinations

from domain.match.core.errors import Conflict, Forbidden, Illegal, NotFound
from domain.match.core.ids import SeatId
from domain.match.engine.flow import can_resume
from domain.match.engine.play import AnyPlay
from domain.match.judging.apply_remedies import apply_remedies, settle_result
from domain.match.state import dispute_events
from domain.match.state.commands import Appeal, AttachEvidence, Claim, MakeRuling, MakeStatement, OpenDispute, Release
from domain.match.state.dispute_events import Dispute
from domain.match.state.match import Match
from domain.match.state.remedies import ON_TABLE, NoRemedy
from domain.match.table.cards import cards_in
from domain.match.table.hidden_information import PUBLIC

# JC-09
MOST_PAUSES = 2
MOST_DISPUTES = 20
MOST_STATEMENTS = 10


def dispute_of(match: Match, number: int) -> Dispute:
    if not 1 <= number <= len(match.disputes):
        raise NotFound(f"the match has no dispute {number}")
    return match.disputes[number - 1]


def pause(play: AnyPlay, dispute: Dispute, seat: SeatId | None) -> None:
    """A seat that has had its pauses can still call a judge, but play goes on until one claims the call."""
    match = play.match
    if match.result is None and not dispute.paused_at and (seat is None or match.pauses.count(seat) < MOST_PAUSES):
        play.emit(dispute_events.MatchPaused(dispute.number, seat), "JC-09")


def resume_if_free(play: AnyPlay, rule: str) -> None:
    match = play.match
    if match.status == "paused" and not any(dispute.paused_at for dispute in match.disputes):
        play.emit(dispute_events.MatchResumed(), rule)


def _check_no_other(match: Match, seat: SeatId | None) -> None:
    if seat is not None and any(dispute.seat == seat and dispute.pending for dispute in match.disputes):
        raise Conflict("you already have a dispute open in this match; add a statement to it", "JC-09")


def open_dispute(play: AnyPlay, command: OpenDispute) -> None:
    match, seat = play.match, play.match.seat_of(command.account)
    if match.branch:
        raise Conflict("a branch counts for nothing, so there is nothing to dispute", "JC-09")
    if len(match.seats) < match.mode.seats:
        raise Conflict("the match has not started, so there is nothing to dispute", "JC-09")
    if not 1 <= command.position <= match.position:
        raise Illegal(f"position must be from 1 to {match.position}", "JC-09")
    _check_no_other(match, seat)
    if (
        sum(isinstance(e, dispute_events.DisputeOpened) and e.account == command.account for e in match.log)
        >= MOST_DISPUTES
    ):
        raise Conflict(f"nobody can open more than {MOST_DISPUTES} disputes in one match", "JC-09")
    event, number = match.log[command.position - 1], len(match.disputes) + 1
    shown = tuple(dict.fromkeys(card.name for card in cards_in(event) if PUBLIC.knows(card)))
    about = event.rule, shown, event.rule_number
    play.lead(
        dispute_events.DisputeOpened(number, command.account, seat, command.position, command.claim, *about), "JC-09"
    )
    pause(play, match.disputes[-1], seat)


def check_may_state(match: Match, dispute: Dispute, seat: SeatId) -> None:
    if not dispute.pending:
        raise Conflict("the dispute has been ruled on", "JC-09")
    statements = (event for event in match.log if isinstance(event, dispute_events.StatementMade))
    if sum((made.dispute, made.seat) == (dispute.number, seat) for made in statements) >= MOST_STATEMENTS:
        raise Conflict(f"a seat makes at most {MOST_STATEMENTS} statements in a dispute", "JC-09")


def make_statement(play: AnyPlay, command: MakeStatement) -> None:
    check_may_state(play.match, dispute_of(play.match, command.dispute), command.seat)
    play.emit(dispute_events.StatementMade(command.dispute, command.seat, command.words), "JC-09")


def _check_judge(match: Match, dispute: Dispute, judge: str) -> None:
    if match.seat_of(judge) is not None:
        raise Forbidden("nobody judges a match in which they sit", "JC-10")
    if not dispute.pending:
        hint = "; a seat may appeal" if dispute.status == "ruled" else ""
        raise Conflict(f"the dispute has been ruled on{hint}", "JC-12")


def attach_evidence(play: AnyPlay, command: AttachEvidence) -> None:
    dispute = dispute_of(play.match, command.dispute)
    _check_judge(play.match, dispute, command.judge)
    if dispute.judge != command.judge:
        raise Conflict("claim the dispute before you add evidence to it", "JC-10")
    attached = [event for event in play.match.log if isinstance(event, dispute_events.EvidenceAttached)]
    if sum(event.dispute == dispute.number for event in attached) >= MOST_STATEMENTS:
        raise Conflict(f"a dispute takes at most {MOST_STATEMENTS} pieces of evidence", "JC-10")
    play.emit(dispute_events.EvidenceAttached(command.dispute, command.judge, command.words), "JC-10")


def check_may_hold(match: Match, dispute: Dispute, judge: str, head_judge: bool) -> None:
    _check_judge(match, dispute, judge)
    on_appeal = dispute.status == "appealed"
    if on_appeal and not head_judge:
        raise Forbidden("an appeal belongs to a head judge", "JC-12")
    if on_appeal and judge == dispute.ruled_by:
        raise Forbidden("nobody hears the appeal of their own ruling", "JC-12")
    if dispute.referred and not head_judge:
        raise Forbidden("the dispute has been referred to a head judge", "JC-10")
    if dispute.judge not in (None, judge) and not head_judge:
        raise Conflict("another judge has claimed the dispute; only a head judge can take it over", "JC-10")


def check_may_release(match: Match, dispute: Dispute, judge: str, *, refer: bool) -> None:
    """A judge can refer a dispute that nobody holds without claiming it, and so without seeing any card."""
    _check_judge(match, dispute, judge)
    if refer and (dispute.referred or dispute.status == "appealed"):
        raise Conflict("the dispute already belongs to a head judge", "JC-10")
    if dispute.judge not in (None, judge):
        raise Conflict("another judge has claimed the dispute", "JC-10")
    if dispute.judge is None and not refer:
        raise Conflict("you have not claimed the dispute", "JC-10")


def _take(play: AnyPlay, command: Claim | MakeRuling) -> Dispute:
    """Checks that this judge may hold the dispute, and hands it over if they do not yet."""
    dispute = dispute_of(play.match, command.dispute)
    check_may_hold(play.match, dispute, command.judge, command.head_judge)
    if dispute.judge != command.judge:
        play.lead(dispute_events.DisputeClaimed(dispute.number, command.judge, dispute.status == "appealed"), "JC-10")
    elif isinstance(command, Claim):
        raise Conflict("you have already claimed the dispute", "JC-10")
    return dispute


def release(play: AnyPlay, command: Release) -> None:
    dispute = dispute_of(play.match, command.dispute)
    check_may_release(play.match, dispute, command.judge, refer=command.refer)
    on_appeal = dispute.status == "appealed"
    play.emit(dispute_events.DisputeReleased(dispute.number, command.judge, on_appeal, command.refer), "JC-10")


def claim(play: AnyPlay, command: Claim) -> None:
    pause(play, _take(play, command), None)


def make_ruling(play: AnyPlay, command: MakeRuling) -> None:
    match = play.match
    had_claimed = dispute_of(match, command.dispute).judge == command.judge
    dispute = _take(play, command)
    # The refusal of a correction can name its card, which would be a look that nobody is told of.
    if not had_claimed and not match.result and any(getattr(remedy, "card", None) for remedy in command.remedies):
        raise Conflict("claim the dispute before you correct a card", "JC-10")
    for clause in command.rules:
        if match.game.rulebook.clause(clause) is None:
            raise Illegal(match.game.rulebook.unknown(clause))
    ordered = [remedy for remedy in command.remedies if not isinstance(remedy, NoRemedy)]
    kinds = tuple(remedy.kind for remedy in ordered)
    if any(later == "rewind" and earlier in (*ON_TABLE, "rewind") for earlier, later in combinations(kinds, 2)):
        raise Illegal("a ruling has one rewind, and it comes before any reshuffle or correction", "JC-11")
    on_appeal = dispute.status == "appealed"
    made = dispute_events.RulingMade(
        dispute=dispute.number,
        judge=command.judge,
        reason=command.reason,
        rules=command.rules,
        remedies=kinds,
        on_appeal=on_appeal,
    )
    position = play.emit(made, "JC-12" if on_appeal else "JC-10")
    for branch in command.branches:
        play.emit(dispute_events.BranchCited(dispute.number, branch), "JC-10", position)
    for remedy in ordered:
        play.cause = position
        apply_remedies(play, remedy, command)
    if not can_resume(match):
        raise Conflict("the match cannot go on under the present rules; rewind it or void it", "JC-16")
    play.cause = position
    settle_result(play, command)
    resume_if_free(play, "JC-10")


def check_may_appeal(match: Match, dispute: Dispute, seat: SeatId) -> None:
    if dispute.status != "ruled":
        early = dispute.status in ("open", "claimed")
        raise Conflict("there is no ruling to appeal yet" if early else "a ruling can be appealed only once", "JC-12")
    _check_no_other(match, seat)


def appeal(play: AnyPlay, command: Appeal) -> None:
    dispute = dispute_of(play.match, command.dispute)
    check_may_appeal(play.match, dispute, command.seat)
    play.lead(dispute_events.RulingAppealed(dispute.number, command.seat, command.reason), "JC-12")
    pause(play, dispute, command.seat)
