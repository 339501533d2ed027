"""Explanations and verdicts as plain text, for a terminal or a file."""

import textwrap
import unicodedata
from collections.abc import Iterator, Mapping

from domain.match.names import listed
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
        yield f"{'because ' if index else ''}{cause.position}. {cause.text}{' (undone)' * cause.undone}"
        rule = f"{cause.rule}: {cause.rule_text}{readings_line(cause.readings)}"
        for detail in (rule, *cause.arithmetic, *map(_card_line, cause.printed)):
            if detail not in told:
                told.add(detail)
                yield textwrap.fill(detail, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 6)


def verdict_lines(verification: Verification) -> Iterator[str]:
    for name in ("consistent", "signer", "rules", "receipts"):
        verdict = getattr(verification, name)
        yield f"{name + ':':<12}{verdict.status:<13}{verdict.detail}"
    if verification.scripted:
        yield "This is a scenario: its position and its chance were written down, not drawn."
