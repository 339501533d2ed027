"""Query strings. Whatever is unknown or malformed is refused by name."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from domain.match.errors import Illegal
from domain.match.names import Names, quoted

_RFC_3339 = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+ -]\d\d:\d\d)")


def plainly(error: msgspec.ValidationError) -> str:
    return str(error).replace("`$.", "`").replace(r"matching regex '^[^\\x00]*$'", "without a NUL character")


@cache
def _fields_of(kind: Any) -> dict[str, inspect.Field]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return {field.encode_name: field for field in info.fields}


def _is_time(info: inspect.Type) -> bool:
    if isinstance(info, inspect.Metadata):
        return _is_time(info.type)
    return (
        any(map(_is_time, info.types))
        if isinstance(info, inspect.UnionType)
        else isinstance(info, inspect.DateTimeType)
    )


def read_query(pairs: Iterable[tuple[str, str]], kind: Any) -> Any:
    fields, values = _fields_of(kind), {}
    for name, value in pairs:
        if name not in fields:
            raise Illegal(Names(fields).unknown("parameter", name))
        if name in values:
            raise Illegal(f"parameter {name!r} is given twice")
        if _is_time(fields[name].type):
            # msgspec would take a bare number for seconds since 1970, and a query string reads '+' as a space.
            if not _RFC_3339.fullmatch(value):
                raise Illegal(
                    f"parameter {name!r} must be a time with a zone, as in 2026-12-25T18:00:00Z, not {quoted(value)}"
                )
            value = value[:11] + value[11:].replace(" ", "+")
        values[name] = value
    try:
        return msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Illegal(f"a parameter does not fit: {plainly(error)}") from None
