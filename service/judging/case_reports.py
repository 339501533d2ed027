"""A case as one readable report."""

from collections.abc import Iterator

from domain.games import game_named
from domain.match.core.ids import with_seats
from domain.match.core.names import listed
from replays.board_text import board_lines, difference_lines
from replays.outcomes import result_in_words, without_outcome
from replays.printing import harmless, verdict_lines, why_lines
from service.judging.cases import Case, Remark, RulingRecord

_HANDOVERS = {"taking": "case taken", "release": "case released", "referral": "case referred to a head judge"}


def _remark(remark: Remark) -> Iterator[str]:
    on_appeal = isinstance(remark, RulingRecord) and remark.on_appeal
    kind = "ruling on appeal" if on_appeal else _HANDOVERS.get(remark.kind, remark.kind)
    yield f"{remark.at:%Y-%m-%d %H:%M} UTC, {kind} by {remark.name} (event {remark.position})"
    yield from (f"    > {line}" for line in ("(not shown to you)" if remark.text is None else remark.text).splitlines())
    if isinstance(remark, RulingRecord):
        remedies = listed(remark.remedies).replace("_", " ")
        yield f"    Cites {listed(remark.rules) or 'no clause'}. Remedies: {remedies or 'none'}."
        yield from (f"    {event.position}. {event.text}" for event in without_outcome(remark.events))
        yield f"    {remark.outcome}"


def _tables(case: Case) -> Iterator[tuple[str, list[str]]]:
    """The public board once, and for everything else only the differences."""
    moments = {moment.viewer: moment for moment in case.frames}
    public = moments.pop("public")
    yield "The table before the event, as everyone knew it", list(board_lines(public.before.board, case.seats))
    changes = list(difference_lines(public.after.board, public.before.board, case.seats))
    yield "What the event changed for everyone", changes or ["Nothing on the table."]
    for viewer, moment in moments.items():
        who = case.seats[int(viewer)] if viewer.isdecimal() else "a judge"
        before = list(difference_lines(moment.before.board, public.before.board, case.seats))
        after = list(difference_lines(moment.after.board, moment.before.board, case.seats))
        if before:
            yield f"What {who} also knew before the event", before
        if after != changes:
            yield f"What the event changed for {who}", after


def case_report(case: Case) -> str:
    lines = [
        f"Dispute {case.id}: {case.status}",
        f"Match {case.match} of {game_named(case.game).name} is {case.match_status}.",
        "; ".join(f"Seat {seat}: {name}" for seat, name in with_seats(case.seats)) + ".",
    ]
    if case.result:
        lines.append(f"Result: {result_in_words(case.result, case.seats)}.")
    if case.judge_name:
        lines.append(f"{case.judge_name} holds the case.")
    elif case.referred:
        lines.append("The case is referred to a head judge.")
    remarks = sorted([*case.statements, *case.handovers, *case.rulings], key=lambda remark: remark.position)
    sections = [
        ("What was said and ruled", [line for remark in remarks for line in _remark(remark)]),
        (f"Why event {case.position} happened", list(why_lines(case.why))),
        ("The record", list(verdict_lines(case.verification))),
        *_tables(case),
    ]
    for title, body in sections:
        lines += ["", title, "-" * len(title), *body]
    return harmless("\n".join(lines)) + "\n"
