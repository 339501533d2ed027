"""Decklists as people type and paste them."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from domain.match.decks import Deck
from domain.match.errors import Problem, Unreadable
from domain.match.names import Names, plain, quoted

MOST_LINES = 1_000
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


def read_decklist(
    text: str, names: Names, headings: Mapping[str, Sequence[str]], section_of: Callable[[str], str]
) -> Deck:
    """Reads a list, or reports every line that it cannot read.

    `headings` gives the spellings of each section's heading. A card under no heading goes to
    the section that `section_of` names.
    """
    lines = text.replace("\ufeff", "").splitlines()
    if len(lines) > MOST_LINES:
        raise Unreadable([Problem(f"a decklist has at most {MOST_LINES} lines; this has {len(lines)}")])
    section_by_heading = {plain(word): name for name, spellings in headings.items() for word in (name, *spellings)}
    sections: dict[str, dict[str, int]] = {}
    section = None
    problems = []
    # Each heading with a count above 0, until a card follows it.
    unfilled: dict[str | None, Problem] = {}
    for number, whole in enumerate(lines, 1):
        line = _BULLET.sub("", _COMMENT.sub("", whole[:200]).replace('"', "").strip(" \t\u00a0\u200b,;"))
        bare = plain(line)
        if not bare or _TITLE.match(line) or set(bare.split()) <= _COLUMNS:
            continue
        if heading := section_by_heading.get(plain(_HEADING_COUNT.sub("", line))):
            section = heading
            if re.search("[1-9]", line):
                unfilled[section] = Problem(f"{quoted(line)} is a heading, and no card follows it", line=number)
        elif entry := _as_written(whole[:200], names) or _entry(line, names):
            count, name = entry
            unfilled.pop(section, None)
            cards = sections.setdefault(section or section_of(name), {})
            cards[name] = cards.get(name, 0) + count
            if count < 1 or cards[name] > MOST_COPIES:
                problems.append(Problem(f"{quoted(line)}: a count runs from 1 to {MOST_COPIES}", line=number))
        elif sections or section or problems or number > MOST_TITLE_LINES or not _is_title(line, names):
            typed = next(_readings(line))[1]
            message = (
                names.unknown("card", typed) if len(problems) < MOST_SUGGESTIONS else f"unknown card {quoted(typed)}"
            )
            problems.append(Problem(message, line=number))
    problems = problems or list(unfilled.values())
    if not sections and not problems:
        problems.append(Problem("the decklist names no cards; write one per line, as in '3 Card Name'"))
    if problems:
        raise Unreadable(problems)
    return Deck(sections=sections)


def write_decklist(deck: Deck) -> str:
    """The text that `read_decklist` reads back as the same sections."""
    blocks = [
        "\n".join([f"{section.replace('_', ' ').title()}:", *(f"{count} {name}" for name, count in cards.items())])
        for section, cards in deck.sections.items()
        if cards
    ]
    return "\n\n".join(blocks) + "\n"
