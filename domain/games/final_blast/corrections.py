"""A judge's corrections of the table."""

from collections.abc import Iterator

from domain.games.final_blast.interpreter.resolution import Settle
from domain.games.final_blast.language.modifiers import STATS
from domain.games.final_blast.mechanics import damage
from domain.games.final_blast.position import check_fits
from domain.games.final_blast.state import events
from domain.games.final_blast.state.table import Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId, all_seats
from domain.match.core.names import Names, plain
from domain.match.table.adjustable import NO_PLACE, Adjustable, Places
from domain.match.table.cards import Card
from domain.match.table.events import CardRelocated

JUDGE = "the judge"


def adjustable(play: Play) -> Iterator[Adjustable]:
    table = play.table
    for seat in all_seats(table.seats):
        for figure, value in table.seat_figures(seat).items():
            yield Adjustable(figure, value, seat=seat, least=1 if figure == "life" else 0)
    for card in table.both("monsters"):
        for stat in STATS:
            yield Adjustable(stat, table.stat(card, stat), card=card.id, least=0)
        yield Adjustable("attacks", table.fighters[card.id].attacks, card=card.id, least=0)


def places(play: Play, zone: str) -> Places:
    if zone != "supports":
        return NO_PLACE
    return {str(card.id): f"on {card.name} (#{card.id})" for card in play.table.both("monsters")}


def _adjust_monster(play: Play, card: Card, figure: str, by: int) -> None:
    table = play.table
    if card.id not in table.fighters:
        raise Illegal(f"{card.name} is not a monster in play, and has no figure to correct", "JC-10")
    if figure not in (*STATS, "attacks"):
        raise Illegal(Names((*STATS, "attacks")).unknown(f"figure of {card.name}", figure), "JC-10")
    fighter = table.fighters[card.id]
    if figure == "attacks":
        play.emit(events.AttacksCounted(card, max(0, fighter.attacks + by)), "JC-10")
    elif figure != "hp":
        play.emit(
            events.BoostGained(seat=card.seat, card=card, stat=figure, amount=by, source=JUDGE, until="always"), "JC-10"
        )
    elif by < 0:
        hp = table.stat(card, "hp")
        play.emit(events.CardDamaged(seat=card.seat, card=card, amount=-by, before=hp, hp=max(0, hp + by)), "JC-10")
    else:
        if by > fighter.damage:
            play.emit(
                events.BoostGained(
                    seat=card.seat, card=card, stat="hp", amount=by - fighter.damage, source=JUDGE, until="always"
                ),
                "JC-10",
            )
        if fighter.damage:
            damage.heal(play, card, by, "JC-10")


def _adjust_player(play: Play, seat: SeatId, figure: str, by: int) -> None:
    table = play.table
    if figure not in (figures := table.seat_figures(seat)):
        raise Illegal(Names(figures).unknown("figure", figure), "JC-10")
    if figure == "support_slots":
        play.emit(
            events.BoostGained(seat=seat, card=None, stat=figure, amount=by, source=JUDGE, until="always"), "JC-10"
        )
    elif figure == "summons_left":
        own_turn = table.turn + (seat != table.active)
        play.emit(
            events.BoostGained(seat=seat, card=None, stat="summons", amount=by, source=JUDGE, until=own_turn), "JC-10"
        )
    elif table.life[seat] + by < 1:
        raise Illegal("a correction must leave a player with at least 1 Life", "JC-10")
    elif by < 0:
        damage.lose_life(play, (seat,), -by, "JC-10")
    else:
        damage.gain_life(play, seat, by, "JC-10")


def adjust(play: Play, figure: str, by: int, seat: SeatId | None, card: Card | None) -> None:
    if card is not None:
        _adjust_monster(play, card, figure, by)
    elif seat is not None:
        _adjust_player(play, seat, figure, by)
    else:
        raise Illegal("the table has no figure of its own: name a seat or a monster", "JC-10")
    play.then(Settle())


def _wearer(play: Play, seat: SeatId, place: str | None) -> Card:
    """`place` is a monster's id or name; the Equip's own player is looked at first."""
    monsters = sorted(play.table.both("monsters"), key=lambda card: card.seat != seat)
    for card in monsters:
        if place is not None and plain(place) in (str(card.id), plain(card.name)):
            return card
    raise Illegal("an Equip needs a place: the name or id of a monster in play", "FB-Q15")


def relocate(play: Play, card: Card, zone: str, seat: SeatId, place: str | None) -> None:
    table = play.table
    if seat != card.owner:
        raise Illegal("a card stays in its owner's zones", "JC-10")
    check_fits(play, card.name, zone)
    if zone == "supports":
        wearer = _wearer(play, seat, place)
        play.emit(events.EquipAttached(play.move(CardRelocated, card, zone, "JC-10"), wearer), "JC-10")
    else:
        rivals = table.both("field") if play.options.field_slots == "shared" else table.zones["field"][seat]
        if zone == "field" and sum(rival != card for rival in rivals) >= table.players[seat].allowances["field_slots"]:
            raise Illegal("there is no free Field slot: move the other Field card first", "FB-15")
        damage.send(play, kind=CardRelocated, card=card, zone=zone, rule="JC-10")
    play.then(Settle())
