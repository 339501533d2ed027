"""CSV as spreadsheets save it: any usual separator, with titles and blank rows around the table."""

import csv
import io
from collections.abc import Callable
from dataclasses import dataclass

from domain.match.errors import Problem, Unreadable

MOST_COLUMNS = 200
MOST_ROWS_ABOVE = 30

_SEPARATORS = ",;\t|"
_TOTALS = ("total", "totals", "grand total", "sum", "average")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def _rows(text: str, separator: str, most: int | None = None) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=not most)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells) and not cells[0].lstrip().startswith(("# ", "//")):
                rows.append(Row(line, [cell.strip() for cell in cells]))
            if len(rows) == most:
                break
            line = reader.line_num + 1
    except csv.Error as error:
        if not most:
            raise Unreadable([Problem(f"not valid CSV: {error}; look for a stray quote mark", line=line)]) from None
    return rows


def find_header(text: str, known: Callable[[list[str]], int]) -> tuple[str, Row] | None:
    """The separator, and the opening row in which `known` counts the most column names."""
    candidates = [
        (known(row.cells), separator, row)
        for separator in _SEPARATORS
        for row in _rows(text, separator, MOST_ROWS_ABOVE)
        if len(row.cells) <= MOST_COLUMNS
    ]
    best = max(candidates, key=lambda candidate: candidate[0], default=None)
    return best[1:] if best and best[0] else None


def rows_below(text: str, separator: str, header: Row) -> list[Row]:
    """Without a closing row of totals, or the repeats of the header that joined or printed sheets have."""
    rows = [row for row in _rows(text, separator) if row.line > header.line and row.cells != header.cells]
    return rows[:-1] if rows and next(filter(None, rows[-1].cells)).lower().rstrip(":") in _TOTALS else rows
