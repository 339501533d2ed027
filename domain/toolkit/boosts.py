"""Boosts: changes that a card or a player keeps until a set time."""

from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

Until = TypeVar("Until")


class StatBoost(Struct, Generic[Until], frozen=True, cache_hash=True):
    """`source` names the card that gave it."""

    stat: str
    amount: int
    source: str
    until: Until


class Timed(Protocol):
    @property
    def until(self) -> object: ...


B = TypeVar("B", bound=Timed)


class Boosted(Struct, Generic[B], kw_only=True):
    """Whatever can be boosted. Its boosts run from the oldest."""

    boosts: tuple[B, ...] = ()

    def gain(self, boost: B) -> None:
        self.boosts += (boost,)

    def lose(self, boosts: Iterable[B]) -> None:
        """Of several equal boosts, only as many go as are given."""
        kept = list(self.boosts)
        for boost in boosts:
            kept.remove(boost)
        self.boosts = tuple(kept)

    def lasting_until(self, until: object) -> list[B]:
        return [boost for boost in self.boosts if boost.until == until] if self.boosts else []
