"""Hiding a card at a battlefield (CR-811)."""

from domain.games.riftbound.interpreter.selecting import applying, existing, ruled_by
from domain.games.riftbound.rules.plays.paying import Pay
from domain.games.riftbound.rules.plays.resources import Price, Stock, covers
from domain.games.riftbound.state.events.cards import CardHidden
from domain.games.riftbound.state.table import BASE, Play
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Verb

HIDE = Verb("hide", "Hide {card} at {0}", "Hide {card}")

_HIDE_IN_MAIN = Bar("CR-811", "cards are hidden in your main phase, with no chain or showdown")
_NOT_HIDDEN = Bar("CR-811", "it does not have Hidden")
_NOT_HELD = Bar("CR-811", "cards are hidden only at a battlefield that you control")
_SLOT_TAKEN = Bar("CR-811", "there is no room for another facedown card there")
_CHAMPION_STAYS = Bar("R44", "a card cannot be hidden from the champion zone")


def offer_hiding(play: Play, offer: Offer, card: Card, own_main: bool, stock: Stock) -> None:
    table, bar = play.table, None
    if "hidden" not in play.cards[card.name].keywords:
        bar = _NOT_HIDDEN
    elif not own_main:
        bar = _HIDE_IN_MAIN
    elif card.zone == "champion" and not play.options.hide_champion:
        bar = _CHAMPION_STAYS
    elif not any(covers(stock, price) for price in _prices(play, card)):
        bar = Bar("CR-357", "you cannot pay 1 power")
    if bar:
        offer.add(Option(HIDE, card), bar)
        return
    offer.add(Option(HIDE, card, (BASE,)), _NOT_HELD)
    for at, battlefield in enumerate(table.battlefields):
        lying = sum(table.status[other.id].at == at for other in table.zones["facedown"][offer.seat])
        full = lying > len(applying(play, "extra_facedown", battlefield.card))
        bar = _NOT_HELD if battlefield.controller != offer.seat else _SLOT_TAKEN if full else None
        offer.add(Option(HIDE, card, (battlefield.name,), at), bar)


def _prices(play: Play, card: Card) -> list[Price]:
    if ruled_by(play, "hides_free", card):
        return [Price()]
    return [Price(1)] * bool(ruled_by(play, "hides_for_energy", card)) + [Price(0, ("any",))]


class PayToHide(Pay, frozen=True):
    card: int
    at: int

    def prices(self, play: Play) -> list[Price]:
        return [price for card in existing(play, [self.card]) for price in _prices(play, card)]

    def cancellable(self, play: Play) -> bool:
        return True

    def paid(self, play: Play) -> None:
        table = play.table
        for card in existing(play, [self.card]):
            facedown = table.arriving(card, "facedown", self.seat, face_down=True)
            play.emit(CardHidden(card, facedown, self.at, table.place_name(self.at)), "CR-811")


def hide(play: Play, card: Card, at: int) -> None:
    play.then(PayToHide(card.seat, _prices(play, card)[0], "hiding a card", card.id, at))
