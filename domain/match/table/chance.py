"""Committed chance: an HMAC-SHA256 counter stream, specified in docs/formats.md."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Any, ClassVar, TypeVar

from msgspec import Struct

from domain.match.core.events import TableEvent, Wording
from domain.match.core.ids import SeatId
from domain.match.table.hidden_information import Open, Seat
from domain.match.table.table import Table

T = TypeVar("T")
_WORDS = 1 << 32
_EIGHT_WORDS = struct.Struct(">8I")


def commitment_of(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def key_of(seed: str, entropies: Iterable[str]) -> bytes:
    """The key of a match's stream: its seed, mixed with each seat's entropy in seat order."""
    mixed = b"".join(hashlib.sha256(entropy.encode()).digest() for entropy in entropies)
    return hmac.digest(bytes.fromhex(seed), mixed, "sha256")


class Stream:
    """The random words of one draw. Each roll or shuffle is a draw, numbered from 0."""

    def __init__(self, key: bytes, draw: int) -> None:
        blocks = (hmac.digest(key, b"%d:%d" % (draw, block), "sha256") for block in count())
        self._words: Iterator[int] = chain.from_iterable(map(_EIGHT_WORDS.unpack, blocks))

    def below(self, bound: int) -> int:
        # Words past the last whole multiple of the bound would favour low numbers.
        limit = _WORDS - _WORDS % bound
        while (word := next(self._words)) >= limit:
            pass
        return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place down."""
        order = list(items)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return order


class Stack(Struct, frozen=True):
    """Cards that a scripted shuffle of this seat leaves on top, the first uppermost."""

    seat: SeatId
    top: tuple[str, ...]


class Script(Struct, frozen=True, omit_defaults=True):
    """A scenario's position and its chance as it fell. The stream supplies what is left unsaid."""

    position: dict[str, Any] | None = None
    rolls: tuple[int, ...] = ()
    stacks: tuple[Stack, ...] = ()


def with_on_top(order: Sequence[str], top: Sequence[str]) -> list[str] | None:
    """`order` with these cards lifted to the top, or None if it lacks one of them."""
    rest = list(order)
    for name in top:
        if name not in rest:
            return None
        rest.remove(name)
    return [*top, *rest]


class Draw(TableEvent, frozen=True, kw_only=True):
    """An outcome of chance. `scripted` is the index of the script's roll or stack that it used."""

    draw: Open[int]
    scripted: int | None = None


class DieRolled(Draw, frozen=True):
    seat: Seat | None
    sides: Open[int]
    value: Open[int]
    purpose: Open[Wording[str]]

    text: ClassVar[str] = "{seat} rolls {value} on the d{sides} {purpose}."

    def sentence(self) -> str:
        return "A d{sides} shows {value} {purpose}." if self.seat is None else self.text


class DeckShuffled(Draw, frozen=True):
    """`order` runs from the top. Cards at the `kept` places, counted from the top, stayed there."""

    seat: Seat
    zone: Open[str]
    order: tuple[str, ...]
    kept: tuple[int, ...] = ()

    text: ClassVar[str] = "{seat}'s {zone} is shuffled."

    def apply(self, table: Table) -> None:
        table.stack(self.zone, self.seat, self.order, self.kept)


class LotsDrawn(Draw, frozen=True):
    """A secret random order of `count` things."""

    count: Open[int]
    purpose: Open[Wording[str]]
    order: tuple[int, ...]

    text: ClassVar[str] = "Lots are drawn among {count} {purpose}."
    minor: ClassVar[bool] = True


def shuffle_around(stream: Stream, names: Sequence[str], kept: Sequence[int]) -> list[str]:
    """Shuffles a pile from its canonical order, by name, leaving the kept places as they are."""
    loose = iter(stream.shuffled(sorted(name for place, name in enumerate(names) if place not in kept)))
    return [name if place in kept else next(loose) for place, name in enumerate(names)]
