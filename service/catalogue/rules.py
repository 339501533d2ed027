"""Looking up a game's clauses, and the numbered rules of its rulebook."""

from functools import cache

from domain.match.core.catalogue import Clause
from domain.match.core.citations import covers, is_number
from domain.match.core.errors import NotFound
from domain.match.core.names import plain, words
from domain.match.state.game import Game


def rule_named(game: Game, text: str) -> Clause:
    """Of an id and a number together, the number is the narrower."""
    citation = game.rulebook.find(text)
    if citation is None or (clause := game.rulebook.clause(citation.split()[-1])) is None:
        raise NotFound(game.rulebook.unknown(text))
    return clause


def _numbered(game: Game) -> list[Clause]:
    """Those with a sentence of their own. The rest would only repeat their parent's."""
    return [rule for rule in game.rulebook.numbered.values() if not rule.note]


@cache
def _searchable(game: Game, numbered: bool) -> list[tuple[str, Clause]]:
    clauses = _numbered(game) if numbered else game.catalogue.values()
    return [(plain(f"{clause.text} {clause.note}"), clause) for clause in clauses]


def find_rules(game: Game, text: str = "", *, numbered: bool = False) -> list[Clause]:
    """A number finds that rule and its parts. Words are looked for in the clauses, or else in the numbered rules."""
    if game.rulebook.find(text):
        named = rule_named(game, text)
        if is_number(named.id):
            return [named, *(rule for rule in _numbered(game) if rule is not named and covers(named.id, rule.id))]
        return [] if numbered else [named]
    if not (asked := words(text)):
        return list((game.rulebook.numbered if numbered else game.catalogue).values())
    return [clause for said, clause in _searchable(game, numbered) if all(word in said for word in asked)]
