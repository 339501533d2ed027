"""Remedies as a judge types them: 'rewind to=57', 'overturn winners=Bo' or 'move card=Cat to=hand'."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from cli.context import pairs
from cli.output import table
from domain.match.core.errors import Illegal
from domain.match.core.names import Names, name_key, plain, quoted
from domain.match.state.remedies import KINDS
from domain.match.table.adjustable import Settable
from domain.match.views.board import Board, CardView
from formats.documents import read_documents
from replays.ruling_previews import Corrections

MOST_VALUES = 12


def _usage(kind: str) -> str:
    fields = msgspec.structs.fields(KINDS[kind])
    return " ".join([kind, *(f"{one.name}=..." if one.required else f"[{one.name}=...]" for one in fields)])


def _seat(names: Sequence[str], name: str) -> int:
    seats = [name_key(seated) for seated in names]
    if name_key(name) not in seats:
        raise Illegal(Names(names).unknown("player", name))
    return seats.index(name_key(name))


def _cards(board: Board) -> Iterator[tuple[str, CardView]]:
    """Each with its zone."""
    for zones in (board.zones, *(seat.zones for seat in board.seats)):
        for zone, held in zones.items():
            yield from ((zone, card) for card in held.cards)


def _card(board: Board, name: str) -> int:
    found = [card.id for _, card in _cards(board) if card.name and plain(card.name) == plain(name)]
    if len(found) != 1:
        raise Illegal(f"you see {len(found)} cards named {quoted(name)}; 'dispute corrections' lists their ids")
    return found[0]


def names_a_card(text: str) -> bool:
    return re.search(r"\scard=[^0-9]", text) is not None


def _value(names: Sequence[str], board: Board, kind: str, field: str, text: str) -> Any:
    if field in ("figure", "place", "trait") or (field == "to" and kind != "rewind"):
        return text
    by_name = not re.fullmatch(r"[0-9]*|\[.*", text)
    if field in ("seat", "winners") and by_name:
        value: Any = _seat(names, text)
    elif field == "card" and by_name:
        value = _card(board, text)
    else:
        value = next((node.plain() for node in read_documents(text)), None)
    return [value] if field == "winners" and isinstance(value, int) else value


def read_remedy(names: Sequence[str], board: Board, text: str) -> dict[str, Any]:
    """Players and cards may be given by name. `board` is the table as the judge may see it."""
    said, *rest = re.split(r"\s+(?=\w+=)", text.strip())
    if (kind := Names(KINDS).find(said)) is None:
        raise Illegal(f"write a remedy as in 'rewind to=57': {Names(KINDS).unknown('remedy', said)}")
    remedy = {"type": kind} | {field: _value(names, board, kind, field, value) for field, value in pairs(rest).items()}
    try:
        msgspec.convert(remedy, KINDS[kind])
    except msgspec.ValidationError as error:
        raise Illegal(f"write it as '{_usage(kind)}': {str(error).replace('`$.', '`')}") from None
    return remedy


def correction_lines(offered: Corrections) -> list[str]:
    """One row for the table, each seat and each card."""
    figures: dict[tuple[int | None, int | None], list[str]] = defaultdict(list)
    for each in offered.figures:
        figures[each.seat, each.card].append(f"{each.figure} {each.value}")
    rows: list[tuple[object, ...]] = [
        ("The table" if seat is None else f"seat={seat}", None, None, ", ".join(listing), None)
        for (seat, card), listing in figures.items()
        if card is None
    ]
    moves = {movable.card: dict.fromkeys(each.to for each in movable.destinations) for movable in offered.moves}
    for zone, card in _cards(offered.board):
        own, zones = ", ".join(figures.get((None, card.id), ())), ", ".join(moves.get(card.id, ()))
        if own or zones:
            rows.append((f"card={card.id}", card.name, f"{zone} of seat {card.seat}", own, zones))
    lines = table(("Subject", "Card", "Lies in", "Figures", "Can move to"), rows)
    traits = [
        (f"seat={each.seat}" if each.card is None else f"card={each.card}", each.trait, each.action, _values(each))
        for each in offered.traits
    ]
    return [*lines, "", *table(("Subject", "Trait", "Does", "Values"), traits)] if traits else lines


def _values(trait: Settable) -> str:
    values = [value if value == words else f"{value} ({words})" for value, words in trait.choices.items()]
    return "; ".join(values) if len(values) <= MOST_VALUES else f"any of {len(values)}, which --json lists"
