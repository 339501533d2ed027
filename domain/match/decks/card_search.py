"""Finds cards by a few letters of their names."""

from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from domain.match.core.names import words
from domain.match.decks.card_sets import CardSet

_MOST_LETTERS = 60
# A misspelling is looked for from this many letters, and must be this like the name, from 0 to 1.
_FEWEST_TO_MISSPELL, _LIKENESS = 4, 0.75

Words = tuple[str, ...]


@lru_cache(maxsize=16)
def _spellings(cards: CardSet[Any]) -> list[tuple[Words, str]]:
    return [(words(text), name) for name, card in cards.by_name.items() for text in (name, *card.aliases)]


def _rank(asked: Words, spelling: Words) -> int | None:
    typed, whole = "".join(asked), "".join(spelling)
    if typed == whole:
        return 0
    if spelling[: len(asked)] == asked:
        return 1
    if whole.startswith(typed):
        return 2
    if all(any(word.startswith(part) for word in spelling) for part in asked):
        return 3
    return 4 if len(typed) > 2 and typed in whole else None


def _misspelt(typed: str, spellings: list[tuple[Words, str]]) -> list[tuple[float, str]]:
    """Compares the letters with as many of each name, from each of its words."""
    matcher, found = SequenceMatcher(b=typed, autojunk=False), []
    for spelling, name in spellings:
        for start in range(len(spelling)):
            rest = "".join(spelling[start:])
            for length in (len(typed), len(typed) + 1):
                matcher.set_seq1(rest[:length])
                if matcher.quick_ratio() >= _LIKENESS and (likeness := matcher.ratio()) >= _LIKENESS:
                    found.append((-likeness, name))
    return found


def search_names(cards: CardSet[Any], text: str, *, typos: bool = True) -> list[str]:
    """The names of the cards that a few typed letters could mean, the likeliest first.

    A whole name comes first, then names that begin so ("zhonyas", "Kaisa"), then those with words that begin so
    ("blade hid"), then those that hold the letters. Only if none does, and with `typos`, names that are spelt nearly
    so. Cards that are not playable are among them.
    """
    if not (asked := words(text[:_MOST_LETTERS])):
        return []
    spellings, typed = _spellings(cards), "".join(asked)
    found: list[tuple[float, str]] = [
        (rank, name) for spelling, name in spellings if (rank := _rank(asked, spelling)) is not None
    ]
    if not found and typos and len(typed) >= _FEWEST_TO_MISSPELL:
        found = _misspelt(typed, spellings)
    return list(dict.fromkeys(name for _, name in sorted(found)))
