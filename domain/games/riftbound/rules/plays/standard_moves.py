"""The standard move (CR-144)."""

from collections.abc import Sequence

from domain.games.riftbound.interpreter.selecting import existing, ruled_by
from domain.games.riftbound.rules.board.movement import CROWDED, crowded, move
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.state.events.cards import CardsExhausted
from domain.games.riftbound.state.table import Play, base_of
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Question, Verb

MOVE = Verb("move", "Move {card} to {0}", "Move {card}")
BRING = Verb("bring", "Bring {card}")

_MAIN_ONLY = Bar("CR-144", "a standard move needs your main phase, with no chain or showdown")
_EXHAUSTED = Bar("CR-144", "it is exhausted")
_NO_GANKING = Bar("CR-810", "only a unit with Ganking goes from one battlefield to another")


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
    status = play.table.status[card.id]
    if to < 0:
        by = ruled_by(play, "no_move_to_base", card)
        return Bar("CR-002", f"{by} keeps it from moving to base") if by else None
    if status.at >= 0 and "ganking" not in status.keywords:
        return _NO_GANKING
    return CROWDED if crowded(play, card.seat, to) else None


class StandardMove(Question, frozen=True):
    """Any other ready units may go along, from wherever they can."""

    seat: int
    unit: int
    to: int

    def ask(self, play: Play) -> Offer | None:
        table = play.table
        offer = play.offer(self.seat, f"Which units go to {table.place_name(self.to)} as well?", 0, len(table.cards))
        offer.default = ()
        for card in table.zones["board"][self.seat]:
            status = table.status[card.id]
            if card.id in table.figures and card.id != self.unit and status.at != self.to:
                offer.add(Option(BRING, card), _EXHAUSTED if status.exhausted else _route_bar(play, card, self.to))
        return tell_apart(table, offer) if offer.options else None

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if units := [*existing(play, [self.unit]), *[pick.card for pick in picks if pick.card]]:
            play.emit(CardsExhausted(tuple(units)), "CR-144")
            move(play, [(unit, self.to) for unit in units], self.seat, "CR-144")

    def run(self, play: Play) -> None:
        self.answer(play, ())
