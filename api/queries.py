"""Query strings. Whatever is unknown or malformed is refused by name."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from api.misfits import why_not
from domain.match.core.errors import Illegal
from domain.match.core.names import Names, quoted
from formats.shapes import members_of

_RFC_3339 = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+ -]\d\d:\d\d)")


@cache
def _fields_of(kind: Any) -> dict[str, list[inspect.Type]]:
    structs = [member for member in members_of(inspect.type_info(kind)) if isinstance(member, inspect.StructType)]
    return {field.encode_name: members_of(field.type) for struct in structs for field in struct.fields}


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
        raise Illegal(f"a parameter does not fit: {why_not(values, kind, error)}") from None
