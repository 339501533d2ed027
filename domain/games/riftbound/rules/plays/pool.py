"""Energy and power: a price, and what a stock of resources can pay of it (CR-445)."""

from collections.abc import Iterable

from msgspec import Struct

from domain.games.riftbound.interpreter.passives import modified
from domain.games.riftbound.interpreter.selecting import count_or_zero
from domain.games.riftbound.language.abilities import Effect
from domain.games.riftbound.language.effects import Add, Purpose
from domain.games.riftbound.language.wording.effects import resources
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.turn import ResourcesAdded
from domain.games.riftbound.state.table import POWER, RESTRICTED, Play
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId

_DOMAINS = POWER[:-1]

# How much there is of each kind that a rune pool can hold.
Stock = dict[str, int]


class Price(Struct, frozen=True, omit_defaults=True):
    """Each `power` is a domain, several joined by ' or ', or 'any'.

    Some resources pay only for a `spell`, or for one of the other `purposes`.
    """

    energy: int = 0
    power: tuple[str, ...] = ()
    spell: bool = False
    purposes: tuple[Purpose, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.energy or self.power)

    def __str__(self) -> str:
        return resources(self.energy, self.power)

    def costing(self, energy: int, power: tuple[str, ...]) -> "Price":
        return Price(energy, power, self.spell, self.purposes)

    def restricted(self, resource: str) -> list[str]:
        """The restricted kinds of energy, or of power, that can go towards it."""
        return [f"{purpose} {resource}" for purpose in (("spell", *self.purposes) if self.spell else self.purposes)]


def price_for(play: Play, energy: int, power: tuple[str, ...], purposes: tuple[Purpose, ...] = ()) -> Price:
    return Price(energy, power, False, (*purposes, "showdown") if play.table.showdown else purposes)


def merged(stock: Stock, gained: Stock) -> Stock:
    return stock | {kind: stock.get(kind, 0) + amount for kind, amount in gained.items()}


def spend(stock: Stock, price: Price) -> tuple[Stock, int, list[str]]:
    """What a price takes from a stock, then the energy and the power that are still missing."""
    spent: Stock = {}
    energy, missing = price.energy, []
    for kind in (*price.restricted("energy"), "energy"):
        if amount := min(energy, stock.get(kind, 0)):
            spent[kind] = amount
            energy -= amount
    restricted = price.restricted("power") if price.power else []
    # The pickiest symbol first, and from the domain with most to spare, so that no later one is starved.
    for symbol in sorted(price.power, key=lambda symbol: (symbol == "any", len(symbol))):
        payers = (*restricted, *(_DOMAINS if symbol == "any" else symbol.split(" or ")), "any")
        left = {kind: n for kind in payers if (n := stock.get(kind, 0) - spent.get(kind, 0))}
        if left:
            kind = max(left, key=lambda kind: (kind in _DOMAINS, left[kind]))
            spent[kind] = spent.get(kind, 0) + 1
        else:
            missing.append(symbol)
    return spent, energy, missing


def covers(stock: Stock, price: Price) -> bool:
    if price.energy <= stock.get("energy", 0):
        # Most prices are in one domain.
        symbols = price.power
        if not symbols or (stock.get(symbols[0], 0) >= len(symbols) and symbols.count(symbols[0]) == len(symbols)):
            return True
    elif stock.keys().isdisjoint(RESTRICTED):
        return False
    _, energy, power = spend(stock, price)
    return not energy and not power


def _shortfall(stock: Stock, price: Price) -> int:
    _, energy, power = spend(stock, price)
    return energy + len(power)


def helps(pool: Stock, gained: Stock, price: Price) -> bool:
    return _shortfall(merged(pool, gained), price) < _shortfall(pool, price)


def yield_of(play: Play, context: Context, effects: Iterable[Effect]) -> Stock:
    """What the Add instructions among these would give."""
    stock: Stock = {}
    for add in effects:
        if not isinstance(add, Add):
            continue
        purpose = "spell" if add.spells_only else add.only_for
        energy = modified(play, "energy_added", count_or_zero(play, context, add.energy), context.source)
        power = [*add.power, *["any"] * count_or_zero(play, context, add.any_power)]
        if energy:
            stock = merged(stock, {f"{purpose} energy" if purpose else "energy": energy})
        for domain in power:
            stock = merged(stock, {f"{purpose} power" if purpose else domain: 1})
    return stock


def add(play: Play, seat: SeatId, stock: Stock, cause: EventPosition = NO_EVENT) -> None:
    for kind, amount in stock.items():
        play.emit(ResourcesAdded(seat, kind, amount), "CR-430 430.1", cause)
