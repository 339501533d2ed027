"""A tournament's roster, as an organiser's spreadsheet has it."""

import re
import unicodedata
from itertools import takewhile

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import name_key, plain, quoted
from formats.tables import MOST_ROWS_ABOVE, Row, find_header, rows_below
from formats.text import as_pasted

MOST_PLAYERS = 5_000
MOST_PROBLEMS = 50

# The headings of a column of names, the likeliest first.
_WHOLE = (
    "name", "player name", "full name", "display name", "player", "players", "names", "participant", "username",
    "nickname", "teamplayers1name",
)  # fmt: skip
_FIRST = ("first name", "firstname", "given name", "forename", "first")
_LAST = ("last name", "lastname", "surname", "family name", "last")
_QUOTE_MARKS = "\u2018\u2019\u201c\u201d\u00b4"
_ADVICE = "save the file as 'CSV UTF-8', or give the command line or the API its encoding, such as mac-roman"
# A wrong guess can also give a name that looks right.
GUESSED = f"the file is not UTF-8, so it was read as Windows-1252; if a name is wrong, {_ADVICE}"
_RULE = re.compile(r"[-=][-= ]{8,}")
_GAP = re.compile(r"\s{2,}|\t")
_NOT_A_NAME = re.compile(r"[,;\t|@:{<]|^\W*\d*\W*$")
_NOTE = re.compile(r"\s*[(\[].*[)\]]$")


def _name_columns(cells: list[str]) -> list[int]:
    headings = [plain(_NOTE.sub("", cell[:100])) for cell in cells]
    whole, first, last = (
        [headings.index(word) for word in words if word in headings] for words in (_WHOLE, _FIRST, _LAST)
    )
    # Beside a column of surnames, a plain "name" is the first name.
    if last and (first or "name" in headings):
        return [(first or whole)[0], last[0]]
    return whole[:1]


def _looks_garbled(name: str) -> bool:
    """Whether it has what a wrong encoding makes of accents: a symbol, or a capital amid small letters."""
    for word in name.split():
        for before, character in zip(" " + word, word, strict=False):
            if character.isascii() or character in _QUOTE_MARKS:
                continue
            if not character.isalpha() or (character.isupper() and before.isalpha() and not word.isupper()):
                return True
    return False


def _printed_list(text: str) -> str | None:
    """A report for the printer, as one column on the same lines.

    Its headings stand above a rule of dashes, two spaces or more part its columns, and a blank line ends it.
    """
    lines = text.split("\n", MOST_PLAYERS + MOST_ROWS_ABOVE + 2)
    rule = next((n for n, line in enumerate(lines[:MOST_ROWS_ABOVE]) if n and _RULE.fullmatch(line.strip())), 0)
    headings = _GAP.split(lines[rule - 1].strip())
    if not rule or len(columns := _name_columns(headings)) != 1:
        return None
    rows = [_GAP.split(line.strip()) for line in takewhile(str.strip, lines[rule + 1 :])]
    names = (cells[columns[0]].replace('"', '""') if columns[0] < len(cells) else "" for cells in rows)
    return "\n" * rule + "name\n" + "".join(f'"{name}"\n' for name in names)


def _is_bare_list(text: str) -> bool:
    """Two names or more, one to a line. Anything that could be a table with an unknown heading is not one."""
    lines = [line.strip() for line in text.split("\n", MOST_ROWS_ABOVE)[:MOST_ROWS_ABOVE] if line.strip()]
    return len(lines) > 1 and not any(_NOT_A_NAME.search(line) for line in lines)


def read_roster(text: str, *, guessed: bool = False) -> list[tuple[int, str]]:
    """Each name with its line. Other columns are ignored. `guessed` is whether the text's encoding was."""
    text = as_pasted(text)
    text = _printed_list(text) or text
    found = find_header(text, lambda cells: len(cells) if _name_columns(cells) else 0)
    if found is None and _is_bare_list(text):
        found = "\t", Row(0, ["name"])
    if found is None:
        raise Unreadable(
            [Problem("the roster needs a heading row with a column 'name', or 'first name' and 'last name'")]
        )
    separator, header = found
    columns = _name_columns(header.cells)
    problems: list[Problem] = []
    names: dict[str, tuple[int, str]] = {}
    for row in rows_below(text, separator, header):
        if len(problems) == MOST_PROBLEMS:
            raise Unreadable([*problems, Problem("the rest was not read; mend those first", line=row.line)])
        if len(names) == MOST_PLAYERS:
            raise Unreadable([*problems, Problem(f"a roster has 1 to {MOST_PLAYERS:,} players, and this has more")])
        name = " ".join(" ".join(row.cells[column] for column in columns if column < len(row.cells)).split())
        key = name_key(name)
        if any(row.cells[len(header.cells) :]):
            problems.append(
                Problem(f"more cells than headings; put quotes round a name with {separator!r} in it", line=row.line)
            )
        elif not name:
            problems.append(Problem("this row has no name", line=row.line))
        elif "\ufffd" in name or (guessed and _looks_garbled(name)):
            problems.append(Problem(f"{quoted(name)} looks garbled; {_ADVICE}", line=row.line))
        elif key in names:
            problems.append(
                Problem(f"{quoted(name)} is also on line {names[key][0]}; tell the two apart", line=row.line)
            )
        else:
            names[key] = row.line, unicodedata.normalize("NFC", name)
    if not problems and not names:
        problems.append(Problem(f"a roster has 1 to {MOST_PLAYERS:,} players, and this has none"))
    if problems:
        raise Unreadable(problems)
    return list(names.values())
