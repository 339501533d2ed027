"""Decklists as people type and paste them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import Names, listed, plain, quoted
from domain.match.decks.deck import Deck, Decklist
from domain.match.decks.decklist_layouts import HOW_TO_WRITE, Line, plain_lines

MOST_LINES = 1_000
# Indented JSON takes several lines for a card.
MOST_JSON_LINES = 10_000
MOST_TITLE_LINES = 30
MOST_COPIES = 999
# Finding the nearest name is slow in a large set.
MOST_SUGGESTIONS = 100

_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_BULLET = re.compile(r"^[-*\u2022]\s+")
_COUNT_FIRST = re.compile(r"[x\u00d7]?(-?\d{1,9})(?:\s*[x\u00d7]\s+|\u00d7|\s*[,;]\s*|\.?\s+)(.+)", re.IGNORECASE)
_COUNT_JOINED = re.compile(r"(\d{1,9})\s*x(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?)(?:\s*[(,;:]\s*[x\u00d7]?|\s+[x\u00d7]\s*|\u00d7|\s+)(\d{1,9})x?\)?", re.IGNORECASE)
_AS_WRITTEN = re.compile(r"(\d{1,9}) (.+)")
_MARKED_COUNT = re.compile(r".*(?:\s[x\u00d7]\s*|\t)\d+", re.IGNORECASE)
_SET_CODE = re.compile(r"\s*[(\[][^()\[\]]*[)\]]\s*[\w*-]*(?:\s+\*\w+\*)?$")
_HEADING_COUNT = re.compile(r"[\s:(\[-]*\d+\s*(?:cards)?[)\]]?\s*:?$", re.IGNORECASE)
_TITLE = re.compile(r"(?:deck|deck name|name|title|author|player|total|total cards)\s*:", re.IGNORECASE)
_COLUMNS = {"count", "qty", "quantity", "copies", "card", "name"}
_BETWEEN = re.compile("[,;/|]")
_MARKED_HEADING = re.compile(r"[^\W\d][\w ]*(?:\(\d+\))?:|(~~|\*\*|==)[^\W\d][\w ():]*\1")
# Words and the punctuation of names, or a collector code.
_NAME = re.compile(r"(?:[^\W\d_]|[ ,.!?'\u2019&-])+|[a-z]{3}-\S+", re.IGNORECASE)

# Lists that deck tools keep beside a deck.
_MAYBE_BOARDS = ("maybeboard", "maybe board", "maybe", "overflow", "considering", "bench", "wishlist", "tokens")
_LEFT_OUT = "(left out)"


def _readings(line: str) -> Iterator[tuple[int, str]]:
    """The ways to split a line into a count and a name, likeliest first."""
    for pattern in (_COUNT_FIRST, _COUNT_JOINED):
        if found := pattern.fullmatch(line):
            yield int(found[1]), found[2]
    if found := _COUNT_LAST.fullmatch(line):
        yield int(found[2]), found[1]
    yield 1, line


def _entry(line: str, names: Names) -> tuple[int, str] | None:
    readings = list(_readings(line))
    for count, text in (*readings, *((count, _SET_CODE.sub("", text)) for count, text in readings)):
        if name := names.find(text):
            return count, name
    for count, text in readings:
        if count > 1 and (name := names.find(plain(text).removesuffix("s"))):
            return count, name
    return None


def _as_written(line: str, names: Names) -> tuple[int, str] | None:
    """A line as `write_decklist` gives it, where a name may hold what looks like a comment or a count."""
    found = _AS_WRITTEN.fullmatch(line)
    return (int(found[1]), found[2]) if found and names.find(found[2]) == found[2] else None


def _is_title(line: str, names: Names) -> bool:
    """An opening line is a title unless it has a count or looks like a misspelt card."""
    _, text = next(_readings(line))
    has_count = any(pattern.fullmatch(line) for pattern in (_COUNT_FIRST, _COUNT_JOINED, _MARKED_COUNT))
    # A last number may be a count, or part of a title such as 'Swarm 2'.
    return not has_count and names.nearest(text, cutoff=0.75 if text == line else 0.65) is None


class ListReader:
    """Reads one list, or reports every line that it cannot read.

    `headings` gives the spellings of each section's heading. A card under no heading goes to the section that
    `section_of` names. A section in `single` holds one card. `short_names` are understood only in their own section,
    or with a count and under no heading.
    """

    def __init__(
        self,
        names: Names,
        headings: Mapping[str, Sequence[str]],
        section_of: Callable[[str], str],
        single: Collection[str] = (),
        short_names: Mapping[str, Names] | None = None,
    ) -> None:
        self.names = names
        self.headings = headings
        self.section_of = section_of
        self.single = single
        self.short_names = short_names or {}
        self.by_heading = dict.fromkeys(_MAYBE_BOARDS, _LEFT_OUT) | {
            plain(word): name for name, spellings in headings.items() for word in (name, *spellings)
        }
        self.sections: dict[str, dict[str, int]] = {}
        self.section: str | None = None
        # Whether the heading in force was written as a comment.
        self.commented = False
        self.problems: list[Problem] = []
        self.notices: list[Problem] = []
        self.unknown: list[Line] = []
        self.entries = 0
        # Each heading with a count above 0, until a card follows it.
        self.unfilled: dict[str | None, Problem] = {}

    def lines(self, text: str) -> list[Line]:
        _limit(len(text.splitlines()), MOST_JSON_LINES)
        return plain_lines(text, lambda key: bool(self._heading(key)), lambda name: bool(self.names.find(name[:200])))

    def read(self, lines: Sequence[Line]) -> Decklist:
        _limit(len(lines), MOST_LINES)
        for place, (number, whole) in enumerate(lines):
            self._read_line(number, whole[:200], may_be_title=place < MOST_TITLE_LINES)
        problems = self._unknown_layout() or self.problems or list(self.unfilled.values())
        if not self.sections and not problems:
            problems.append(Problem(f"the decklist names no cards; {HOW_TO_WRITE}"))
        if problems:
            raise Unreadable(dict.fromkeys(problems))
        return Decklist(Deck(sections=self.sections), tuple(self.notices))

    def _heading(self, line: str) -> str | None:
        return self.by_heading.get(plain(_HEADING_COUNT.sub("", line)))

    def _read_line(self, number: int | None, whole: str, may_be_title: bool) -> None:
        line = _BULLET.sub("", _COMMENT.sub("", whole).replace('"', "").strip(" \t\u00a0\u200b,;"))
        bare = plain(line)
        if not bare:
            self._read_comment(number, whole)
        elif _TITLE.match(line) or set(bare.split()) <= _COLUMNS:
            pass
        elif (heading := self._heading(line)) and not (heading == _LEFT_OUT and self.names.find(line)):
            self._open(heading, number, line)
            if heading != _LEFT_OUT and re.search("[1-9]", line):
                self.unfilled[heading] = Problem(f"{quoted(line)} is a heading, and no card follows it", line=number)
        elif entry := _as_written(whole, self.names) or self._entry(line, self.section):
            self._add(number, line, *entry)
        elif not self._read_labelled(number, line) and self.section != _LEFT_OUT:
            begun = self.sections or self.section or self.problems
            if begun or not may_be_title or not _is_title(line, self.names):
                label, _, rest = line.partition(":")
                self._complain(number, rest.strip() if self._heading(label) else line)

    def _open(self, section: str, number: int | None, line: str, commented: bool = False) -> None:
        if section == _LEFT_OUT and self.section != _LEFT_OUT:
            message = f"the cards under {quoted(line)} are no part of a deck, and were left out"
            self.notices.append(Problem(message, line=number))
        self.section, self.commented = section, commented

    def _read_comment(self, number: int | None, whole: str) -> None:
        """Some tools write headings as comments. One counts where the cards' kinds could not tell their section."""
        heading = self._heading(whole)
        if heading in ("sideboard", *self.single) or (heading == _LEFT_OUT and plain(whole) != "maybe"):
            self._open(str(heading), number, whole.strip(), commented=True)
        elif heading and self.commented:
            self.section, self.commented = None, False

    def _entry(self, line: str, section: str | None) -> tuple[int, str] | None:
        if entry := _entry(line, self.names):
            return entry
        for own, names in self.short_names.items():
            if (section == own or (section is None and _COUNT_FIRST.fullmatch(line))) and (
                entry := _entry(line, names)
            ):
                return entry
        return None

    def _read_labelled(self, number: int | None, line: str) -> bool:
        """Reads a heading with cards on its own line, if this is one."""
        label, _, rest = line.partition(":")
        if not (section := self._heading(label)) or not (rest := rest.strip(" \t*_~,;")):
            return False
        whole = self._entry(rest, section)
        entries = (
            [whole] if whole else [self._entry(part.strip(), section) for part in _BETWEEN.split(rest, maxsplit=11)]
        )
        if not all(entries) and section != _LEFT_OUT:
            return False
        self._open(section, number, f"{label}:")
        for count, name in filter(None, entries):
            self._add(number, line, count, name)
        if section in self.single:
            self.section = None
        return True

    def _add(self, number: int | None, line: str, count: int, name: str) -> None:
        self.entries += 1
        if self.section == _LEFT_OUT:
            return
        self.unfilled.pop(self.section, None)
        cards = self.sections.setdefault(self.section or self.section_of(name), {})
        cards[name] = cards.get(name, 0) + count
        if count < 1 or cards[name] > MOST_COPIES:
            self.problems.append(Problem(f"{quoted(line)}: a count runs from 1 to {MOST_COPIES}", line=number))
        if self.commented and self.section in self.single:
            self.section, self.commented = None, False

    def _complain(self, number: int | None, line: str) -> None:
        typed = next(_readings(line))[1]
        if _MARKED_HEADING.fullmatch(line):
            message = f"unknown heading {quoted(line)}; use {listed(map(str.title, self.headings), 'or')}"
        else:
            self.unknown.append((number, line))
            many = len(self.problems) >= MOST_SUGGESTIONS
            message = f"unknown card {quoted(typed)}" if many else self.names.unknown("card", typed)
        self.problems.append(Problem(message, line=number))

    def _unknown_layout(self) -> list[Problem]:
        """One message in place of a wrong suggestion for each line, if most lines are not a count and a name."""
        strange = [(number, line) for number, line in self.unknown if not _looks_like_an_entry(line)]
        if len(strange) < 3 or len(strange) <= self.entries:
            return []
        number, line = strange[0]
        message = f"this layout is not known: {len(strange)} lines such as {quoted(line)} are not a count and a card"
        return [Problem(f"{message}; {HOW_TO_WRITE}", line=number)]


def _looks_like_an_entry(line: str) -> bool:
    name = _SET_CODE.sub("", next(_readings(line))[1])
    return len(name.split()) <= 7 and _NAME.fullmatch(name) is not None


def _limit(lines: int, most: int) -> None:
    if lines > most:
        raise Unreadable([Problem(f"a decklist has at most {MOST_LINES} lines; this has {lines}")])


def read_decklist(
    text: str, names: Names, headings: Mapping[str, Sequence[str]], section_of: Callable[[str], str]
) -> Decklist:
    reader = ListReader(names, headings, section_of)
    return reader.read(reader.lines(text))


def write_decklist(deck: Deck) -> str:
    """The text that `read_decklist` reads back as the same sections."""
    blocks = [
        "\n".join([f"{section.replace('_', ' ').title()}:", *(f"{count} {name}" for name, count in cards.items())])
        for section, cards in deck.sections.items()
        if cards
    ]
    return "\n\n".join(blocks) + "\n"
