"""Hiding a card at a battlefield (CR-811)."""

from collections.abc import Sequence
from random import Random

from domain.games.riftbound.interpreter.characteristics import has_keyword
from domain.games.riftbound.interpreter.in_force import abilities
from domain.games.riftbound.interpreter.passives import modified, permits
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.language.passives import Permit
from domain.games.riftbound.language.scripts import FREE
from domain.games.riftbound.rules.board.zones import send
from domain.games.riftbound.rules.causes import latest
from domain.games.riftbound.rules.chain.triggers import fire
from domain.games.riftbound.rules.plays.paying import Pay, plain_price
from domain.games.riftbound.rules.plays.pool import Price
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.state.events.cards import CardHidden, CardTrashed
from domain.games.riftbound.state.table import BASE, Play
from domain.match.core.ids import CardId, SeatId, with_seats
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Step, Verb
from domain.match.table.events import CardsLookedAt

HIDE = Verb("hide", "Hide {card} at {0}", "Hide {card}")
TRASH = Verb("trash", "Trash {card}")

_HIDE_IN_MAIN = Bar("CR-811 811.1.b", "cards are hidden in your main phase, with no chain or showdown")
_NOT_HIDDEN = Bar("CR-811 422.2.a", "it does not have Hidden")
_NOT_HELD = Bar("CR-811 422.1", "cards are hidden only at a battlefield that you control")
_SLOT_TAKEN = Bar("CR-811 107.3.b", "there is no room for another facedown card there")
_CHAMPION_STAYS = Bar("R44", "a card cannot be hidden from the champion zone")


def offer_hiding(play: Play, offer: Offer, card: Card, own_main: bool, means: Means) -> None:
    table, bar = play.table, None
    if not offer.explaining and all(battlefield.controller != offer.seat for battlefield in table.battlefields):
        return
    if not has_keyword(play, card, "hidden"):
        bar = _NOT_HIDDEN
    elif not own_main:
        bar = _HIDE_IN_MAIN
    elif card.zone == "champion" and not play.options.hide_champion:
        bar = _CHAMPION_STAYS
    elif not any(means.cover(price) for price in _prices(play, card)):
        bar = Bar("CR-357 811.1.b", "you cannot pay 1 power")
    if bar:
        offer.add(Option(HIDE, card), bar)
        return
    offer.add(Option(HIDE, card, (BASE,)), _NOT_HELD)
    for at, battlefield in enumerate(table.battlefields):
        lying = sum(table.status[other.id].at == at for other in table.zones["facedown"][offer.seat])
        full = lying >= modified(play, quantity="facedown_limit", base=1, card=battlefield.card, by=offer.seat)
        bar = _NOT_HELD if battlefield.controller != offer.seat else _SLOT_TAKEN if full else None
        offer.add(Option(HIDE, card, (battlefield.name,), at), bar)


def _prices(play: Play, card: Card) -> list[Price]:
    prices = [plain_price(play, permit.ability.cost or FREE) for permit in permits(play, "hide", card, card.seat)]
    return list(dict.fromkeys(prices)) if all(prices) else [Price()]


class PayToHide(Pay, frozen=True):
    card: CardId
    at: int

    def prices(self, play: Play) -> list[Price]:
        return [price for card in existing(play, [self.card]) for price in _prices(play, card)]

    def cancellable(self, play: Play) -> bool:
        return True

    def as_known_to(self, seat: SeatId | None, play: Play, rng: Random) -> Step | None:
        """Nobody else knows what the payment is for, so to them it is as if it had been cancelled."""
        return self if seat == self.seat else None

    def paid(self, play: Play, price: Price) -> None:
        table = play.table
        for card in existing(play, [self.card]):
            facedown = table.arriving(card, "facedown", self.seat, face_down=True)
            hidden = play.emit(CardHidden(card, facedown, self.at, table.place_name(self.at)), "CR-811 422.1")
            fire(play, "hidden", [facedown], self.seat, cause=hidden)


def hide(play: Play, card: Card, at: int) -> None:
    play.then(PayToHide(seat=card.seat, price=_prices(play, card)[0], purpose="hiding a card", card=card.id, at=at))


class TrashFacedown(Question, frozen=True):
    """A battlefield has room for fewer facedown cards than lie there, and their player gives one up."""

    seat: SeatId
    cards: tuple[CardId, ...]

    def ask(self, play: Play) -> Offer:
        offer = play.offer(self.seat, "There is no longer room for all these facedown cards. Which goes to the trash?")
        offer.options += [Option(TRASH, card) for card in existing(play, self.cards)]
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        send(
            play,
            kind=CardTrashed,
            cards=[pick.card for pick in picks if pick.card],
            zone="trash",
            rule="CR-811 107.3.b.2",
        )


def excess_facedown(play: Play) -> TrashFacedown | None:
    table = play.table
    for seat, pile in with_seats(table.zones["facedown"]):
        if len(pile) < 2:
            continue
        for at, battlefield in enumerate(table.battlefields):
            lying = tuple(card.id for card in pile if table.status[card.id].at == at)
            if len(lying) > modified(play, quantity="facedown_limit", base=1, card=battlefield.card, by=seat):
                return TrashFacedown(seat, lying)
    return None


def _has_seen(play: Play, seat: SeatId, card: Card) -> bool:
    return bool(latest(play, CardsLookedAt, lambda event: event.seat == seat and card.shown_to(seat) in event.cards))


def show_facedown(play: Play) -> None:
    """A player who may look at facedown cards is shown each of them once."""
    if not abilities(play, Permit, "look_at"):
        return
    for seat in play.table.order_from(play.table.active):
        facedown = [card for pile in play.table.zones["facedown"] for card in pile if card.seat != seat]
        if cards := [
            card for card in facedown if permits(play, "look_at", card, seat) and not _has_seen(play, seat, card)
        ]:
            play.emit(CardsLookedAt(seat, tuple(card.shown_to(seat) for card in cards)), "CR-002 002")
