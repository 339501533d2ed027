"""The ruling library: the scenarios that prove a game's clauses, shipped in its folder."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import resources
from importlib.resources.abc import Traversable

from domain.match.citations import covers
from domain.match.errors import NotFound, Problem, Unreadable
from domain.match.game import Game
from domain.match.names import Names, slug, words
from replays.scenarios.model import Scenario
from replays.scenarios.reading import read_scenarios


@dataclass(frozen=True)
class Ruling:
    id: str
    file: str
    scenario: Scenario

    @cached_property
    def _weights(self) -> dict[str, int]:
        """Each word that finds this ruling, weighed by where it stands."""
        scenario = self.scenario
        proved = map(scenario.game.rulebook.clause, scenario.proves)
        clauses = " ".join(clause.text for clause in proved if clause)
        places = ((1, clauses), (2, scenario.answer), (3, scenario.title), (4, " ".join(scenario.named_cards)))
        weights: dict[str, int] = {}
        for weight, text in places:
            for word in set(words(text)):
                weights[word] = weights.get(word, 0) + weight
        return weights

    def proves(self, citation: str) -> bool:
        return covers(citation, " ".join(self.scenario.proves))

    def relevance(self, query: str, citation: str | None) -> int:
        """0 unless the query is a citation that it proves, or each of its words starts a word of the ruling."""
        if citation and self.proves(citation):
            return 1000 - len(self.scenario.proves)
        found = [
            max((weight for word, weight in self._weights.items() if word.startswith(asked)), default=0)
            for asked in words(query)[:12]
        ]
        return sum(found) if all(found) else 0


def _files(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, str]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name) if folder.is_dir() else ():
        if entry.is_dir():
            yield from _files(entry, f"{prefix}{entry.name}/")
        elif entry.name.endswith(".yaml"):
            yield prefix + entry.name, entry.read_text(encoding="utf-8")


def library_files(game: Game) -> dict[str, str]:
    return dict(_files(resources.files(game.package) / "rulings"))


@cache
def library(game: Game) -> tuple[Ruling, ...]:
    rulings: list[Ruling] = []
    for file, text in library_files(game).items():
        try:
            rulings += [Ruling(slug(scenario.title), file, scenario) for scenario in read_scenarios(text)]
        except Unreadable as error:
            raise Unreadable(Problem(f"{file}: {p.message}", line=p.line) for p in error.problems) from None
    return tuple(rulings)


def ruling_named(game: Game, ruling_id: str) -> Ruling:
    for ruling in library(game):
        if ruling.id == ruling_id:
            return ruling
    raise NotFound(Names(ruling.id for ruling in library(game)).unknown("ruling", ruling_id))


def search(game: Game, query: str = "", card: str | None = None, rule: str | None = None) -> list[Ruling]:
    """The best match first. `card` and `rule` are proper names."""
    found = [
        ruling
        for ruling in library(game)
        if card in (None, *ruling.scenario.named_cards) and (rule is None or ruling.proves(rule))
    ]
    if not words(query):
        return found
    citation = game.rulebook.find(query)
    ranked = sorted(((ruling.relevance(query, citation), ruling) for ruling in found), key=lambda entry: -entry[0])
    return [ruling for relevance, ruling in ranked if relevance]
