"""YAML and JSON, read into nodes that remember their line.

Scalars stay text until a shape gives them a type, so a card named `No` is not false. Nodes are
built from the parser's events, where nesting and the growth of aliases can be bounded.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import quoted
from formats.text import as_pasted

MOST_DEPTH = 32
MOST_NODES = 200_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SLASH_COMMENT = re.compile(r"^([ \t]*)// ", re.MULTILINE)
# What such a line starts with while it is parsed. YAML drops it as a comment unless it lies inside a text, where the
# slashes are put back. `as_pasted` leaves no other no-break space.
_SLASHES = "#\u00a0"
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
# JSON writes a character beyond the first 65,536 as two escapes, which YAML does not join.
_HALVES = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,15}")


@dataclass(slots=True)
class Node:
    """`bare` is a scalar that was not quoted. `key_line` is the line of a mapping value's key."""

    value: "str | list[Node] | dict[str, Node] | None"
    line: int
    bare: bool = True
    key_line: int = 0

    def plain(self) -> Any:
        """The value with types guessed: for what no shape describes."""
        value = self.value
        if isinstance(value, list):
            return [item.plain() for item in value]
        if isinstance(value, dict):
            return {key: item.plain() for key, item in value.items()}
        if value is None or not self.bare:
            return value
        if _WHOLE_NUMBER.fullmatch(value):
            return int(value)
        return {"true": True, "false": False}.get(value.lower(), value)


def node_of(value: Any, line: int) -> Node:
    """Plain values as if they had been typed on this line."""
    if isinstance(value, list | tuple):
        return Node([node_of(item, line) for item in value], line)
    if isinstance(value, dict):
        return Node({key: node_of(item, line) for key, item in value.items()}, line)
    return Node(None if value is None else str(value), line)


def items_of(node: Node | None) -> list[Node]:
    """A list's items. A single value stands for a list of one."""
    if node is None or node.value is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def _unreadable(message: str, line: int) -> Unreadable:
    return Unreadable([Problem(message, line=line)])


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.size = 0
        self.deepest = 0

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _unreadable(f"*{event.anchor} refers to nothing above it", line)
            node, size, height = self.anchors[str(event.anchor)]
            self._grow(size, depth + height, line)
            return node
        before, deepest_before, self.deepest = self.size, self.deepest, 0
        self._grow(1, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            bare, text = not event.style, event.value.replace(_SLASHES, "//")
            node = Node(None if bare and text in ("", "~", "null") else text, line, bare)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), line)
        else:
            node = Node(self._mapping(depth), line)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _grow(self, size: int, depth: int, line: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if self.size > MOST_NODES:
            raise _unreadable(f"the file has more than {MOST_NODES:,} values, with its aliases written out", line)
        if depth > MOST_DEPTH:
            raise _unreadable(f"the file is nested more than {MOST_DEPTH} deep", line)

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                raise _unreadable("a key must be a word", key.line)
            if key.value == "<<" and key.bare:
                _merge(merged, value, key.line)
                continue
            if key.value in mapping:
                raise _unreadable(f"{quoted(key.value)} is given twice", key.line)
            mapping[key.value] = Node(value.value, value.line, value.bare, key.line)
        return merged | mapping


def _merge(merged: dict[str, Node], sources: Node, line: int) -> None:
    """YAML's `<<:`. Of several mappings, the first to give a key holds."""
    for source in sources.value if isinstance(sources.value, list) else [sources]:
        if not isinstance(source.value, dict):
            raise _unreadable("'<<' takes a mapping, such as *name, or a list of them", line)
        for key, value in source.value.items():
            merged.setdefault(key, value)


def _joined(halves: re.Match[str]) -> str:
    return bytes.fromhex(halves[1] + halves[2]).decode("utf-16-be") if halves[1] else halves[0]


def read_documents(text: str) -> list[Node]:
    """Each document that is not empty. JSON is read as the YAML that it also is."""
    text = _HALVES.sub(_joined, _SLASH_COMMENT.sub(rf"\1{_SLASHES} ", as_pasted(text)))
    text = _INDENT.sub(lambda indent: indent[0].replace("\t", "  "), text)
    try:
        events = iter(yaml.parse(text, Loader=_LOADER))
        builder = _Builder(events)
        nodes = [builder.node(next(events), 0) for event in events if isinstance(event, yaml.DocumentStartEvent)]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        hint = "; put quotes round text that has a colon in it" if "mapping values" in str(error.problem) else ""
        raise _unreadable(f"not valid YAML: {error.problem}{hint}", mark.line + 1 if mark else 1) from None
    except (yaml.YAMLError, UnicodeError):
        raise _unreadable("not valid YAML: it holds a character that text files do not", 1) from None
    return [node for node in nodes if node.value is not None]
