"""Names as people type them: any case, any apostrophe, accents and punctuation left off."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

LETTERS = "ABCD"

_APOSTROPHES = re.compile("['\u2018\u2019\u02bc\u00b4`]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> tuple[str, ...]:
    """The words of a name or a sentence, in the form in which they are compared."""
    if text.isascii():
        return tuple(_WORD.findall(_APOSTROPHES.sub("", text).lower()))
    bare = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text))
    return tuple(_WORD.findall("".join(c for c in bare if not unicodedata.combining(c)).casefold()))


def plain(text: str) -> str:
    return " ".join(words(text))


def name_key(name: str) -> str:
    """What two spellings of one person's name share. Accents and punctuation still tell people apart."""
    return " ".join(unicodedata.normalize("NFKC", _APOSTROPHES.sub("'", name)).casefold().split())


def slug(text: str) -> str:
    return "-".join(words(text))


@lru_cache(maxsize=1024)
def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def listed(items: Iterable[object], last: str = "and") -> str:
    """'a, b and c'."""
    parts = [str(item) for item in items]
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def quoted(text: str) -> str:
    """A user's words inside a message, cut to a length that a message can bear."""
    return repr(text if len(text) <= 60 else text[:57] + "...")


class Names:
    """Finds a proper name from any of its spellings."""

    def __init__(self, names: Iterable[str], aliases: Iterable[tuple[str, str]] = ()) -> None:
        self._proper = {plain(alias): name for alias, name in aliases}
        self._proper.update((plain(name), name) for name in names)

    def extended(self, more: "Names") -> "Names":
        """Where both have a spelling, `more` decides."""
        both = Names(())
        both._proper = self._proper | more._proper
        return both

    def find(self, text: str) -> str | None:
        return self._proper.get(plain(text))

    def nearest(self, text: str, cutoff: float = 0.5) -> str | None:
        close = get_close_matches(plain(text[:100]), self._proper, n=1, cutoff=cutoff)
        return self._proper[close[0]] if close else None

    def like(self, text: str, most: int = 8) -> list[str]:
        """The names that hold this text and, after those, the ones that are spelt much like it."""
        wanted = plain(text[:100])
        holding = sorted(spelling for spelling in self._proper if wanted and wanted in spelling)
        close = get_close_matches(wanted, self._proper, n=most, cutoff=0.65)
        return list(dict.fromkeys(self._proper[spelling] for spelling in (*holding, *close)))[:most]

    def unknown_field(self, of: str, text: str) -> str:
        """The message for a field that `find` did not know. It always lists the known ones."""
        nearest = self.nearest(text, cutoff=0.7)
        hint = f"; did you mean {nearest!r}? The" if nearest else "; the"
        return f"unknown field of {of}: {quoted(text)}{hint} fields are {listed(dict.fromkeys(self._proper.values()))}"

    def unknown(self, kind: str, text: str) -> str:
        """The message for a name that `find` did not know."""
        message = f"unknown {kind} {quoted(text)}"
        if nearest := self.nearest(text):
            return f"{message}; did you mean {nearest!r}?"
        known = list(dict.fromkeys(self._proper.values()))
        return f"{message}; choose from {listed(known, 'or')}" if 0 < len(known) <= 16 else message
