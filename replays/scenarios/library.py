"""The ruling library: the scenarios that prove a game's clauses, shipped in its folder.

Reading a scenario in full is slow, so a search goes by headings, and only the rulings that it shows are read.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from importlib import resources
from importlib.resources.abc import Traversable

from domain.match.core.citations import covers
from domain.match.core.errors import NotFound, Problem, Unreadable
from domain.match.core.names import Names, slug, words
from domain.match.state.game import Game
from formats.documents import Node, items_of
from replays.scenarios.model import Scenario
from replays.scenarios.pieces import card_in
from replays.scenarios.reading import documents_of, read_scenarios


@dataclass(frozen=True)
class Ruling:
    """`mentions` holds every card that its text might name, which includes the scenario's `named_cards`."""

    game: Game
    file: str
    line: int
    source: str
    title: str
    proves: tuple[str, ...]
    mentions: tuple[str, ...]
    # Each word that finds it, weighed by where it stands.
    weights: dict[str, int] = field(compare=False)

    @cached_property
    def id(self) -> str:
        return slug(self.title)

    @cached_property
    def scenario(self) -> Scenario:
        with _in_file(self.file):
            # The blank lines keep the file's line numbers.
            return read_scenarios("\n" * (self.line - 1) + self.source)[0]

    def names(self, card: str) -> bool:
        return card in self.mentions and card in self.scenario.named_cards

    def is_about(self, citation: str) -> bool:
        return covers(citation, " ".join(self.proves))

    def relevance(self, query: Sequence[str], citation: str | None) -> int:
        """0 unless the query is a citation that it proves, or each of its words starts a word of the ruling."""
        if citation and self.is_about(citation):
            return 1000 - len(self.proves)
        found = [
            max((weight for word, weight in self.weights.items() if word.startswith(asked)), default=0)
            for asked in query
        ]
        return sum(found) if all(found) else 0


@contextmanager
def _in_file(file: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise Unreadable(Problem(f"{file}: {p.message}", line=p.line) for p in error.problems) from None


def _texts(node: Node) -> Iterator[str]:
    """Every key and value within a node."""
    if isinstance(node.value, str):
        yield node.value
    elif isinstance(node.value, dict):
        yield from node.value
        for item in node.value.values():
            yield from _texts(item)
    else:
        for item in node.value or ():
            yield from _texts(item)


def _weights(clauses: str, answer: str, title: str, cards: str) -> dict[str, int]:
    weights: dict[str, int] = {}
    for weight, text in enumerate((clauses, answer, title, cards), 1):
        for word in set(words(text)):
            weights[word] = weights.get(word, 0) + weight
    return weights


def _ruling(game: Game, file: str, node: Node, source: str, find_card: Callable[[str], str | None]) -> Ruling:
    fields = node.value if isinstance(node.value, dict) else {}
    title, answer = (str(fields[name].value or "") if name in fields else "" for name in ("title", "answer"))
    citations = (game.rulebook.find(str(item.value)) or "" for item in items_of(fields.get("proves")))
    proves = tuple(" ".join(citations).split())
    clauses = " ".join(clause.text for clause in map(game.rulebook.clause, proves) if clause)
    mentions = tuple(dict.fromkeys(filter(None, map(find_card, _texts(node)))))
    weights = _weights(clauses, answer, title, " ".join(mentions))
    return Ruling(
        game=game,
        file=file,
        line=node.line,
        source=source,
        title=title or "Untitled",
        proves=proves,
        mentions=mentions,
        weights=weights,
    )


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
    find_card = cache(partial(card_in, cards=game.cards))
    rulings: list[Ruling] = []
    for file, text in library_files(game).items():
        with _in_file(file):
            rulings += [_ruling(game, file, node, source, find_card) for node, source in documents_of(text)]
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
        if (rule is None or ruling.is_about(rule)) and (card is None or ruling.names(card))
    ]
    if not (asked := words(query)[:12]):
        return found
    citation = game.rulebook.find(query)
    ranked = sorted(((ruling.relevance(asked, citation), ruling) for ruling in found), key=lambda entry: -entry[0])
    return [ruling for relevance, ruling in ranked if relevance]
