"""Choices made during resolution, and looking at the top of a deck.

Whether a seat is asked about cards that only it knows depends on how many there are, never on what they are.
"""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.board.zones import recycle
from domain.games.riftbound.chain.running import carries_out, remember, resolving, steers
from domain.games.riftbound.chain_items import Item
from domain.games.riftbound.descriptions.selectors import how_many
from domain.games.riftbound.events.cards import CardBanished, DeckReordered
from domain.games.riftbound.events.chain import CardsPicked
from domain.games.riftbound.in_force import line_of
from domain.games.riftbound.lines import Op, Picking
from domain.games.riftbound.namesakes import tell_apart
from domain.games.riftbound.plays.playing import begin_card
from domain.games.riftbound.plays.targets import DONE, choices_of
from domain.games.riftbound.selecting import existing, fits, ruled_by, seat_of, select, within_reach, zones_of
from domain.games.riftbound.table import Play
from domain.games.riftbound.vocabulary.effects import Look, Predict, Reveal
from domain.games.riftbound.vocabulary.passives import ExtraCost
from domain.games.riftbound.vocabulary.selectors import Pick
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Verb
from domain.match.table_events import CardsLookedAt, CardsRevealed

BANISH = Verb("banish", "Banish {card} to play it")
KEEP = Verb("keep", "Keep {card}")
RECYCLE = Verb("recycle", "Recycle {card}")

# Words that any card of the picker's hand, or any card seen, is sure to fit.
_UNSELECTIVE = {"your", "their", "card", "in_hand", "seen"}
_PRIVATE = ((), ("hand",))


def _offer_playing(play: Play, offer: Offer, seen: Sequence[Card]) -> None:
    for card in seen:
        if card.zone == "deck" and card.seat == offer.seat and ruled_by(play, "playable_when_seen", card):
            offer.add(Option(BANISH, card.shown_to(offer.seat)))


def _play_seen(play: Play, card: Card) -> None:
    banished = play.move(CardBanished, card, "banishment", "CR-002")
    begin_card(play, banished, card.seat, ignoring="cost", surcharge=1)


def _selective_and_private(pick: Pick) -> bool:
    """Whether it depends on hidden faces which cards fit."""
    unlimited = Pick(pick.words, least=pick.least, most=pick.most, by=pick.by)
    return zones_of(pick.words) in _PRIVATE and not (set(pick.words) <= _UNSELECTIVE and pick == unlimited)


class AskPick(Question, frozen=True):
    """The pick at op `at`, by each of the seats in turn."""

    item: Item
    at: int
    seats: tuple[int, ...]

    def _choice(self, play: Play) -> tuple[Pick, list[Card], bool]:
        """The pick, the cards that it can take, and whether those that it leaves are the ones meant."""
        item, line = self.item, line_of(play, self.item)
        picking: Picking = line.ops[self.at].effect
        pick = picking.pick
        if isinstance(line.ability, ExtraCost) and line.ability.at_once:
            pick = structs.replace(pick, least=pick.least * item.extra, most=pick.most * item.extra)
        viewing = structs.replace(item, they=self.seats[0]) if pick.by.startswith("each") else item
        return pick, [card for card in select(play, viewing, pick) if card.id not in item.picked], picking.rest

    def ask(self, play: Play) -> Offer | None:
        item, seat, (pick, cards, rest) = self.item, self.seats[0], self._choice(play)
        private, least = _selective_and_private(pick), pick.least
        if seat in play.table.out or not (within_reach(play, item, pick) if private else cards):
            return None
        # CR-128: nobody has to own up to holding a card of some kind.
        if not cards or (private and cards[0].seat == seat):
            least = 0
        offer = play.offer(seat, f"{item.source.name}: pick {how_many(pick, least, pick.most)}{' to keep' * rest}.")
        offer.options += choices_of(play, [card.shown_to(seat) if "seen" in pick.words else card for card in cards])
        if pick.most > 1 and cards:
            offer.min, offer.max = least, pick.most
        elif not least:
            offer.add(DONE)
        if len(offer.options) <= offer.min:
            offer.default = offer.options[:]
        if offer.max == 1 and "seen" in pick.words:
            _offer_playing(play, offer, existing(play, item.seen))
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks and picks[0].verb is BANISH and picks[0].card:
            _play_seen(play, picks[0].card)
            play.then(self)
            return
        pick, cards, rest = self._choice(play)
        ids = [option.card.id for option in picks if option.card]
        if zones_of(pick.words) not in _PRIVATE:
            play.emit(CardsPicked(self.seats[0], self.item.source, tuple(existing(play, ids))), "CR-359", self.cause)
        ids = [card.id for card in cards if card.id not in ids] if rest else ids
        remember(play, picked=(*self.item.picked, *ids))
        self.run(play)

    def run(self, play: Play) -> None:
        if self.seats[1:]:
            play.then(AskPick(resolving(play), self.at, self.seats[1:]))


@steers(Picking)
def _pick(play: Play, item: Item, op: Op) -> None:
    table, by = play.table, op.effect.pick.by
    seats = table.order_from(table.active if by == "each" else item.seat + 1)
    if by in ("you", "they"):
        seats = [seat for seat in seats if seat == seat_of(play, item, by)]
    elif by == "each_other":
        seats = [seat for seat in seats if seat != item.seat]
    remember(play, picked=item.picked if op.effect.adds else ())
    if seats:
        at = next(number for number, other in enumerate(line_of(play, item).ops) if other is op)
        play.then(AskPick(resolving(play), at, tuple(seats)))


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
        _offer_playing(play, offer, existing(play, self.cards))
        offer.add(DONE)
        return offer if len(offer.options) > 1 else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if picks[0].card:
            _play_seen(play, picks[0].card)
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
        _offer_playing(play, offer, cards)
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        verb, card = picks[0].verb, picks[0].card
        assert card is not None
        if verb is BANISH:
            _play_seen(play, card)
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
