"""Working out a cost (CR-356), and whether its other payments can be made."""

from domain.games.riftbound.interpreter.in_force import in_force, line_of
from domain.games.riftbound.interpreter.selecting import amount_of, applying, objects, select
from domain.games.riftbound.language.effects import Cost, Exhaust, Payment, SpendBuff
from domain.games.riftbound.language.passives import Discount
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.language.selectors import ANY_NUMBER, Pick
from domain.games.riftbound.language.wording.effects import resources
from domain.games.riftbound.rules.plays.resources import Price, covers, means
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card


def deflect(play: Play, seat: int, card: Card) -> int:
    table = play.table
    if card.zone != "board" or table.teams[card.seat] == table.teams[seat]:
        return 0
    return table.status[card.id].keywords.get("deflect", 0)


def _card_price(play: Play, item: Item, sums: list[str] | None) -> tuple[int, list[str]]:
    printed = play.cards.by_name[item.text]
    extra = printed.extra_cost.ability if printed.extra_cost and item.extra else None
    ignoring = "cost" if extra and extra.replaces_cost else item.ignoring
    energy = printed.energy if ignoring == "nothing" else 0
    power = [printed.symbol] * printed.power * (ignoring != "cost") + ["any"] * item.surcharge
    notes = [f"ignoring its {ignoring}"] * (ignoring != "nothing")
    if item.accelerated:
        energy += 1
        power.append(printed.symbol)
        notes.append("plus Accelerate")
    if extra:
        energy += extra.cost.energy * item.extra
        power = [*power, *extra.cost.power * item.extra][extra.power_off * item.extra :]
        notes.append("with its extra cost")
    discounts = [(item.energy_off + (extra.energy_off * item.extra if extra else 0), 0, "how it is played")]
    if Discount in in_force(play) or Discount in printed.about_itself:
        for line, active in applying(play, Discount, item.source):
            discounts.append((amount_of(play, active, line.ability.energy) or 0, line.ability.floor, line.card))
        # The player may order discounts, and does best to take those with a floor first.
        discounts.sort(key=lambda discount: -discount[1])
    for amount, floor, source in discounts:
        if (saved := min(amount, energy - floor)) > 0:
            energy -= saved
            notes.append(f"less {saved} energy for {source}")
    if sums is not None:
        sums += notes
    return energy, power


def price_of(play: Play, item: Item, sums: list[str] | None = None) -> Price:
    """The resources that an item costs with its choices so far. `sums` is given whatever changed the printed cost."""
    spell = False
    if item.kind == "card":
        energy, power = _card_price(play, item, sums)
        spell = play.cards.by_name[item.text].kind == "spell"
    else:
        cost = line_of(play, item).cost
        energy, power = cost.energy, list(cost.power)
    for _, card_id in item.targets:
        if (card := play.table.cards.get(card_id)) and (toll := deflect(play, item.seat, card)):
            power += ["any"] * toll
            if sums is not None:
                sums.append(f"plus {toll} power for the Deflect of {card.name}")
    return Price(energy, tuple(power), spell)


def printed_price(play: Play, item: Item) -> str:
    if item.kind == "card":
        printed = play.cards[item.text]
        return resources(printed.energy, (printed.symbol,) * printed.power)
    cost = line_of(play, item).cost
    return resources(cost.energy, cost.power)


def _times_payable(play: Play, item: Item, payment: Payment) -> int:
    what, statuses = payment.what, play.table.status
    cards = select(play, item, what) if isinstance(what, Pick) else objects(play, item, what)
    if isinstance(payment, SpendBuff):
        supply = sum([statuses[card.id].buffs for card in cards if card.id in statuses])
    elif isinstance(payment, Exhaust):
        supply = sum([not statuses[card.id].exhausted for card in cards if card.id in statuses])
    else:
        supply = sum(
            [card.id != item.source.id or not isinstance(what, Pick) or card.zone == "board" for card in cards]
        )
    need = what.least if isinstance(what, Pick) else 1
    return supply // need if need else ANY_NUMBER


def times_payable(play: Play, item: Item, cost: Cost) -> int:
    """How often the payments other than energy and power could be made."""
    return min([_times_payable(play, item, payment) for payment in cost.payments], default=ANY_NUMBER)


def plain_price(cost: Cost) -> Price:
    return Price(cost.energy, cost.power)


def can_pay(play: Play, item: Item, cost: Cost) -> bool:
    return times_payable(play, item, cost) > 0 and covers(means(play, item.seat), plain_price(cost))


def extra_range(play: Play, item: Item, line: Line | None) -> range:
    """How many times a card's extra cost may be taken on."""
    if line is None:
        return range(1)
    return range(not line.ability.optional, min(line.ability.times, times_payable(play, item, line.cost)) + 1)
