"""Instructions that send cards to another zone."""

from typing import ClassVar

from domain.games.riftbound.interpreter.instructions.subjects import ids_of, movable
from domain.games.riftbound.interpreter.references import existing, seat_of
from domain.games.riftbound.interpreter.running import acted_on, remember
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.rules.board import zones
from domain.games.riftbound.rules.board.replacing import UponCards, propose
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.events.cards import CardBanished, CardPutOnDeck, CardTrashed
from domain.games.riftbound.state.events.changes import CardsLinked
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.cards import Card
from domain.match.table.events import CardDrawn, CardReturned


def banish(play: Play, context: Context, effect: effects.Banish) -> None:
    cards = [card for card in movable(play, context, effect.what) if card.zone != "banishment"]
    banished = zones.send(play, kind=CardBanished, cards=cards, zone="banishment", rule="CR-002 428.1", by=context.seat)
    remember(play, moved=(*context.memory.moved, *ids_of(banished)), affected=ids_of(cards), that_many=len(cards))
    if effect.linked and banished:
        play.emit(CardsLinked(context.text, tuple(banished), context.this), "CR-002 428.3")


def discard(play: Play, context: Context, effect: effects.Discard) -> None:
    cards = [card for card in movable(play, context, effect.what) if card.zone == "hand"]
    discarded = zones.discard(play, cards, "CR-002 423.1")
    remember(play, moved=(*context.memory.moved, *ids_of(discarded)), affected=ids_of(cards))


def trash(play: Play, context: Context, effect: effects.Trash) -> None:
    cards = [card for card in movable(play, context, effect.what) if card.zone not in ("board", "runes", "trash")]
    acted_on(play, cards)
    zones.send(play, kind=CardTrashed, cards=cards, zone="trash", rule="CR-002 108.2.b", by=context.seat)


def recycle(play: Play, context: Context, effect: effects.Recycle) -> None:
    acted_on(play, cards := movable(play, context, effect.what))
    zones.recycle(play, cards, seat_of(play, context, effect.by))


def put_on_deck(play: Play, context: Context, effect: effects.PutOnDeck) -> None:
    acted_on(play, cards := movable(play, context, effect.what))
    zones.send(
        play,
        kind=CardPutOnDeck,
        cards=cards,
        zone="deck",
        rule="CR-002 411.2.a",
        by=context.seat,
        bottom=effect.end == "bottom",
    )


def draw_these(play: Play, context: Context, effect: effects.DrawThese) -> None:
    cards = [card for card in movable(play, context, effect.what) if card.zone == "deck"]
    drawn = [play.move(CardDrawn, card, "hand", "CR-002 414.1") for card in cards]
    acted_on(play, drawn)
    for seat in dict.fromkeys(card.seat for card in drawn):
        own = [card for card in drawn if card.seat == seat]
        fire(play, "drawn", own, seat, amount=len(own))


class Returning(UponCards, frozen=True):
    event: ClassVar[Replaceable] = "returned"

    seat: SeatId
    zone: str

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{card.name if card and card.zone == 'board' else 'A card'} would be returned"

    def happen(self, play: Play) -> None:
        acted_on(play, cards := existing(play, self.cards))
        zones.send(play, kind=CardReturned, cards=cards, zone=self.zone, rule="CR-002 411.2.a", by=self.seat)


def send_back(play: Play, context: Context, effect: effects.Return) -> None:
    cards = [card for card in movable(play, context, effect.what) if play.cards[card.name].kind != "rune"]
    propose(play, Returning(ids_of(cards), context.seat, effect.to), context)
