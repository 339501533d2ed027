"""Query strings. Whatever is unknown or malformed is refused by name."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from domain.match.core.errors import Illegal
from domain.match.core.names import Names, listed, quoted

_RFC_3339 = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+ -]\d\d:\d\d)")
_UNKNOWN_FIELD = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)
_UNKNOWN_VALUE = re.compile(r"Invalid (?:enum )?value ")
_BOUND = re.compile(r"Expected `\w+`( of length)? ([<>]=) (-?\d+)")
_PLACED = re.compile(r"(.*) - at `\$\.([^`]*)`", re.DOTALL)


def _members(info: inspect.Type) -> Iterator[inspect.Type]:
    """The types that a value may have."""
    if isinstance(info, inspect.Metadata):
        yield from _members(info.type)
    elif isinstance(info, inspect.UnionType):
        for member in info.types:
            yield from _members(member)
    else:
        yield info


@cache
def _structs_of(kind: Any) -> list[inspect.StructType]:
    return [member for member in _members(inspect.type_info(kind)) if isinstance(member, inspect.StructType)]


@cache
def _fields_of(kind: Any) -> dict[str, list[inspect.Type]]:
    return {field.encode_name: list(_members(field.type)) for struct in _structs_of(kind) for field in struct.fields}


def _structs_at(kind: Any, path: str) -> list[inspect.StructType]:
    """The structs that may lie at a path such as 'remedies[0].result'."""
    members: list[inspect.Type] = list(_structs_of(kind))
    for step in re.findall(r"\[\d+]|\w+", path):
        if step.startswith("["):
            inner = [member.item_type for member in members if isinstance(member, inspect.CollectionType)]
        else:
            fields = [field for member in members if isinstance(member, inspect.StructType) for field in member.fields]
            inner = [field.type for field in fields if field.encode_name == step]
        members = [member for info in inner for member in _members(info)]
    return [member for member in members if isinstance(member, inspect.StructType)]


def _choices(structs: list[inspect.StructType], name: str) -> list[object]:
    kinds = [member for it in structs for f in it.fields if f.encode_name == name for member in _members(f.type)]
    literals = [value for member in kinds if isinstance(member, inspect.LiteralType) for value in member.values]
    return list(dict.fromkeys([*(struct.tag for struct in structs if struct.tag_field == name), *literals]))


def plainly(error: msgspec.ValidationError, kind: Any) -> str:
    """Why a value is not a `kind`, with what would have been."""
    message, path = placed.groups() if (placed := _PLACED.fullmatch(str(error))) else (str(error), "")
    if field := _UNKNOWN_FIELD.fullmatch(message):
        known = Names(each.encode_name for struct in _structs_at(kind, path) for each in struct.fields)
        return (f"in `{path}`, " if path else "") + known.unknown("field", field[1])
    owner, _, name = path.rpartition(".")
    if _UNKNOWN_VALUE.match(message) and (choices := _choices(_structs_at(kind, owner), name)):
        return f"`{path}` must be {listed(map(repr, choices), 'or')}"
    if path and (bound := _BOUND.fullmatch(message)):
        limit = f"{'at least' if bound[2] == '>=' else 'at most'} {int(bound[3]):,}"
        return f"the length of `{path}` must be {limit}" if bound[1] else f"`{path}` must be {limit}"
    return str(error).replace("`$.", "`").replace(r"matching regex '^[^\\x00]*$'", "without a NUL character")


def _time_in(name: str, value: str) -> str:
    # msgspec would take a bare number for seconds since 1970, and a query string reads '+' as a space.
    if not _RFC_3339.fullmatch(value):
        raise Illegal(f"parameter {name!r} must be a time with a zone, as in 2026-12-25T18:00:00Z, not {quoted(value)}")
    return value[:11] + value[11:].replace(" ", "+")


def read_query(pairs: Iterable[tuple[str, str]], kind: Any) -> Any:
    fields, values = _fields_of(kind), {}
    for name, value in pairs:
        if name not in fields:
            raise Illegal(Names(fields).unknown("parameter", name))
        if name in values:
            raise Illegal(f"parameter {name!r} is given twice")
        takes = {type(member) for member in fields[name]}
        # msgspec would read it as no filter at all.
        if inspect.StrType not in takes and value.lower() == "null":
            raise Illegal(f"parameter {name!r} cannot be null; leave it out")
        values[name] = _time_in(name, value) if inspect.DateTimeType in takes else value
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Illegal(f"a parameter does not fit: {plainly(error, kind)}") from None
