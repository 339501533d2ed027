"""Remedies as a judge types them: 'rewind to=57', 'overturn winners=Bo' or 'move card=Cat to=hand'."""

import re
from typing import Any

import msgspec

from cli.context import pairs
from domain.match.errors import Illegal
from domain.match.names import Names, name_key, plain, quoted
from domain.match.remedies import KINDS
from formats.documents import read_documents
from replays.log import Log


def _usage(kind: str) -> str:
    fields = msgspec.structs.fields(KINDS[kind])
    return " ".join([kind, *(f"{one.name}=..." if one.required else f"[{one.name}=...]" for one in fields)])


def _seat(log: Log, name: str) -> int:
    seats = [name_key(seated) for seated in log.names]
    if name_key(name) not in seats:
        raise Illegal(Names(log.names).unknown("player", name))
    return seats.index(name_key(name))


def _card(log: Log, name: str) -> int:
    cards = log.match.table.cards.values()
    found = [card.id for card in cards if log.viewer.knows(card) and plain(card.name) == plain(name)]
    if len(found) != 1:
        raise Illegal(f"you see {len(found)} cards named {quoted(name)}; 'dispute cards' lists their ids")
    return found[0]


def _value(log: Log, kind: str, field: str, text: str) -> Any:
    if field in ("figure", "place") or (kind, field) == ("move", "to"):
        return text
    by_name = not re.fullmatch(r"[0-9]*|\[.*", text)
    if field in ("seat", "winners") and by_name:
        value: Any = _seat(log, text)
    elif field == "card" and by_name:
        value = _card(log, text)
    else:
        value = next((node.plain() for node in read_documents(text)), None)
    return [value] if field == "winners" and isinstance(value, int) else value


def read_remedy(log: Log, text: str) -> dict[str, Any]:
    """Players and cards may be given by name. `log` is the match as the judge may see it."""
    said, *rest = re.split(r"\s+(?=\w+=)", text.strip())
    if (kind := Names(KINDS).find(said)) is None:
        raise Illegal(f"write a remedy as in 'rewind to=57': {Names(KINDS).unknown('remedy', said)}")
    remedy = {"type": kind} | {field: _value(log, kind, field, value) for field, value in pairs(rest).items()}
    try:
        msgspec.convert(remedy, KINDS[kind])
    except msgspec.ValidationError as error:
        raise Illegal(f"write it as '{_usage(kind)}': {str(error).replace('`$.', '`')}") from None
    return remedy
