"""The scenario format as a JSON Schema. It gives the usual spellings; the reader forgives more."""

from typing import Any

from msgspec import inspect

from domain.match.core.names import LETTERS
from domain.match.state.game import Game
from domain.match.table.positions import Piece
from formats.shapes import info_of, members_of
from replays.scenarios.reading import MOST_DEFINED, MOST_STEPS, MOST_VARIANTS

Schema = dict[str, Any]

_TEXT = {"type": "string"}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _any_of(*choices: Schema) -> Schema:
    return choices[0] if len(choices) == 1 else {"anyOf": list(choices)}


def _object(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _some(item: Schema, most: int | None = None) -> Schema:
    """A list, or its only item, or nothing."""
    return _any_of({"type": "array", "items": item} | ({"maxItems": most} if most else {}), item, {"type": "null"})


def _bounds(**bounds: Any) -> Schema:
    return {key: value for key, value in bounds.items() if value is not None}


class _Types:
    """Describes the game's own types, with the shorthands that `formats.shapes` reads."""

    def __init__(self, game: Game) -> None:
        self.definitions: Schema = {}
        self.card = info_of(game.card_type)

    def of(self, info: inspect.Type) -> Schema:
        if isinstance(info, inspect.Metadata):
            return self.of(info.type) | (info.extra_json_schema or {})
        if isinstance(info, inspect.UnionType):
            return _any_of(*map(self.of, info.types))
        if isinstance(info, inspect.StructType):
            return self._struct(info)
        if isinstance(info, inspect.CollectionType):
            return _some(self.of(info.item_type), info.max_length)
        if isinstance(info, inspect.DictType):
            return {"type": "object", "additionalProperties": self.of(info.value_type)}
        if isinstance(info, inspect.LiteralType):
            return {"enum": list(info.values)}
        if isinstance(info, inspect.IntType):
            return {"type": "integer"} | _bounds(minimum=info.ge, maximum=info.le)
        if isinstance(info, inspect.StrType):
            return _TEXT | _bounds(pattern=info.pattern, maxLength=info.max_length)
        simple = {inspect.BoolType: "boolean", inspect.NoneType: "null"}.get(type(info))
        return {"type": simple} if simple else {}

    def _fields(self, info: inspect.Type) -> Schema:
        (struct,) = members_of(info)
        assert isinstance(struct, inspect.StructType)
        return {field.encode_name: self.of(field.type) for field in struct.fields}

    def _struct(self, info: inspect.StructType) -> Schema:
        name = f"{info.cls.__module__.rpartition('.')[2]}.{info.cls.__name__}"
        if name not in self.definitions:
            # Taken first, as a type may hold itself.
            self.definitions[name] = {}
            self.definitions[name] = self._forms(info) | _bounds(description=info.cls.__doc__)
        return _ref(name)

    def _forms(self, info: inspect.StructType) -> Schema:
        fields = self._fields(info)
        if issubclass(info.cls, Piece):
            return _any_of(_TEXT, _object(self._fields(self.card) | fields))
        if info.tag is None:
            # A card takes what it leaves out from the stand-in, and a variant from its scenario.
            return _object(fields) | {"type": ["object", "null"]}
        required = [field.encode_name for field in info.fields if field.required]
        empty = [] if required else [{"type": "null"}]
        body = _any_of(_object(fields, *required), *list(fields.values())[:1], *empty)
        tag = str(info.tag)
        forms = [_object({tag: body}, tag), _object({"type": {"const": tag}, **fields}, "type", *required)]
        return _any_of(*forms) if required else _any_of({"const": tag}, *forms)


def _step(clause: Schema) -> Schema:
    moves = [_object({letter: _TEXT, "refused": _any_of(clause, {"const": True})}, letter) for letter in LETTERS]
    checks = [_object({key: _ref("expectation")}, key) for key in ("expect", "now")]
    repeat = _object({"repeat": {"type": "integer", "minimum": 0}, "steps": _ref("steps")}, "repeat", "steps")
    return _any_of({"const": "resolve"}, *moves, *checks, repeat)


def _clause(game: Game) -> Schema:
    ids = {"enum": list(game.catalogue)}
    if not game.rulebook.numbered:
        return ids
    # YAML takes a bare 359.3 for a number.
    return _any_of(ids, {"type": "number"}, {"type": "string", "pattern": r"^(\S+ )?[0-9]{3}(\.[0-9a-z]+)*$"})


def scenario_schema(game: Game) -> Schema:
    types = _Types(game)
    take = {
        "title": _TEXT,
        "superseded": _TEXT,
        "mode": {"enum": [mode.id for mode in game.modes]},
        "best_of": {"enum": [1, 3, 5, 7]},
        "options": types.of(info_of(game.options_type)),
        "position": types.of(info_of(game.position_type)),
        "decks": _object(dict.fromkeys(LETTERS, _some(_TEXT))),
        "rolls": _some({"type": "integer", "minimum": 1}),
        "draws": _object(dict.fromkeys(LETTERS, _some(_TEXT))),
        "steps": _ref("steps"),
        "expect": _ref("expectation"),
    }
    whole = {
        "game": {"const": game.id},
        "answer": _TEXT,
        "proves": _some(_ref("clause")),
        "card_set": _TEXT,
        "cards": _some(types.of(types.card), MOST_DEFINED),
        "variants": _some(_object(take), MOST_VARIANTS),
    }
    definitions = {
        "clause": _clause(game),
        "steps": _some(_step(_ref("clause")), MOST_STEPS),
        "expectation": {"type": ["object", "null"], "description": "Figures, zones, cards and events, by name."},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A {game.name} scenario",
        **_object(whole | take, "game"),
        "$defs": definitions | types.definitions,
    }
