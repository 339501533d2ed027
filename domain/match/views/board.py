"""The board: a table as one viewer knows it. Every game's board has this shape."""

from msgspec import Struct

from domain.match.core.ids import FIRST_SEAT, CardId, SeatId, all_seats
from domain.match.core.names import LETTERS
from domain.match.table.cards import FACE_DOWN, Card
from domain.match.table.decisions import Player, Target, target_name
from domain.match.table.hidden_information import Viewer, seen_card
from domain.match.table.table import Table


class FigurePart(Struct, omit_defaults=True):
    amount: int
    source: str
    note: str = ""


class CardView(Struct, omit_defaults=True):
    """A face-down card has a name only for those who may know it. `parts` explains the changed figures.

    `controller` is the seat that controls a card which lies between the seats, such as a battlefield.
    """

    id: CardId
    seat: SeatId
    name: str | None = None
    owner: SeatId | None = None
    face_down: bool = False
    token: bool = False
    place: str | None = None
    attached_to: CardId | None = None
    figures: dict[str, int] = {}
    parts: dict[str, list[FigurePart]] = {}
    marks: list[str] = []
    copy_of: str | None = None
    controller: SeatId | None = None


class ZoneView(Struct):
    """`cards` holds those that the viewer can point at, from the bottom up."""

    count: int
    cards: list[CardView]


class SeatBoard(Struct):
    seat: SeatId
    figures: dict[str, int]
    marks: list[str]
    zones: dict[str, ZoneView]
    score: int
    out: bool


class TargetView(Struct, omit_defaults=True):
    """A card (with its id), a seat (with its number), or anything else by name."""

    name: str
    id: CardId | None = None
    seat: SeatId | None = None


class LinkView(Struct):
    """`targets` names a seat by its letter. `target_seats` has the numbers of those seats."""

    seat: SeatId
    text: str
    card: TargetView | None
    targets: list[TargetView]
    target_seats: list[SeatId] = []


class Board(Struct):
    game: str
    game_number: int
    turn: int
    active: SeatId
    phase: str
    figures: dict[str, int]
    zones: dict[str, ZoneView]
    seats: list[SeatBoard]
    chain: list[LinkView]


def target_view(target: Target, viewer: Viewer) -> TargetView:
    name = target_name(target, viewer)
    if isinstance(target, Card):
        return TargetView(name, id=seen_card(target, viewer).id)
    return TargetView(name, seat=target.seat if isinstance(target, Player) else None)


def _card_view(table: Table, card: Card, known: bool) -> CardView:
    face_down, status = bool(card.seen & FACE_DOWN), table.card_status(card)
    if known:
        owner = None if card.owner == card.seat else card.owner
        view = CardView(card.id, card.seat, card.name, owner, face_down, card.token)
        if recorded := table.figures.get(card.id):
            for name, figure in recorded.items():
                view.figures[name] = figure.value
                if len(figure.parts) > 1:
                    view.parts[name] = [FigurePart(part.amount, part.source, part.note) for part in figure.parts]
        if status:
            view.figures.update(status.figures)
            view.marks += status.marks
            view.copy_of = status.copy_of
            view.controller = status.controller
    else:
        view = CardView(card.id, card.seat, face_down=face_down)
    if status:
        view.place, view.attached_to = status.place, status.attached_to
    return view


def _zones(table: Table, viewer: Viewer, seat: SeatId | None) -> dict[str, ZoneView]:
    views, everything, mask = {}, viewer.everything, viewer.mask
    for name, zone in table.layout.items():
        if zone.shared == (seat is None):
            pile = table.zones[name][seat or 0]
            cards = []
            if zone.privacy != "secret" or everything:
                for card in pile:
                    if (known := everything or bool(card.seen & mask)) or card.seen & FACE_DOWN:
                        cards.append(_card_view(table, card, known))
            views[name] = ZoneView(len(pile), cards)
    return views


def board_of(game: str, game_number: int, table: Table, viewer: Viewer) -> Board:
    if not table.seats:
        return Board(
            game=game, game_number=0, turn=0, active=FIRST_SEAT, phase="", figures={}, zones={}, seats=[], chain=[]
        )
    seats = [
        SeatBoard(
            seat=n,
            figures=table.seat_figures(n),
            marks=table.seat_marks(n),
            zones=_zones(table, viewer, n),
            score=table.score(n),
            out=n in table.out,
        )
        for n in all_seats(table.seats)
    ]
    chain = [
        LinkView(
            seat=link.seat,
            text=link.text,
            card=target_view(link.card, viewer) if link.card else None,
            targets=[target_view(target, viewer) for target in link.targets],
            target_seats=[seat for seat in all_seats(table.seats) if LETTERS[seat] in link.targets],
        )
        for link in table.links()
    ]
    shared = _zones(table, viewer, None)
    return Board(
        game=game,
        game_number=game_number,
        turn=table.turn,
        active=table.active,
        phase=table.phase_name(),
        figures=table.shared_figures(),
        zones=shared,
        seats=seats,
        chain=chain,
    )
