"""A citation is a clause's id, the exact number of a rule in the rulebook, or both: "CR-359 359.3.e.5"."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from importlib import import_module

from domain.match.core.catalogue import Clause
from domain.match.core.names import Names, quoted

# As people write one: "359.3.e.5", "CR 359.3.e.5." or "rule 359.3". A clause's id may come first.
_WRITTEN = re.compile(r"(?:(.*?)[\s,]+)??(?:(?:cr|rule|§)\s*)?([0-9]{3}(?:\.[0-9a-z]+)*)\.?", re.IGNORECASE)


@lru_cache(maxsize=4096)
def split(citation: str) -> tuple[str, str]:
    """The id and the number of what game code cites. The number is empty if there is none."""
    rule, _, number = citation.partition(" ")
    return rule, number


def cited(rule: str | None, number: str | None) -> str:
    """An id and a number as one citation."""
    return " ".join(part for part in (rule, number) if part)


def is_number(word: str) -> bool:
    return word[:1].isdigit()


def lineage(number: str) -> Iterator[str]:
    """A number, and then each rule that it is part of: 359.3.e, 359.3, 359."""
    while number:
        yield number
        number = number.rpartition(".")[0]


def covers(wanted: str, citation: str) -> bool:
    """Whether a citation answers to a filter. A number also stands for its sub-rules."""
    given = {name for word in citation.split() for name in (lineage(word) if is_number(word) else (word,))}
    return given.issuperset(wanted.split())


class Rulebook:
    """All that can be cited in a game. The numbers are in its package `rules.numbers`, if it has one."""

    def __init__(self, clauses: Mapping[str, Clause], package: str) -> None:
        self._clauses = clauses
        self._ids = Names(clauses)
        self._package = package

    @cached_property
    def numbered(self) -> dict[str, Clause]:
        """Each numbered rule, with its own sentence or else its nearest parent's. Loaded on first use."""
        name = f"{self._package}.rules.numbers"
        try:
            module = import_module(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):
                raise
            return {}
        sentences: dict[str, str] = module.RULES
        rules = {}
        for number in sentences:
            told = next((parent for parent in lineage(number) if sentences.get(parent)), number)
            note = "" if told == number else f"This is the sentence for {told}, of which it is a part."
            rules[number] = Clause(number, sentences[told], module.SOURCE, note)
        return rules

    def find(self, text: str) -> str | None:
        """The proper form of a citation, however it was typed."""
        if clause := self._ids.find(text):
            return clause
        written = _WRITTEN.fullmatch(text.strip()[:100])
        if written is None or (number := written[2].lower()) not in self.numbered:
            return None
        if not written[1]:
            return number
        clause = self._ids.find(written[1])
        return clause and cited(clause, number)

    def unknown(self, text: str) -> str:
        """The message for what `find` did not know."""
        written = _WRITTEN.fullmatch(text.strip()[:100])
        if written is None or not self.numbered:
            return self._ids.unknown("clause", text)
        if (number := written[2].lower()) in self.numbered:
            return self._ids.unknown("clause", written[1])
        parent = next((parent for parent in lineage(number) if parent in self.numbered), None)
        return f"unknown rule number {quoted(number)}" + (f"; the nearest is {parent!r}" if parent else "")

    def clause(self, name: str) -> Clause | None:
        """By its id or its number."""
        return self.numbered.get(name) if is_number(name) else self._clauses.get(name)
