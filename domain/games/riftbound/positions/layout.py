"""Putting a position's cards on the table, and finding its seats, places and cards by the names that it uses."""

from domain.games.riftbound.positions.position import FIRST_BATTLEFIELD, Upright
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import BASE, Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import FIRST_SEAT, SeatId, seat_lettered
from domain.match.core.names import Names, listed
from domain.match.table.cards import Card
from domain.match.table.positions import Piece

GIVEN = "JC-07"
MAIN_DECK = ("unit", "gear", "spell")
KINDS_IN = {
    "legend": ("legend",),
    "champion": ("unit",),
    "board": ("unit", "gear"),
    "runes": ("rune",),
    "rune_deck": ("rune",),
    "battlefields": ("battlefield",),
    "banishment": (*MAIN_DECK, "rune", "legend", "battlefield"),
}


def check_zone(play: Play, name: str, zone: str) -> None:
    printed, kinds = play.cards[name], KINDS_IN.get(zone, MAIN_DECK)
    if printed.kind not in kinds or (printed.supertype == "token" and zone not in ("board", "battlefields")):
        what = "token" if printed.supertype == "token" else printed.kind
        raise Illegal(f"{name} is a {what}, and cannot be in '{zone}', which takes {listed(kinds, 'or')} cards", GIVEN)


class Layout:
    def __init__(self, play: Play) -> None:
        self.play, self.table = play, play.table
        self.places: dict[str, int] = {}
        # The cards by alias and by name: the permanents, and those in other public zones.
        self.permanents: dict[str, Card] = {}
        self.others: dict[str, Card] = {}
        self.uprights: list[tuple[Upright, Card]] = []

    def seat(self, letter: str) -> SeatId:
        if seat_lettered(letter) >= self.table.seats:
            raise Illegal(f"mode {self.play.match.mode.id!r} has no seat {letter}", GIVEN)
        return seat_lettered(letter)

    def place(self, piece: Piece, zone: str, seat: SeatId, owner: SeatId | None = None) -> Card:
        check_zone(self.play, piece.card, zone)
        token = self.play.cards[piece.card].supertype == "token"
        card = self.play.place(piece, zone, seat, owner=owner, face_down=zone == "facedown", token=token)
        if zone not in ("hand", "facedown"):
            named = self.permanents if zone == "board" else self.others
            named.setdefault(card.name, card)
            named[piece.alias or card.name] = card
        if isinstance(piece, Upright):
            self.uprights.append((piece, card))
        return card

    def at(self, name: str, seat: SeatId) -> int:
        names = Names((BASE, *self.places), [(FIRST_BATTLEFIELD, first) for first in list(self.places)[:1]])
        if (found := names.find(name) or names.find(self.play.cards.names.find(name) or "")) is None:
            raise Illegal(names.unknown("place", name), GIVEN)
        return base_of(seat) if found == BASE else self.places[found]

    def battlefield(self, name: str) -> int | None:
        if name and (at := self.at(name, FIRST_SEAT)) < 0:
            raise Illegal("cards are hidden at a battlefield, never in a base", "CR-811")
        return at if name else None

    def find(self, name: str, elsewhere_first: bool = False) -> Card | None:
        for named in (self.others, self.permanents) if elsewhere_first else (self.permanents, self.others):
            if found := Names(named).find(name):
                return named[found]
        return None

    def card(self, name: str, elsewhere_first: bool = False) -> Card:
        if (found := self.find(name, elsewhere_first)) is None:
            raise Illegal(Names(self.permanents).unknown("permanent", name), GIVEN)
        return found

    def permanent(self, name: str) -> Card:
        names = Names(self.permanents)
        if (found := names.find(name)) is None:
            raise Illegal(names.unknown("permanent", name), GIVEN)
        return self.permanents[found]

    def card_name(self, name: str) -> str:
        """The proper name of any playable card."""
        cards = self.play.cards
        if (found := cards.names.find(name)) is None:
            raise Illegal(cards.names.unknown("card", name), GIVEN)
        if not cards[found].playable:
            raise Illegal(f"{found} is not playable", GIVEN)
        return found
