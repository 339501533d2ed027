"""The meaning of selectors, amounts and conditions at the table."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from domain.games.riftbound.interpreter.in_force import NOBODY, Active, in_force
from domain.games.riftbound.language.effects import Who
from domain.games.riftbound.language.passives import Subject
from domain.games.riftbound.language.selectors import (
    ORDINALS,
    AllBut,
    Amount,
    AtLeast,
    Condition,
    CountOf,
    EnergyOf,
    Every,
    Fact,
    Filter,
    Is,
    MightOf,
    Objects,
    Word,
)
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play, Status
from domain.match.cards import Card

MIGHTY = 5
NEAR_VICTORY = 3
_OFF_THE_BOARD = Status(0)
_SLOT = {ordinal: slot for slot, ordinal in enumerate(ORDINALS)}

Test = Callable[[Play, Item, Card], object]


def might_of(play: Play, card: Card) -> int:
    """As effects read it: never below 0, and as printed off the board."""
    table = play.table
    if (trial := table.memo.trial_might) and card.id in trial:
        return max(0, trial[card.id])
    return max(0, table.might(card)) if card.id in table.figures else play.cards[card.name].might


def location(play: Play, card_id: int) -> int | None:
    status = play.table.status.get(card_id)
    return status.at if status else None


def here(play: Play, item: Item) -> int | None:
    status = play.table.status.get(item.source.id)
    return status.at if status else item.last_at


def there(play: Play, item: Item) -> int | None:
    """The targeted battlefield, or else the location of the first target."""
    cards = play.table.cards
    ids = [card_id for _, card_id in item.targets if card_id in cards and cards[card_id].zone == "battlefields"]
    ids = ids or item.chosen(0)
    return location(play, ids[0]) if ids else None


def _status(play: Play, card: Card) -> Status:
    return play.table.status.get(card.id, _OFF_THE_BOARD)


def _kind(*kinds: str) -> Test:
    return lambda play, item, card: card.zone != "facedown" and play.cards.by_name[card.name].kind in kinds


def _at(play: Play, card: Card, at: int | None) -> bool:
    return at is not None and location(play, card.id) == at


def _at_battlefield(play: Play, item: Item, card: Card) -> bool:
    at = location(play, card.id)
    return at is not None and at >= 0


def _allied(play: Play, item: Item, card: Card) -> bool:
    return item.seat != NOBODY and play.table.teams[card.seat] == play.table.teams[item.seat]


def _alone(play: Play, item: Item, card: Card) -> bool:
    table, at = play.table, location(play, card.id)
    # Teammates never share a location.
    return at is not None and not any(
        table.status[other.id].at == at and other.id != card.id and play.cards[other.name].kind == "unit"
        for other in table.zones["board"][card.seat]
    )


def _always(play: Play, item: Item, card: Card) -> bool:
    return True


_TESTS: dict[Word, Test] = {
    "unit": _kind("unit"),
    "gear": _kind("gear"),
    "permanent": _kind("unit", "gear"),
    "spell": _kind("spell"),
    "rune": _kind("rune"),
    "battlefield": _kind("battlefield"),
    "card": lambda play, item, card: not card.token and play.cards[card.name].kind in ("unit", "gear", "spell"),
    "non_unit": _kind("gear", "spell"),
    "facedown": lambda play, item, card: card.zone == "facedown",
    "anything": _always,
    "spell_or_ability": _always,
    "other": lambda play, item, card: card.id != item.source.id,
    "your": lambda play, item, card: card.seat == item.seat,
    "not_yours": lambda play, item, card: card.seat != item.seat,
    "their": lambda play, item, card: card.seat == item.they,
    "their_side": lambda play, item, card: (
        item.they is not None and play.table.teams[card.seat] == play.table.teams[item.they]
    ),
    "owned": lambda play, item, card: card.owner == item.seat,
    "friendly": _allied,
    "enemy": lambda play, item, card: item.seat != NOBODY and not _allied(play, item, card),
    "buffed": lambda play, item, card: _status(play, card).buffs,
    "stunned": lambda play, item, card: _status(play, card).stunned,
    "ready": lambda play, item, card: not _status(play, card).exhausted,
    "exhausted": lambda play, item, card: _status(play, card).exhausted,
    "damaged": lambda play, item, card: _status(play, card).damage,
    "mighty": lambda play, item, card: might_of(play, card) >= MIGHTY,
    "attacking": lambda play, item, card: _status(play, card).role == "attacker",
    "defending": lambda play, item, card: _status(play, card).role == "defender",
    "in_combat": lambda play, item, card: _status(play, card).role,
    "alone": _alone,
    "with_hidden": lambda play, item, card: "hidden" in play.cards[card.name].keywords,
    "chosen_champion": lambda play, item, card: play.table.champions.get(item.seat) == card.name,
    "not_it": lambda play, item, card: (0, card.id) not in item.targets,
    "not_that": lambda play, item, card: card.id != item.subject,
    "at_battlefield": _at_battlefield,
    "at_your_battlefield": lambda play, item, card: (
        _at_battlefield(play, item, card) and play.table.battlefields[_status(play, card).at].controller == item.seat
    ),
    "in_base": lambda play, item, card: _status(play, card).at < 0,
    "here": lambda play, item, card: _at(play, card, here(play, item)),
    "elsewhere": lambda play, item, card: (at := here(play, item)) is not None and not _at(play, card, at),
    "there": lambda play, item, card: _at(play, card, there(play, item)),
    "with_that": lambda play, item, card: _at(play, card, location(play, item.subject)),
    "at_destination": lambda play, item, card: _at(play, card, item.destination),
    "from_here": lambda play, item, card: (at := here(play, item)) is not None and _status(play, card).came_from == at,
    "in_hand": _always,
    "in_trash": _always,
    "in_champion_zone": _always,
    "seen": _always,
}
# The first of these words that a selector has says where to look. Otherwise it is the board.
_ZONES: dict[Word, tuple[str, ...]] = {
    "seen": (),
    "in_hand": ("hand",),
    "in_trash": ("trash",),
    "in_champion_zone": ("champion",),
    "spell": ("on_chain",),
    "rune": ("runes",),
    "battlefield": ("battlefields",),
    "facedown": ("facedown",),
    "anything": ("board", "runes", "legend"),
}


@cache
def _tests(words: tuple[Word, ...]) -> list[Test]:
    return [_TESTS[word] for word in words if _TESTS[word] is not _always]


@cache
def zones_of(words: tuple[Word, ...]) -> tuple[str, ...]:
    return next((zones for word, zones in _ZONES.items() if word in words), ("board",))


def _within(play: Play, item: Item, value: int, limit: Amount | None) -> bool:
    return limit is None or ((most := amount_of(play, item, limit)) is not None and value <= most)


def _fits_itself(play: Play, item: Item, wanted: Filter, card: Card) -> bool:
    for test in _tests(wanted.words):
        if not test(play, item, card):
            return False
    printed = play.cards.by_name[card.name]
    return (
        (not wanted.tag or wanted.tag in printed.tags)
        and wanted.without_tag not in printed.tags
        and (wanted.domain is None or wanted.domain in printed.domains)
        and printed.energy >= wanted.least_energy
        and (wanted.most_power is None or printed.power <= wanted.most_power)
        and (wanted.most_energy is None or _within(play, item, printed.energy, wanted.most_energy))
        and (wanted.most_might is None or _within(play, item, might_of(play, card), wanted.most_might))
    )


def fits(play: Play, item: Item, wanted: Filter, card: Card) -> bool:
    """Whatever zone the card is in."""
    if _fits_itself(play, item, wanted, card):
        return True
    return wanted.or_else is not None and fits(play, item, wanted.or_else, card)


def existing(play: Play, ids: Iterable[int]) -> list[Card]:
    cards = play.table.cards
    return [cards[card_id] for card_id in ids if card_id in cards]


def within_reach(play: Play, item: Item, wanted: Filter) -> list[Card]:
    """The cards of the zones that a selector speaks of. Of the chain, those are the other finalized ones."""
    table, zones = play.table, zones_of(wanted.words)
    if not zones:
        return existing(play, item.seen)
    if zones == ("on_chain",):
        return [
            other.source for other in table.chain if other.kind == "card" and not other.pending and other.id != item.id
        ]
    if zones == ("battlefields",):
        return [battlefield.card for battlefield in table.battlefields]
    return [card for zone in zones for pile in table.zones[zone] for card in pile]


def select(play: Play, item: Item, wanted: Filter) -> list[Card]:
    found = [card for card in within_reach(play, item, wanted) if _fits_itself(play, item, wanted, card)]
    if wanted.or_else:
        found += [card for card in select(play, item, wanted.or_else) if card not in found]
    return found


def _confined(play: Play, item: Item, card: Card) -> bool:
    """R50: whether the reading of Hidden keeps a permanent out of this item's reach."""
    if item.hidden_at is None or play.options.hidden_reach != "all_effects":
        return False
    return card.zone == "board" and location(play, card.id) != item.hidden_at


def objects(play: Play, item: Item, what: Objects) -> list[Card]:
    """The cards that an instruction acts on. One that has changed zone is a new object, and is left out."""
    if isinstance(what, Filter):
        return [card for card in select(play, item, what) if not _confined(play, item, card)]
    assert not isinstance(what, AllBut), "picks are made before their instruction"
    if what == "me":
        return existing(play, (item.source.id,))
    if what == "that":
        return existing(play, (item.subject,))
    return existing(play, item.chosen(_SLOT[what]) if what in _SLOT else getattr(item, what))


def is_subject(play: Play, item: Item, of: Subject, card: Card) -> bool:
    if isinstance(of, Every):
        return fits(play, item, of, card) and not _confined(play, item, card)
    return card.id == (item.source.id if of == "me" else item.subject)


def seat_of(play: Play, item: Item, who: Who) -> int | None:
    seat = item.seat if who == "you" else item.they
    if who in ("its_controller", "its_owner"):
        seat = None if item.first is None else item.first.seat if who == "its_controller" else item.first.owner
    return None if seat in play.table.out or seat == NOBODY else seat


def _might(play: Play, item: Item, amount: MightOf) -> int | None:
    if amount.what == "killed":
        return item.first_might + amount.plus if item.count else None
    mights = [might_of(play, card) for card in objects(play, item, amount.what)]
    if not mights and amount.what == "it" and item.first:
        mights = [item.first_might]
    return max(mights) + amount.plus if mights else None


def amount_of(play: Play, item: Item, amount: Amount) -> int | None:
    """None is a value read from something that is gone (CR-359)."""
    if isinstance(amount, int):
        return amount
    table = play.table
    if amount == "that_many":
        return item.count
    if amount == "my_moves":
        return _status(play, item.source).moves
    if isinstance(amount, str):
        return table.showdown.excess if table.showdown and table.showdown.attacker == item.seat else 0
    if isinstance(amount, MightOf):
        return _might(play, item, amount)
    if isinstance(amount, EnergyOf):
        return next((play.cards[card.name].energy for card in objects(play, item, amount.what)), None)
    if isinstance(amount, CountOf):
        return len(select(play, item, amount.what))
    return None if item.seat == NOBODY else table.points[item.seat] + amount.plus


def _is_so(play: Play, item: Item, fact: Fact) -> bool:
    table, seat = play.table, item.seat
    if fact == "their_first_turn":
        return item.they is not None and table.turns[item.they] == 1
    if fact == "paid_extra":
        return item.extra > 0
    if seat == NOBODY:
        return False
    if fact == "legion":
        return table.played[seat] > bool(item.ordinal or _status(play, item.source).fresh)
    if fact == "you_discarded":
        return seat in table.discarded
    opponents = table.opponents(seat)
    if fact == "enemy_died":
        return any(table.teams[other] != table.teams[seat] for other in table.bereaved)
    if fact == "no_friendly_death":
        return all(table.teams[other] != table.teams[seat] for other in table.bereaved)
    if fact == "opponent_near_victory":
        return any(table.points[other] >= table.victory - NEAR_VICTORY for other in opponents)
    if fact == "opponent_has_battlefield":
        return any(battlefield.controller in opponents for battlefield in table.battlefields)
    return table.active in opponents


def holds(play: Play, item: Item, condition: Condition | None) -> bool:
    if condition is None:
        return True
    if isinstance(condition, str):
        return _is_so(play, item, condition)
    if isinstance(condition, Is):
        tests = _tests(condition.words)
        return any(all(test(play, item, card) for test in tests) for card in objects(play, item, condition.what))
    value = amount_of(play, item, condition.amount)
    if value is None:
        return False
    return value >= condition.number if isinstance(condition, AtLeast) else value <= condition.number


def applying(play: Play, key: object, card: Card) -> list[Active]:
    """The passive abilities of one type, or the rules of one name, that apply to a card wherever it lies."""
    actives: Sequence[Active] = in_force(play).get(key, ())
    if card.zone not in ("board", "legend", "battlefields") and (own := play.cards[card.name].about_itself.get(key)):
        actives = [*actives, *((line, Item(card.seat, card, line.card, line.rank)) for line in own)]
    return [
        (line, item)
        for line, item in actives
        if is_subject(play, item, line.ability.of, card) and holds(play, item, line.ability.only_if)
    ]


def ruled_by(play: Play, rule: str, card: Card) -> str | None:
    """The name of a card that lays this rule on another, if any does."""
    if rule not in in_force(play) and rule not in play.cards.by_name[card.name].about_itself:
        return None
    return next((line.card for line, _ in applying(play, rule, card)), None)
