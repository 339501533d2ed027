"""Whether two events, from two revisions of the rules, state the same fact of the game."""

from functools import cache
from typing import Any, get_type_hints

from msgspec import Struct

from domain.match.core.events import Event
from domain.match.table.hidden_information import marks_of

_NO_FACT = {"sealed", "wording", "bookkeeping"}


@cache
def _fact_fields(kind: type[Struct]) -> frozenset[str]:
    hints = get_type_hints(kind, include_extras=True)
    fields = {name for name in kind.__struct_fields__ if not any(mark in marks_of(hints[name]) for mark in _NO_FACT)}
    if issubclass(kind, Event):
        fields -= set(Event.__struct_fields__)
    return frozenset(fields)


def _same_fields(one: Struct, other: Struct) -> bool:
    """A field that only one of the two has cannot be compared."""
    shared = _fact_fields(type(one)) & _fact_fields(type(other))
    return all(_same(getattr(one, name), getattr(other, name)) for name in shared)


def _same(one: Any, other: Any) -> bool:
    if one == other:
        return True
    if isinstance(one, Struct) and isinstance(other, Struct):
        tags = {one.__struct_config__.tag, other.__struct_config__.tag} - {None}
        return len(tags) < 2 and _same_fields(one, other)
    if isinstance(one, tuple | list) and isinstance(other, tuple | list):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(value, other[key]) for key, value in one.items())
    return False


def same_fact(one: Event, other: Event) -> bool:
    """Causes, citations, sealed fields, and fields that are marked as wording or book-keeping are left out."""
    return (one.compared_as or one.type) == (other.compared_as or other.type) and _same_fields(one, other)
