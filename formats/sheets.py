"""Writes CSV in which users' text stays text.

In much of Europe a spreadsheet splits rows at semicolons, and heeds no quote mark that is not at the start of a cell.
So whatever follows a semicolon, a tab or a line end is treated as the start of a cell too.
"""

import re
from collections.abc import Iterable, Sequence

# A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r'\A(?=[\t\r]|\s*[=+@-])|(?<=[;\t\r\n])(?=(?:[^\S\t\r\n]|")*[=+@-])')
_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]')


def csv_cell(value: object) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value)
    text = _FORMULA.sub("'", value)
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def csv_rows(rows: Iterable[Sequence[object]]) -> str:
    return "".join(",".join(map(csv_cell, row)) + "\r\n" for row in rows)
