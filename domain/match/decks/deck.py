"""A deck: named sections of counted cards."""

from collections import Counter

from msgspec import Struct

from domain.match.core.errors import Problem


class Deck(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`name` is a sample deck's name. A pasted list has none, as its title is its author's own words."""

    name: str = ""
    sections: dict[str, dict[str, int]] = {}

    def names(self, section: str) -> list[str]:
        """Every copy in a section, in canonical order."""
        return sorted(name for name, count in self.sections.get(section, {}).items() for _ in range(count))

    def size(self, section: str) -> int:
        return sum(self.sections.get(section, {}).values())

    def counts(self) -> dict[str, int]:
        total: Counter[str] = Counter()
        for section in self.sections.values():
            total.update(section)
        return dict(total)


class Decklist(Struct, frozen=True):
    """A list once it is read. `notices` say what the reader left out or took for granted."""

    deck: Deck
    notices: tuple[Problem, ...] = ()
