"""Permanents and tokens entering the board, and the triggers of a card's having been played."""

from collections.abc import Iterable

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import Active
from domain.games.riftbound.interpreter.selecting import applying, ruled_by
from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.chain.triggers import announce, fire, fire_keyword, noticed
from domain.games.riftbound.state.events.cards import PermanentEntered, TokenPlayed
from domain.games.riftbound.state.events.chain import EffectEnded, ItemResolved
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card


def spend_once(play: Play, actives: Iterable[Active]) -> None:
    """Ends those effects that were for the next card only."""
    for _, item in actives:
        if item.once:
            play.emit(EffectEnded(item.seat, item.source, item.id), "CR-387")


def _enters_exhausted(play: Play, card: Card, ready: bool) -> bool:
    if play.cards[card.name].kind != "unit":
        return ruled_by(play, "enters_exhausted", card) is not None
    readying = applying(play, "enters_ready", card)
    spend_once(play, readying)
    return not (ready or readying)


def was_played(play: Play, card: Card, item: Item) -> None:
    """A card's own play triggers know how it was played."""
    for trigger in noticed(play, "played", [card], item.seat, {card.id: item.ordinal}, extra=item.extra):
        own = trigger.source.id == card.id
        announce(play, [structs.replace(trigger, hidden_at=item.hidden_at) if own else trigger])
    if item.origin == "facedown":
        fire(play, "played_from_facedown", [card], item.seat)
    if status := play.table.status.get(card.id):
        for keyword in ("vision", "weaponmaster"):
            fire_keyword(play, keyword, card, status.keywords.get(keyword, 0), item.hidden_at)


def enter(play: Play, item: Item) -> None:
    table, card = play.table, item.source
    at = base_of(item.seat) if item.enters_at is None else item.enters_at
    play.lead(ItemResolved(item.seat, card, item.id), "CR-354")
    exhausted = _enters_exhausted(play, card, item.accelerated)
    arriving = table.arriving(card, "board", item.seat)
    # Gear keeps its battlefield in mind, as it is recalled from there. A unit is simply there.
    hidden_at = item.hidden_at if play.cards[card.name].kind == "gear" else None
    play.lead(PermanentEntered(card, arriving, at, table.place_name(at), exhausted, hidden_at), "CR-354")
    refresh(play)
    was_played(play, arriving, item)


def token_of(name: str, seat: int) -> Card:
    return Card(0, name, seat, "on_chain", seat, 0, token=True)


def play_token(play: Play, name: str, seat: int, at: int, ready: bool) -> None:
    table, loose = play.table, token_of(name, seat)
    exhausted = _enters_exhausted(play, loose, ready)
    card = table.arriving(loose, "board")
    play.lead(TokenPlayed(seat, card, at, table.place_name(at), exhausted), "CR-179")
    refresh(play)
    was_played(play, card, Item(seat, card, name))
