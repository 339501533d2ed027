"""One round's pairings and results, as other tournament software exports them."""

import re
from dataclasses import dataclass

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import name_key, plain, quoted
from domain.tournament.terms import Score
from formats.tables import Row, find_header, rows_below
from formats.text import as_pasted

MOST_ROWS = 5_000
MOST_PROBLEMS = 50
MOST_TABLE = 99_999

_HEADINGS = {
    "table": ("table", "table number", "table no", "match"),
    "player": ("player 1", "player one", "player a", "player", "name", "player name"),
    "opponent": ("player 2", "player two", "player b", "opponent", "opponent name"),
    "result": ("result", "score", "match result"),
    "wins": ("wins 1", "player 1 wins", "player wins", "wins", "games won"),
    "losses": ("wins 2", "player 2 wins", "opponent wins", "losses", "games lost"),
    "draws": ("draws", "ties", "games drawn"),
}
_COLUMN_OF = {plain(heading).replace(" ", ""): column for column, headings in _HEADINGS.items() for heading in headings}
_NO_RESULT = ("", "pending", "not reported", "in progress")
_GAMES = re.compile(r"(?:(?P<winner>.+) won )?(\d) ?[-\u2013:] ?(\d)(?: ?[-\u2013:] ?(\d))?(?: draw)?", re.IGNORECASE)


@dataclass(frozen=True)
class PairingRow:
    """A bye has one name."""

    line: int
    table: int | None
    names: tuple[str, ...]
    score: Score | None


def _columns(cells: list[str]) -> dict[str, int]:
    found = [(_COLUMN_OF.get(plain(cell[:100]).replace(" ", "")), index) for index, cell in enumerate(cells)]
    columns = {column: index for column, index in reversed(found) if column}
    return columns if {"player", "opponent"} <= columns.keys() else {}


def _score(result: str, names: tuple[str, ...]) -> Score | None:
    words = plain(result)
    if words in _NO_RESULT:
        return None
    if words in ("draw", "id", "intentional draw", "double loss"):
        return Score((0, 0), double_loss=words == "double loss")
    games = _GAMES.fullmatch(result) if len(result) < 200 else None
    if games is None:
        raise ValueError(
            f"{quoted(result)} is no result; write 2-1, 1-1-1, 'draw' or 'double loss', in a column that is formatted "
            "as text and not as dates"
        )
    wins = int(games[2]), int(games[3])
    if games["winner"]:
        keys = [name_key(name) for name in names]
        if name_key(games["winner"]) not in keys or wins[0] <= wins[1]:
            raise ValueError(f"{quoted(result)} does not fit this table")
        wins = wins if name_key(games["winner"]) == keys[0] else (wins[1], wins[0])
    return Score(wins, int(games[4] or 0))


def _read_row(row: Row, columns: dict[str, int]) -> PairingRow:
    cell = dict.fromkeys(_HEADINGS, "") | {
        name: " ".join(row.cells[n].split()) for name, n in columns.items() if n < len(row.cells)
    }
    # A column of numbers with a gap in it, as a bye leaves, is often saved as 3.0.
    cell |= {name: cell[name].removesuffix(".0") for name in ("table", "wins", "losses", "draws")}
    names = tuple(name for name in (cell["player"], cell["opponent"]) if plain(name) not in ("", "bye"))
    if not names:
        raise ValueError("this row has no player")
    table = cell["table"].removeprefix("#")
    has_number = table.isascii() and table.isdecimal() and len(table) < 6 and int(table) > 0
    if len(names) == 1:
        return PairingRow(row.line, None, names, None)
    if table and not has_number:
        raise ValueError(f"{quoted(table)} is not a table's number, from 1 to {MOST_TABLE:,}")
    games = f"{cell['wins'] or 0}-{cell['losses'] or 0}-{cell['draws'] or 0}" if cell["wins"] or cell["losses"] else ""
    return PairingRow(row.line, int(table) if table else None, names, _score(cell["result"] or games, names))


def _is_mirror(row: PairingRow, first: PairingRow) -> bool:
    """Pairings that are sorted by name list each table twice."""
    mirrored = row.score and Score(row.score.wins[::-1], row.score.draws, row.score.double_loss)
    return (row.table, row.names[::-1], mirrored) == (first.table, first.names, first.score)


def read_pairings(text: str) -> list[PairingRow]:
    text = as_pasted(text)
    found = find_header(text, lambda cells: len(_columns(cells)))
    if found is None:
        raise Unreadable(
            [
                Problem(
                    "the file needs a heading row with the columns 'player' and 'opponent', and may have 'table' and "
                    "'result'"
                )
            ]
        )
    separator, header = found
    columns, problems, rows = _columns(header.cells), list[Problem](), list[PairingRow]()
    seated: dict[str, PairingRow] = {}
    for count, cells in enumerate(rows_below(text, separator, header)):
        if count == MOST_ROWS or len(problems) == MOST_PROBLEMS:
            raise Unreadable(
                [*problems, Problem(f"the rest was not read; a round has at most {MOST_ROWS:,} rows", line=cells.line)]
            )
        try:
            if any(cells.cells[len(header.cells) :]):
                raise ValueError(f"more cells than headings; put quotes round a name with {separator!r} in it")
            row = _read_row(cells, columns)
        except ValueError as error:
            problems.append(Problem(str(error), line=cells.line))
            continue
        first = next((seated[name_key(name)] for name in row.names if name_key(name) in seated), None)
        if first is None:
            rows.append(row)
            seated.update(dict.fromkeys(map(name_key, row.names), row))
        elif not _is_mirror(row, first):
            problems.append(
                Problem(f"a player of this row is also on line {first.line}; import one round at a time", line=row.line)
            )
    if problems or not rows:
        raise Unreadable(problems or [Problem("the file has no pairings")])
    return rows
