"""Decks: reading and writing them, the rules of their construction, and samples."""

from domain.games.riftbound.decks.clauses import DECK_CLAUSES
from domain.games.riftbound.decks.construction import deck_problems, seating_problems
from domain.games.riftbound.decks.legality import deck_notices
from domain.games.riftbound.decks.random_decks import random_deck
from domain.games.riftbound.decks.reading import read_deck, read_list
from domain.games.riftbound.decks.samples import SAMPLE_DECKS
from domain.games.riftbound.decks.sections import DECK_SECTIONS, section_of
from domain.games.riftbound.decks.writing import write_deck

__all__ = [
    "DECK_CLAUSES",
    "DECK_SECTIONS",
    "SAMPLE_DECKS",
    "deck_notices",
    "deck_problems",
    "random_deck",
    "read_deck",
    "read_list",
    "seating_problems",
    "section_of",
    "write_deck",
]
