"""Setting out the cards that are never played: legends, champions and battlefields."""

from itertools import count

from domain.games.riftbound.state.events.battle import BattlefieldReplaced
from domain.games.riftbound.state.events.cards import CardSetAside, TokenVanished
from domain.games.riftbound.state.events.turn import BattlefieldLaid, CardSetOut
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, SeatId
from domain.match.table.cards import Card
from domain.match.table.events import CardReturned


def set_out(play: Play, name: str, zone: str, seat: SeatId, role: str, rule: str, token: bool = False) -> Card:
    card = play.table.arriving(Card(id=NO_CARD, name=name, owner=seat, zone="", seat=seat, seen=0, token=token), zone)
    play.emit(CardSetOut(seat, card, role), rule)
    return card


def free_name(play: Play, card: Card, at: int) -> str:
    """Two battlefields of one name are told apart by a number."""
    taken = {field.name for n, field in enumerate(play.table.battlefields) if n != at}
    names = (card.name if number == 1 else f"{card.name} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


def lay_battlefield(play: Play, card: Card, at: int, rule: str) -> None:
    play.emit(BattlefieldLaid(card, at, free_name(play, card, at)), rule)


def add_battlefield(play: Play, token: str, seat: SeatId, rule: str) -> Card:
    card = set_out(play, name=token, zone="battlefields", seat=seat, role="battlefield token", rule=rule, token=True)
    lay_battlefield(play, card, len(play.table.battlefields), rule)
    return card


def replaced_by(play: Play, token: Card) -> Card | None:
    """The banished battlefield whose place a token has taken."""
    cards = play.table.cards
    return next((cards[card_id] for card_id in play.table.linked.get(token.id, ()) if card_id in cards), None)


def replace_battlefield(play: Play, old: Card, token: str, seat: SeatId, rule: str) -> None:
    """With no token, the battlefield that `old` replaced comes back."""
    table = play.table
    at, waiting, original = table.status[old.id].at, table.linked.get(old.id, ()), replaced_by(play, old)
    was = table.place_name(at)
    aside = play.move(CardSetAside, old, "banishment", "CR-179 439.5")
    if old.token:
        play.emit(TokenVanished(aside), "CR-179 439.6")
    if token:
        new = set_out(play, name=token, zone="battlefields", seat=seat, role="battlefield token", rule=rule, token=True)
    else:
        assert original is not None
        new = play.move(CardReturned, original, "battlefields", rule)
    replaces = (waiting if old.token else (aside.id,)) if token else ()
    play.emit(BattlefieldReplaced(card=new, at=at, name=free_name(play, new, at), was=was, replaces=replaces), rule)
