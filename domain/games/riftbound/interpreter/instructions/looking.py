"""Looking at cards and revealing them."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.running import carries_out, remember
from domain.games.riftbound.interpreter.selecting import existing, fits, ruled_by, seat_of
from domain.games.riftbound.language.effects import Look, Predict, Reveal
from domain.games.riftbound.rules.board.zones import recycle
from domain.games.riftbound.rules.plays.playing import begin_card
from domain.games.riftbound.rules.plays.targets import DONE
from domain.games.riftbound.state.events.cards import CardBanished, DeckReordered
from domain.games.riftbound.state.items import Item
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.table_events import CardsLookedAt, CardsRevealed

BANISH = Verb("banish", "Banish {card} to play it")
KEEP = Verb("keep", "Keep {card}")
RECYCLE = Verb("recycle", "Recycle {card}")


def offer_playing(play: Play, offer: Offer, seen: Sequence[Card]) -> None:
    """A card that can be played when seen is offered in the next decision, which keeps it secret."""
    for card in seen:
        if card.zone == "deck" and card.seat == offer.seat and ruled_by(play, "playable_when_seen", card):
            offer.add(Option(BANISH, card.shown_to(offer.seat)))


def play_seen(play: Play, card: Card) -> None:
    banished = play.move(CardBanished, card, "banishment", "CR-002")
    begin_card(play, banished, card.seat, ignoring="cost", surcharge=1)


def _look(play: Play, seat: int, count: int) -> list[Card]:
    cards = play.table.zones["deck"][seat][: -count - 1 : -1]
    if cards:
        play.emit(CardsLookedAt(seat, tuple(card.shown_to(seat) for card in cards)), "CR-437")
    return cards


@carries_out(Look)
def _look_at(play: Play, item: Item, effect: Look) -> None:
    if (seat := seat_of(play, item, effect.who)) is not None:
        remember(play, seen=(*item.seen, *[card.id for card in _look(play, seat, effect.count)]))


class AskToPlayRevealed(Question, frozen=True):
    seat: int
    cards: tuple[int, ...]

    def ask(self, play: Play) -> Offer | None:
        offer = play.offer(self.seat, "A revealed card can be played from your deck.")
        offer_playing(play, offer, existing(play, self.cards))
        offer.add(DONE)
        return offer if len(offer.options) > 1 else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0].card:
            play_seen(play, picks[0].card)
            play.then(self)


@carries_out(Reveal)
def _reveal(play: Play, item: Item, effect: Reveal) -> None:
    if (seat := seat_of(play, item, effect.who)) is None:
        return
    cards = play.table.zones[effect.zone][seat][::-1]
    if effect.until:
        found = [card for card in cards if fits(play, item, effect.until, card)][:1]
        cards = cards[: cards.index(found[0]) + 1] if found else cards
        remember(play, picked=tuple(card.id for card in found))
    elif effect.zone != "hand":
        cards = cards[: effect.count]
    if cards:
        play.emit(CardsRevealed(seat, tuple(card.revealed() for card in cards)), "CR-002")
        remember(play, seen=(*item.seen, *[card.id for card in cards]))
        play.then(AskToPlayRevealed(seat, tuple(card.id for card in cards)))


class AskPredict(Question, frozen=True):
    """Each card is kept or recycled in turn. The first one kept stays uppermost."""

    seat: int
    left: tuple[int, ...]
    kept: tuple[int, ...] = ()
    unwanted: tuple[int, ...] = ()

    def ask(self, play: Play) -> Offer | None:
        if not (cards := existing(play, self.left)):
            return None
        offer = play.offer(self.seat, "Keep a card on top of your deck, or recycle it.")
        for verb in (KEEP, RECYCLE):
            offer.options += [Option(verb, card.shown_to(self.seat)) for card in cards]
        offer.default = offer.options[:1]
        offer_playing(play, offer, cards)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        verb, card = picks[0].verb, picks[0].card
        assert card is not None
        if verb is BANISH:
            play_seen(play, card)
        left = tuple(card_id for card_id in self.left if card_id != card.id)
        kept, unwanted = self.kept + (card.id,) * (verb is KEEP), self.unwanted + (card.id,) * (verb is RECYCLE)
        play.then(AskPredict(self.seat, left, kept, unwanted))

    def run(self, play: Play) -> None:
        recycle(play, existing(play, self.unwanted), self.seat)
        if len(self.kept) > 1:
            play.emit(DeckReordered(self.seat, len(self.kept), "top", self.kept[::-1]), "CR-437")


@carries_out(Predict)
def _predict(play: Play, item: Item, effect: Predict) -> None:
    play.then(AskPredict(item.seat, tuple(card.id for card in _look(play, item.seat, effect.count))))
