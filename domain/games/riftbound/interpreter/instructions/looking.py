"""Looking at cards and revealing them."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from domain.games.riftbound.interpreter.instructions.subjects import ids_of
from domain.games.riftbound.interpreter.passives import own_abilities, permits
from domain.games.riftbound.interpreter.references import existing, seat_of
from domain.games.riftbound.interpreter.running import Resolve, remember, resolving
from domain.games.riftbound.interpreter.selecting import count_or_zero, fits, objects
from domain.games.riftbound.language.abilities import Meanwhile
from domain.games.riftbound.language.effects import Look, Predict, Reveal, Show
from domain.games.riftbound.language.moments import Replaceable
from domain.games.riftbound.language.passives import Permit
from domain.games.riftbound.rules.board.replacing import Impending, propose
from domain.games.riftbound.rules.board.zones import recycle, send
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.playing import begin_card
from domain.games.riftbound.rules.verbs import DONE
from domain.games.riftbound.state.context import Context, Occasion, PlayTerms
from domain.games.riftbound.state.events.cards import CardBanished, DeckReordered
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.core.names import LETTERS
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step, Verb
from domain.match.table.events import CardsLookedAt, CardsRevealed

BANISH = Verb("banish", "Banish {card} to play it")
KEEP = Verb("keep", "Keep {card}")
RECYCLE = Verb("recycle", "Recycle {card}")


def _permit_to_play(play: Play, card: Card) -> Permit | None:
    found = (active.ability for active in permits(play, "play_from", card, card.seat))
    return next((permit for permit in found if permit.zone == "deck"), None)


def offer_playing(play: Play, offer: Offer, seen: Sequence[Card]) -> None:
    """A card that can be played when seen is offered in the next decision, which keeps it secret."""
    for card in seen:
        if card.zone == "deck" and card.seat == offer.seat and _permit_to_play(play, card):
            offer.add(Option(BANISH, card.shown_to(offer.seat)))


def play_seen(play: Play, card: Card) -> None:
    permit = _permit_to_play(play, card)
    assert permit is not None
    for banished in send(
        play, kind=CardBanished, cards=[card], zone="banishment", rule="CR-002 370.1.c.1", by=card.seat
    ):
        begin_card(
            play,
            card=banished,
            seat=card.seat,
            terms=PlayTerms(cost=permit.cost, ignoring=permit.ignoring),
            rule="CR-354 420.3",
        )


def _look(play: Play, seat: SeatId, count: int, rule: str, deck: str = "deck") -> list[Card]:
    cards = play.table.zones[deck][seat][: -count - 1 : -1]
    if cards:
        play.emit(CardsLookedAt(seat, tuple(card.shown_to(seat) for card in cards)), rule)
    return cards


def _with_seen(context: Context, cards: list[Card]) -> tuple[CardId, ...]:
    """A card that is seen twice is still one card."""
    return tuple(dict.fromkeys((*context.memory.seen, *ids_of(cards))))


def look(play: Play, context: Context, effect: Look) -> None:
    if (seat := seat_of(play, context, effect.who)) is not None:
        remember(play, seen=_with_seen(context, _look(play, seat, effect.count, "CR-437 411.2.a")))


class AskToPlayRevealed(Question, frozen=True):
    seat: SeatId
    cards: tuple[CardId, ...]

    def ask(self, play: Play) -> Offer | None:
        offer = play.offer(self.seat, "A revealed card can be played from your deck.")
        offer_playing(play, offer, existing(play, self.cards))
        offer.add(DONE)
        return offer if len(offer.options) > 1 else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0].card:
            play_seen(play, picks[0].card)
            play.then(self)


def _show(play: Play, seat: SeatId, cards: list[Card]) -> None:
    shown = play.emit(CardsRevealed(seat, tuple(card.revealed() for card in cards)), "CR-002 425.1")
    fire(play, "revealed", [card.revealed() for card in cards if card.zone == "deck"], seat, cause=shown)
    # CR-369 370.1.b.1: what is done as a card is revealed is part of that event, and uses no chain.
    for card in cards:
        if card.zone == "deck":
            for active in own_abilities(play, Meanwhile, "revealed", card.revealed()):
                play.then(Resolve(active.context, active.line.instructions))


class Revealing(Impending, frozen=True):
    event: ClassVar[Replaceable] = "reveals"

    seat: SeatId
    effect: Reveal

    def actor(self) -> SeatId:
        return self.seat

    def threat(self, play: Play, card: Card | None) -> str:
        return f"{LETTERS[self.seat]} would reveal cards from a deck"

    def inherited(self, play: Play, context: Context, card: Card | None) -> Context:
        return context.about(NO_CARD, self.seat, Occasion(deck=self.effect.zone))

    def happen(self, play: Play) -> None:
        effect, context = self.effect, resolving(play)
        cards = play.table.zones[effect.zone][self.seat][::-1]
        if effect.until:
            found = [card for card in cards if fits(play, context, effect.until, card)][:1]
            cards = cards[: cards.index(found[0]) + 1] if found else cards
            remember(play, picked=ids_of(found))
        elif effect.zone != "hand":
            cards = cards[: effect.count]
        remember(play, seen=_with_seen(context, cards), affected=ids_of(cards))
        if cards:
            _show(play, self.seat, cards)
            play.then(AskToPlayRevealed(self.seat, ids_of(cards)))


def reveal(play: Play, context: Context, effect: Reveal) -> None:
    if (seat := seat_of(play, context, effect.who)) is None:
        return
    if effect.zone == "hand":
        Revealing(seat, effect).happen(play)
    else:
        propose(play, Revealing(seat, effect), context)


def show(play: Play, context: Context, effect: Show) -> None:
    cards = objects(play, context, effect.what)
    remember(play, shown=ids_of(cards), affected=ids_of(cards))
    if cards:
        _show(play, context.seat, cards)


class AskPredict(Question, frozen=True):
    """Each card is kept or recycled in turn. The first one kept stays uppermost."""

    seat: SeatId
    left: tuple[CardId, ...]
    kept: tuple[CardId, ...] = ()
    unwanted: tuple[CardId, ...] = ()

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
        kept = (*self.kept, card.id) if verb is KEEP else self.kept
        play.then(AskPredict(self.seat, left, kept, (*self.unwanted, card.id) if verb is RECYCLE else self.unwanted))

    def as_known_to(self, seat: SeatId | None, play: Play, rng: Random) -> Step:
        if seat == self.seat:
            return self
        # The cards have not moved yet, so the choosing can start again.
        seen = {*self.left, *self.kept, *self.unwanted}
        decks = [card for deck in ("deck", "rune_deck") for card in play.table.zones[deck][self.seat]]
        return AskPredict(self.seat, ids_of([card for card in reversed(decks) if card.id in seen]), cause=self.cause)

    def run(self, play: Play) -> None:
        recycle(play, existing(play, self.unwanted), self.seat)
        if len(self.kept) > 1:
            play.emit(DeckReordered(self.seat, len(self.kept), "top", self.kept[::-1]), "CR-437 437.1.a")


def predict(play: Play, context: Context, effect: Predict) -> None:
    seat, count = seat_of(play, context, effect.who), count_or_zero(play, context, effect.count)
    if seat is not None and count:
        play.then(AskPredict(seat, ids_of(_look(play, seat, count, rule="CR-437 437.1", deck=context.occasion.deck))))
