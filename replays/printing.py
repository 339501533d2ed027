"""Boards, explanations and verdicts as plain text, for a terminal or a file."""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from domain.match.board import Board, CardView, ZoneView
from domain.match.names import listed
from replays.verification import Verification
from replays.why import Why

_WIDTH = 80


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


def _card(card: CardView, names: dict[int, str | None]) -> str:
    facts = [card.place or "", *(f"{name} {value}" for name, value in card.figures.items()), *card.marks]
    if card.face_down:
        facts.append("face down")
    if card.attached_to:
        facts.append(f"on {names.get(card.attached_to) or 'a face-down card'}")
    details = ", ".join(filter(None, facts))
    return (card.name or "a card") + (f" ({details})" if details else "")


def _zones(zones: dict[str, ZoneView], names: dict[int, str | None], indent: str) -> Iterator[str]:
    for name, zone in zones.items():
        cards = sorted(zone.cards, key=lambda card: card.place or "")
        told = [_card(card, names) for card in cards]
        heading = f"{indent}{name.replace('_', ' ')} ({zone.count})"
        if any(card.place or card.figures for card in cards):
            yield from (f"{heading}:", *(f"{indent}  {card}" for card in told))
        else:
            runs = [(card, len(list(copies))) for card, copies in groupby(told)]
            pile = "; ".join(card if count == 1 else f"{card} x{count}" for card, count in runs)
            yield textwrap.fill(f"{heading}: {pile}" if pile else heading, _WIDTH, subsequent_indent=indent + "  ")


def board_lines(board: Board, seats: Sequence[str]) -> Iterator[str]:
    if not board.seats:
        yield "The game has not begun."
        return
    holders = (board.zones, *(seat.zones for seat in board.seats))
    names = {card.id: card.name for zones in holders for zone in zones.values() for card in zone.cards}
    figures = "".join(f", {name.replace('_', ' ')} {value}" for name, value in board.figures.items())
    yield f"Game {board.game_number}, turn {board.turn} ({seats[board.active]}), {board.phase}{figures}"
    yield from _zones(board.zones, names, "  ")
    for link in board.chain:
        aim = f" -> {listed(target.name for target in link.targets)}" if link.targets else ""
        yield f"  waiting: {seats[link.seat]}: {f'{link.card.name}, ' if link.card else ''}{link.text}{aim}"
    for seat in board.seats:
        facts = [
            *(f"{name.replace('_', ' ')} {value}" for name, value in seat.figures.items()),
            *seat.marks,
            *["out"] * seat.out,
        ]
        yield f"{seats[seat.seat]}: {', '.join(facts)}"
        yield from _zones(seat.zones, names, "  ")


def why_lines(explained: Why) -> Iterator[str]:
    for index, cause in enumerate(explained.causes):
        yield f"{'because ' if index else ''}{cause.position}. {cause.text}{' (undone)' * cause.undone}"
        yield f"    {cause.rule}: {cause.rule_text}"
        for card in cause.printed:
            stats = ", ".join(
                f"{name} {listed(value) if isinstance(value, tuple) else value}"
                for name, value in card.stats.items()
                if value is not False
            )
            yield f"    {card.name} ({stats}). {card.description}".rstrip()
        yield from (f"    {line}" for line in cause.arithmetic)


def verdict_lines(verification: Verification) -> Iterator[str]:
    for name in ("consistent", "signer", "rules", "receipts"):
        verdict = getattr(verification, name)
        yield f"{name + ':':<12}{verdict.status:<13}{verdict.detail}"
    if verification.scripted:
        yield "This is a scenario: its position and its chance were written down, not drawn."
