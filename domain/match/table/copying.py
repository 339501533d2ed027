"""Fast copies of a table, worked out from the types of its fields.

What cannot change is shared, and everything else is copied. A frozen struct counts as unchanging, with all
that it holds. So a game's table needs no copying code, as long as its fields have types.
"""

from collections.abc import Callable
from copy import copy as shallow_copy
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NewType, Union, get_args, get_origin

from msgspec import Struct, structs

Copier = Callable[[Any], Any]

_UNCHANGING = (int, str, bool, float, bytes, NoneType, tuple, frozenset, Literal)


def copier_for(hint: Any) -> Copier | None:
    """A function that copies values of this type, or None if they can be shared."""
    kind, arguments = get_origin(hint) or hint, get_args(hint)
    if kind in _UNCHANGING:
        return None
    if isinstance(kind, NewType):
        return copier_for(kind.__supertype__)
    if kind is Annotated:
        return copier_for(arguments[0])
    if kind is set:
        return set.copy
    if kind is list:
        return _list_copier(copier_for(arguments[0]))
    if kind is dict:
        return _dict_copier(copier_for(arguments[1]))
    if kind in (Union, UnionType):
        return _union_copier(arguments)
    if isinstance(kind, type) and issubclass(kind, Struct):
        return None if kind.__struct_config__.frozen else struct_copier(kind)
    raise TypeError(f"a table cannot hold {hint}, as there is no way to copy it")


def _list_copier(copy_item: Copier | None) -> Copier:
    if copy_item is None:
        return list.copy
    return lambda items: [*map(copy_item, items)]


def _dict_copier(copy_value: Copier | None) -> Copier:
    if copy_value is None:
        return dict.copy
    return lambda items: {key: copy_value(value) for key, value in items.items()}


def _union_copier(members: tuple[Any, ...]) -> Copier | None:
    copiers = {get_origin(member) or member: copy for member in members if (copy := copier_for(member))}
    if not copiers:
        return None
    return lambda value: copiers[type(value)](value) if type(value) in copiers else value


@cache
def struct_copier(kind: type[Struct]) -> Copier:
    changing = [(field.name, copy) for field in structs.fields(kind) if (copy := copier_for(field.type))]
    if not changing:
        return shallow_copy

    def copy_struct(original: Any) -> Any:
        copied = original.__copy__()
        for name, copy in changing:
            setattr(copied, name, copy(getattr(original, name)))
        return copied

    return copy_struct
