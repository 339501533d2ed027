"""What a Bloodless card says."""

from functools import cached_property
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from domain.games.bloodless.effects import CallKin
from domain.games.bloodless.sigils import Ability, EvolvesFrom, KinStrength, Sigil, SigilBase, When
from domain.match.card_sets import Printed
from domain.match.cards import Figure, Part

Number = Annotated[int, Meta(ge=0, le=999)]
S = TypeVar("S", bound=SigilBase)


class BloodlessCard(Printed, frozen=True, dict=True):
    """`sigils` run from the top down. `limit` is the most copies that a deck may hold."""

    cost: Number
    health: Annotated[int, Meta(ge=1, le=999)]
    defense: Number
    violence: Number
    kin: tuple[str, ...] = ()
    sigils: Annotated[tuple[Sigil, ...], Meta(max_length=8)] = ()
    flask: bool = False
    limit: Annotated[int, Meta(ge=1)] | None = None
    evolves_into: str | None = None

    @cached_property
    def in_force(self) -> dict[int, SigilBase]:
        """The general form of each sigil that applies, by rank (BL-36, BL-37)."""
        applying = {}
        for rank, sigil in enumerate(self.sigils):
            if not (sigil.governs and any(higher.governs == sigil.governs for higher in self.sigils[:rank])):
                applying[rank] = sigil.meaning()
        return applying

    @cached_property
    def _by_kind(self) -> dict[type, list[tuple[int, Any]]]:
        kinds: dict[type, list[tuple[int, Any]]] = {}
        for rank, sigil in self.in_force.items():
            kinds.setdefault(type(sigil), []).append((rank, sigil))
        return kinds

    def ranked(self, kind: type[S]) -> list[tuple[int, S]]:
        return self._by_kind.get(kind, [])

    def has(self, kind: type[SigilBase]) -> bool:
        return kind in self._by_kind

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        stats = (("health", self.health), ("defense", self.defense), ("violence", self.violence))
        return tuple(Figure(stat, value) for stat, value in stats)

    def base(self, stat: str) -> Part:
        return Part(next((figure.value for figure in self.figures if figure.name == stat), 0), "printed")

    def describe(self) -> str:
        lines = ["Gives 1 Blood when placed"] * self.flask + [str(sigil) for sigil in self.sigils]
        if self.evolves_into:
            lines.append(f"Evolves into {self.evolves_into}")
        if self.limit:
            lines.append(f"At most {self.limit} in a deck")
        return " ".join(f"{line}." for line in lines)

    def mentions(self) -> list[str]:
        names = [sigil.card for _, sigil in self.ranked(EvolvesFrom)]
        return [*names, self.evolves_into] if self.evolves_into else names

    def faults(self) -> list[str]:
        faults = ["a flask costs 0 (BL-19)"] * bool(self.flask and self.cost)
        triggered = [effect for _, sigil in self.ranked(When) for effect in sigil.do]
        used = [effect for _, sigil in self.ranked(Ability) for effect in sigil.do]
        if not self.kin and (self.has(KinStrength) or CallKin() in (*triggered, *used)):
            faults.append("Kin Strength and Kin Call need a kin")
        if any(getattr(effect, "cards", None) == "chosen" for effect in triggered):
            faults.append("only an ability can choose a creature")
        for _, ability in self.ranked(Ability):
            if not (ability.blood or ability.once_per_turn or ability.only_if):
                faults.append(
                    f"ability {ability.name!r} needs blood, only_if or once_per_turn, or a turn might never end"
                )
        return faults
