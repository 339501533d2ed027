"""Finds a name, or any other phrase, in people's free text."""

import re
import unicodedata
from collections.abc import Iterable

_APOSTROPHES = "'\u2018\u2019\u02bc\u00b4`"
_NAME_PART = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)*")
_SHORTEST_PART = 3


def _without_accents(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return unicodedata.normalize("NFC", "".join(letters))


def _is_spaced(character: str) -> bool:
    """Chinese and Japanese put no space around a name, and nor do the particles of Korean."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"


def _character_pattern(character: str) -> str:
    if character in _APOSTROPHES:
        return f"[{_APOSTROPHES}]?"
    if character == " ":
        return r"\s+"
    plain = _without_accents(character)
    return f"[{character}{plain}]" if len(plain) == 1 and plain != character else re.escape(character)


def _pattern(phrase: str, *, any_case: bool) -> str:
    """The phrase as whole words, however it is spaced, and with or without its accents and apostrophes."""
    phrase = " ".join(unicodedata.normalize("NFC", phrase).split())
    if not phrase.strip(_APOSTROPHES + " "):
        return re.escape(phrase)
    before = r"(?<![^\W_])" if _is_spaced(phrase[0]) else ""
    after = r"(?![^\W_])" if _is_spaced(phrase[-1]) else ""
    return f"(?{'i' if any_case else ''}:{before}{''.join(map(_character_pattern, phrase))}{after})"


class Redactor:
    """Puts `mark` for each of `phrases` in any case, and for each of `proper` as it is written.

    It leaves the `spared` phrases whole, as when another person's longer name holds the one that must go.
    """

    def __init__(
        self, mark: str, phrases: Iterable[str] = (), proper: Iterable[str] = (), spared: Iterable[str] = ()
    ) -> None:
        self._mark = mark
        unwanted = [_pattern(phrase, any_case=True) for phrase in phrases]
        unwanted += [_pattern(phrase, any_case=False) for phrase in proper]
        kept = [re.escape(mark), *(_pattern(phrase, any_case=True) for phrase in spared)]
        self._finder = re.compile(f"(?P<kept>{'|'.join(kept)})|{'|'.join(unwanted) or '(?!)'}")

    def __call__(self, text: str) -> str:
        """The very same text if nothing is found in it."""
        composed = unicodedata.normalize("NFC", text)
        redacted = self._finder.sub(lambda found: found["kept"] or self._mark, composed)
        return text if redacted == composed else redacted


def _parts(name: str) -> set[str]:
    return {part for part in _NAME_PART.findall(name) if len(part) >= _SHORTEST_PART}


def name_among_acquaintances(mark: str, name: str, others: Iterable[str], spared: Iterable[str]) -> Redactor:
    """For the person's own cases, where a first name or a surname means them, unless one of the `others` shares it."""
    shared = {part.casefold() for other in others for part in _parts(other)}
    own = [part for part in _parts(name) if part.casefold() not in shared]
    # In lower case, "will" or "young" is more likely a word than a name.
    proper = {spelling for part in own for spelling in (part[0].upper() + part[1:], part.capitalize(), part.upper())}
    return Redactor(mark, [name], sorted(proper), spared)


def name_among_strangers(mark: str, name: str, spared: Iterable[str]) -> Redactor:
    """For all other texts. An account named "not" must not take that word out of every ruling."""
    if not name.isalpha():
        return Redactor(mark, [name], spared=spared)
    return Redactor(mark, proper=[] if name.islower() else [name], spared=spared)
