"""Reading a deck in any of the formats that deck tools export, told apart by their looks."""

import base64
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from domain.games.riftbound.decks.codes import decode
from domain.games.riftbound.decks.sections import (
    DECK_SECTIONS,
    can_lead,
    most_extra_legends,
    possible_champions,
    section_of,
)
from domain.games.riftbound.decks.spellings import CODE, spellings_of
from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import Names
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck, Decklist
from domain.match.decks.decklist_layouts import Line
from domain.match.decks.decklists import MOST_COPIES, ListReader

LONGEST_LIST = 100_000

_COMMENT = re.compile(r"(?:^|\s)(?:#|//).*")
_PACKING = " \t\u00a0\u200b\ufeff\"'`,;"
# A run of Base32 or Base64, perhaps wrapped, perhaps after a label or a title.
_ENCODED = re.compile(r"(?:(?P<title>[^\n]{0,100})(?:\n|: ?))??(?P<run>[A-Za-z0-9+/]{16,}(?:\n[A-Za-z0-9+/]+)*)[=\n]*")
_TOKEN = re.compile(r"[^\s$,;\"\ufeff\u200b]+")
_COUNTED_CODE = re.compile(rf"([0-9]+x)?{CODE.pattern}", CODE.flags)


def read_list(text: str, cards: CardSet[Any]) -> Decklist:
    """Reads a deck, or reports all that it cannot read."""
    if len(text) > LONGEST_LIST:
        raise Unreadable([Problem(f"a decklist has at most {LONGEST_LIST} characters; this has {len(text)}")])
    run = _encoded_run(text, cards)
    if run is None:
        return _read_lines(text, cards)
    if _is_pixelborn(run):
        return _read_lines(_unpack_pixelborn(run), cards)
    return Decklist(_read_code(run, cards))


def read_deck(text: str, cards: CardSet[Any]) -> Deck:
    return read_list(text, cards).deck


def _encoded_run(text: str, cards: CardSet[Any]) -> str | None:
    lines = (_COMMENT.sub("", line).strip(_PACKING) for line in text.splitlines())
    found = _ENCODED.fullmatch("\n".join(filter(None, lines)))
    if found is None:
        return None
    # A card's line is neither a title nor a code, even when it is written without spaces.
    for line in (found["title"] or "", found["run"].partition("\n")[0]):
        if spellings_of(cards).find(re.sub(r"^[0-9]+ ?x?", "", line, flags=re.IGNORECASE)):
            return None
    return found["run"].replace("\n", "")


def _is_pixelborn(run: str) -> bool:
    return re.match(rb"[A-Za-z]{3}-", base64.b64decode(run[:8])) is not None


def _unpack_pixelborn(run: str) -> str:
    try:
        return base64.b64decode(run + "=" * (-len(run) % 4)).decode("ascii")
    except ValueError:
        raise Unreadable([Problem("the Pixelborn code is damaged; copy the whole of it")]) from None


def _read_code(code: str, cards: CardSet[Any]) -> Deck:
    coded = decode(code)
    spellings = spellings_of(cards)
    printings = [*coded.main, *coded.extra_legends, *coded.sideboard, *filter(None, [coded.champion])]
    names = {printing: name for printing in printings if (name := spellings.find(printing))}
    if unknown := [printing for printing in dict.fromkeys(printings) if printing not in names]:
        raise Unreadable(Problem(spellings.unknown("card", printing)) for printing in unknown)
    legends = Counter(names[printing] for printing in coded.extra_legends)
    main: Counter[str] = Counter()
    sideboard: Counter[str] = Counter()
    for copies, part in ((main, coded.main), (sideboard, coded.sideboard)):
        for printing, count in part.items():
            copies[names[printing]] += count
    champion = {}
    if coded.champion:
        name = names[coded.champion]
        if not main[name]:
            raise Unreadable([Problem(f"the deck code's chosen champion, {name!r}, is not among its cards")])
        main[name] -= 1
        champion[name] = 1
    return _sorted_out({"champion": champion, "main": +main, "sideboard": sideboard, "legends": legends}, cards)


def _entries(lines: Iterable[Line]) -> Iterator[Line]:
    """A line of collector codes becomes a line for each."""
    for number, line in lines:
        tokens = _TOKEN.findall(_COMMENT.sub("", line))
        codes = [_COUNTED_CODE.fullmatch(token) for token in tokens]
        if not tokens or sum(map(bool, codes)) < min(2, len(tokens)):
            yield number, line
            continue
        for token, code in zip(tokens, codes, strict=True):
            yield number, token if token.endswith(":") or (code and code[1]) else f"1 {token}"


class _Unheaded:
    """Places the cards under no heading by their kind, and by the order in which deck tools export them.

    That is the legend, the chosen champion, the main deck, the battlefields and runes, and then the sideboard.
    """

    def __init__(self, cards: CardSet[Any]) -> None:
        self.cards = cards
        self.seen: list[Any] = []
        # The sections so far, legends aside, with one entry for each run of cards.
        self.runs: list[str] = []
        self.main: set[str] = set()
        self.in_sideboard = False

    def place(self, name: str) -> str:
        card = self.cards[name]
        section = section_of(card)
        if section == "main" and self._deck_is_over():
            self.in_sideboard = True
            return "sideboard"
        self.seen.append(card)
        if section != "legend" and self.runs[-1:] != [section]:
            self.runs.append(section)
        if section == "main":
            self.main.add(name)
        return "champion" if len(self.seen) == 2 and can_lead(card, self.seen[0]) else section

    def _deck_is_over(self) -> bool:
        """A single name before the battlefields is the champion, with the main deck still to come."""
        return len(self.main) > 1 and self.runs in (
            ["main", "battlefields", "runes"],
            ["main", "runes", "battlefields"],
        )


def _read_lines(text: str, cards: CardSet[Any]) -> Decklist:
    unheaded = _Unheaded(cards)
    runes = [card for card in cards.by_name.values() if card.kind == "rune" and card.supertype == "basic"]
    by_domain = Names((), [(domain, rune.name) for rune in runes for domain in rune.domains])
    reader = ListReader(
        spellings_of(cards),
        DECK_SECTIONS,
        unheaded.place,
        single=("legend", "champion"),
        short_names={"runes": by_domain},
    )
    read = reader.read(list(_entries(reader.lines(text))))
    notices = list(read.notices)
    if unheaded.in_sideboard:
        notices.append(Problem("the cards after the runes and battlefields were read as the sideboard"))
    return Decklist(_sorted_out(read.deck.sections, cards), tuple(notices))


def _sorted_out(listed: dict[str, dict[str, int]], cards: CardSet[Any]) -> Deck:
    """Moves the cards whose place is beyond doubt. Anything else is left for the deck check to report."""
    sections = {section: Counter(listed.get(section, {})) for section in DECK_SECTIONS}
    main, champion = sections["main"], sections["champion"]
    if len(champion) == 1:
        main += champion - Counter(champion.keys())
        champion = sections["champion"] = Counter(champion.keys())
    for name in [name for name in main if section_of(cards[name]) != "main"]:
        sections[section_of(cards[name])][name] += main.pop(name)
    legends = sections["legend"] + sections.pop("legends")
    if legends and most_extra_legends(Deck(sections=dict(sections)), cards):
        sections["legend"] = Counter(list(legends)[:1])
        sections["legends"] = legends - sections["legend"]
    else:
        sections["legend"] = legends
    if not champion and len(only := possible_champions(Deck(sections=dict(sections)), cards)) == 1:
        main -= Counter(only)
        champion.update(only)
    if not any(sections.values()):
        raise Unreadable([Problem("the deck holds no cards")])
    if excess := [name for copies in sections.values() for name, count in copies.items() if count > MOST_COPIES]:
        raise Unreadable(Problem(f"{name!r}: a count runs from 1 to {MOST_COPIES}") for name in excess)
    return Deck(sections={section: dict(copies) for section, copies in sections.items() if copies})
