"""Fills a deck up at random around the cards that it is known to hold."""

from collections import Counter
from collections.abc import Callable, Mapping
from random import Random
from typing import Any

from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck


def filled_up(held: Counter[str], size: int, copies: Mapping[str, int], rng: Random) -> dict[str, int]:
    """`held`, with cards added until there are `size` or no more can be. `copies` is the most of each name."""
    spare = [name for name, most in copies.items() for _ in range(most - held.get(name, 0))]
    added = rng.sample(spare, max(0, min(len(spare), size - held.total())))
    return dict(Counter(sorted([*held.elements(), *added])))


def filled_deck(
    cards: CardSet[Any],
    section_of: Callable[[Any], str],
    most_copies: Callable[[Any], int],
    held: Counter[str],
    sizes: Mapping[str, int],
    rng: Random,
) -> Deck:
    """For a game whose decks are limited only in size and in the copies of a card."""
    sections = {}
    for section, size in sorted(sizes.items()):
        fitting = [card for card in cards.by_name.values() if section_of(card) == section]
        copies = {card.name: min(most_copies(card), size) for card in fitting if card.playable}
        known = Counter({card.name: held[card.name] for card in fitting if card.name in held})
        sections[section] = filled_up(known, size, copies, rng)
    return Deck(sections=sections)
