"""Moves, recalls and readying."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.selecting import ruled_by
from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.state.events.cards import CardsReadied, Forbidden, Recalled, UnitMoved
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card
from domain.match.decisions import Bar

CROWDED = Bar("CR-449", "a teammate, or two other players, have units or a combat there")


def crowded(play: Play, seat: int, at: int) -> bool:
    """Whether a battlefield is closed to a seat's units."""
    table = play.table
    if table.seats < 3 or at < 0:
        return False
    others = {unit.seat for unit in table.units_at(at)}
    if (showdown := table.showdown) and showdown.at == at and showdown.attacker is not None:
        others |= {fighter for fighter in (showdown.attacker, showdown.defender) if fighter is not None}
    others.discard(seat)
    return len(others) > 1 or any(table.teams[other] == table.teams[seat] for other in others)


def recall(play: Play, card: Card, rule: str) -> None:
    if play.table.status[card.id].at != base_of(card.seat):
        play.emit(Recalled(card.seat, card, base_of(card.seat)), rule)


def move(play: Play, moves: Sequence[tuple[Card, int]], by: int, rule: str) -> None:
    """Moves units together. Any base means the unit's own."""
    table, moved, position = play.table, [], 0
    for card, to in moves:
        to = base_of(card.seat) if to < 0 else to
        if table.status[card.id].at == to:
            continue
        if to < 0 and (barring := ruled_by(play, "no_move_to_base", card)):
            play.emit(Forbidden(card, "move to base", barring), "CR-002")
        elif crowded(play, card.seat, to):
            recall(play, card, "CR-449")
        else:
            position = play.emit(UnitMoved(card.seat, card, to, table.place_name(to)), rule)
            moved.append(card)
    refresh(play)
    fire(play, "moves", moved, by, position, {card.id: table.status[card.id].moves for card in moved})


def ready(play: Play, cards: Sequence[Card], by: int, rule: str) -> None:
    if exhausted := [card for card in cards if play.table.status[card.id].exhausted]:
        fire(play, "readied", exhausted, by, play.emit(CardsReadied(tuple(exhausted)), rule))
