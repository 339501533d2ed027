"""Lists as spreadsheet rows."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct, structs

from formats.sheets import csv_rows
from projections.history import MatchSummary

_MATCH_COLUMNS = (
    "id", "game", "mode", "status", "rated", "tournament", "created_at", "finished_at", "turns", "players", "decks",
    "outcome", "winners", "ended_by", "positions",
)  # fmt: skip


def _flat(value: Any) -> object:
    if isinstance(value, list | tuple):
        return "; ".join(map(str, value))
    return value.isoformat() if isinstance(value, datetime) else value


def _match_fields(match: MatchSummary) -> dict[str, Any]:
    result = match.result
    return structs.asdict(match) | {
        "players": [seat.name for seat in match.seats],
        "decks": [seat.deck or "?" for seat in match.seats],
        "outcome": result.outcome if result else None,
        "winners": [match.seats[seat].name for seat in result.winners] if result else None,
        "ended_by": result.ended_by if result else None,
    }


def _columns(kind: type[Struct]) -> Sequence[str]:
    return _MATCH_COLUMNS if kind is MatchSummary else kind.__struct_fields__


def heading(kind: type[Struct]) -> str:
    """With a byte-order mark, without which Excel misreads accents."""
    return "\ufeff" + csv_rows([_columns(kind)])


def rows(items: Sequence[Struct]) -> str:
    fields = [_match_fields(item) if isinstance(item, MatchSummary) else structs.asdict(item) for item in items]
    return csv_rows(
        [_flat(row[name]) for name in _columns(type(item))] for item, row in zip(items, fields, strict=True)
    )
