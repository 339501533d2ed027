"""The standard move (CR-144)."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.passives import forbidden, permits, permits_place
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.rules.board.movement import CROWDED, crowded, move, toll
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Verb

MOVE = Verb("move", "Move {card} to {0}", "Move {card}")
BRING = Verb("bring", "Bring {card}")

_MAIN_ONLY = Bar("CR-144 144.1", "a standard move needs your main phase, with no chain or showdown")
_EXHAUSTED = Bar("CR-144 144.2", "it is exhausted")
_CANNOT_PAY = Bar("CR-002 204.4.c", "you cannot pay to move there")
_NO_GANKING = Bar("CR-810 144.4.c.1", "only a unit with Ganking goes from one battlefield to another")


def offer_moves(play: Play, offer: Offer, own_main: bool) -> None:
    table = play.table
    for card in table.zones["board"][offer.seat]:
        if card.id not in table.figures:
            continue
        status = table.status[card.id]
        if not own_main or status.exhausted:
            offer.add(Option(MOVE, card), _EXHAUSTED if own_main else _MAIN_ONLY)
            continue
        for to in (base_of(offer.seat), *range(len(table.battlefields))):
            if to != status.at:
                offer.add(Option(MOVE, card, (table.place_name(to),), to), _route_bar(play, card, to))


def _route_bar(play: Play, card: Card, to: int) -> Bar | None:
    if forbidding := forbidden(play, action="move", card=card, by=card.seat, to=to):
        return Bar("CR-002 054.1", f"{forbidding.name} keeps it from moving to {play.table.place_name(to)}")
    if to < 0:
        return None
    if play.table.status[card.id].at >= 0 and not any(
        permits_place(play, permit, to) for permit in permits(play, "move", card, card.seat)
    ):
        return _NO_GANKING
    if crowded(play, card.seat, to):
        return CROWDED
    return None if _can_afford(play, card.seat, to, 1) else _CANNOT_PAY


def _can_afford(play: Play, seat: SeatId, to: int, units: int) -> bool:
    price = toll(play, seat, to, units)
    return not price or Means(play, seat).cover(price)


class StandardMove(Question, frozen=True):
    """Any other ready units may go along, from wherever they can."""

    seat: SeatId
    unit: CardId
    to: int

    def ask(self, play: Play) -> Offer | None:
        offer = self._offer(play)
        return tell_apart(play.table, offer) if offer.max else None

    def unasked(self, play: Play) -> Offer:
        offer = self._offer(play)
        offer.blocked += [(option, _CANNOT_PAY) for option in offer.options]
        offer.options.clear()
        return offer

    def _offer(self, play: Play) -> Offer:
        table = play.table
        offer = play.offer(self.seat, f"Which units go to {table.place_name(self.to)} as well?", 0, len(table.cards))
        offer.default = ()
        for card in table.zones["board"][self.seat]:
            status = table.status[card.id]
            if card.id in table.figures and card.id != self.unit and status.at != self.to:
                offer.add(Option(BRING, card), _EXHAUSTED if status.exhausted else _route_bar(play, card, self.to))
        offer.max = len(offer.options)
        while offer.max and not _can_afford(play, self.seat, self.to, offer.max + 1):
            offer.max -= 1
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if units := [*existing(play, [self.unit]), *[pick.card for pick in picks if pick.card]]:
            move(play, [(unit, self.to) for unit in units], self.seat, "CR-144 144.4", effect=False)

    def run(self, play: Play) -> None:
        self.answer(play, ())
