"""Instructions that send cards to another zone, play them, or act on the chain."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import line_of
from domain.games.riftbound.interpreter.instructions.permanents import place_of
from domain.games.riftbound.interpreter.running import carries_out, remember
from domain.games.riftbound.interpreter.selecting import objects, ruled_by, seat_of
from domain.games.riftbound.language import effects
from domain.games.riftbound.language.selectors import Objects
from domain.games.riftbound.rules.board.entering import play_token, token_of
from domain.games.riftbound.rules.board.zones import discard, recycle, send
from domain.games.riftbound.rules.chain.resolution import put_away
from domain.games.riftbound.rules.plays.choices import ACCEPT, choices, offer_entries
from domain.games.riftbound.rules.plays.paying import DECLINE
from domain.games.riftbound.rules.plays.playing import begin_card
from domain.games.riftbound.rules.plays.targets import completable, forced_entry
from domain.games.riftbound.state.events.cards import CardBanished, ControlTaken, Forbidden
from domain.games.riftbound.state.events.chain import ChoicesReopened, ItemCountered
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question
from domain.match.table_events import CardReturned


def _movable(play: Play, item: Item, what: Objects) -> list[Card]:
    """Legends and battlefields stay where they are, and only a counter takes a waiting spell off the chain."""
    waiting = [other.source.id for other in play.table.chain if other.kind == "card"]
    fixed = ("legend", "battlefields")
    return [card for card in objects(play, item, what) if card.zone not in fixed and card.id not in waiting]


@carries_out(effects.Banish)
def _banish(play: Play, item: Item, effect: effects.Banish) -> None:
    banished = send(play, CardBanished, _movable(play, item, effect.what), "banishment", "CR-002")
    remember(play, moved=(*item.moved, *[card.id for card in banished]))


@carries_out(effects.Discard)
def _discard(play: Play, item: Item, effect: effects.Discard) -> None:
    discarded = discard(play, [card for card in objects(play, item, effect.what) if card.zone == "hand"], "CR-002")
    remember(play, moved=(*item.moved, *[card.id for card in discarded]))


@carries_out(effects.Recycle)
def _recycle(play: Play, item: Item, effect: effects.Recycle) -> None:
    recycle(play, _movable(play, item, effect.what), seat_of(play, item, effect.by))


@carries_out(effects.Return)
def _return(play: Play, item: Item, effect: effects.Return) -> None:
    cards = [card for card in _movable(play, item, effect.what) if play.cards[card.name].kind != "rune"]
    send(play, CardReturned, cards, effect.to, "CR-002")


@carries_out(effects.PlayCard)
def _play_card(play: Play, item: Item, effect: effects.PlayCard) -> None:
    table = play.table
    order = table.order_from(item.seat + 1)
    cards = [
        card
        for card in _movable(play, item, effect.what)
        if card.id not in table.status and card.owner in order and play.cards[card.name].kind != "rune"
    ]
    for card in sorted(cards, key=lambda card: order.index(card.owner)):
        seat, at = card.owner if effect.by == "owner" else item.seat, item.hidden_at
        if effect.to:
            at = place_of(play, item, effect.to)
        if play.cards[card.name].kind != "unit":
            at = None
        elif at is not None:
            at = forced_entry(play, structs.replace(card, seat=seat), at)
        elif effect.to:
            continue
        begin_card(
            play, card, seat, forced=True, enters_at=at,
            ignoring=effect.ignoring, energy_off=effect.energy_off, then_recycle=effect.then_recycle,
        )  # fmt: skip


class PlaceToken(Question, frozen=True):
    seat: int
    token: str
    ready: bool
    at: int | None = None

    def ask(self, play: Play) -> Offer | None:
        offer = play.offer(self.seat, "")
        return offer if self.at is None and offer_entries(play, offer, token_of(self.token, self.seat)) else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        play_token(play, self.token, self.seat, picks[0].data, self.ready)

    def run(self, play: Play) -> None:
        at = base_of(self.seat) if self.at is None else forced_entry(play, token_of(self.token, self.seat), self.at)
        play_token(play, self.token, self.seat, at, self.ready)


@carries_out(effects.PlayToken)
def _play_token(play: Play, item: Item, effect: effects.PlayToken) -> None:
    at = place_of(play, item, effect.to) if effect.to else item.hidden_at
    if at is not None and at >= 0 and (by := ruled_by(play, "only_to_base", token_of(effect.token, item.seat))):
        play.emit(Forbidden(item.source, "play a token to a battlefield", by), "CR-002")
    elif (at is not None or not effect.to) and play.cards[effect.token].kind == "unit":
        play.then(*[PlaceToken(item.seat, effect.token, effect.ready, at) for _ in range(effect.count)])


def _items_of(play: Play, cards: Sequence[Card]) -> list[Item]:
    return [item for item in play.table.chain if item.kind == "card" and item.source in cards]


@carries_out(effects.Counter)
def _counter(play: Play, item: Item, effect: effects.Counter) -> None:
    for spell in _items_of(play, objects(play, item, effect.what)):
        play.lead(ItemCountered(spell.seat, spell.source, spell.id), "CR-426")
        put_away(play, spell, "CR-426")


class AskNewChoices(Question, frozen=True):
    link: int

    def ask(self, play: Play) -> Offer | None:
        if (spell := play.table.item(self.link)) is None or not choices(play, spell):
            return None
        if not completable(play, structs.replace(spell, targets=()), line_of(play, spell), None):
            return None
        offer = play.offer(spell.seat, f"Make new choices for {spell.text}?")
        offer.options += [ACCEPT, DECLINE]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0] is ACCEPT and (spell := play.table.item(self.link)):
            play.lead(ChoicesReopened(spell.seat, spell.source, spell.id), "CR-002")
            play.then(*choices(play, spell))


@carries_out(effects.TakeControl)
def _take_control(play: Play, item: Item, effect: effects.TakeControl) -> None:
    cards = [card for card in objects(play, item, effect.what) if card.zone in ("board", "on_chain")]
    play.then(*[AskNewChoices(spell.id) for spell in _items_of(play, cards)])
    for card in cards:
        if card.seat != item.seat:
            play.emit(ControlTaken(item.seat, card), "CR-002")
