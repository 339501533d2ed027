"""Which abilities are in force, and for whom."""

from collections.abc import Iterator

from domain.games.riftbound.language.abilities import When
from domain.games.riftbound.language.effects import EquipForLess, Kill, Predict
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.language.selectors import Target
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card

# "You" on a battlefield that nobody controls.
NOBODY = -1

Active = tuple[Line, Item]

# The keywords that are triggered abilities. Their lines go by the empty name, which no card has.
_KEYWORD_TEXT = RiftboundCard(
    "",
    abilities=(
        When(("played",), (Predict(),)),
        When(("played",), (EquipForLess(Target(("your", "gear"), tag="Equipment")),), may=True),
        When(("turn_begins",), (Kill("me"),), by="you"),
    ),
)
KEYWORD_LINES = dict(zip(("vision", "weaponmaster", "temporary"), _KEYWORD_TEXT.own_lines, strict=True))


def line_of(play: Play, item: Item) -> Line:
    return (play.cards.by_name[item.text] if item.text else _KEYWORD_TEXT).lines[item.rank]


def copies_text(printed: RiftboundCard) -> bool:
    return "copies_text" in printed.about_itself


def _bearers(play: Play) -> Iterator[tuple[Card, int, list[Line]]]:
    """Each card that has abilities, with its controller and its lines."""
    table, printed = play.table, play.cards.by_name
    for battlefield in table.battlefields:
        seat = NOBODY if battlefield.controller is None else battlefield.controller
        yield battlefield.card, seat, printed[battlefield.card.name].own_lines
    for seat in table.order_from(0):
        for card in (*table.zones["legend"][seat], *table.zones["board"][seat]):
            if not (lines := printed[card.name].own_lines):
                continue
            if not (wearer := table.cards.get(table.status[card.id].attached_to)):
                yield card, seat, lines
                continue
            # CR-716: attached gear has no text of its own, and its wearer has its effect text.
            yield wearer, wearer.seat, [line.worn for line in lines if line.worn]
            if copies_text(printed[card.name]):
                yield wearer, wearer.seat, printed[wearer.name].own_lines
        for card in table.zones["trash"][seat]:
            if lines := printed[card.name].trash_lines:
                yield card, seat, lines


def _gather(play: Play) -> dict[object, list[Active]]:
    table = play.table
    found: dict[object, list[Active]] = {}
    for card, seat, lines in _bearers(play):
        # R50: under one reading, what came from facedown never reaches beyond its battlefield.
        confined = card.zone == "board" and play.options.hidden_reach == "all_effects"
        hidden_at = table.status[card.id].hidden_at if confined else None
        for line in lines:
            if card.zone == "trash" or not getattr(line.ability, "from_trash", False):
                for key in line.keys:
                    item = Item(seat, card, line.card, line.rank, hidden_at=hidden_at)
                    found.setdefault(key, []).append((line, item))
    for item in table.lasting:
        line = line_of(play, item)
        for key in line.keys:
            found.setdefault(key, []).append((line, item))
    return found


def in_force(play: Play) -> dict[object, list[Active]]:
    """The abilities in force, by moment for a trigger, by name for a rule, and otherwise by type."""
    memo = play.table.memo
    if memo.in_force is None:
        memo.in_force = _gather(play)
    found: dict[object, list[Active]] = memo.in_force
    return found
