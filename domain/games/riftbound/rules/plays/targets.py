"""Which choices are legal for an item as it is played, and again as it resolves (CR-355)."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.selecting import existing, fits, location, might_of, ruled_by, select, zones_of
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.language.selectors import Target
from domain.games.riftbound.rules.board.movement import CROWDED, crowded
from domain.games.riftbound.rules.namesakes import Qualified
from domain.games.riftbound.rules.plays.costs import deflect, price_of
from domain.games.riftbound.rules.plays.resources import Stock, covers
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card
from domain.match.decisions import Bar, Option, Player, Verb
from domain.match.names import LETTERS

CHOOSE = Verb("choose", "Choose {card}")
CHOOSE_AT = Verb("choose", "Choose {card} at {0} ({1})")
CHOOSE_OTHER = Verb("choose", "Choose {0}")
DONE = Option(Verb("done", "Done"))

_ALREADY_THERE = Bar("CR-355", "a unit cannot be sent to where it is")
_NOT_YOURS = Bar("CR-355", "a unit is played to your base or to a battlefield that you control")


def choices_of(play: Play, cards: Sequence[Card]) -> list[Option]:
    """An option for each card. A label says how a rune lies, and whose a card off the board is if that varies."""
    table, options = play.table, []
    shared = len({card.seat for card in cards}) > 1
    for card in cards:
        notes = [f"{LETTERS[card.seat]}'s"] if shared and card.zone in ("runes", "trash", "legend") else []
        if card.zone == "runes":
            notes.append("exhausted" if table.status[card.id].exhausted else "ready")
        if card.zone == "facedown":
            options.append(Option(CHOOSE_AT, card, (table.place_name(table.status[card.id].at), Player(card.seat))))
        else:
            options.append(Qualified(CHOOSE, card, note=", ".join(notes)) if notes else Option(CHOOSE, card))
    return options


def out_of_hiding_range(play: Play, item: Item, target: Target, card: Card) -> bool:
    """CR-811: from facedown, targets are at that battlefield, unless their wording rules that out."""
    if item.hidden_at is None or zones_of(target.words) != ("board",) or {"elsewhere", "in_base"} & set(target.words):
        return False
    return location(play, card.id) != item.hidden_at


def group_fits(play: Play, target: Target, cards: Sequence[Card]) -> bool:
    if target.total_might is None:
        return True
    together = len({location(play, card.id) for card in cards}) <= 1
    return together and sum(might_of(play, card) for card in cards) <= target.total_might


def is_legal(play: Play, item: Item, target: Target, card: Card) -> bool:
    return fits(play, item, target, card) and not out_of_hiding_range(play, item, target, card)


def candidates(play: Play, item: Item, line: Line, slot: int) -> list[Card]:
    """What could be chosen next for one of the line's targets."""
    target, chosen = line.targets[slot], item.chosen(slot)
    found = select(play, item, target)
    if item.hidden_at is not None:
        found = [card for card in found if not out_of_hiding_range(play, item, target, card)]
    if chosen or target.total_might is not None:
        group = existing(play, chosen)
        found = [card for card in found if card.id not in chosen and group_fits(play, target, [*group, card])]
    return found


def aimed(item: Item, slot: int, card: Card) -> Item:
    return structs.replace(item, targets=(*item.targets, (slot, card.id)))


def destinations(play: Play, item: Item, line: Line) -> dict[int, Bar | None]:
    """Each location, with whatever keeps the target that is to move from being sent there."""
    (destination, slot), table = line.destinations[0], play.table
    for card in existing(play, item.chosen(slot)):
        if (at := location(play, card.id)) is None:
            continue
        bars: dict[int, Bar | None] = {}
        for to in (base_of(card.seat), *range(len(table.battlefields))):
            if to == at:
                bars[to] = _ALREADY_THERE
            elif destination.route == ("battlefield" if to < 0 else "to_or_from_base") and (to < 0 or at >= 0):
                bars[to] = Bar("CR-355", f"it must move to {destination}")
            else:
                bars[to] = CROWDED if crowded(play, card.seat, to) else None
        return bars
    return {}


def completable(play: Play, item: Item, line: Line, stock: Stock | None, searching: bool = True) -> bool:
    """Whether the remaining choices can be made and, given a stock, paid for.

    Each candidate is tried for the next target, and only the cheapest for those after it.
    """
    for slot, target in enumerate(line.targets):
        if len(item.chosen(slot)) < target.least:
            found = candidates(play, item, line, slot)
            if found and not searching:
                found = [min(found, key=lambda card: deflect(play, item.seat, card))]
            return any(completable(play, aimed(item, slot, card), line, stock, False) for card in found)
    if line.destinations and item.chosen(line.destinations[0][1]) and all(destinations(play, item, line).values()):
        return False
    return stock is None or covers(stock, price_of(play, item))


def kept_to_base(play: Play, card: Card, at: int | None) -> Bar | None:
    """A prohibition overrides whatever would play a unit to a battlefield, from facedown too."""
    if at is None or at < 0:
        return None
    by = ruled_by(play, "only_to_base", structs.replace(card, zone="on_chain") if card.zone == "facedown" else card)
    return Bar("CR-002", f"{by} allows it only to base") if by else None


def entry_bar(play: Play, card: Card, at: int) -> Bar | None:
    """What keeps a unit from being played to a battlefield."""
    table = play.table
    controller = table.battlefields[at].controller
    if bar := kept_to_base(play, card, at):
        return bar
    if controller is None:
        allowed = ruled_by(play, "to_open_battlefield", card) and not table.units_at(at)
    else:
        allowed = controller == card.seat or (
            ruled_by(play, "to_enemy_battlefield", card) and any(u.seat == controller for u in table.units_at(at))
        )
    return _NOT_YOURS if not allowed else CROWDED if crowded(play, card.seat, at) else None


def forced_entry(play: Play, card: Card, at: int) -> int:
    """Where a unit enters that an effect plays to a location: its base, if the place is crowded."""
    return base_of(card.seat) if at < 0 or crowded(play, card.seat, at) else at
