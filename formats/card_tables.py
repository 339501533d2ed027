"""A spreadsheet of cards, turned into the nodes that a YAML card file would give."""

import re
from functools import cache

from msgspec import inspect

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import Names, plain, quoted
from domain.match.decks.card_sets import Printed
from formats.documents import Node, read_documents
from formats.shapes import Shaper, info_of, members_of
from formats.tables import Row, find_header, rows_below

_BLANK = ("", "-", "\u2013", "\u2014", "n/a")
_BETWEEN_ITEMS = re.compile(r"[,;|/\n]")
_UNIT = re.compile(r"\s*[(\[].*[)\]]$")
# Headings that mean the same. Each stands for whichever of its line is a field of the card.
_SYNONYMS = (
    ("name", "card", "card name"),
    ("text", "printed text", "card text", "rules text", "description"),
    ("kind", "type", "card type"),
    ("cost", "dice cost", "blood cost"),
    ("atk", "attack", "violence", "power"),
    ("do", "effects", "effect"),
    ("def", "defense", "defence"),
    ("hp", "health"),
)
_NOTES = Names(("note", "notes", "comment", "comments", "remarks"))


class _Columns:
    """A column is a field of the card, or one keyword that its cells tick."""

    def __init__(self, card_type: type[Printed]) -> None:
        info = info_of(card_type)
        assert isinstance(info, inspect.StructType)
        self.fields = {field.encode_name: members_of(field.type) for field in info.fields}
        self.keywords: dict[str, str] = {}
        for name, members in self.fields.items():
            for item in (item for member in members for item in _items_of(member)):
                self.keywords |= {word: name for word in _words_of(item) if word not in self.fields}
        aliases = [(alias, name) for same in _SYNONYMS for name in same if name in self.fields for alias in same]
        aliases += [(name.removesuffix("s") if name.endswith("s") else f"{name}s", name) for name in self.fields]
        if self.keywords:
            holders = list(self.keywords.values())
            aliases += [(alias, max(holders, key=holders.count)) for alias in ("keywords", "keyword")]
        self.names = Names((*self.keywords, *self.fields), aliases)

    def find(self, heading: str) -> str | None:
        return self.names.find(_UNIT.sub("", heading[:100]))

    def known(self, cells: list[str]) -> int:
        found = set(map(self.find, cells)) - {None}
        return len(found) if "name" in found else 0

    def node(self, field: str, cell: str, line: int) -> Node:
        members = self.fields[field]
        if all(isinstance(member, inspect.StrType) for member in members):
            return Node(cell if field == "text" else " ".join(cell.split()), line)
        is_list = any(isinstance(member, inspect.CollectionType) for member in members)
        if ": " in cell or cell[0] in "[{":
            return _from_yaml(f"[{cell}]" if is_list and cell[0] != "[" else cell, line)
        items = [Node(item.strip(), line) for item in _BETWEEN_ITEMS.split(cell) if item.strip()]
        return Node(items if is_list else cell, line)


_columns_of = cache(_Columns)


def _items_of(info: inspect.Type) -> list[inspect.Type]:
    return members_of(info.item_type) if isinstance(info, inspect.CollectionType) else []


def _words_of(info: inspect.Type) -> list[str]:
    if isinstance(info, inspect.LiteralType):
        return [value for value in info.values if isinstance(value, str)]
    if isinstance(info, inspect.StructType) and info.tag and not any(field.required for field in info.fields):
        return [str(info.tag)]
    return []


def _from_yaml(cell: str, line: int) -> Node:
    """A cell may hold effects, written as in a YAML file. All that it holds is on the row's line."""
    nodes = read_documents(cell)[:1]
    for node in nodes:
        node.line, node.key_line = line, 0
        nodes += node.value.values() if isinstance(node.value, dict) else node.value if type(node.value) is list else ()
    return nodes[0] if nodes else Node(None, line)


def _headings(header: Row, columns: _Columns, shaper: Shaper) -> list[str | None]:
    """Each column's proper name, or None for one of notes."""
    names: list[str | None] = []
    for heading in header.cells:
        name = None if heading.startswith("#") else columns.find(heading)
        if name is not None and name in names:
            shaper.complain(Node(None, header.line), f"the column {name!r} is given twice")
        elif name is None and plain(heading) and not heading.startswith("#") and not _NOTES.find(heading):
            unknown = columns.names.unknown("column", heading)
            shaper.complain(Node(None, header.line), f"{unknown} (start a heading with # to leave its column out)")
        names.append(name)
    return names


def _card(row: Row, header: Row, headings: list[str | None], columns: _Columns, shaper: Shaper) -> Node:
    fields: dict[str, Node] = {}
    ticked = []
    for index, cell in enumerate(row.cells):
        name = headings[index] if index < len(headings) else None
        if cell.lower() in _BLANK:
            continue
        if name in columns.keywords:
            if shaper.build(Node(cell, row.line), bool, name):
                ticked.append(name)
        elif name is not None:
            try:
                fields[name] = columns.node(name, cell, row.line)
            except Unreadable as unreadable:
                shaper.complain(Node(None, row.line), f"{name}: {unreadable.problems[0].message}")
        elif index >= len(headings) or (index and not header.cells[index]):
            shaper.complain(Node(None, row.line), f"{quoted(cell)} is in a column that has no heading")
    for keyword in ticked:
        listed = fields.setdefault(columns.keywords[keyword], Node([], row.line)).value
        if isinstance(listed, list) and all(plain(str(item.value)) != plain(keyword) for item in listed):
            listed.append(Node(keyword, row.line))
    return Node(fields, row.line)


def is_card_table(text: str, card_type: type[Printed]) -> bool:
    """A lone `name` beside YAML's punctuation is a key or a value, and not a column."""
    known = _columns_of(card_type).known
    found = find_header(text, known)
    return found is not None and (known(found[1].cells) > 1 or not re.search(r"[:\[{]", text))


def read_card_table(text: str, card_type: type[Printed], shaper: Shaper) -> list[Node]:
    columns = _columns_of(card_type)
    if (found := find_header(text, columns.known)) is None:
        raise Unreadable([Problem("the table needs a header row with a column called 'name'", line=1)])
    separator, header = found
    headings = _headings(header, columns, shaper)
    return [_card(row, header, headings, columns, shaper) for row in rows_below(text, separator, header)]
