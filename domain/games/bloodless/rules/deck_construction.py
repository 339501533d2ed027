"""Deck construction."""

from domain.games.bloodless.language.printed import BloodlessCard
from domain.match.core.errors import Problem
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck

FEWEST_CREATURES, MOST_CREATURES, FLASKS = 18, 24, 18


def deck_problems(deck: Deck, cards: CardSet[BloodlessCard]) -> list[Problem]:
    problems = []
    if not FEWEST_CREATURES <= (size := deck.size("creatures")) <= MOST_CREATURES:
        problems.append(Problem(f"the Creature Deck has {size} cards; it needs 18 to 24", "BL-12"))
    if (size := deck.size("flasks")) != FLASKS:
        problems.append(Problem(f"the Blood Deck has {size} cards; it needs exactly 18", "BL-13"))
    for name in deck.sections.get("creatures", {}):
        if cards[name].flask:
            problems.append(Problem(f"{name} is a flask, and cannot be in the Creature Deck", "BL-40"))
    for name in deck.sections.get("flasks", {}):
        if not cards[name].flask:
            problems.append(Problem(f"{name} is a creature, and cannot be in the Blood Deck", "BL-42"))
    for name, count in deck.counts().items():
        if (limit := cards[name].limit) and count > limit:
            problems.append(Problem(f"{count} copies of {name}; the card allows {limit}", "BL-Q24"))
    return problems
