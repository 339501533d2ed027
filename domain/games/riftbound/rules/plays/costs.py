"""Working out a cost (CR-356). Call these while the item is being tried."""

from dataclasses import dataclass

from domain.games.riftbound.interpreter.characteristics import kinds_of, printed_of
from domain.games.riftbound.interpreter.in_force import Active, line_of
from domain.games.riftbound.interpreter.passives import abilities_for, applying, modified
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.selecting import count_or_zero
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.effects import Cost, Purpose
from domain.games.riftbound.language.passives import CostChange, Discount, ExtraCost, Modify, Surcharge
from domain.games.riftbound.language.wording.effects import resources
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.rules.plays.extras import extras_taken
from domain.games.riftbound.rules.plays.pool import Price, price_for
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card

# Energy, and a symbol for each power.
Total = tuple[int, tuple[str, ...]]


@dataclass(slots=True)
class Reduction:
    source: str
    energy: int
    power: int = 0
    floor: int = 0
    domain: str | None = None
    either: bool = False


def cost_to_target(play: Play, seat: SeatId, card: Card) -> int:
    if card.id not in play.table.status or not abilities_for(
        play, kind=Modify, topic="cost_to_target", card=card, by=seat
    ):
        return 0
    return modified(play, quantity="cost_to_target", base=0, card=card, by=seat)


def _without_power(power: tuple[str, ...], count: int, domain: str | None) -> list[tuple[str, ...]]:
    """The ways of striking symbols out that are worth choosing between. One of any domain goes last."""
    ways = [power]
    for _ in range(count):
        fewer = []
        for way in ways:
            symbols = [symbol for symbol in way if symbol != "any" and (domain is None or domain in symbol)]
            if not symbols and domain is None:
                symbols = list(way[:1])
            places = [way.index(symbol) for symbol in dict.fromkeys(symbols)]
            fewer += [way[:place] + way[place + 1 :] for place in places] or [way]
        ways = list(dict.fromkeys(fewer))
    return ways


def _reduced(total: Total, reduction: Reduction) -> list[Total]:
    energy, power = total
    lower = energy - max(0, min(reduction.energy, energy - reduction.floor))
    powers = _without_power(power, reduction.power, reduction.domain)
    if not reduction.either:
        return [(lower, way) for way in powers]
    return [way for way in (*((energy, way) for way in powers), (lower, power)) if way != total] or [total]


def _discounted(totals: list[Total], reductions: list[Reduction], notes: list[str]) -> list[Total]:
    # The player may order discounts, and does best to take those with a floor first.
    for reduction in sorted(reductions, key=lambda reduction: -reduction.floor):
        (energy, power), totals = totals[0], [way for total in totals for way in _reduced(total, reduction)]
        totals = list(dict.fromkeys(totals))
        saved = (energy - totals[0][0], "energy"), (len(power) - len(totals[0][1]), "power")
        if words := " and ".join(f"{amount} {resource}" for amount, resource in saved if amount):
            notes.append(f"less {words} for {reduction.source}")
    return totals


def _is_for(change: CostChange, on: str, name: str | None) -> bool:
    return change.on == on and change.name in (None, name)


def _reductions(play: Play, discounts: list[Active[Discount]], on: str, name: str | None) -> list[Reduction]:
    found = []
    for active in discounts:
        discount = active.ability
        if _is_for(discount, on, name):
            energy, power = (count_or_zero(play, active.context, each) for each in (discount.energy, discount.power))
            found.append(Reduction(active.name, energy, power, discount.floor, discount.domain, discount.either))
    return found


def _total(cost: Cost, printed: RiftboundCard) -> Total:
    own = cost.own_power + (printed.power if cost.printed else 0)
    return cost.energy + (printed.energy if cost.printed else 0), cost.power + (printed.symbol,) * own


def _base(item: ChainItem, printed: RiftboundCard, replaced: bool, notes: list[str]) -> Total:
    terms = item.context.terms
    if terms.cost is not None and not replaced:
        total = _total(terms.cost, printed)
        notes.append(f"replaced by {resources(*total)}")
        return total
    ignoring = "cost" if replaced else terms.ignoring
    if ignoring != "nothing":
        notes.append("ignoring all costs" if ignoring == "all" else f"ignoring its {ignoring}")
    power = (printed.symbol,) * printed.power if ignoring in ("nothing", "energy") else ()
    return printed.energy if ignoring == "nothing" else 0, power


def _with_extra(
    play: Play, totals: list[Total], active: Active[ExtraCost], times: int, item: ChainItem, notes: list[str]
) -> list[Total]:
    """A discount on one extra cost applies to it alone, before it joins the rest."""
    extra = active.ability
    energy, power = _total(extra.cost, printed_of(play, item.source))
    parts = [(energy * times, power * times)]
    notes.append(f"plus {extra.name}" if extra.name else "with its extra cost")
    if extra.optional:
        discounts = applying(play, Discount, item.source, item.seat)
        parts = _discounted(parts, _reductions(play, discounts, "extra_cost", extra.name), notes)
    return list(dict.fromkeys((total[0] + part[0], total[1] + part[1]) for total in totals for part in parts))


def _raised(totals: list[Total], energy: int, power: int) -> list[Total]:
    return [(total[0] + energy, total[1] + ("any",) * power) for total in totals]


def purposes_of(play: Play, item: ChainItem) -> tuple[Purpose, ...]:
    if item.kind == "card":
        return printed_of(play, item.source).purposes
    kinds = kinds_of(play, item.source) if item.kind == "ability" else ()
    return tuple([kind for kind in kinds if kind == "unit" or kind == "gear"])


def prices_of(play: Play, item: ChainItem, sums: list[str] | None = None, activated: bool = True) -> list[Price]:
    """What an item costs with its choices so far: one price, or several if a discount leaves its player a choice.

    `sums` is given whatever changed the printed cost. An ability that is paid for but not `activated` gets only
    the changes that are its own or name it.
    """
    notes: list[str] = [] if sums is None else sums
    source, terms = item.source, item.context.terms
    reductions: list[Reduction] = []
    name = None
    if item.kind == "card":
        extras = extras_taken(play, item) if terms.extras else []
        totals = [_base(item, printed_of(play, source), any(each.ability.replaces_cost for each, _ in extras), notes)]
        if terms.ignoring == "all":
            return [Price()]
        if terms.energy_off:
            reductions.append(Reduction("how it is played", terms.energy_off))
        for active, times in extras:
            totals = _with_extra(play, totals, active, times, item, notes)
            offs = (active.ability.energy_off, active.ability.power_off)
            energy, power = (count_or_zero(play, active.context, off) * times for off in offs)
            reductions.append(Reduction("its extra cost", energy, power))
    else:
        line = line_of(play, item.context)
        totals = [(line.cost.energy, line.cost.power)]
        if isinstance(line.ability, Activated):
            name = line.ability.name
            if line.ability.energy_off:
                reductions.append(Reduction("its own text", count_or_zero(play, item.context, line.ability.energy_off)))
    for card in existing(play, item.targets) if activated else ():
        if toll := cost_to_target(play, item.seat, card):
            totals = _raised(totals, 0, toll)
            notes.append(f"plus {toll} power for the Deflect of {card.name}")
    if item.kind != "trigger":
        for raising in applying(play, Surcharge, source, item.seat):
            if _is_for(raising.ability, item.kind, name) and (activated or raising.ability.name):
                amounts = raising.ability.energy, raising.ability.power
                energy, power = (count_or_zero(play, raising.context, amount) for amount in amounts)
                totals = _raised(totals, energy, power)
                notes.append(f"plus {resources(energy, ('any',) * power)} for {raising.name}")
        if discounts := applying(play, Discount, source, item.seat):
            discounts = [each for each in discounts if activated or each.ability.name or each.ability.of == "me"]
            reductions += _reductions(play, discounts, item.kind, name)
    if reductions:
        totals = _discounted(totals, reductions, notes)
    purposes = purposes_of(play, item)
    prices = [price_for(play, energy, power, purposes) for energy, power in totals]
    return prices if len(prices) == 1 else list({str(price): price for price in prices}.values())


def printed_price(play: Play, item: ChainItem) -> str:
    if item.kind == "card":
        printed = printed_of(play, item.source)
        return resources(printed.energy, (printed.symbol,) * printed.power)
    cost = line_of(play, item.context).cost
    return resources(cost.energy, cost.power)
