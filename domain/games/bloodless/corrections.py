"""A judge's corrections of the table."""

from collections.abc import Iterator

from domain.games.bloodless.interpreter.resolution import Deaths
from domain.games.bloodless.mechanics.damage import gain_blood, pay_blood
from domain.games.bloodless.mechanics.stats import refresh
from domain.games.bloodless.position import free_lane
from domain.games.bloodless.state import events
from domain.games.bloodless.state.table import Play, lane_name
from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId, all_seats
from domain.match.core.names import Names
from domain.match.table.adjustable import NO_PLACE, Adjustable, Places
from domain.match.table.cards import Card
from domain.match.table.events import CardRelocated
from domain.toolkit.tokens import vanish


def adjustable(play: Play) -> Iterator[Adjustable]:
    table = play.table
    for seat in all_seats(table.seats):
        for figure, value in table.seat_figures(seat).items():
            yield Adjustable(figure, value, seat=seat, least=0 if figure == "blood" else None)
    yield Adjustable("pool", table.pool, least=1)
    for card_id, figures in table.figures.items():
        for name, stat in figures.items():
            yield Adjustable(name, stat.value, card=card_id)


def places(play: Play, zone: str) -> Places:
    return {lane: lane for lane in play.table.places()} if zone == "battlefield" else NO_PLACE


def adjust(play: Play, figure: str, by: int, seat: SeatId | None, card: Card | None) -> None:
    table = play.table
    if card is not None:
        if figure not in table.figures.get(card.id, {}):
            raise Illegal(Names(table.figures.get(card.id, {})).unknown(f"stat of {card.name}", figure), "JC-10")
        play.emit(events.BoostGained(card, figure, by, "the judge"), "JC-10")
        refresh(play)
        play.then(Deaths("BL-29"))
    elif seat is None:
        if figure != "pool" or table.pool + by < 1:
            raise Illegal("the table's one figure is 'pool', and a correction must leave it above 0", "JC-10")
        play.emit(events.PoolChanged(by, table.pool + by), "JC-10")
    elif figure not in (figures := table.seat_figures(seat)):
        raise Illegal(Names(figures).unknown("figure", figure), "JC-10")
    elif figure != "blood":
        play.emit(events.PlayerBoosted(seat, figure, by), "JC-10")
    elif by > 0:
        gain_blood(play, seat, by, "JC-10")
    else:
        pay_blood(play, seat, min(-by, table.blood[seat]), "JC-10")


def relocate(play: Play, card: Card, zone: str, seat: SeatId, place: str | None) -> None:
    table, flask = play.table, play.cards[card.name].flask
    if seat != card.owner:
        raise Illegal("a card stays in its owner's zones", "BL-38")
    if zone == ("creature_deck" if flask else "blood_deck"):
        raise Illegal(f"{card.name} cannot be in that deck", "BL-40" if flask else "BL-42")
    if zone != "battlefield":
        vanish(play, play.move(CardRelocated, card, zone, "JC-10"))
    else:
        lanes = {lane_name(lane): lane for lane in range(1, table.lanes + 1)}
        if place is not None and place not in lanes:
            raise Illegal(Names(lanes).unknown("place", place), "BL-Q2")
        lane = free_lane(play, seat, lanes[place] if place else None, set())
        if card.zone == "battlefield":
            play.emit(events.CardMoved(card, lane), "JC-10")
        else:
            play.emit(events.CardStationed(play.move(CardRelocated, card, zone, "JC-10"), lane, table.turn), "JC-10")
    refresh(play)
    play.then(Deaths("BL-29"))
