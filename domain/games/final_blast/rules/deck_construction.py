"""Deck construction."""

from domain.match.core.errors import Problem
from domain.match.core.names import counted
from domain.match.decks.deck import Deck

FEWEST_CARDS, MOST_COPIES = 50, 3


def deck_problems(deck: Deck) -> list[Problem]:
    problems = []
    if (size := deck.size("main")) < FEWEST_CARDS:
        problems.append(Problem(f"the deck has {counted(size, 'card')}; it needs at least {FEWEST_CARDS}", "FB-01"))
    for name, count in deck.counts().items():
        if count > MOST_COPIES:
            problems.append(Problem(f"{count} copies of {name}; a deck may hold {MOST_COPIES}", "FB-02"))
    return problems
