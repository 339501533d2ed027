"""Piltover Archive's deck codes, versions 1 to 6: Base32 around lists of collector numbers."""

import base64
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NoReturn

from msgspec import Struct

from domain.match.core.errors import Problem, Unreadable
from domain.match.decks.decklists import MOST_COPIES

LONGEST_CODE = 8_000

_SETS = ("OGN", "OGS", "ARC", "SFD", "UNL", "VEN", "RAD")
_VARIANTS = ("", "a", "*", "b")
# Ordinary cards, runes and specials, each with the digits that its numbers are padded to.
_SERIES = {"": 3, "R": 2, "SP": 1}
# Before version 5, each part has one list for every count from this one down.
_MAIN_COUNTS, _SIDEBOARD_COUNTS = 12, 3
_ENCODABLE = re.compile(rf"({'|'.join(_SETS)})-(R|SP|)([0-9]{{1,6}})([a*b]?)")


class Coded(Struct, frozen=True):
    """What a code holds, by collector code. `main` is all but the sideboard, and `champion` points into it."""

    main: dict[str, int]
    sideboard: dict[str, int] = {}
    champion: str | None = None
    extra_legends: tuple[str, ...] = ()


def _refuse(fault: str) -> NoReturn:
    raise Unreadable([Problem(f"the deck code {fault}")])


class _Reader:
    """Every turn of a loop takes a byte, so a count in the code costs no more than the code's length."""

    def __init__(self, data: bytes) -> None:
        self.rest = iter(data)
        form, self.version = divmod(self.byte(), 16)
        if form != 1 or not 1 <= self.version <= 6:
            _refuse(f"has format {form}, version {self.version}; only format 1, versions 1 to 6, can be read")
        self.flagged = self.flag() if self.version >= 5 else self.version == 4

    def byte(self) -> int:
        if (byte := next(self.rest, None)) is None:
            _refuse("ends too soon; copy the whole of it")
        return byte

    def varint(self) -> int:
        value = 0
        for shift in (0, 7, 14):
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        _refuse("is damaged: it holds a number too large for any deck")

    def one_of(self, values: Sequence[str], what: str) -> str:
        if (byte := self.byte()) >= len(values):
            _refuse(f"is damaged or too new: it names {what} {byte}, which is unknown")
        return values[byte]

    def flag(self) -> bool:
        return self.one_of(("no", "yes"), "flag") == "yes"

    def printings(self, how_many: int) -> Iterator[str]:
        card_set, variant = self.one_of(_SETS, "set"), self.one_of(_VARIANTS, "variant")
        known = list(_SERIES)[: 3 if self.version >= 5 else 2]
        for _ in range(how_many):
            series = self.one_of(known, "kind of number") if self.flagged else ""
            yield f"{card_set}-{series}{self.varint():0{_SERIES[series]}}{variant}"

    def part(self, highest: int) -> dict[str, int]:
        counts = (self.varint() for _ in range(self.varint())) if self.version >= 5 else range(highest, 0, -1)
        copies: Counter[str] = Counter()
        for count in counts:
            for _ in range(self.varint()):
                for printing in self.printings(self.varint()):
                    copies[printing] += count
                    if count < 1 or copies[printing] > MOST_COPIES:
                        _refuse(f"has {copies[printing]} of {printing}; a count runs from 1 to {MOST_COPIES}")
        return dict(copies)


def decode(code: str) -> Coded:
    if len(code) > LONGEST_CODE:
        _refuse(f"has {len(code)} characters; the most is {LONGEST_CODE}")
    code = code.rstrip("=")
    if stray := re.search("[^A-Za-z2-7]", code):
        _refuse(f"has {stray[0]!r} as character {stray.end()}; a code uses only A to Z and 2 to 7")
    try:
        reader = _Reader(base64.b32decode(code + "=" * (-len(code) % 8), casefold=True))
    except ValueError:
        _refuse("has a character too few or too many; copy the whole of it")
    main = reader.part(_MAIN_COUNTS)
    sideboard = reader.part(_SIDEBOARD_COUNTS) if reader.version >= 2 else {}
    champion = next(reader.printings(1)) if reader.version >= 3 and reader.flag() else None
    legends = tuple(next(reader.printings(1)) for _ in range(reader.varint())) if reader.version >= 6 else ()
    if next(reader.rest, None) is not None:
        _refuse("is damaged: it goes on after the end of the deck")
    return Coded(main, sideboard, champion, legends)


def encodable(printing: str) -> bool:
    return _ENCODABLE.fullmatch(printing) is not None


def _fields(printing: str) -> tuple[int, int, int, int]:
    """Set, variant, series and number: the order in which a code sorts them."""
    card_set, series, number, variant = _ENCODABLE.findall(printing)[0]
    return _SETS.index(card_set), _VARIANTS.index(variant), list(_SERIES).index(series), int(number)


def _varint(value: int) -> list[int]:
    return [value] if value < 0x80 else [value & 0x7F | 0x80, *_varint(value >> 7)]


def encode(
    main: Mapping[str, int], sideboard: Mapping[str, int], champion: str | None, legends: Sequence[str] = ()
) -> str:
    """The code in the oldest version, from 3 on, that can hold the deck."""
    parts = ((main, _MAIN_COUNTS), (sideboard, _SIDEBOARD_COUNTS))
    last_series = max((_fields(printing)[2] for printing in (*main, *sideboard, *legends)), default=0)
    flagged = last_series > 0
    crowded = any(count > highest for part, highest in parts for count in part.values())
    version = 6 if legends else 5 if crowded or last_series == 2 else 4 if flagged else 3

    def group(members: Sequence[tuple[int, int, int, int]]) -> Iterator[int]:
        yield from members[0][:2]
        for _, _, series, number in members:
            yield from [series] * flagged + _varint(number)

    data = [0x10 | version] + [int(flagged)] * (version >= 5)
    for part, highest in parts:
        counts = sorted(set(part.values()), reverse=True) if version >= 5 else range(highest, 0, -1)
        data += _varint(len(counts)) * (version >= 5)
        for count in counts:
            held = sorted(_fields(printing) for printing, copies in part.items() if copies == count)
            groups = [list(members) for _, members in groupby(held, lambda fields: fields[:2])]
            data += _varint(count) * (version >= 5) + _varint(len(groups))
            for members in groups:
                data += [*_varint(len(members)), *group(members)]
    data += [1, *group([_fields(champion)])] if champion else [0]
    if legends:
        data += _varint(len(legends))
        for legend in legends:
            data += group([_fields(legend)])
    return base64.b32encode(bytes(data)).decode().rstrip("=")
