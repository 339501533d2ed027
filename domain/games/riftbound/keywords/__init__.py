"""The keywords. Each has one module, which holds its behaviour, its wording and its clause."""

from importlib import import_module
from typing import get_args

from domain.games.riftbound.keywords.definition import Definition
from domain.games.riftbound.language.keywords import KeywordName
from domain.games.riftbound.language.scripts import Key, Line


def _defined(name: str) -> Definition:
    definition: Definition = import_module(f"{__name__}.{name.replace('-', '_').replace(' ', '_')}").DEFINITION
    return definition


KEYWORDS: dict[str, Definition] = {name: _defined(name) for name in sorted(get_args(KeywordName))}


def _by_key() -> dict[Key, list[tuple[Definition, Line]]]:
    found: dict[Key, list[tuple[Definition, Line]]] = {}
    for definition in KEYWORDS.values():
        for line in definition.script.abilities:
            for key in line.keys:
                found.setdefault(key, []).append((definition, line))
    return found


# The abilities that keywords stand for, by what they are looked up by.
KEYWORD_LINES = _by_key()
KEYWORD_NAMES = {key: frozenset(definition.name for definition, _ in lines) for key, lines in KEYWORD_LINES.items()}


def keyword_at(path: str) -> Definition:
    """The keyword that a line of no card belongs to."""
    return KEYWORDS[path.partition(".")[0]]


def keyword_clauses() -> dict[str, str]:
    """Each clause's text. Two keywords may share one."""
    texts: dict[str, list[str]] = {}
    for definition in sorted(KEYWORDS.values(), key=lambda definition: definition.number):
        texts.setdefault(definition.clause, []).append(f"{definition.name.title()}: {definition.meaning}")
    return {clause: " ".join(sentences) for clause, sentences in texts.items()}
