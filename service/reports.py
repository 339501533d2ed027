"""A case as one readable report."""

from collections.abc import Iterator

from domain.match.names import listed
from replays.printing import board_lines, harmless, verdict_lines, why_lines
from service.cases import Case, Remark, RulingRecord


def _remark(remark: Remark) -> Iterator[str]:
    kind = "ruling on appeal" if isinstance(remark, RulingRecord) and remark.on_appeal else remark.kind
    yield f"{remark.at:%Y-%m-%d %H:%M} UTC, {kind} by {remark.name} (event {remark.position})"
    yield from (f"    > {line}" for line in ("(not shown to you)" if remark.text is None else remark.text).splitlines())
    if isinstance(remark, RulingRecord):
        yield f"    Cites {listed(remark.rules) or 'no clause'}. Remedies: {listed(remark.remedies) or 'none'}."
        yield from (f"    {event.position}. {event.text}" for event in remark.events)


def case_report(case: Case) -> str:
    lines = [
        f"Dispute {case.id}: {case.status}",
        f"{case.game}, {listed(case.seats, 'against')}; the match is {case.match_status}.",
    ]
    if result := case.result:
        winners = listed(case.seats[seat] for seat in result.winners)
        lines.append(f"Result: {f'won by {winners}' if winners else result.outcome}.")
    remarks = sorted([*case.statements, *case.rulings], key=lambda remark: remark.position)
    sections = {
        "What was said and ruled": [line for remark in remarks for line in _remark(remark)],
        f"Why event {case.position} happened": list(why_lines(case.why)),
        "The record": list(verdict_lines(case.verification)),
    }
    for moment in case.frames:
        who = case.seats[int(moment.viewer)] if moment.viewer.isdecimal() else f"the {moment.viewer}"
        for side, frame in (("Before", moment.before), ("After", moment.after)):
            sections[f"{side} the event, as {who} knew it"] = list(board_lines(frame.board, case.seats))
    for title, body in sections.items():
        lines += ["", title, "-" * len(title), *body]
    return harmless("\n".join(lines)) + "\n"
