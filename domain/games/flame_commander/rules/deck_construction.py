"""Deck construction."""

from domain.match.core.errors import Problem
from domain.match.decks.deck import Deck

DECK_SIZE, MOST_COPIES = 50, 2


def deck_problems(deck: Deck) -> list[Problem]:
    problems = []
    if (size := deck.size("main")) != DECK_SIZE:
        problems.append(Problem(f"the deck has {size} cards; it needs exactly {DECK_SIZE}", "FC-01"))
    for name, count in deck.counts().items():
        if count > MOST_COPIES:
            problems.append(Problem(f"{count} copies of {name}; a deck may hold {MOST_COPIES}", "FC-02"))
    return problems
