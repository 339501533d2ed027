"""JSON of many tiny values takes twenty times its size once decoded, so they are counted first."""

import re
from itertools import islice
from typing import Any

from domain.match.core.errors import Problem, Unreadable

MOST_PARTS = 1_000_000

# A string need not be closed, or each of its escaped quotes would start a new search to the end.
_PART = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[,\[{]'
_PARTS: dict[type, re.Pattern[Any]] = {str: re.compile(_PART, re.DOTALL), bytes: re.compile(_PART.encode(), re.DOTALL)}


def check_json_size(text: str | bytes) -> None:
    if len(text) > MOST_PARTS and any(islice(_PARTS[type(text)].finditer(text), MOST_PARTS, None)):
        raise Unreadable([Problem(f"the JSON has more than {MOST_PARTS:,} strings, commas and opening brackets")])
