"""A case as one readable report."""

from collections import defaultdict
from collections.abc import Iterator

from domain.match.names import listed
from replays.printing import board_lines, harmless, verdict_lines, why_lines
from service.cases import Case, Remark, RulingRecord


def _remark(remark: Remark) -> Iterator[str]:
    kind = "ruling on appeal" if isinstance(remark, RulingRecord) and remark.on_appeal else remark.kind
    yield f"{remark.at:%Y-%m-%d %H:%M} UTC, {kind} by {remark.name} (event {remark.position})"
    yield from (f"    > {line}" for line in ("(not shown to you)" if remark.text is None else remark.text).splitlines())
    if isinstance(remark, RulingRecord):
        remedies = listed(remark.remedies).replace("_", " ")
        yield f"    Cites {listed(remark.rules) or 'no clause'}. Remedies: {remedies or 'none'}."
        yield from (f"    {event.position}. {event.text}" for event in remark.events)


def _boards(case: Case, side: str) -> Iterator[tuple[str, list[str]]]:
    """Viewers who knew the same share one board."""
    knowers: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for moment in case.frames:
        who = case.seats[int(moment.viewer)] if moment.viewer.isdecimal() else f"the {moment.viewer}"
        knowers[tuple(board_lines(getattr(moment, side).board, case.seats))].append(who)
    for lines, viewers in knowers.items():
        yield f"{side.capitalize()} the event, as {listed(viewers)} knew it", list(lines)


def case_report(case: Case) -> str:
    lines = [
        f"Dispute {case.id}: {case.status}",
        f"Match {case.match} of {case.game} is {case.match_status}.",
        "; ".join(f"Seat {seat}: {name}" for seat, name in enumerate(case.seats)) + ".",
    ]
    if result := case.result:
        winners = listed(case.seats[seat] for seat in result.winners)
        lines.append(f"Result: {f'won by {winners}' if winners else result.outcome}.")
    remarks = sorted([*case.statements, *case.rulings], key=lambda remark: remark.position)
    sections = [
        ("What was said and ruled", [line for remark in remarks for line in _remark(remark)]),
        (f"Why event {case.position} happened", list(why_lines(case.why))),
        ("The record", list(verdict_lines(case.verification))),
    ]
    sections += [*_boards(case, "before"), *_boards(case, "after")]
    for title, body in sections:
        lines += ["", title, "-" * len(title), *body]
    return harmless("\n".join(lines)) + "\n"
