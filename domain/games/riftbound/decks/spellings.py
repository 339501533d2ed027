"""Finding a card by its name, however it is spaced, or by the collector code of any printing."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Any

from domain.games.riftbound.editions.history import expansions
from domain.match.core.names import Names, listed, plain, quoted, words
from domain.match.decks.card_sets import CardSet

# A set, a number, perhaps a variant of the art, and perhaps an art version or the size of the set.
CODE = re.compile(r"([A-Z]{3})-(R|SP|T|)([0-9]{1,6})[ABS*]?(?:[-/][0-9]{1,3})?", re.IGNORECASE | re.ASCII)


def _printing(code: str) -> tuple[str, str, int] | None:
    if not (found := CODE.fullmatch(code.strip())):
        return None
    series = found[2].upper()
    # Every set numbers its six runes alike.
    return "" if series == "R" else found[1].upper(), series, int(found[3])


def _triples(spelling: str) -> list[str]:
    padded = f"  {spelling} "
    return [padded[start : start + 3] for start in range(len(padded) - 2)]


class Spellings(Names):
    def __init__(self, cards: CardSet[Any]) -> None:
        aliases = [(alias, card.name) for card in cards.by_name.values() for alias in card.aliases]
        # Some tools put every tag of a legend before its title.
        legends = (card for card in cards.by_name.values() if card.kind == "legend")
        aliases += [(" ".join((*legend.tags, legend.name)), legend.name) for legend in legends]
        super().__init__(cards.by_name, aliases)
        self._unspaced = {spelling.replace(" ", ""): name for spelling, name in self._proper.items()}
        self._printed = {
            printing: card.name
            for card in cards.by_name.values()
            for code in card.printings
            if (printing := _printing(code))
        }

    def find(self, text: str) -> str | None:
        if printing := _printing(text):
            return self._printed.get(printing)
        return super().find(text) or self._unspaced.get("".join(words(text)))

    @cached_property
    def _by_triple(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for spelling in self._proper:
            for triple in _triples(spelling):
                index.setdefault(triple, []).append(spelling)
        return index

    def nearest(self, text: str, cutoff: float = 0.5) -> str | None:
        """Compares with a shortlist, as a long list of misspellings against every card would take seconds."""
        typed = plain(text[:100])
        shared = Counter(spelling for triple in _triples(typed) for spelling in self._by_triple.get(triple, ()))
        close = get_close_matches(typed, [spelling for spelling, _ in shared.most_common(12)], n=1, cutoff=cutoff)
        return self._proper[close[0]] if close else None

    def unknown(self, kind: str, text: str) -> str:
        if not (printing := _printing(text)):
            return f"unknown {kind} {quoted(text)}; {self._hint(text)}"
        sets = sorted({card_set for card_set, _, _ in self._printed if card_set})
        hint = "" if printing[0] in ("", *sets) else f"; the sets known here are {listed(sets)}"
        return f"unknown {kind} {quoted(text)}{hint}"

    def _hint(self, text: str) -> str:
        """Among so many cards some name is always near, so only a slip, or words more or fewer, gets a suggestion."""
        nearest = self.nearest(text, cutoff=0.8 if len(text) > 6 else 0.7)
        if nearest is None and (loose := self.nearest(text)):
            typed, proper = set(words(text)), set(words(loose))
            nearest = loose if typed <= proper or (len(proper) > 1 and typed >= proper) else None
        if nearest:
            return f"did you mean {nearest!r}?"
        return f"it may be from a newer set than {list(expansions().values())[-1].name}"


@lru_cache(maxsize=8)
def spellings_of(cards: CardSet[Any]) -> Spellings:
    return Spellings(cards)
