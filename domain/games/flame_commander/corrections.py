"""A judge's corrections of the table."""

from collections.abc import Iterator

from domain.games.flame_commander.mechanics.balefire import settle
from domain.games.flame_commander.mechanics.damage import lose_hp
from domain.games.flame_commander.mechanics.equips import overflows, shed_equips
from domain.games.flame_commander.mechanics.stats import affect, refresh
from domain.games.flame_commander.position import check_fit, check_room
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import Boost, Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId, all_seats
from domain.match.core.names import Names, plain
from domain.match.table.adjustable import NO_PLACE, Adjustable, Places
from domain.match.table.cards import Card
from domain.match.table.events import CardRelocated
from domain.toolkit.tokens import vanish


def adjustable(play: Play) -> Iterator[Adjustable]:
    table = play.table
    for seat in all_seats(table.seats):
        yield Adjustable("hp", table.hp[seat], seat=seat, least=1)
    if table.roll:
        yield Adjustable("roll", table.roll, least=1, most=12)
    for card in table.all_warriors():
        for figure in ("atk", "def"):
            yield Adjustable(figure, table.figures[card.id][figure].value, card=card.id, least=0)


def places(play: Play, zone: str) -> Places:
    if zone == "attached":
        return {str(card.id): f"to {card.name} (#{card.id})" for card in play.table.all_warriors()}
    return {None: "face up", "face down": "face down"} if zone == "equip_zone" else NO_PLACE


def adjust(play: Play, figure: str, by: int, seat: SeatId | None, card: Card | None) -> None:
    table = play.table
    if abs(by) > 999:
        raise Illegal("a correction changes a figure by at most 999", "JC-10")
    if card is not None:
        if card.id not in table.warriors or figure not in ("atk", "def"):
            raise Illegal("the figures of a card are 'atk' and 'def', and only a warrior in play has them", "JC-10")
        atk, defense = (by, 0) if figure == "atk" else (0, by)
        affect(play, card, Boost(atk=atk, defense=defense, source="the judge", until="it_leaves"), "JC-10")
    elif seat is None:
        if figure != "roll" or not table.roll or not 1 <= table.roll + by <= 12:
            raise Illegal("the table's one figure is an unspent 'roll', which must stay between 1 and 12", "JC-10")
        play.emit(events.RollHeld(table.active, table.roll + by), "JC-10")
    elif figure != "hp" or table.hp[seat] + by < 1:
        raise Illegal("a player's one figure is 'hp', and a correction must leave it above 0", "JC-10")
    elif by < 0:
        lose_hp(play, seat, amount=-by, reason="by the judge's correction", rule="JC-10")
    else:
        play.emit(events.HpGained(seat, table.hp[seat] + by, by), "JC-10")


def _bearer(play: Play, place: str | None) -> Card:
    """`place` is a warrior's id, or its name if no other in play has it."""
    named = [card for card in play.table.all_warriors() if plain(place or "") in (str(card.id), plain(card.name))]
    if len(named) != 1:
        raise Illegal("to attach an equip, give one warrior in play as the place, by its name or its id", "JC-10")
    return named[0]


def relocate(play: Play, card: Card, zone: str, seat: SeatId, place: str | None) -> None:
    """The Spell and Ambush zone takes a card face down; so does the equip zone, with the place 'face down'."""
    table, bearer = play.table, None
    if zone == "chain":
        raise Illegal("a card reaches the chain only by being activated", "FC-Q19")
    if zone in ("deck", "balefire", "ash") and seat != card.owner:
        raise Illegal(f"a card can go only to its owner's {zone}", "FC-Q23")
    if zone in ("warriors", "spell_zone", "equip_zone") and (zone, seat) != (card.zone, card.seat):
        check_room(play, card.name, zone, seat)
    if zone == "attached":
        bearer = _bearer(play, place)
        check_fit(play, card.name, bearer)
    elif place is not None and (zone != "equip_zone" or plain(place) != "face down"):
        raise Illegal(Names(["face down"] if zone == "equip_zone" else []).unknown("place", place), "JC-10")
    if card.id in table.warriors:
        shed_equips(play, card, "FC-Q25")
    face_down = zone == "spell_zone" or (zone == "equip_zone" and place is not None)
    moved = table.arriving(card, zone, seat, face_down=face_down)
    play.emit(CardRelocated(card, moved), "JC-10")
    if bearer:
        play.emit(events.EquipCarried(moved, bearer), "JC-10")
    elif zone == "warriors":
        play.emit(events.CardStationed(moved, new=True), "FC-Q14")
    else:
        vanish(play, moved)
    settle(play, seat)
    refresh(play)
    play.then(*overflows(play))
