"""Tables, JSON and escaped text, turned into the plain lines of a decklist."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import plain, quoted, snake_case

# A line's number in what was pasted, if it had one, and its text.
Line = tuple[int | None, str]

HOW_TO_WRITE = "write one per line, as in '3 Card Name'"
DEEPEST_JSON = 6

_COUNTS = ("count", "qty", "quantity", "copies", "amount")
_NAMES = ("name", "card name", "card", "code", "card code", "card id", "id")
_SECTIONS = ("section", "board", "zone")

_JSON = re.compile(r'\{\s*"|\[\s*\{|\[\s*"[^"\n]*"\s*,')
_WHOLE = re.compile(r"x?([0-9]{1,9})(?:[.,]0{1,2})?\s?x?", re.IGNORECASE)
_COMMENT_LINES = re.compile(r"^[ \t]*(?://|#).*\n", re.MULTILINE)
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n")
_FENCE = re.compile(r"\A```\w*\s*\n|\n```\Z")
_NOT_READ = {
    "a link, and links are not followed": re.compile(r"\A(?:https?://|www\.)\S+\Z"),
    "HTML or XML, which is not read": re.compile(r"\A<[?!a-z].*(?:</\w+>|/>)\Z", re.IGNORECASE | re.DOTALL),
    "YAML, which is not read": re.compile(r"^[ \t]*- \{?(?:name|card|id|count|qty|quantity): ", re.MULTILINE),
    "rich text (RTF), which is not read": re.compile(r"\A\{\\rtf"),
}


def _refusal(message: str) -> Unreadable:
    return Unreadable([Problem(message)])


def plain_lines(text: str, is_heading: Callable[[str], bool], is_card: Callable[[str], bool]) -> list[Line]:
    """The lines of a list. A layout that is recognised and cannot be read is refused by its name."""
    text = text.replace("\ufeff", "")
    bare = _FENCE.sub("", text.strip()).strip()
    if _JSON.match(uncommented := _COMMENT_LINES.sub("", bare).strip()):
        return [(None, line) for line in _JsonList(is_heading, is_card).lines(uncommented)]
    for layout, pattern in _NOT_READ.items():
        if pattern.search(bare):
            raise _refusal(f"this is {layout}; export the deck as text, or list its cards and {HOW_TO_WRITE}")
    if "\n" not in bare and _ESCAPED_BREAK.search(bare):
        text = _ESCAPED_BREAK.sub("\n", bare).replace("\\t", "\t")
    return list(_without_tables(enumerate(text.splitlines(), 1)))


def _first(fields: dict[str, Any], keys: Iterable[str]) -> Any:
    return next((fields[key] for key in keys if fields.get(key) not in (None, "")), None)


def _record_lines(fields: dict[str, Any], number: int | None = None) -> Iterator[str]:
    """A table's row or a JSON object that stands for a card."""
    name = _first(fields, _NAMES)
    if isinstance(name, dict):
        name = _first(_by_words(name), _NAMES)
    section = _first(fields, _SECTIONS)
    if "total" in (plain(str(name)), plain(str(section))):
        return
    count = next((fields[key] for key in _COUNTS if key in fields), 1)
    if name is None:
        raise Unreadable([Problem(f"an entry has the count {quoted(str(count))} and names no card", line=number)])
    if not (whole := _WHOLE.fullmatch(str(count).strip())):
        message = f"the count of {quoted(str(name))} is {quoted(str(count))}, and must be a whole number"
        raise Unreadable([Problem(message, line=number)])
    if isinstance(section, str):
        yield f"{section}:"
    yield f"{whole[1]} {name}"


def _by_words(fields: dict[str, Any]) -> dict[str, Any]:
    return {plain(snake_case(key[:100])): value for key, value in fields.items()}


def _cells(line: str, separator: str) -> list[str]:
    if separator == "|":
        return [cell.strip() for cell in line.strip().strip("|").split("|")]
    return [cell.strip() for cell in next(csv.reader([line[:1000].replace("\0", "")], delimiter=separator), [])]


def _header(line: str) -> tuple[str, list[str]] | None:
    """A header's separator and columns. Two columns need none, as a count and a name read in either order."""
    for separator in "|\t;,":
        if separator in line:
            columns = [plain(cell) for cell in _cells(line, separator)]
            if len(columns) > 2 and set(columns) & set(_COUNTS) and set(columns) & set(_NAMES):
                return separator, columns
    return None


def _without_tables(lines: Iterable[tuple[int, str]]) -> Iterator[Line]:
    separator, columns = "", list[str]()
    for number, line in lines:
        if header := _header(line):
            separator, columns = header
            continue
        cells = _cells(line, separator) if columns else []
        row = dict(zip(columns, cells, strict=False))
        if len(cells) == len(columns) and any(map(plain, cells)) and _first(row, (*_NAMES, *_COUNTS)):
            yield from ((number, text) for text in _record_lines(row, number))
        elif line.lstrip().startswith("|"):
            yield number, "\t".join(_cells(line, "|"))
        else:
            yield number, line


class _JsonList:
    """Sections are keys. A section holds a name, a list of names or records, or names with their counts."""

    def __init__(self, is_heading: Callable[[str], bool], is_card: Callable[[str], bool]) -> None:
        self.is_heading = is_heading
        self.is_card = is_card

    def lines(self, text: str) -> list[str]:
        try:
            document = msgspec.json.decode(text.encode(errors="replace"))
        except (msgspec.DecodeError, RecursionError):
            raise _refusal("this looks like JSON, but is damaged or cut short; copy the whole of it") from None
        if not (lines := list(self._walk(document, depth=0, in_section=False))):
            raise _refusal(f"this is JSON with no deck that can be found; list its cards and {HOW_TO_WRITE}")
        return lines

    def _walk(self, value: Any, depth: int, in_section: bool) -> Iterator[str]:
        if depth > DEEPEST_JSON:
            return
        if isinstance(value, str):
            yield from value.splitlines()
        elif isinstance(value, list):
            for item in value:
                yield from self._walk(item, depth + 1, in_section)
        elif isinstance(value, dict):
            fields = _by_words(value)
            if depth and _first(fields, (*_NAMES, *_COUNTS)) and not self._holds_sections(fields):
                yield from _record_lines(fields)
            else:
                yield from self._members(value, depth, in_section and not self._holds_sections(fields))

    def _holds_sections(self, fields: dict[str, Any]) -> bool:
        return any(self.is_heading(key) and isinstance(value, list | dict) for key, value in fields.items())

    def _members(self, members: dict[str, Any], depth: int, in_section: bool) -> Iterator[str]:
        for key, value in members.items():
            words = plain(snake_case(key[:100]))
            if isinstance(value, int | float | str) and (in_section or self.is_card(key)):
                yield f"{value} {key}"
            elif isinstance(value, str):
                if self.is_heading(words):
                    yield f"{words}: {value}"
            elif self.is_heading(words):
                if lines := list(self._walk(value, depth + 1, in_section=True)):
                    yield from (f"{words}:", *lines)
            elif self._mentions_a_card(value, depth):
                lines = list(self._walk(value, depth + 1, in_section=False))
                wraps_sections = lines and ":" in lines[0] and self.is_heading(lines[0].partition(":")[0])
                yield from lines if wraps_sections else (f"{words}:", *lines)

    def _mentions_a_card(self, value: Any, depth: int) -> bool:
        """Under an unknown key, tags and totals are passed over. Cards are never dropped without a word."""
        if isinstance(value, str):
            return self.is_card(value) or self.is_card(value.partition(" ")[2])
        if depth > DEEPEST_JSON or not isinstance(value, list | dict):
            return False
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return any(self._mentions_a_card(part, depth + 1) for part in parts)
