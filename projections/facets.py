"""Which matches may fit each value of each history filter, as one bit a match.

Filters are combined by ANDing their bits here, so no query planner has to guess which value is the rare one.
A facet never lacks a match that fits. It may keep one that does not, such as a match whose event was rewound.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import reduce
from operator import and_
from typing import Any

from sqlalchemy import Connection, bindparam, delete, select

from ledger.store.database import insert_all
from projections.tables import facets

# Matches to a row.
BLOCK = 2_048
MOST_ROWS = 128
# The columns of `matches` by which history filters.
COLUMNS = ("game", "mode", "status", "outcome", "ended_by", "rated", "tournament", "origin", "bots", "card_set")

_IN_BLOCK = facets.c.block == bindparam("at"), facets.c.facet.in_(bindparam("names"))
_STORED = select(facets.c.facet, facets.c.bits).where(*_IN_BLOCK)
_NEWEST = (
    select(facets.c.block, facets.c.bits)
    .where(facets.c.facet == bindparam("name"), facets.c.block.between(bindparam("low"), bindparam("high")))
    .order_by(facets.c.block.desc())
    .limit(bindparam("rows"))
)
_REPLACING = "ON CONFLICT (facet, block) DO UPDATE SET bits = excluded.bits"
_NAMES_AT_A_TIME = 500


def facet(name: str, value: object) -> str:
    return f"{name}={value}"


def of_columns(values: Mapping[str, Any]) -> set[str]:
    return {facet(name, values[name]) for name in COLUMNS if values[name] is not None}


def of_happening(kind: str, card: str) -> tuple[str, str, str]:
    """The event's type, its card, and the two together."""
    return facet("event", kind), facet("card", card), facet(f"card of {kind}", card)


class Changes:
    """The bits that one batch sets and clears. Only one batch is written at a time."""

    def __init__(self) -> None:
        # By block and facet.
        self._set: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        self._cleared: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(int))

    def add(self, number: int, gained: Iterable[str], lost: Iterable[str] = ()) -> None:
        block, bit = number // BLOCK, 1 << number % BLOCK
        setting, clearing = self._set[block], self._cleared[block]
        for name in gained:
            setting[name] |= bit
        for name in lost:
            clearing[name] |= bit

    def write(self, connection: Connection) -> None:
        for block, setting in self._set.items():
            names = list(setting | self._cleared[block])
            for start in range(0, len(names), _NAMES_AT_A_TIME):
                self._write(connection, block, names[start : start + _NAMES_AT_A_TIME])

    def _write(self, connection: Connection, block: int, names: list[str]) -> None:
        stored = dict(connection.execute(_STORED, {"at": block, "names": names}).all())
        changed, emptied = [], []
        for name in names:
            old = int.from_bytes(stored.get(name, b""))
            new = old & ~self._cleared[block][name] | self._set[block][name]
            if not new:
                emptied.append(name)
            elif new != old:
                changed.append({"facet": name, "block": block, "bits": new.to_bytes((new.bit_length() + 7) // 8)})
        if changed:
            insert_all(connection, facets, changed, _REPLACING)
        if emptied:
            connection.execute(delete(facets).where(*_IN_BLOCK), {"at": block, "names": emptied})


def _shared_blocks(connection: Connection, wanted: Collection[str], low: int, high: int) -> Iterator[tuple[int, int]]:
    while low <= high:
        bounds = {"low": low, "high": high, "rows": MOST_ROWS}
        read = [dict(connection.execute(_NEWEST, {"name": name, **bounds}).all()) for name in wanted]
        for block in read[0]:
            yield block, reduce(and_, [int.from_bytes(rows.get(block, b"")) for rows in read])
        # A block that some facet has not been read back to gave no bits, and is read again.
        high = max(min(rows) if len(rows) == MOST_ROWS else low for rows in read) - 1


def sharing(connection: Connection, wanted: Collection[str], first: int, last: int) -> Iterator[int]:
    """The numbers from `last` down to `first` of the matches that have every facet."""
    if not wanted:
        yield from range(last, first - 1, -1)
        return
    for block, bits in _shared_blocks(connection, wanted, first // BLOCK, last // BLOCK):
        while bits:
            place = bits.bit_length() - 1
            bits ^= 1 << place
            if first <= (number := block * BLOCK + place) <= last:
                yield number
