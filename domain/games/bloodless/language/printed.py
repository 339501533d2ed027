"""What a Bloodless card says."""

from functools import cached_property, lru_cache
from typing import Annotated, TypeVar

from msgspec import Meta

from domain.games.bloodless.language.effects import Kin
from domain.games.bloodless.language.faults import sigil_faults
from domain.games.bloodless.language.sigils import (
    Ability,
    Aura,
    Devours,
    EvolvesFrom,
    Fixes,
    KinStrength,
    Moment,
    Sigil,
    SigilBase,
    Slides,
    Strikes,
    When,
)
from domain.match.core.names import plain
from domain.toolkit.effects import tokens_in
from domain.toolkit.tokens import CardOrToken

STATS = ("health", "defense", "violence")

Number = Annotated[int, Meta(ge=0, le=999)]
S = TypeVar("S", bound=SigilBase)

_plain = lru_cache(maxsize=1024)(plain)


class BloodlessCard(CardOrToken, frozen=True, dict=True):
    """`sigils` run from the top down, and in them "you" is whoever uses the sigil.

    A `flask` goes in the Blood Deck, costs 0 and gives 1 Blood. `limit` is the most copies that a deck may hold.
    `evolves_into` only informs: the later card's `evolves_from` makes the rule.
    A `token` is a creature that only `create_token` brings, into its player's leftmost empty space, where it arrives.
    """

    cost: Number
    health: Annotated[int, Meta(ge=1, le=999)]
    defense: Number
    violence: Number
    kin: Annotated[tuple[Kin, ...], Meta(max_length=8)] = ()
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
    def kinds(self) -> set[type[SigilBase]]:
        return set(map(type, self.in_force.values()))

    def has(self, kind: type[SigilBase]) -> bool:
        return kind in self.kinds

    def sigil(self, kind: type[S]) -> S | None:
        """The topmost of this kind."""
        return next((sigil for sigil in self.in_force.values() if isinstance(sigil, kind)), None)

    @cached_property
    def waiting(self) -> dict[Moment, list[int]]:
        """The ranks of the sigils that wait for each moment."""
        ranks: dict[Moment, list[int]] = {}
        for rank, sigil in self.in_force.items():
            if isinstance(sigil, When):
                ranks.setdefault(sigil.moment, []).append(rank)
        return ranks

    @cached_property
    def usable(self) -> list[tuple[int, Ability | Slides]]:
        return [(rank, sigil) for rank, sigil in self.in_force.items() if isinstance(sigil, Ability | Slides)]

    @cached_property
    def auras(self) -> list[Aura | Fixes]:
        return [sigil for sigil in self.in_force.values() if isinstance(sigil, Aura | Fixes)]

    @cached_property
    def aloof(self) -> bool:
        """It neither changes another card's stats by being there, nor counts other cards for its own."""
        return not (self.auras or self.has(KinStrength))

    @cached_property
    def aims(self) -> tuple[int, ...]:
        """The spaces that it strikes, counted from the facing one."""
        strikes = self.sigil(Strikes)
        return strikes.offsets if strikes else (0,)

    @cached_property
    def placing(self) -> EvolvesFrom | Devours | None:
        """The sigil by which it is played onto another card."""
        return self.sigil(EvolvesFrom) or self.sigil(Devours)

    @cached_property
    def stats(self) -> tuple[int, ...]:
        return self.health, self.defense, self.violence

    @cached_property
    def _kins(self) -> set[str]:
        return set(map(plain, self.kin))

    def is_of(self, kin: str) -> bool:
        return _plain(kin) in self._kins

    @cached_property
    def sigil_texts(self) -> list[str]:
        return [str(sigil) for sigil in self.sigils]

    def describe(self) -> str:
        lines = ["When this flask is placed, you gain 1 Blood"] if self.flask else []
        if self.token:
            lines.append("Token")
        lines += [sigil.explained() for sigil in self.sigils]
        if self.evolves_into:
            lines.append(f"Evolves into {self.evolves_into}")
        if self.limit:
            lines.append(f"A deck may hold at most {self.limit}")
        return " ".join(f"{line}." for line in lines)

    def tokens(self) -> list[str]:
        return tokens_in(effect for sigil in self.sigils if isinstance(sigil, When | Ability) for effect in sigil.do)

    def mentions(self) -> list[str]:
        names = [sigil.card for sigil in self.sigils if isinstance(sigil, EvolvesFrom)] + self.tokens()
        return [*names, self.evolves_into] if self.evolves_into else names

    def faults(self) -> list[str]:
        faults = ["a flask costs 0 (BL-19)"] if self.flask and self.cost else []
        if self.flask and self.token:
            faults.append("only a creature can be a token")
        return faults + list(dict.fromkeys(sigil_faults(list(self.in_force.values()), self.kin)))
