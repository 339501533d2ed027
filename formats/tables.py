"""CSV as spreadsheets save it: any usual separator, with titles and blank rows around the table."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from domain.match.core.errors import Problem, Unreadable

MOST_COLUMNS = 200
MOST_ROWS_ABOVE = 30
MOST_LINES = 100_000
MOST_IN_A_ROW = 50_000

_SEPARATORS = ",;\t|"
_LINE = re.compile(r"[^\r\n]++(?:\r\n?|\n)?|\r\n?|\n")
_PIECE = 65_536
_TOTALS = ("total", "totals", "grand total", "sum", "average")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def _end_of_table(text: str) -> int:
    """A spreadsheet may save any number of empty rows below. They are passed a piece at a time, to copy little."""
    for start in reversed(range(0, len(text), _PIECE)):
        if filled := text[start : start + _PIECE].rstrip(_SEPARATORS + " \r\n"):
            rest_of_line = _LINE.match(text, start + len(filled))
            return rest_of_line.end() if rest_of_line else len(text)
    return 0


class _Lines:
    """The lines of a text, for the CSV reader. A row is refused before it is long enough to cost much."""

    def __init__(self, text: str) -> None:
        self._lines = _LINE.finditer(text, 0, _end_of_table(text))
        self.row_length = 0

    def __iter__(self) -> Iterator[str]:
        for line in self._lines:
            self.row_length += line.end() - line.start()
            if self.row_length > MOST_IN_A_ROW:
                raise csv.Error(f"a row has more than {MOST_IN_A_ROW:,} characters")
            yield line[0].rstrip("\r\n") + "\n"


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    """One at a time, so that a caller can stop early. Unless `strict`, a fault only ends them."""
    lines, line = _Lines(text), 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    try:
        for cells in reader:
            if "".join(cells).strip() and not cells[0].lstrip().startswith(("# ", "//")):
                yield Row(line, [cell.strip() for cell in cells])
            line, lines.row_length = reader.line_num + 1, 0
            if reader.line_num > MOST_LINES:
                break
    except csv.Error as error:
        if strict:
            raise Unreadable([Problem(f"not valid CSV: {error}; look for a stray quote mark", line=line)]) from None
    if strict and reader.line_num > MOST_LINES:
        raise Unreadable([Problem(f"the table has more than {MOST_LINES:,} lines")])


def find_header(text: str, known: Callable[[list[str]], int]) -> tuple[str, Row] | None:
    """The separator, and the opening row in which `known` counts the most column names."""
    candidates = [
        (known(row.cells), separator, row)
        for separator in _SEPARATORS
        for row in islice(_rows(text, separator, strict=False), MOST_ROWS_ABOVE)
        if len(row.cells) <= MOST_COLUMNS
    ]
    best = max(candidates, key=lambda candidate: candidate[0], default=None)
    return best[1:] if best and best[0] else None


def rows_below(text: str, separator: str, header: Row) -> Iterator[Row]:
    """Without a closing row of totals, or the repeats of the header that joined or printed sheets have."""
    last = None
    for row in _rows(text, separator, strict=True):
        if row.line > header.line and row.cells != header.cells:
            if last:
                yield last
            last = row
    if last and next(filter(None, last.cells)).lower().rstrip(":") not in _TOTALS:
        yield last
