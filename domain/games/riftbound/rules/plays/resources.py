"""What a player can raise from runes and Add abilities, and the sensible way of raising it (CR-164)."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from domain.games.riftbound.interpreter.in_force import Active, abilities, is_used
from domain.games.riftbound.interpreter.selecting import holds
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.effects import Cost, PayAnyEnergy, PayAnyPower
from domain.games.riftbound.language.selectors import Pick
from domain.games.riftbound.rules.board.readiness import exhaust
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.payments import times_payable
from domain.games.riftbound.rules.plays.pool import Price, Stock, add, covers, helps, merged, spend, yield_of
from domain.games.riftbound.state.events.chain import AddAbilityUsed
from domain.games.riftbound.state.events.turn import CostPaid, RuneRecycled, RunesExhausted
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card

_JUST_EXHAUST = Cost(exhaust=True)
# The most that is turned from one resource into the other in the middle of a payment.
_MOST_CONVERTED = 12


@dataclass(slots=True)
class Source:
    """One use of an Add ability that is a Reaction. If it has a `price`, it converts resources."""

    active: Active[Activated]
    gives: Stock
    price: Price
    amount: int = 0

    @property
    def card(self) -> Card:
        return self.active.context.source

    @property
    def only_exhausts(self) -> bool:
        return not self.price and self.active.ability.cost == _JUST_EXHAUST and not self.active.ability.once_a_turn

    @property
    def takes_a_pick(self) -> bool:
        return any(isinstance(getattr(payment, "what", None), Pick) for payment in self.active.ability.cost.also)


def _uses(play: Play, active: Active[Activated]) -> Iterator[Source]:
    ability, context = active.ability, active.context
    energy, power = ability.cost.energy, ability.cost.power
    any_energy = any(isinstance(effect, PayAnyEnergy) for effect in ability.do)
    if not any_energy and not any(isinstance(effect, PayAnyPower) for effect in ability.do):
        yield Source(active, yield_of(play, context, ability.do), Price(energy, power))
        return
    for amount in range(1, _MOST_CONVERTED + 1):
        price = Price(energy + amount, power) if any_energy else Price(energy, power + ("any",) * amount)
        yield Source(active, yield_of(play, context.remembering(that_many=amount), ability.do), price, amount)


def sources(play: Play, seat: SeatId, reserved: Collection[CardId] = ()) -> list[Source]:
    """What can be used in the middle of a payment. The `reserved` cards are needed for another part of its cost."""
    found: list[Source] = []
    for active in abilities(play, Activated, "add"):
        ability, context = active.ability, active.context
        if context.seat != seat or ability.timing != "reaction" or context.source.id in reserved:
            continue
        if ability.once_a_turn and is_used(play, context, active.line, seat):
            continue
        if times_payable(play, context, ability.cost) and holds(play, context, ability.only_if):
            found += _uses(play, active)
    return found


def _best_of_each(found: list[Source]) -> list[Source]:
    """A card is used once, so only the one of its abilities that gives most is counted on."""
    best: dict[int, Source] = {}
    for source in found:
        other = best.get(source.card.id)
        if not source.price and (other is None or sum(source.gives.values()) > sum(other.gives.values())):
            best[source.card.id] = source
    return list(best.values())


def _with_runes(play: Play, seat: SeatId) -> Stock:
    """The pool, with all that runes could put into it. One rune gives both energy and power."""
    table, by_name = play.table, play.cards.by_name
    stock, energy = dict(table.pools[seat]), 0
    for rune in table.zones["runes"][seat]:
        domain = by_name[rune.name].domains[0]
        stock[domain] = stock.get(domain, 0) + 1
        energy += not table.status[rune.id].exhausted
    stock["energy"] = stock.get("energy", 0) + energy
    return stock


def _with_all(stock: Stock, found: list[Source]) -> Stock:
    for source in found:
        stock = merged(stock, source.gives)
    return stock


class Means:
    """All that a seat could raise now."""

    def __init__(self, play: Play, seat: SeatId, reserved: Collection[CardId] = ()) -> None:
        self.sources = sources(play, seat, reserved)
        self.stock = _with_runes(play, seat)
        if self.sources:
            self.stock = _with_all(self.stock, _best_of_each(self.sources))

    def converter_for(self, price: Price) -> Source | None:
        for source in self.sources:
            if source.price and covers(self.stock, source.price):
                both = price.costing(price.energy + source.price.energy, price.power + source.price.power)
                if covers(merged(self.stock, source.gives), both):
                    return source
        return None

    def cover(self, price: Price) -> bool:
        return covers(self.stock, price) or (bool(self.sources) and self.converter_for(price) is not None)


def exhaust_runes(play: Play, seat: SeatId, runes: list[Card]) -> None:
    if runes:
        play.emit(RunesExhausted(seat, tuple(runes), len(runes)), "CR-164 164.2.a")


def recycle_rune(play: Play, rune: Card) -> None:
    arriving = play.table.arriving(rune, "rune_deck")
    recycled = play.emit(RuneRecycled(rune, arriving, play.cards[rune.name].domains[0], bottom=True), "CR-164 164.2.b")
    fire(play, "rune_recycled", [rune], rune.seat, cause=recycled)


def exhaust_source(play: Play, source: Source) -> None:
    seat = source.active.context.seat
    used = play.emit(AddAbilityUsed(seat, source.card), "CR-430 430.3")
    exhaust(play, cards=[source.card], by=seat, rule="CR-430 415.4", cause=used)
    add(play, seat, source.gives, used)
    fire(play, "activated", [source.card], seat, cause=used)


def costly_source_for(play: Play, seat: SeatId, price: Price, reserved: Collection[CardId]) -> Source | None:
    """The next source with a cost of its own that the sensible payment uses.

    One that only spends itself, as Gold does, comes before recycling a rune. The others are a last resort.
    """
    means = Means(play, seat, reserved)
    if not means.sources:
        return None
    free = _best_of_each(means.sources)
    costly = [source for source in free if not source.only_exhausts]
    simple = [source for source in free if source.only_exhausts]
    without_runes = _with_all(play.table.pools[seat], simple)
    for source in costly:
        if not source.takes_a_pick and helps(without_runes, source.gives, price.costing(0, price.power)):
            return source
    plain = _with_all(_with_runes(play, seat), simple)
    if covers(plain, price):
        return None
    return next((source for source in costly if helps(plain, source.gives, price)), None) or means.converter_for(price)


def _use_helpful(play: Play, seat: SeatId, price: Price, simple: list[Source]) -> None:
    for source in simple:
        if not play.table.status[source.card.id].exhausted and helps(play.table.pools[seat], source.gives, price):
            exhaust_source(play, source)


def _runes_for_power(play: Play, seat: SeatId, price: Price) -> list[Card]:
    """Runes that are exhausted, or about to be for the energy, before others; then the domain with the most."""
    table = play.table
    stock, chosen = dict(table.pools[seat]), []
    runes = sorted(table.zones["runes"][seat], key=lambda rune: not table.status[rune.id].exhausted)
    while (lacking := spend(stock, price))[2]:
        domains = [play.cards[rune.name].domains[0] for rune in runes]
        useful = [domains.index(domain) for domain in dict.fromkeys(domains) if helps(stock, {domain: 1}, price)]
        if not useful:
            break
        spent = [index for index in useful if lacking[1] or table.status[runes[index].id].exhausted]
        index = max(spent or useful, key=lambda index: domains.count(domains[index]))
        chosen.append(rune := runes.pop(index))
        stock[domains[index]] = stock.get(domains[index], 0) + 1
        stock["energy"] = stock.get("energy", 0) + (not table.status[rune.id].exhausted)
    return chosen


def pay(play: Play, seat: SeatId, price: Price, reserved: Collection[CardId] = ()) -> bool:
    """The sensible payment: the pool, then gear and legends, then runes, and a unit only if nothing else will do.

    A ready rune that must be recycled is exhausted first, as its energy costs nothing more. False if it falls short.
    """
    table = play.table
    simple = [source for source in _best_of_each(sources(play, seat, reserved)) if source.only_exhausts]
    _use_helpful(play, seat, price, [source for source in simple if source.card.id not in table.figures])
    doomed = _runes_for_power(play, seat, price) if price.power else []
    ready = [rune for rune in table.zones["runes"][seat] if not table.status[rune.id].exhausted]
    first = [rune for rune in ready if rune in doomed]
    wanted = spend(table.pools[seat], price.costing(price.energy, ()))[1] - len(first)
    exhaust_runes(play, seat, first + [rune for rune in ready if rune not in doomed][: max(0, wanted)])
    for rune in doomed:
        recycle_rune(play, rune)
    _use_helpful(play, seat, price, simple)
    spent, energy, power = spend(table.pools[seat], price)
    if energy or power:
        return False
    play.emit(CostPaid(seat, str(price), spent), "CR-357 357.1")
    return True
