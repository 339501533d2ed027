"""What abilities could do to the playing of a card, judged from their text alone."""

from collections.abc import Iterable
from dataclasses import dataclass

from domain.games.riftbound.language.abilities import Ability
from domain.games.riftbound.language.figures import Kind
from domain.games.riftbound.language.passives import Discount, ExtraCost, Forbid, Grant, Passive, Permit, Surcharge
from domain.games.riftbound.language.scripts import Key
from domain.games.riftbound.language.selectors import ANY_NUMBER, Amount, Every

# The abilities that can change what a card costs, or when or where it is played.
BEARING_ON_PLAYS: tuple[Key, ...] = (
    (Discount, ""), (Surcharge, ""), (ExtraCost, ""), (Forbid, "play"), (Permit, "play_to"), (Permit, "play_timing"),
    (Grant, "anywhere"),
)  # fmt: skip


@dataclass(slots=True)
class Influence:
    # It may be forbidden, or cost more.
    hinders: bool = False
    # A location may be opened or closed to it.
    places: bool = False
    # It may be playable at a faster timing.
    quickens: bool = False
    # The most that may come off its cost.
    energy_off: int = 0
    power_off: int = 0


def _at_most(amount: Amount) -> int:
    return amount if isinstance(amount, int) else ANY_NUMBER


def influence_of(abilities: Iterable[Ability | None]) -> Influence:
    found = Influence()
    for ability in abilities:
        match ability:
            case Discount(on="card"):
                found.energy_off += _at_most(ability.energy)
                found.power_off += _at_most(ability.power)
            case ExtraCost():
                found.hinders |= not ability.optional or ability.enters_at is not None
                if ability.may_help:
                    found.energy_off = found.power_off = ANY_NUMBER
            case Surcharge(on="card") | Forbid(action="play", to=None, except_to=None):
                found.hinders = True
            case Forbid(action="play"):
                found.places = True
            case Permit(action="play"):
                found.places |= ability.to is not None
                found.quickens |= ability.timing is not None
    return found


def may_reach(ability: Passive | ExtraCost, kinds: tuple[Kind, ...]) -> bool:
    """False only if the ability speaks of another type of card."""
    of = ability.of
    if not isinstance(of, Every) or of.or_else:
        return True
    if "permanent" in of.words and "spell" in kinds:
        return False
    return all(kind in kinds for kind in ("unit", "gear", "spell") if kind in of.words)
