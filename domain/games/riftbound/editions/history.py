"""The constructed format on each date. A file of `changes/` is named for a date, and holds what changed on it."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from domain.match.core.errors import Illegal


class Expansion(Struct, frozen=True, forbid_unknown_fields=True):
    """A published set. `size` is its last regular collector number."""

    code: str
    name: str
    size: int


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    """`rotated` holds the codes of the sets that leave, and `unbanned` lifts a ban in every mode."""

    sets: tuple[Expansion, ...] = ()
    rotated: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    banned_in_mode: dict[str, tuple[str, ...]] = {}
    unbanned: tuple[str, ...] = ()
    sideboard: int | None = None


class Edition(Struct, frozen=True):
    """All that is in force from `date` until the next change."""

    date: str
    sets: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    banned_in_mode: dict[str, frozenset[str]] = {}
    sideboard: int = 0

    def bans(self, mode: str) -> frozenset[str]:
        return self.banned | self.banned_in_mode.get(mode, frozenset())

    def after(self, date: str, change: Change) -> "Edition":
        in_mode = {
            mode: frozenset({*self.banned_in_mode.get(mode, ()), *change.banned_in_mode.get(mode, ())})
            for mode in (*self.banned_in_mode, *change.banned_in_mode)
        }
        return Edition(
            date,
            sets=self.sets.union(expansion.code for expansion in change.sets).difference(change.rotated),
            banned=self.banned.union(change.banned).difference(change.unbanned),
            banned_in_mode={mode: names.difference(change.unbanned) for mode, names in in_mode.items()},
            sideboard=self.sideboard if change.sideboard is None else change.sideboard,
        )


@cache
def changes() -> Mapping[str, Change]:
    """By date, oldest first."""
    folder = files("domain.games.riftbound.editions") / "changes"
    return {
        file.name.removesuffix(".toml"): msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), Change)
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    }


@cache
def expansions() -> Mapping[str, Expansion]:
    """Every set that was ever legal, by code."""
    return {expansion.code: expansion for change in changes().values() for expansion in change.sets}


def release_date(expansion: Expansion) -> str:
    return next(date for date, change in changes().items() if expansion in change.sets)


@lru_cache(maxsize=64)
def edition_on(date: str) -> Edition:
    edition = Edition("")
    for since, change in changes().items():
        if since <= date:
            edition = edition.after(since, change)
    if not edition.date:
        raise Illegal(f"Riftbound had no rules on {date}; its first set came out on {min(changes())}", "TR-DATE")
    return edition
