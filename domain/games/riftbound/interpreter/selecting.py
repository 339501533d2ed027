"""The meaning of filters, amounts and conditions at the table. Each can hold the others."""

import operator
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import assert_never

from domain.games.riftbound.format1.items import ITS_EXTRA_COST
from domain.games.riftbound.interpreter.characteristics import (
    NOBODY,
    controller_of,
    has_keyword,
    item_of,
    keywords_of,
    location_of,
    might_of,
    printed_of,
    status_of,
    tags_of,
)
from domain.games.riftbound.interpreter.references import (
    count_of,
    existing,
    is_among,
    once_played,
    opposed,
    place_of,
    recalled,
    referred,
)
from domain.games.riftbound.interpreter.words import Test, is_at, is_not_at, word_test, zones_of
from domain.games.riftbound.language import selectors as terms
from domain.games.riftbound.language.passives import ExtraCost
from domain.games.riftbound.language.selectors import Amount, Condition, Every, Filter, Objects, Places, Ref, Subject
from domain.games.riftbound.state.context import Choices, Context
from domain.games.riftbound.state.records import Record
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card

_RELATIONS = {"less": operator.lt, "equal": operator.eq, "more": operator.gt}


def _at_most(figure: Callable[[Play, Card], int], limit: Amount) -> Test:
    def test(play: Play, context: Context, card: Card) -> bool:
        most = amount_of(play, context, limit)
        return most is not None and figure(play, card) <= most

    return test


def _is_one_of(ref: Ref) -> Test:
    return lambda play, context, card: any(other.id == card.id for other in referred(play, context, ref))


def _is_attached_to(ref: Ref) -> Test:
    return lambda play, context, card: any(
        status_of(play, card).attached_to == wearer.id for wearer in referred(play, context, ref)
    )


def _negated(test: Test) -> Test:
    return lambda play, context, card: not test(play, context, card)


def _limits(wanted: Filter) -> Iterator[Test]:
    if wanted.tag:
        yield lambda play, context, card: wanted.tag in tags_of(play, card)
    if wanted.without_tag:
        yield lambda play, context, card: wanted.without_tag not in tags_of(play, card)
    if wanted.any_tag:
        yield lambda play, context, card: any(tag in wanted.any_tag for tag in tags_of(play, card))
    if wanted.name:
        yield lambda play, context, card: printed_of(play, card).name == wanted.name
    if wanted.domain:
        yield lambda play, context, card: wanted.domain in printed_of(play, card).domains
    if keyword := wanted.keyword:
        yield lambda play, context, card: has_keyword(play, card, keyword)
    if lacking := wanted.without_keyword:
        yield lambda play, context, card: not has_keyword(play, card, lacking)
    if wanted.least_energy:
        yield lambda play, context, card: printed_of(play, card).energy >= wanted.least_energy
    if wanted.least_power:
        yield lambda play, context, card: printed_of(play, card).power >= wanted.least_power
    if wanted.most_energy is not None:
        yield _at_most(lambda play, card: printed_of(play, card).energy, wanted.most_energy)
    if wanted.most_power is not None:
        yield _at_most(lambda play, card: printed_of(play, card).power, wanted.most_power)
    if wanted.most_might is not None:
        yield _at_most(might_of, wanted.most_might)
    if wanted.at:
        yield is_at(wanted.at)
    if wanted.not_at:
        yield is_not_at(wanted.not_at)
    if wanted.attached_to:
        yield _is_attached_to(wanted.attached_to)
    if wanted.among:
        yield _is_one_of(wanted.among)
    if wanted.besides:
        yield _negated(_is_one_of(wanted.besides))
    if wanted.where:
        yield lambda play, context, card: holds(play, context.testing(card), wanted.where)


@lru_cache(maxsize=8192)
def _tests(wanted: Filter) -> tuple[Test, ...]:
    return (*filter(None, map(word_test, wanted.words)), *_limits(wanted))


def fits(play: Play, context: Context, wanted: Filter, card: Card) -> bool:
    """Whatever zone the card is in, unless the filter names one."""
    for test in _tests(wanted):
        if not test(play, context, card):
            return wanted.or_else is not None and fits(play, context, wanted.or_else, card)
    return True


def within_reach(play: Play, context: Context, wanted: Filter) -> list[Card]:
    """The cards of the zones that a filter speaks of. Of the chain, those are the other finalized items."""
    table, zones = play.table, zones_of(wanted.words)
    if wanted.among:
        return referred(play, context, wanted.among)
    if not zones:
        return existing(play, context.memory.seen)
    if zones == ("on_chain",):
        items = [item for item in table.chain if not item.pending and item.as_target.id != context.source.id]
        return [item.as_target for item in items]
    if zones == ("battlefields",):
        return [battlefield.card for battlefield in table.battlefields]
    return [card for zone in zones for pile in table.zones[zone] for card in pile]


def select(play: Play, context: Context, wanted: Filter) -> list[Card]:
    found = within_reach(play, context, wanted)
    for test in _tests(wanted):
        found = [card for card in found if test(play, context, card)]
    if wanted.or_else:
        found += [card for card in select(play, context, wanted.or_else) if card not in found]
    return found


def _confined(play: Play, context: Context, card: Card) -> bool:
    """R50: whether the reading of Hidden keeps a permanent out of this ability's reach."""
    hidden_at = context.terms.hidden_at
    if hidden_at is None or play.options.hidden_reach != "all_effects":
        return False
    return card.zone == "board" and location_of(play, card) != hidden_at


def objects(play: Play, context: Context, what: Objects) -> list[Card]:
    """The cards that an instruction acts on."""
    if isinstance(what, str):
        return referred(play, context, what)
    assert isinstance(what, Filter), "picks are made before their instruction"
    return [card for card in select(play, context, what) if not _confined(play, context, card)]


def _read(play: Play, context: Context, what: Ref | Every) -> list[Card]:
    return recalled(play, context, what) if isinstance(what, str) else objects(play, context, what)


def is_subject(play: Play, context: Context, of: Subject, card: Card) -> bool:
    match of:
        case "me":
            return card.id == context.source.id
        case Every():
            return fits(play, context, of, card) and not _confined(play, context, card)
        case "that":
            return card.id in (context.subject, once_played(play, context.subject))
        case "this":
            return card.id == context.this
        case _:
            assert_never(of)


def is_place(play: Play, context: Context, places: Places, at: int) -> bool:
    if isinstance(places, Every):
        return at >= 0 and fits(play, context, places, play.table.battlefields[at].card)
    return (at < 0) == (places == "base")


def is_destination(play: Play, context: Context, wanted: terms.Destination, at: int) -> bool:
    """Whether a location is such as the text of a move asks for (CR-449 451.1)."""
    if wanted.to and not is_place(play, context, wanted.to, at):
        return False
    there = Choices(context.choices.modes, context.choices.targets, ((0, at),))
    return holds(play, context.with_choices(there), wanted.only_if)


def befell(play: Play, context: Context, of: Subject, record: Record) -> bool:
    """Whether a deed's card is one of those meant, standing where it then did."""
    if record.card is None:
        return False
    memo = play.table.memo
    outer, memo.recalling = memo.recalling, record
    try:
        return is_subject(play, context, of, record.card)
    finally:
        memo.recalling = outer


def _counts(play: Play, context: Context, wanted: terms.ThisTurn, record: Record) -> bool:
    if record.amount < wanted.least or not is_among(play, context, wanted.by, record.by):
        return False
    if wanted.during and record.beginning_of != context.seat:
        return False
    if wanted.at == "battlefield":
        if record.at is None or record.at < 0:
            return False
    elif wanted.at and (record.at is None or record.at != place_of(play, context, wanted.at)):
        return False
    if wanted.through and not (record.through and fits(play, context, wanted.through, record.through)):
        return False
    return wanted.of is None or befell(play, context, wanted.of, record)


def _this_turn(play: Play, context: Context, wanted: terms.ThisTurn) -> int:
    records = [r for r in play.table.records if r.deed == wanted.deed and _counts(play, context, wanted, r)]
    if wanted.total:
        return sum([record.amount for record in records])
    return len({record.link for record in records}) if wanted.separately else len(records)


def _stat(play: Play, card: Card, wanted: terms.Stat) -> int:
    match wanted.stat:
        case "might":
            return might_of(play, card)
        case "energy":
            return printed_of(play, card).energy
        case "power":
            return printed_of(play, card).power
        case "might_bonus":
            return printed_of(play, card).might_bonus
        case "damage":
            return status_of(play, card).damage
        case "empowered":
            return status_of(play, card).empowered
        case "assault" | "deflect" | "disarm" | "hunt" | "shield":
            return keywords_of(play, card).get(wanted.stat, 0)
        case _:
            assert_never(wanted.stat)


def _player_stat(play: Play, seat: SeatId, wanted: terms.PlayerStat) -> int:
    table = play.table
    match wanted.stat:
        case "points":
            return table.points[seat]
        case "lead":
            return table.points[seat] - table.victory
        case "xp":
            return table.xp[seat]
        case "turns":
            return table.turns[seat]
        case "runes":
            return len(table.zones["runes"][seat])
        case "rune_deck":
            return len(table.zones["rune_deck"][seat])
        case "excess_damage":
            return table.showdown.excess.get(seat, 0) if table.showdown else 0
        case _:
            assert_never(wanted.stat)


def _of_players(play: Play, context: Context, wanted: terms.PlayerStat) -> int | None:
    seat = context.they if wanted.who == "they" else context.seat
    if seat is None or seat == NOBODY:
        return None
    seats = play.table.opponents(seat) if wanted.who == "opponents" else [seat]
    return max([_player_stat(play, each, wanted) for each in seats], default=None)


def times_paid(play: Play, context: Context) -> int:
    """How often a card's own extra cost was paid. One that a keyword stands for does not count."""
    for extra in context.terms.extras:
        if extra.text != context.text:
            continue
        if extra.path == ITS_EXTRA_COST:
            return extra.times
        ability = play.cards[extra.text].line_at(extra.path).ability
        if isinstance(ability, ExtraCost) and ability.of == "me" and not ability.name:
            return extra.times
    return 0


def _as_replayed(play: Play, card: Card) -> Card:
    """What a spell is now, after each time that it was played again without leaving the chain."""
    while (gone := play.table.departed.get(card.id)) and gone.became and card.zone == gone.became.zone == "on_chain":
        card = gone.became
    return card


def _times_dealt(play: Play, context: Context) -> int:
    sources = [record.through for record in play.table.records if record.deed == "damaged" and record.through]
    return sum(1 for source in sources if _as_replayed(play, source).id == context.source.id)


def _tally(play: Play, context: Context, tally: terms.Tally) -> int:
    match tally:
        case "keyword_value":
            return context.value
        case "that_many":
            return context.memory.that_many
        case "noted":
            return context.memory.noted
        case "event_amount":
            return context.occasion.amount
        case "times_dealt":
            return _times_dealt(play, context)
        case "times_paid":
            return times_paid(play, context)
        case "excess_damage":
            showdown = play.table.showdown
            return showdown.excess.get(context.seat, 0) if showdown and showdown.attacker == context.seat else 0
        case _:
            assert_never(tally)


def _might(play: Play, context: Context, amount: terms.MightOf) -> int | None:
    if amount.what == "killed":
        units = recalled(play, context, "it") if context.memory.that_many else []
    else:
        units = _read(play, context, amount.what)
    return max([might_of(play, card) for card in units]) + amount.plus if units else None


def amount_of(play: Play, context: Context, amount: Amount) -> int | None:
    """None is a value read from something that is gone (CR-359)."""
    match amount:
        case int():
            return amount
        case str():
            return _tally(play, context, amount)
        case terms.CountOf(what=Every() as wanted):
            return len(select(play, context, wanted))
        case terms.CountOf():
            assert isinstance(amount.what, str)
            return count_of(play, context, amount.what)
        case terms.MightOf():
            return _might(play, context, amount)
        case terms.ThisTurn():
            return _this_turn(play, context, amount)
        case terms.PlayerStat():
            return _of_players(play, context, amount)
        case terms.EnergyOf():
            return next((printed_of(play, card).energy for card in recalled(play, context, amount.what)), None)
        case terms.Stat():
            values = [_stat(play, card, amount) for card in _read(play, context, amount.what)]
            if amount.taking == "total":
                return sum(values)
            return max(values, default=None) if amount.taking == "highest" else min(values, default=None)
        case terms.TagsAmong():
            found = {tag for card in select(play, context, amount.what) for tag in tags_of(play, card)}
            return len(found.intersection(amount.tags))
        case terms.Points():
            return None if context.seat == NOBODY else play.table.points[context.seat] + amount.plus
        case terms.Sum():
            parts = [amount_of(play, context, part) for part in amount.parts]
            return None if None in parts else sum([part or 0 for part in parts]) * amount.times
        case terms.Depending():
            return amount_of(play, context, amount.then if holds(play, context, amount.condition) else amount.otherwise)
        case _:
            assert_never(amount)


def count_or_zero(play: Play, context: Context, amount: Amount) -> int:
    """An amount of things to do, which is never negative."""
    return max(0, amount_of(play, context, amount) or 0)


def _is_so(play: Play, context: Context, fact: terms.Fact) -> bool:
    table = play.table
    match fact:
        case "paid_extra":
            return times_paid(play, context) > 0
        case "your_turn":
            return table.active == context.seat
        case "their_turn":
            return table.active == context.they
        case "opponents_turn":
            return opposed(play, table.active, context.seat)
        case "beginning_phase":
            return table.phase == "beginning"
        case "showdown":
            return table.showdown is not None
        case "combat":
            return table.showdown is not None and table.showdown.attacker is not None
        case "you_attack":
            return table.showdown is not None and table.showdown.attacker == context.seat
        case _:
            assert_never(fact)


def _share(play: Play, condition: terms.Shares, one: Card, other: Card) -> bool:
    match condition.trait:
        case "same":
            return one.id == other.id
        case "controller":
            return controller_of(play, one) == controller_of(play, other)
        case "name":
            return printed_of(play, one) is printed_of(play, other)
        case "location":
            at = location_of(play, one)
            return at is not None and at == location_of(play, other)
        case _:
            assert_never(condition.trait)


def _chooses(play: Play, context: Context, condition: terms.Chooses) -> bool:
    items = [item for card in _read(play, context, condition.what) if (item := item_of(play, card))]
    targets = existing(play, [card_id for item in items for card_id in item.targets])
    if isinstance(condition.target, Every):
        return any(card in targets for card in select(play, context, condition.target))
    return any(card in targets for card in recalled(play, context, condition.target))


@lru_cache(maxsize=4096)
def _word_tests(words: tuple[terms.Word, ...]) -> tuple[Test, ...]:
    return tuple(filter(None, map(word_test, words)))


def holds(play: Play, context: Context, condition: Condition | None) -> bool:
    match condition:
        case None:
            return True
        case terms.Is():
            tests = _word_tests(condition.words)
            cards = recalled(play, context, condition.what)
            return any(all(test(play, context, card) for test in tests) for card in cards)
        case terms.AtLeast():
            value = amount_of(play, context, condition.amount)
            return value is not None and value >= condition.number
        case terms.AtMost():
            value = amount_of(play, context, condition.amount)
            return value is not None and value <= condition.number
        case str():
            return _is_so(play, context, condition)
        case terms.Fits():
            return any(fits(play, context, condition.filter, card) for card in recalled(play, context, condition.what))
        case terms.Compare():
            left, right = amount_of(play, context, condition.left), amount_of(play, context, condition.right)
            return left is not None and right is not None and _RELATIONS[condition.relation](left, right)
        case terms.Shares():
            ones, others = recalled(play, context, condition.one), recalled(play, context, condition.other)
            return any(_share(play, condition, one, other) for one in ones for other in others)
        case terms.Chooses():
            return _chooses(play, context, condition)
        case terms.Not():
            return not holds(play, context, condition.condition)
        case terms.AllOf():
            return all(holds(play, context, each) for each in condition.conditions)
        case terms.AnyOf():
            return any(holds(play, context, each) for each in condition.conditions)
        case _:
            assert_never(condition)
