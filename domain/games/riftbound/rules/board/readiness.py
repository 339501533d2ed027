"""Readying and exhausting."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.passives import forbidden
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.state.events.cards import CardsExhausted, CardsReadied, Forbidden
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId
from domain.match.table.cards import Card


def ready(play: Play, cards: Sequence[Card], by: SeatId, rule: str, effect: bool = False) -> list[Card]:
    readied = []
    for card in cards:
        if not play.table.status[card.id].exhausted:
            continue
        if forbidding := forbidden(play, "ready", card, by, effect=effect):
            play.emit(Forbidden(card, "be readied", forbidding.name), "CR-002 054.1")
        else:
            readied.append(card)
    if readied:
        fire(play, "readied", readied, by, cause=play.emit(CardsReadied(tuple(readied)), rule))
    return readied


def exhaust(play: Play, cards: Sequence[Card], by: SeatId, rule: str, cause: EventPosition = NO_EVENT) -> list[Card]:
    exhausted = [card for card in cards if not play.table.status[card.id].exhausted]
    if exhausted:
        fire(play, "exhausted", exhausted, by, cause=play.emit(CardsExhausted(tuple(exhausted)), rule, cause))
    return exhausted
