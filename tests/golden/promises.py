"""The shape of all that is promised to stay: what is stored, the routes, the commands, a bot's view and the client.

A shape maps each field, parameter or flag to its facts. `python -m tests.golden.promises` records the
present shapes in `shapes/`, and refuses to if they break the recorded ones.
"""

import inspect
import json
import re
import sys
from functools import partial, reduce
from operator import or_
from pathlib import Path
from random import Random
from typing import get_type_hints

import judgecall_client
import msgspec
import typer

from api.routes import ROUTES
from api.schema import openapi
from cli.main import app
from domain.games import GAME_IDS, game_named
from domain.match import bots, views
from domain.match.bots.simulation import fitting_decks, opening, seed_from
from domain.match.decide import decide
from domain.match.decks.card_sets import SetData
from domain.match.engine.seating import terms_for
from domain.match.state.match import Match
from ledger.matches.entries import Entry
from ledger.matches.idempotency import Outcome
from ledger.matches.tournament_log import TournamentEntry
from replays.bundles import Bundle
from replays.reviews import Review
from replays.tournaments.bundles import TournamentBundle

FOLDER = Path(__file__).parent / "shapes"

# A tag is stored, and a class's name is not. When a class is renamed or moved, its shape stays under the name first
# recorded. Classes that share a name go by their whole paths.
_RECORDED_AS = {
    "MakeStatement": "State",
    "MakeRuling": "Rule",
    "MatchTerms": "Terms",
    "domain.games.bloodless.language.effects.Boost": "domain.games.bloodless.effects.Boost",
    "domain.games.final_blast.language.modifiers.Boost": "domain.games.final_blast.modifiers.Boost",
    "domain.games.flame_commander.language.effects.Boost": "domain.games.flame_commander.effects.Boost",
    "domain.games.flame_commander.state.table.Boost": "domain.games.flame_commander.table.Boost",
}

_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_LIMITS = (*_UPPER, *_LOWER, "pattern")


def _recorded_name(name):
    return _RECORDED_AS.get(name, name)


def _forms(schema, within="{}"):
    """Each form that a value can take, as a short phrase, with the limits on it."""
    if not isinstance(schema, dict):
        return
    for key in ("anyOf", "oneOf", "allOf"):
        for choice in schema.get(key, ()):
            yield from _forms(choice, within)
    limits = {key: schema[key] for key in _LIMITS if key in schema}
    if "$ref" in schema:
        yield within.format(_recorded_name(schema["$ref"].rpartition("/")[2])), {}
    elif "enum" in schema or "const" in schema:
        yield from ((within.format(json.dumps(value)), {}) for value in schema.get("enum", [schema.get("const")]))
    elif "type" in schema:
        yield within.format(schema["type"]), limits
        yield from _forms(schema.get("items"), within.format("[{}]"))
        yield from _forms(schema.get("additionalProperties"), within.format("map of {}"))
        for place, item in enumerate(schema.get("prefixItems", ())):
            yield from _forms(item, within.format(f"[{place}]: {{}}"))
        for name, item in schema.get("properties", {}).items():
            yield from _forms(item, within.format(f"{name}: {{}}"))


def _facts(schema, required=False):
    forms = dict(_forms(schema))
    facts = {
        "forms": sorted(forms),
        "required": required,
        "limits": {f"{form} {key}": value for form, limits in forms.items() for key, value in limits.items()},
    }
    defaults = {"default": schema["default"]} if "default" in schema else {}
    return {key: value for key, value in facts.items() if value} | defaults


def _components(components, way):
    """`way` is "in" for what we must go on reading, and "out" for what others read of ours."""
    shape = {}
    for class_name, schema in components.items():
        name = _recorded_name(class_name)
        shape[f"{way} {name}"] = {} if "properties" in schema else _facts(schema)
        for field, described in schema.get("properties", {}).items():
            shape[f"{way} {name} > {field}"] = _facts(described, field in schema.get("required", ()))
    return shape


def read_shape(*kinds):
    return _components(msgspec.json.schema_components(kinds)[1], "in")


def _stored(*kinds):
    # The name of a generic class spells out its parameters, and so would change with each new event.
    return {re.sub(r"^in (Entry|SetData)\S+", r"in \1", name): facts for name, facts in read_shape(*kinds).items()}


def _kernel():
    events = [kind for kind in game_named(GAME_IDS[0]).event_types.values() if "games" not in kind.__module__]
    return _stored(Entry[reduce(or_, events)], Bundle, Outcome)


def _game(game_id):
    game, kernel = game_named(game_id), _kernel()
    kinds = game.event_union, game.work_decoder.type, SetData[game.card_type], game.options_type, game.position_type
    return {name: facts for name, facts in _stored(*kinds).items() if kernel.get(name) != facts}


def _reached(start, components):
    found, waiting = {}, [start]
    while waiting:
        for name in re.findall(r'#/components/schemas/([^"]+)"', json.dumps(waiting.pop())):
            if name not in found:
                found[name] = components[name]
                waiting.append(found[name])
    return found


def routes_shape(document):
    components, shape = document["components"]["schemas"], {}
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            shape[f"in {route}"] = {"forms": sorted(next(iter(way), "anonymous") for way in operation["security"])}
            for each in operation["parameters"]:
                shape[f"in {route} > {each['in']} {each['name']}"] = _facts(each["schema"], each.get("required"))
            if body := operation.get("requestBody"):
                shape[f"in {route} > body"] = {"required": True}
                shape |= {f"in {route} > body {media}": _facts(it["schema"]) for media, it in body["content"].items()}
                shape |= _components(_reached(body, components), "in")
            for status, response in operation["responses"].items():
                if "$ref" not in response:
                    shape[f"out {route} > {status}"] = {}
                    for media, it in response.get("content", {}).items():
                        shape[f"out {route} > {status} {media}"] = _facts(it["schema"])
                    shape |= _components(_reached(response, components), "out")
    return shape | _components(_reached(document["components"]["responses"], components), "out")


def commands_shape(command, name="judgecall"):
    shape, place = {f"in {name}": {}}, 0
    for parameter in command.params:
        kind = re.sub(r"typing\.|pathlib\.|<class '|'>", "", str(parameter.type_descriptor.annotation))
        bounds = {"minimum": getattr(parameter, "min", None), "maximum": getattr(parameter, "max", None)}
        facts = {
            "forms": sorted(set(re.findall(r"'[^']*'|\w+", kind)) - {"None", "Optional", "Literal"}),
            "required": parameter.required,
            "default": None if parameter.default is None else str(parameter.default),
            "limits": {f"number {key}": value for key, value in bounds.items() if value is not None},
        }
        spellings = [each for each in (*parameter.opts, *parameter.secondary_opts) if each.startswith("-")]
        place += not spellings
        for spelling in spellings or [f"argument {place}"]:
            shape[f"in {name} > {spelling}"] = {key: value for key, value in facts.items() if value}
    for child, described in getattr(command, "commands", {}).items():
        shape |= commands_shape(described, f"{name} {child}")
    return shape


def _bots():
    """What a bot's author imports, and can read of the view."""
    game = game_named(GAME_IDS[0])
    match, terms = Match(game, game.cards), terms_for(game, game.cards)
    for command in opening(terms, seed_from(0), fitting_decks(game, game.cards, terms, Random(0)), ["random"] * 2):
        decide(match, command)
    view, shape = bots.SeatView(match, Random(0)), {}
    for given, kind in ((view, "SeatView"), (view.sample(), "Playout")):
        assert isinstance(given, getattr(bots, kind))
        for name in (name for name in dir(given) if not name.startswith("_")):
            member = getattr(given, name)
            takes = {"takes": list(inspect.signature(member).parameters)} if inspect.ismethod(member) else {}
            shape[f"out {bots.__name__}.{kind} > {name}"] = takes
    return shape | {f"out {views.OptionView.__module__}.OptionView": {}}


def _client():
    """The client's exported names, with the members of each and the parameters of each method."""
    shape = {}
    for name in judgecall_client.__all__:
        kind, shape[f"out {name}"] = getattr(judgecall_client, name), {}
        if not inspect.isclass(kind):
            continue
        shape[f"out {name}"] = {"bases": [base.__name__ for base in kind.__mro__[1:]]}
        # An attribute is an annotation of the class, or is set by its constructor.
        members = {*get_type_hints(kind), *re.findall(r"self\.([a-z]\w*)(?::.*)? = ", inspect.getsource(kind))}
        shape |= {f"out {name} > {member}": {} for member in members}
        for method, function in inspect.getmembers(kind, inspect.isfunction):
            if not method.startswith("_") or (name, method) == ("Client", "__init__"):
                shape |= _parameters(f"in {name}.{method}", function)
    return shape


def _parameters(name, function):
    shape = {name: {}}
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        is_plain = each.kind is each.POSITIONAL_OR_KEYWORD
        facts = {"forms": ["by name", f"at place {place}"] if is_plain else [each.kind.description]}
        if each.default is not each.empty:
            facts["default"] = each.default
        elif each.kind is not each.VAR_KEYWORD:
            facts["required"] = True
        shape[f"{name} > {each.name}"] = facts
    return shape


SHAPES = {
    **{game_id: partial(_game, game_id) for game_id in GAME_IDS},
    "kernel": _kernel,
    "routes": lambda: routes_shape(openapi(ROUTES, [game_named(game_id) for game_id in GAME_IDS])),
    "commands": lambda: commands_shape(typer.main.get_command(app)),
    "bots": _bots,
    "client": _client,
    "tournaments": lambda: read_shape(TournamentEntry, TournamentBundle),
    "reviews": lambda: read_shape(Review),
}


def _kinds(facts):
    """A new word in a list of words, or a new game's board, is an addition. Null or a number for a word is not."""
    return {re.sub(r'"[^"]*"|\b[A-Z]\w+', "word", form) for form in facts.get("forms", ())}


def _changes(name, old, new):
    if lost := set(old.get("forms", ())) - set(new.get("forms", ())):
        yield f"is no longer {', '.join(sorted(lost))}"
    for fact in ("default", "takes", "bases"):
        if fact in old and old[fact] != new.get(fact, ...):
            yield f"has another {fact!r}"
    if name.startswith("out"):
        if old.get("required") and not new.get("required"):
            yield "may now be missing"
        if _kinds(new) - _kinds(old):
            yield "may now be of another kind"
        return
    if new.get("required") and not old.get("required"):
        yield "is now required"
    for limit, value in new.get("limits", {}).items():
        (form, _, key), was = limit.rpartition(" "), old.get("limits", {}).get(limit)
        if was is None and form not in (*old.get("forms", ()), "number"):
            continue
        if was is None or (value < was if key in _UPPER else value > was if key in _LOWER else value != was):
            yield f"has a tighter {key}"


def breaks(old, new):
    """What a program or a store that relied on the old shape would trip over."""
    found = [f"{name} is gone" for name in old if name not in new]
    found += [f"{name} {change}" for name in old if name in new for change in _changes(name, old[name], new[name])]
    for name, facts in new.items():
        if name.startswith("in") and name not in old and name.partition(" > ")[0] in old and facts.get("required"):
            found.append(f"{name} is new, and required")
    return found


def present(name):
    return json.loads(msgspec.json.encode(SHAPES[name]()))


def recorded(name):
    file = FOLDER / f"{name}.json"
    return json.loads(file.read_text()) if file.exists() else {}


def record():
    shapes = {name: present(name) for name in SHAPES}
    if broken := [line for name, shape in shapes.items() for line in breaks(recorded(name), shape)]:
        sys.exit("\n".join(["Nothing was recorded, as these break a promise:", *broken]))
    for name, shape in shapes.items():
        lines = [f"{json.dumps(key)}: {json.dumps(facts)}" for key, facts in sorted(shape.items())]
        (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    record()
