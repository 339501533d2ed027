"""Says why a value is not of a type, with what would have been. msgspec's own errors give that only in English."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from domain.match.core.names import Names, listed
from formats.shapes import members_of

_WITHOUT_NUL = r"^[^\x00]*$"

_type_info = cache(inspect.type_info)


def _outside(number: float, least: float | None, most: float | None) -> str:
    if least is not None and number < least:
        return f"at least {least:,}"
    return f"at most {most:,}" if most is not None and number > most else ""


def _of_length(value: Any, info: inspect.CollectionType | inspect.StrType, path: str) -> Iterator[str]:
    if limit := _outside(len(value), info.min_length, info.max_length):
        yield f"the length of `{path}` must be {limit}"


def _of_object(value: dict[str, Any], structs: list[inspect.StructType], path: str) -> Iterator[str]:
    prefix = f"{path}." if path else ""
    struct, tag_field = structs[0], structs[0].tag_field
    if tag_field in value:
        tagged = [each for each in structs if each.tag == value[tag_field]]
        if not tagged:
            yield f"`{prefix}{tag_field}` must be {listed((repr(each.tag) for each in structs), 'or')}"
            return
        [struct] = tagged
    elif len(structs) > 1:
        return
    fields = {field.encode_name: field.type for field in struct.fields}
    for name, item in value.items():
        if name in fields:
            yield from _misfits(item, fields[name], prefix + name)
        elif struct.forbid_unknown_fields and name != tag_field:
            yield (f"in `{path}`, " if path else "") + Names(fields).unknown("field", name)


def _of_single(value: Any, info: inspect.Type, path: str) -> Iterator[str]:
    if isinstance(info, inspect.LiteralType) and str(value) not in map(str, info.values):
        yield f"`{path}` must be {listed(map(repr, info.values), 'or')}"
    elif isinstance(info, inspect.BoolType) and str(value).lower() not in ("true", "false", "0", "1"):
        yield f"`{path}` must be true or false"
    elif isinstance(info, inspect.IntType):
        # A query's numbers are still text.
        is_number = str(value).removeprefix("-").isdecimal() and len(str(value)) < 100
        if is_number and (limit := _outside(int(value), info.ge, info.le)):
            yield f"`{path}` must be {limit}"
    elif isinstance(info, inspect.StrType) and isinstance(value, str):
        yield from _of_length(value, info, path)
        if info.pattern == _WITHOUT_NUL and "\0" in value:
            yield f"`{path}` must be a text without a NUL character"


def _misfits(value: Any, info: inspect.Type, path: str) -> Iterator[str]:
    members = members_of(info)
    if isinstance(value, dict):
        if structs := [member for member in members if isinstance(member, inspect.StructType)]:
            yield from _of_object(value, structs, path)
    elif isinstance(value, list | tuple):
        for member in members:
            if isinstance(member, inspect.CollectionType):
                yield from _of_length(value, member, path)
                for index, item in enumerate(value):
                    yield from _misfits(item, member.item_type, f"{path}[{index}]")
    elif value is not None:
        objections = [next(_of_single(value, member, path), "") for member in members]
        if objections and all(objections):
            yield max(objections, key=len)


def why_not(value: Any, kind: Any, error: msgspec.ValidationError) -> str:
    """A missing field, or a value of the wrong kind, is left in msgspec's words, which are clear enough."""
    return next(_misfits(value, _type_info(kind), ""), None) or str(error).replace("`$.", "`")
