"""Fits nodes to a msgspec type, forgiving how people type and noting every problem with its line."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import Names, listed, quoted
from formats.documents import Node, items_of

MOST_PROBLEMS = 300

_NUMBER = re.compile(r"([+-]?[0-9]{1,15})(?:[.,]0+)?")
_TRUTH = {"true": True, "yes": True, "y": True, "on": True, "1": True, "x": True}
_TRUTH |= {"false": False, "no": False, "n": False, "off": False, "0": False}

# Takes over the reading of a struct's subclasses. It returns one value for each that the node stands for.
Hook = Callable[[Node, inspect.StructType], list[Any]]


@cache
def info_of(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


@cache
def _names(choices: tuple[str, ...]) -> Names:
    return Names(choices)


def field_names(struct: inspect.StructType) -> Names:
    return _names(tuple(field.encode_name for field in struct.fields))


def _bare(info: inspect.Type) -> inspect.Type:
    return info.type if isinstance(info, inspect.Metadata) else info


def members_of(info: inspect.Type) -> list[inspect.Type]:
    """The types that a value may have, apart from None."""
    info = _bare(info)
    members = map(_bare, info.types) if isinstance(info, inspect.UnionType) else [info]
    return [member for member in members if not isinstance(member, inspect.NoneType)]


class Shaper:
    """Gives plain values that `msgspec.convert` accepts, unless `problems` says why not."""

    def __init__(self, hooks: dict[type, Hook] | None = None) -> None:
        self.problems: list[Problem] = []
        self.hooks = hooks or {}

    def complain(self, node: Node, message: str) -> None:
        self.problems.append(Problem(message, line=node.key_line or node.line))
        # Each suggestion of a name takes time, and nobody reads so many.
        if len(self.problems) >= MOST_PROBLEMS:
            raise Unreadable([*self._in_order(), Problem(f"reading stopped after {MOST_PROBLEMS} problems")])

    def _in_order(self) -> list[Problem]:
        return sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line or 0)

    def check(self) -> None:
        if self.problems:
            raise Unreadable(self._in_order())

    def build(self, node: Node, kind: Any, what: str) -> Any:
        """An instance of `kind`, or None after noting its problems."""
        known = len(self.problems)
        value = self.shape(node, info_of(kind), what)
        if len(self.problems) == known:
            try:
                return msgspec.convert(value, kind)
            except msgspec.ValidationError as error:
                self.complain(node, f"{what}: {error}")
        return None

    def shape(self, node: Node, info: inspect.Type, what: str) -> Any:
        info = _bare(info)
        if isinstance(info, inspect.UnionType):
            return self._union(node, info, what)
        if isinstance(info, inspect.StructType):
            if hook := self._hook(info):
                return next(iter(hook(node, info)), None)
            return self.struct(node, info, what) if info.tag is None else self._term(node, [info], what)
        if isinstance(info, inspect.CollectionType):
            return self._items(node, info, what)
        if isinstance(info, inspect.DictType):
            entries = self.mapping(node, what).items()
            return {
                self.shape(Node(key, item.key_line), info.key_type, what): self.shape(item, info.value_type, key)
                for key, item in entries
            }
        if isinstance(info, inspect.IntType | inspect.BoolType | inspect.StrType | inspect.LiteralType):
            if isinstance(node.value, str):
                return self._scalar(node, node.value.strip(), info, what)
            return self.complain(node, f"{what} needs a single value")
        return node.plain()

    def _hook(self, info: inspect.Type) -> Hook | None:
        if isinstance(info, inspect.StructType):
            return next((hook for base, hook in self.hooks.items() if issubclass(info.cls, base)), None)
        return None

    def mapping(self, node: Node, what: str) -> dict[str, Node]:
        if node.value is not None and not isinstance(node.value, dict):
            self.complain(node, f"{what} must be written as 'key: value' pairs")
        return node.value if isinstance(node.value, dict) else {}

    def fields(self, node: Node, names: Names, what: str) -> dict[str, Node]:
        """A mapping's entries under their proper names."""
        found: dict[str, Node] = {}
        for key, item in self.mapping(node, what).items():
            if (name := names.find(key)) is None:
                unspaced = ":" in key and names.find(key.partition(":")[0])
                hint = f"put a space after the colon in {quoted(key)}"
                self.complain(item, hint if unspaced else names.unknown_field(what, key))
            elif name in found:
                self.complain(item, f"{name} is given twice")
            else:
                found[name] = item
        return found

    def struct(self, node: Node, info: inspect.StructType, what: str) -> dict[str, Any]:
        given, shaped = self.fields(node, field_names(info), what), {}
        for field in info.fields:
            name = field.encode_name
            if name in given and given[name].value is not None:
                shaped[name] = self.shape(given[name], field.type, name)
            elif name in given and isinstance(field.type, inspect.UnionType) and field.type.includes_none:
                shaped[name] = None
            elif field.required and (node.value is None or isinstance(node.value, dict)):
                self.complain(node, f"{what} needs {name!r}")
        return shaped

    def _items(self, node: Node, info: inspect.CollectionType, what: str) -> list[Any]:
        nodes = items_of(node)
        item_type = _bare(info.item_type)
        if isinstance(item_type, inspect.StructType) and (hook := self._hook(item_type)):
            items = [value for item in nodes for value in hook(item, item_type)]
        else:
            if isinstance(node.value, str) and node.bare:
                # To YAML, `kin: Ant, Insect` is one text.
                nodes = [Node(item, node.line) for item in node.value.split(",") if item.strip()]
            items = [self.shape(item, item_type, what) for item in nodes]
        if info.max_length is not None and len(items) > info.max_length:
            self.complain(node, f"{what} takes at most {info.max_length}")
        elif len(items) < (info.min_length or 0):
            self.complain(node, f"{what} needs at least {info.min_length}")
        return items

    def _union(self, node: Node, info: inspect.UnionType, what: str) -> Any:
        members = members_of(info)
        if node.value is None and info.includes_none:
            return None
        terms = [member for member in members if isinstance(member, inspect.StructType) and member.tag is not None]
        others = [member for member in members if not any(member is term for term in terms)]
        if len(others) == 1 and not terms:
            return self.shape(node, others[0], what)
        # Numbers before text, which would accept anything.
        for member in sorted(others, key=lambda member: isinstance(member, inspect.StrType)):
            if isinstance(member, inspect.CollectionType) and terms and not isinstance(node.value, list):
                continue
            known = len(self.problems)
            value = self.shape(node, member, what)
            if len(self.problems) == known or (not terms and member is others[-1]):
                return value
            del self.problems[known:]
        return self._term(node, terms, what) if terms else self.shape(node, others[0], what)

    def _term(self, node: Node, terms: list[inspect.StructType], what: str) -> Any:
        """`name`, `name: {fields}`, `name: first field` or `{type: name, fields}`."""
        value, body = node.value, Node(None, node.line)
        if isinstance(value, dict) and "type" in value:
            body = Node({key: item for key, item in value.items() if key != "type"}, node.line)
            value = value["type"].value
        elif isinstance(value, dict) and len(value) == 1:
            ((value, body),) = value.items()
        if not isinstance(value, str):
            return self.complain(node, f"{what} must be written as a name, or as 'name: {{field: value}}'")
        names = _names(tuple(str(term.tag) for term in terms))
        if (tag := names.find(value)) is None:
            return self.complain(node, names.unknown(f"word in {what}:", value))
        term = next(term for term in terms if term.tag == tag)
        if term.fields and body.value is not None and not isinstance(body.value, dict):
            body = Node({term.fields[0].encode_name: body}, body.line)
        return {str(term.tag_field): tag, **self.struct(body, term, tag)}

    def _scalar(self, node: Node, text: str, info: inspect.Type, what: str) -> Any:
        if isinstance(info, inspect.LiteralType):
            by_word = {str(value): value for value in info.values}
            names = _names(tuple(by_word))
            found = text if text in by_word else names.find(text)
            return by_word[found] if found is not None else self.complain(node, names.unknown(f"{what}:", text))
        if isinstance(info, inspect.BoolType):
            truth = _TRUTH.get(text.lower())
            return self.complain(node, f"{what} must be true or false, not {quoted(text)}") if truth is None else truth
        if isinstance(info, inspect.IntType):
            return self._number(node, text, info, what)
        assert isinstance(info, inspect.StrType)
        if info.pattern and not re.search(info.pattern, text):
            if re.search(info.pattern, word := text.lower().replace(" ", "_")):
                return word
            self.complain(node, f"{what} cannot be {quoted(text)}: it must fit {info.pattern}")
        elif not (info.min_length or 0) <= len(text) <= (info.max_length or len(text)):
            self.complain(node, f"{what} must have {info.min_length or 0} to {info.max_length} characters")
        return text

    def _number(self, node: Node, text: str, info: inspect.IntType, what: str) -> int | None:
        found = _NUMBER.fullmatch(text := unicodedata.normalize("NFKC", text).replace("\u2212", "-"))
        # "1,000" and "1.000" are a thousand to some and one to others.
        if not found or re.search(r"[.,]000$", text):
            self.complain(node, f"{what} must be a whole number, not {quoted(text)}")
            return None
        number = int(found[1])
        if (info.ge is not None and number < info.ge) or (info.le is not None and number > info.le):
            bounds = [
                f"{word} {bound}" for word, bound in (("at least", info.ge), ("at most", info.le)) if bound is not None
            ]
            self.complain(node, f"{what} must be {listed(bounds)}, not {number}")
        return number
