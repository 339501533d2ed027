"""The receipts that a player saved."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from domain.match.core.errors import Problem, Unreadable
from ledger.identity.signing import Receipt

_START = re.compile(r"\S")


def _values(text: str) -> Iterator[Any]:
    """JSON values, one after another or in lists."""
    decoder, end = json.JSONDecoder(), 0
    while start := _START.search(text, end):
        value, end = decoder.raw_decode(text, start.start())
        yield from value if isinstance(value, list) else [value]


def _is_other_reply(value: Any) -> bool:
    return isinstance(value, dict) and not value.keys() & {"hash", "signature"}


def read_receipts(text: str) -> list[Receipt]:
    """A command's whole reply serves as its receipt, and replies that have none are passed over."""
    try:
        found = [value.get("receipt", value) if isinstance(value, dict) else value for value in _values(text)]
        receipts = msgspec.convert([value for value in found if not _is_other_reply(value)], list[Receipt])
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise Unreadable([Problem(f"these are not receipts: {error}")]) from None
    if not receipts:
        raise Unreadable([Problem("the file holds no receipt")])
    return receipts
