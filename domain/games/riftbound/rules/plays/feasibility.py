"""Whether a play can still be completed: its remaining choices made, and its lowest cost paid."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from domain.games.riftbound.interpreter.in_force import abilities, counted_as, line_of
from domain.games.riftbound.interpreter.passives import Trying, forbidden
from domain.games.riftbound.language.effects import Upon
from domain.games.riftbound.language.passives import Discount
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.rules.plays.costs import cost_to_target, prices_of
from domain.games.riftbound.rules.plays.entries import any_entry_bar, entry_bar, is_permanent, locations, timing_bar
from domain.games.riftbound.rules.plays.extras import extra_range, extras_offered, paid_lines, read_extra, taking
from domain.games.riftbound.rules.plays.payments import needed_by, payable_together, payers_of, times_payable
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.plays.targets import bounds, candidates, destinations, is_in_mode
from domain.games.riftbound.state.context import Context, Extra
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar

_UNPAYABLE = Bar("CR-357 203.3", "you cannot make the other payments of its cost")
UNPLAYABLE = Bar("CR-355 355.16", "the play could not be finished")


def mode_path(line: Line, mode: str) -> str:
    """Under this path, a mode is counted as used."""
    return f"{line.path} {mode}"


def open_modes(play: Play, item: ChainItem, line: Line, run: int) -> list[str]:
    """The modes that could be chosen next for one run."""
    modes, chosen = line.modes, item.runs[run].modes
    if modes is None or len(chosen) >= modes.count:
        return []
    names = [way.name for way in modes.ways if way.name not in chosen]
    if modes.not_again == "this_spell":
        return [name for name in names if all(name not in choices.modes for choices in item.runs)]
    if modes.not_again == "this_turn":
        used = {path for source, text, path, _ in play.table.used if (source, text) == (item.source.id, line.card)}
        return [name for name in names if counted_as(item.context, mode_path(line, name)) not in used]
    return names


def possible_payers(play: Play, item: ChainItem, line: Line) -> list[Card] | None:
    """The cards that could pay its cost, if that is chosen ahead and has not been."""
    if item.context.memory.paid or "paid" not in line.script.mentions:
        return None
    for paid, context, _ in paid_lines(play, item, line):
        for payment in paid.cost.also:
            if paid.payer and isinstance(payment, Upon) and payment.what is paid.payer:
                return payers_of(play, context, payment)
    return None


def paying_with(item: ChainItem, card: Card) -> ChainItem:
    return item.with_context(item.context.remembering(paid=(card.id,)))


def aimed(item: ChainItem, run: int, slot: int, card: Card) -> ChainItem:
    return item.with_choices(run, item.runs[run].with_target(slot, card.id))


def _is_stranded(play: Play, context: Context, line: Line) -> bool:
    """Whether something that must be sent somewhere has nowhere to go."""
    for number in range(len(line.destinations)):
        if is_in_mode(line.destination_modes, number, context.choices):
            bars = destinations(play, context, line, number)
            if bars and all(bars.values()):
                return True
    return False


def _next_choices(play: Play, item: ChainItem, line: Line) -> Iterable[ChainItem] | None:
    """The item after each way of making its next required choice, cheapest first. None if no choice is left."""
    if (payers := possible_payers(play, item, line)) is not None:
        return [paying_with(item, card) for card in payers]
    for run, choices in enumerate(item.runs):
        if line.modes and len(choices.modes) < line.modes.count:
            return [item.with_choices(run, choices.with_mode(mode)) for mode in open_modes(play, item, line, run)]
        context = item.context_of(run)
        for slot, target in enumerate(line.targets):
            if (
                is_in_mode(line.target_modes, slot, choices)
                and len(choices.chosen(slot)) < bounds(play, context, target)[0]
            ):
                found = [card for card in candidates(play, context, line, slot) if card.id not in context.memory.paid]
                found.sort(key=partial(cost_to_target, play, context.seat))
                return map(partial(aimed, item, run, slot), found)
        if line.destinations and _is_stranded(play, context, line):
            return []
    return None


def _completions(play: Play, item: ChainItem, line: Line) -> Iterator[ChainItem]:
    with Trying(play, item):
        following = _next_choices(play, item, line)
    if following is None:
        yield item
    for each in following or ():
        yield from _completions(play, each, line)


def reserved_cards(play: Play, item: ChainItem, line: Line, means: Means) -> tuple[CardId, ...]:
    """The cards that could add resources, but that the rest of the cost needs."""
    if not means.sources:
        return ()
    ids = {source.card.id for source in means.sources}
    needed = ids.intersection(item.context.memory.paid)
    for paid, context, _ in paid_lines(play, item, line):
        if not paid.payer:
            needed |= needed_by(play, context, paid.cost, ids)
    return tuple(sorted(needed))


def bound_for(item: ChainItem, at: int) -> ChainItem:
    return item.with_context(item.context.with_terms(enters_at=at))


def costs_by_place(play: Play) -> bool:
    """Whether what a permanent costs may depend on where it is played to."""
    return any("here" in active.line.mentions for active in abilities(play, Discount))


def _placings(play: Play, item: ChainItem) -> list[ChainItem]:
    """The item at each location that is open to it, if that is still to be chosen and could lower its cost."""
    if item.context.terms.enters_at is not None or not costs_by_place(play) or not is_permanent(play, item):
        return []
    with Trying(play, item):
        return [bound_for(item, at) for at in locations(play, item.seat) if not entry_bar(play, item, at)]


def _payments_clash(play: Play, item: ChainItem, line: Line) -> bool:
    terms = item.context.terms
    if item.kind != "card" or not terms.extras:
        return False
    costs = [(context, paid.cost, times) for paid, context, times in paid_lines(play, item, line)]
    if terms.cost:
        costs.append((item.context, terms.cost, 1))
    return len(costs) > 1 and not payable_together(play, costs)


def _can_finish(play: Play, item: ChainItem, line: Line, means: Means | None) -> bool:
    with Trying(play, item):
        if "paid" in line.script.mentions and is_permanent(play, item) and any_entry_bar(play, item):
            return False
        if means is None:
            return True
        if _payments_clash(play, item, line):
            return False
        if reserved := reserved_cards(play, item, line, means):
            means = Means(play, item.seat, reserved)
        if any(means.cover(price) for price in prices_of(play, item)):
            return True
    return any(_can_finish(play, placed, line, means) for placed in _placings(play, item))


def completable(play: Play, item: ChainItem, means: Means | None) -> bool:
    """Whether the remaining choices can be made and, given the means, paid for.

    Each way is tried for the next mode, payer or target, and only the cheapest for the targets after it.
    """
    line = line_of(play, item.context)
    if not line.needs_choices:
        return _can_finish(play, item, line, means)
    with Trying(play, item):
        following = _next_choices(play, item, line)
    if following is None:
        return _can_finish(play, item, line, means)
    for each in following:
        if len(each.targets) == len(item.targets):
            if completable(play, each, means):
                return True
        elif (complete := next(_completions(play, each, line), None)) and _can_finish(play, complete, line, means):
            return True
    return False


def ways_to_pay(play: Play, item: ChainItem, extras: Sequence[Extra]) -> Iterator[ChainItem]:
    """The item with those of the extra costs that it must take on, and with any that could make it playable."""
    if not extras:
        yield item
        return
    active = read_extra(play, item, extras[0])
    extra, counts = active.ability, extra_range(play, item, active)
    may_help = extra.may_help or "paid_extra" in line_of(play, item.context).mentions
    for times in counts if may_help else counts[:1]:
        yield from ways_to_pay(play, taking(item, extras[0], active, times), extras[1:])


def _card_bar(play: Play, item: ChainItem) -> Bar | None:
    if forbidding := forbidden(play, "play", item.source, item.seat):
        return Bar("CR-002 054.1", f"{forbidding.name} forbids it")
    if not is_permanent(play, item):
        return timing_bar(play, item, None)
    # Where the card that pays decides the location, that is tested with each such card.
    return None if "paid" in line_of(play, item.context).script.mentions else any_entry_bar(play, item)


def obstacle(play: Play, item: ChainItem, means: Means, explaining: bool = True) -> Bar | None:
    """What keeps an item from being played: a prohibition, its timing, its targets, or its lowest cost."""
    line = line_of(play, item.context)
    with Trying(play, item):
        if item.kind == "card":
            if bar := _card_bar(play, item):
                return bar
            other_cost = item.context.terms.cost
            payable = other_cost is None or times_payable(play, item.context, other_cost)
            ways = list(ways_to_pay(play, item, extras_offered(play, item))) if payable else []
        else:
            ways = [item] if times_payable(play, item.context, line.cost) else []
        for way in ways:
            if completable(play, way, means):
                return None
        if not explaining:
            return UNPLAYABLE
        if not ways:
            return _UNPAYABLE
        if not any(completable(play, way, None) for way in ways):
            if is_permanent(play, item) and (bar := any_entry_bar(play, item)):
                return bar
            hidden = item.context.terms.hidden_at is not None
            return Bar("CR-811 811.1.d" if hidden else "CR-355 355.8", "it has no legal target")
        if all(_payments_clash(play, way, line) for way in ways):
            return _UNPAYABLE
        price = prices_of(play, ways[0])[0]
    if line.targets and means.cover(price):
        return Bar("CR-809 809.1.c", "you cannot pay for the Deflect of any target")
    return Bar("CR-357 357.1", f"you cannot pay {price}")
