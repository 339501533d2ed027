"""The OpenAPI 3.1 document, which FastAPI writes and msgspec fills with the routes' types."""

from collections.abc import Sequence
from copy import copy
from importlib.metadata import PackageNotFoundError, version
from typing import Any

import msgspec
from fastapi.openapi.utils import get_openapi

from api.calls import COOKIE
from api.event_streams import EVENT_STREAM
from api.problems import MEDIA_TYPE, ProblemDocument
from api.routing import MsgspecRoute
from domain.match.state.game import Game

Schema = dict[str, Any]
_REF = "#/components/schemas/{name}"
_ERRORS = {
    "401": "No valid token.",
    "403": "Not allowed.",
    "404": "Not there, or not visible to you.",
    "408": "The body came too slowly.",
    "409": "Stale, or in the wrong state.",
    "413": "Too large.",
    "422": "Malformed or illegal.",
    "429": "Too many requests.",
    "503": "The store cannot be reached.",
}
_SIGNING_IN = {
    "token": {"type": "http", "scheme": "bearer"},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
}
_KEY: Schema = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A repeat with the same key gets the first reply.",
    "schema": {"type": "string", "minLength": 1, "maxLength": 200, "pattern": "^[ -~]+$"},
}
_MESSAGE: Schema = {
    "description": "One message of the stream. Its `data` is JSON.",
    "type": "object",
    "properties": {name: {"type": "string"} for name in ("id", "event", "data")} | {"retry": {"type": "integer"}},
}
_LAST_EVENT: Schema = {
    "name": "Last-Event-ID",
    "in": "header",
    "description": "Resume after this position.",
    "schema": {"type": "integer", "minimum": 0},
}


def release() -> str:
    try:
        return version("judgecall")
    except PackageNotFoundError:
        return "unreleased"


def _not_null(schema: Schema) -> Schema:
    """A parameter is left out, never null."""
    members = [member for member in schema.get("anyOf", ()) if member != {"type": "null"}]
    rest = {key: value for key, value in schema.items() if key != "anyOf" and value is not None}
    return rest | members[0] if len(members) == 1 else rest | ({"anyOf": members} if members else {})


def _query_parameters(kind: Any) -> list[Schema]:
    described = msgspec.json.schema_components([kind])[1][kind.__name__]
    return [
        {"name": name, "in": "query", "required": name in described["required"], "schema": _not_null(schema)}
        | ({"description": schema["description"]} if "description" in schema else {})
        for name, schema in described["properties"].items()
    ]


def _parameters(route: MsgspecRoute, games: Sequence[Game]) -> list[Schema]:
    parameters = []
    for name, kind in route.path_types.items():
        schema: Schema = {"type": "integer", "minimum": 0} if kind is int else {"type": "string"}
        if name == "game":
            schema["enum"] = [game.id for game in games]
        parameters.append({"name": name, "in": "path", "required": True, "schema": schema})
    if route.query_type is not None:
        parameters += _query_parameters(route.query_type)
    if route.options.upload:
        # Beside a bare file, the body's other fields are parameters.
        others = [each for each in _query_parameters(route.body_type) if each["name"] != route.options.upload]
        parameters += [each for each in others if each["schema"].get("type") not in ("object", "array")]
    if EVENT_STREAM in route.options.also:
        parameters.append(_LAST_EVENT)
    if route.writes and route.options.retries != "none":
        parameters.append(_KEY)
    return parameters


def _add_types(operation: Schema, route: MsgspecRoute, schemas: dict[Any, Schema], games: Sequence[Game]) -> None:
    content: Schema = {
        media: {"schema": _MESSAGE if media == EVENT_STREAM else {"type": "string"}} for media in route.options.also
    }
    # The type of a stream is that of each message's data.
    if route.answer_type is not None and EVENT_STREAM not in content:
        content = {"application/json": {"schema": schemas[route.answer_type]}} | content
    operation["parameters"] = _parameters(route, games) + operation.get("parameters", [])
    operation["responses"] |= {
        str(route.status): {"description": "Done.", **({"content": content} if content else {})},
        **{status: {"$ref": f"#/components/responses/{status}"} for status in _ERRORS},
    }
    operation["security"] = [{name: []} for name in _SIGNING_IN]
    if not route.needs_account:
        operation["security"].append({})
    if route.body_type is not None:
        bare = {"text/plain": {"schema": {"type": "string"}}} if route.options.upload else {}
        operation["requestBody"] = {
            "required": True,
            "content": {"application/json": {"schema": schemas[route.body_type]}, **bare},
        }


def _board(game: Game) -> Schema:
    """The common board, narrowed to one game's zones."""

    def zones(shared: bool) -> Schema:
        names = [zone.name for zone in game.table_type.layout.values() if zone.shared == shared]
        return {
            "type": "object",
            "properties": {name: {"$ref": _REF.format(name="ZoneView")} for name in names},
            "additionalProperties": False,
        }

    seats = {"type": "array", "items": {"type": "object", "properties": {"zones": zones(False)}}}
    own = {"type": "object", "properties": {"game": {"const": game.id}, "zones": zones(True), "seats": seats}}
    return {"title": f"A board of {game.name}", "allOf": [{"$ref": _REF.format(name="AnyBoard")}, own]}


def _without_head(route: MsgspecRoute) -> MsgspecRoute:
    """FastAPI would describe HEAD as a second operation of the same name."""
    described = copy(route)
    described.methods = {route.method}
    return described


def openapi(routes: Sequence[MsgspecRoute], games: Sequence[Game]) -> Schema:
    used = [
        ProblemDocument,
        *(kind for route in routes for kind in (route.body_type, route.answer_type) if kind is not None),
    ]
    kinds = list(dict.fromkeys(used))
    references, components = msgspec.json.schema_components(kinds, ref_template=_REF)
    schemas = dict(zip(kinds, references, strict=True))
    boards = {game.name.replace(" ", "") + "Board": _board(game) for game in games}
    components |= {
        "AnyBoard": components["Board"],
        "Board": {"oneOf": [{"$ref": _REF.format(name=name)} for name in boards]},
        **boards,
    }
    about = "Referees trading card games and keeps the evidence."
    document = get_openapi(
        title="Judgecall", version=release(), description=about, routes=[*map(_without_head, routes)]
    )
    for route in routes:
        if route.include_in_schema:
            _add_types(document["paths"][route.path][route.method.lower()], route, schemas, games)
    problem = {MEDIA_TYPE: {"schema": schemas[ProblemDocument]}}
    parts = document.setdefault("components", {})
    parts["securitySchemes"] = _SIGNING_IN
    parts["schemas"] = parts.get("schemas", {}) | components
    parts["responses"] = {status: {"description": about, "content": problem} for status, about in _ERRORS.items()}
    return document
