"""Explanations and verdicts as plain text, for a terminal or a file."""

import textwrap
import unicodedata
from collections.abc import Iterator, Mapping, Sequence

from domain.match.core.names import listed
from domain.match.judging.rewinds import RewindPreview
from replays.verification import Verification
from replays.why import CardText, Why

_WIDTH = 100


def harmless(text: str) -> str:
    """Text that cannot steer a terminal: control characters are shown as escapes."""
    if text.isascii() and text.replace("\n", "").isprintable():
        return text
    return "".join(
        c.encode("unicode_escape").decode()
        if unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in "\n\t\u200c\u200d"
        else c
        for c in text
    )


def _fact(name: str, value: object) -> str:
    """A word speaks for itself, and a figure needs its name."""
    shown = listed(value) if isinstance(value, tuple) else str(value)
    return (name if value is True else f"{name} {shown}" if shown[0] in "-0123456789" else shown).replace("_", " ")


def _card_line(card: CardText) -> str:
    facts = {fact.casefold(): fact for name, value in card.stats.items() if value and (fact := _fact(name, value))}
    return f"{card.name} ({', '.join(facts.values())}). {card.description}".rstrip()


def readings_line(readings: Mapping[str, object]) -> str:
    values = (f"{name}={str(value).lower() if isinstance(value, bool) else value}" for name, value in readings.items())
    return f" This match has {listed(values)}." if readings else ""


def why_lines(explained: Why) -> Iterator[str]:
    """Each rule, card and sum is given once, where it first matters."""
    told: set[str] = set()
    for index, cause in enumerate(explained.causes):
        yield f"{'because ' if index else ''}{cause.position}. {cause.text}{' (undone)' if cause.undone else ''}"
        rule = f"{cause.rule}: {cause.rule_text}{readings_line(cause.readings)}"
        exact = [f"{cause.rule_number}: {cause.rule_number_text}"] if cause.rule_number else []
        for detail in (*exact, rule, *cause.arithmetic, *map(_card_line, cause.printed)):
            if detail not in told:
                told.add(detail)
                yield textwrap.fill(detail, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 6)


def preview_lines(ahead: RewindPreview, seats: Sequence[str]) -> Iterator[str]:
    yield f"A rewind to {ahead.to} is for {'a head judge' if ahead.needs_head_judge else 'any judge'}."
    for made in ahead.undoes:
        yield f"  It undoes {made.position}, where {seats[made.seat]} chose: {made.choice}."
    if ahead.undoes_correction:
        yield "  It undoes an earlier ruling's reshuffle or correction."
    for seen in ahead.seen:
        yield f"  {seats[seen.seat]} saw {seen.card} at {seen.position}, from the {seen.zone.replace('_', ' ')}."
    if ahead.reshuffle_advised:
        yield "Cards from a deck were seen: add --remedy reshuffle."
    elif not ahead.seen:
        yield "Nobody has seen a hidden card since."


def verdict_lines(verification: Verification) -> Iterator[str]:
    for name in ("consistent", "signer", "rules", "receipts"):
        verdict = getattr(verification, name)
        yield f"{name + ':':<12}{verdict.status:<13}{verdict.detail}"
    if verification.edition:
        yield f"It was played under {verification.edition}."
    if verification.scripted:
        yield "This is a scenario: its position and its chance were written down, not drawn."
    elif verification.commitment:
        yield f"The seed's commitment is {verification.commitment}."
