"""Energy and power: what a player can raise, and the sensible way of raising it (CR-164)."""

from collections.abc import Iterable

from msgspec import Struct

from domain.games.riftbound.interpreter.in_force import Active, in_force
from domain.games.riftbound.interpreter.selecting import holds, ruled_by
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.effects import Add, Cost
from domain.games.riftbound.language.wording.effects import resources
from domain.games.riftbound.state.events.cards import CardsExhausted
from domain.games.riftbound.state.events.chain import AddAbilityUsed
from domain.games.riftbound.state.events.turn import CostPaid, ResourcesAdded, RuneRecycled, RunesExhausted
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import POOL, Play
from domain.match.cards import Card

_DOMAINS = POOL[1:7]
_JUST_EXHAUST = Cost(exhaust=True)

Stock = dict[str, int]


class Price(Struct, frozen=True, omit_defaults=True):
    """Each `power` is a domain, several joined by ' or ', or 'any'. Some resources pay only for a `spell`."""

    energy: int = 0
    power: tuple[str, ...] = ()
    spell: bool = False

    def __bool__(self) -> bool:
        return bool(self.energy or self.power)

    def __str__(self) -> str:
        return resources(self.energy, self.power)


def activated(play: Play, seat: int) -> list[Active]:
    """A seat's activated abilities, with those that its cards borrow."""
    table, actives = play.table, in_force(play)
    everyones = actives.get(Activated, [])
    own = {(item.source.id, line.card, line.rank): (line, item) for line, item in everyones if item.seat == seat}
    if "borrows_abilities" in actives:
        for card in table.zones["board"][seat]:
            if ruled_by(play, "borrows_abilities", card):
                for line, item in everyones:
                    if line.cost.exhaust and table.teams[item.source.seat] == table.teams[seat]:
                        own[card.id, line.card, line.rank] = line, Item(seat, card, line.card, line.rank)
    return list(own.values())


def sources(play: Play, seat: int) -> list[Active]:
    """The Add abilities that can be used in the middle of a payment."""
    return [
        (line, item)
        for line, item in activated(play, seat)
        if line.adds
        and line.ability.timing == "reaction"
        and line.cost == _JUST_EXHAUST
        and not play.table.status[item.source.id].exhausted
        and holds(play, item, line.ability.only_if)
    ]


def yield_of(adds: Iterable[object]) -> Stock:
    stock: Stock = {}
    for add in adds:
        assert isinstance(add, Add)
        kinds = ["spell energy" if add.spells_only else "energy"] * add.energy
        for kind in kinds + ["spell power" if add.spells_only else power for power in add.power]:
            stock[kind] = stock.get(kind, 0) + 1
    return stock


def _one_each(actives: list[Active]) -> list[Active]:
    """A card is exhausted once, so only one of its abilities is counted on."""
    return list({item.source.id: (line, item) for line, item in reversed(actives)}.values())[::-1]


def means(play: Play, seat: int) -> Stock:
    """The pool, with all that runes and Add abilities could put into it. One rune gives both energy and power."""
    table, by_name = play.table, play.cards.by_name
    stock, energy = dict(table.pools[seat]), 0
    for rune in table.zones["runes"][seat]:
        domain = by_name[rune.name].domains[0]
        stock[domain] = stock.get(domain, 0) + 1
        energy += not table.status[rune.id].exhausted
    stock["energy"] = stock.get("energy", 0) + energy
    if Activated in in_force(play):
        for line, _ in _one_each(sources(play, seat)):
            for kind, amount in yield_of(line.do).items():
                stock[kind] = stock.get(kind, 0) + amount
    return stock


def _payers(symbol: str, spell: bool) -> list[str]:
    return ["spell power"] * spell + [*(_DOMAINS if symbol == "any" else symbol.split(" or ")), "any"]


def spend(stock: Stock, price: Price) -> tuple[Stock, int, list[str]]:
    """What a price takes from a stock, then the energy and the power that are still missing."""
    spent: Stock = {}
    energy, missing = price.energy, []
    for kind in ("spell energy", "energy") if price.spell else ("energy",):
        if amount := min(energy, stock.get(kind, 0)):
            spent[kind] = amount
            energy -= amount
    # The pickiest symbol first, and from the domain with most to spare, so that no later one is starved.
    for symbol in sorted(price.power, key=lambda symbol: (symbol == "any", len(symbol))):
        left = {kind: n for kind in _payers(symbol, price.spell) if (n := stock.get(kind, 0) - spent.get(kind, 0))}
        if left:
            kind = max(left, key=lambda kind: (kind in _DOMAINS, left[kind]))
            spent[kind] = spent.get(kind, 0) + 1
        else:
            missing.append(symbol)
    return spent, energy, missing


def covers(stock: Stock, price: Price) -> bool:
    if price.energy > stock.get("energy", 0) + price.spell * stock.get("spell energy", 0):
        return False
    return not price.power or not spend(stock, price)[2]


def exhaust_runes(play: Play, seat: int, runes: list[Card]) -> None:
    if runes:
        play.emit(RunesExhausted(seat, tuple(runes), len(runes)), "CR-164")


def recycle_rune(play: Play, rune: Card) -> None:
    arriving = play.table.arriving(rune, "rune_deck")
    play.emit(RuneRecycled(rune, arriving, play.cards[rune.name].domains[0], bottom=True), "CR-164")


def add(play: Play, seat: int, stock: Stock, cause: int = 0) -> None:
    for kind, amount in stock.items():
        play.emit(ResourcesAdded(seat, kind, amount), "CR-430", cause)


def use_source(play: Play, active: Active) -> None:
    line, item = active
    used = play.emit(AddAbilityUsed(item.seat, item.source), "CR-430")
    play.emit(CardsExhausted((item.source,)), "CR-430", used)
    add(play, item.seat, yield_of(line.do), used)


def _shortfall(stock: Stock, price: Price) -> int:
    _, energy, power = spend(stock, price)
    return energy + len(power)


def helps(pool: Stock, gained: Stock, price: Price) -> bool:
    merged = pool | {kind: pool.get(kind, 0) + amount for kind, amount in gained.items()}
    return _shortfall(merged, price) < _shortfall(pool, price)


def _use_helpful(play: Play, seat: int, price: Price, actives: list[Active]) -> None:
    for active in actives:
        if helps(play.table.pools[seat], yield_of(active[0].do), price):
            use_source(play, active)


def _runes_for_power(play: Play, seat: int, price: Price) -> list[Card]:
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


def pay(play: Play, seat: int, price: Price) -> None:
    """The sensible payment: the pool, then gear and legends, then runes, and a unit only if nothing else will do.

    A ready rune that must be recycled is exhausted first, as its energy costs nothing more.
    """
    table = play.table
    actives = _one_each(sources(play, seat))
    _use_helpful(play, seat, price, [active for active in actives if active[1].source.id not in table.figures])
    doomed = _runes_for_power(play, seat, price) if price.power else []
    ready = [rune for rune in table.zones["runes"][seat] if not table.status[rune.id].exhausted]
    first = [rune for rune in ready if rune in doomed]
    wanted = spend(table.pools[seat], Price(price.energy, (), price.spell))[1] - len(first)
    exhaust_runes(play, seat, first + [rune for rune in ready if rune not in doomed][: max(0, wanted)])
    for rune in doomed:
        recycle_rune(play, rune)
    _use_helpful(play, seat, price, [active for active in actives if not table.status[active[1].source.id].exhausted])
    spent, energy, power = spend(table.pools[seat], price)
    assert not energy and not power
    play.emit(CostPaid(seat, str(price), spent), "CR-357")
