"""Setting out the cards that are never played: legends, champions and battlefields."""

from itertools import count

from domain.games.riftbound.state.events.turn import BattlefieldLaid, CardSetOut
from domain.games.riftbound.state.table import Play
from domain.match.table.cards import Card


def set_out(play: Play, name: str, zone: str, seat: int, role: str, rule: str, token: bool = False) -> Card:
    card = play.table.arriving(Card(0, name, seat, "", seat, 0, token), zone)
    play.emit(CardSetOut(seat, card, role), rule)
    return card


def free_name(play: Play, card: Card, at: int) -> str:
    """Two battlefields of one name are told apart by a number."""
    taken = {field.name for n, field in enumerate(play.table.battlefields) if n != at}
    names = (card.name if number == 1 else f"{card.name} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def lay_battlefield(play: Play, card: Card, at: int, rule: str) -> None:
    play.emit(BattlefieldLaid(card, at, free_name(play, card, at)), rule)
