"""Typed data as the YAML that a person would write, and that `formats.shapes` reads back."""

from typing import Any

import msgspec
import yaml
from msgspec import Struct, structs

from domain.match.decks.card_sets import Printed


def stated(value: Struct) -> dict[str, Any]:
    """The fields that differ from their defaults, under the names that files use."""
    kept = msgspec.to_builtins(value)
    return {f.encode_name: getattr(value, f.name) for f in structs.fields(value) if f.encode_name in kept}


def written(value: Any) -> Any:
    """Plain values, with each term as `name` or `name: {fields}`."""
    if isinstance(value, Struct):
        fields, tag = written(stated(value)), value.__struct_config__.tag
        return fields if tag is None else {tag: fields} if fields else tag
    if isinstance(value, dict):
        return {key: written(item) for key, item in value.items()}
    if isinstance(value, list | tuple | frozenset):
        return [written(item) for item in value]
    return value


def written_card(card: Printed) -> dict[str, Any]:
    return {"name": card.name, **written(card)}


def dump(document: dict[str, Any]) -> str:
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
