"""A scenario's position: setting one up, and writing one down."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.flame_commander.mechanics.balefire import settle
from domain.games.flame_commander.mechanics.stats import affect, refresh
from domain.games.flame_commander.rules.rolls import SpendRoll
from domain.games.flame_commander.rules.turn import go_on
from domain.games.flame_commander.state import events
from domain.games.flame_commander.state.table import MOST_EQUIPS, STARTING_HP, ZONE_SIZE, Boost, FlameTable, Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, SeatId, seat_lettered
from domain.match.core.names import LETTERS
from domain.match.table.cards import FACE_DOWN, Card
from domain.match.table.events import TurnStarted
from domain.match.table.positions import Count, Piece, Position, Written, letter_of, pieces_of
from domain.toolkit.tokens import starts_as_token

FILLED_DECK = 30

Player = Literal["A", "B"]
_PLAYERS: tuple[Player, Player] = ("A", "B")


class Held(Piece, frozen=True, kw_only=True):
    """`owner` marks a card that was taken from the opponent's balefire."""

    owner: Player | None = None


class Stored(Held, frozen=True, kw_only=True):
    face_down: bool = False


class Carried(Held, frozen=True, kw_only=True):
    """`by` is who attached it, if not the warrior's controller."""

    by: Player | None = None


class Fighter(Held, frozen=True, kw_only=True):
    """`equips` run from the oldest. `boosts` are what effects have given it."""

    summoned_this_turn: bool = False
    equips: tuple[Carried, ...] = ()
    boosts: tuple[Boost, ...] = ()


class Side(Written, frozen=True, kw_only=True):
    """Each `face_down` card goes to the zone of its kind. The deck, the balefire and its ash run from the top."""

    hp: Annotated[int, Meta(ge=1, le=1_000_000)] = STARTING_HP
    hand: tuple[Held, ...] = ()
    warriors: tuple[Fighter, ...] = ()
    face_down: tuple[Held, ...] = ()
    equip_zone: tuple[Stored, ...] = ()
    balefire: tuple[Piece, ...] = ()
    ash: tuple[Piece, ...] = ()
    deck: tuple[Piece, ...] = ()
    deck_size: Count = FILLED_DECK


class FlamePosition(Position, frozen=True, kw_only=True):
    """Play goes on from `step`: by default the attack or, with a `roll` still to spend, the first roll."""

    in_play = "warriors"

    step: Literal["draw", "first_roll", "second_roll", "attack", "sacrifice"] | None = None
    roll: Annotated[int, Meta(ge=1, le=12)] | None = None
    discarded: bool = False
    sacrificed: bool = False
    A: Side = Side()
    B: Side = Side()


def check_room(play: Play, name: str, zone: str, seat: SeatId) -> None:
    """Refuses a card that cannot lie in one of the three zones of five."""
    printed = play.cards[name]
    if printed.zone != zone:
        raise Illegal(f"{name} is of the kind {printed.kind}, and cannot lie in the {zone.replace('_', ' ')}", "FC-Q6")
    if len(play.table.zones[zone][seat]) >= ZONE_SIZE:
        raise Illegal(f"{LETTERS[seat]} has no room for {name}: a zone holds five cards", "FC-23")


def check_fit(play: Play, name: str, warrior: Card) -> None:
    if play.cards[name].kind != "equipment":
        raise Illegal(f"{name} is not an Equipment", "FC-45")
    if len(play.table.warriors[warrior.id].equips) >= MOST_EQUIPS:
        raise Illegal(f"{warrior.name} cannot carry more than three equips", "FC-46")


def _place(play: Play, piece: Held, zone: str, seat: SeatId, face_down: bool = False) -> Card:
    if zone not in ("hand", "attached"):
        check_room(play, piece.card, zone, seat)
    owner = seat_lettered(piece.owner) if piece.owner else None
    token = starts_as_token(play, piece.card, zone == "warriors")
    return play.place(piece, zone, seat, owner=owner, face_down=face_down, token=token)


def _station(play: Play, fighter: Fighter, seat: SeatId) -> None:
    warrior = _place(play, fighter, "warriors", seat)
    play.emit(events.CardStationed(warrior, fighter.summoned_this_turn), "JC-07")
    for piece in fighter.equips:
        check_fit(play, piece.card, warrior)
        equip = _place(play, piece, "attached", seat_lettered(piece.by) if piece.by else seat)
        play.emit(events.EquipCarried(equip, warrior), "JC-07")
    for boost in fighter.boosts:
        affect(play, warrior, boost, "JC-07")


def _lay_out(play: Play, side: Side, seat: SeatId) -> None:
    play.place_deck(top=side.deck, zone="deck", seat=seat, size=side.deck_size, fits=lambda card: not card.token)
    for zone, pieces in (("ash", side.ash), ("balefire", side.balefire)):
        for piece in reversed(pieces):
            play.place(piece, zone, seat)
    settle(play, seat)
    for held in side.hand:
        _place(play, held, "hand", seat)
    for fighter in side.warriors:
        _station(play, fighter, seat)
    for stored in side.equip_zone:
        _place(play, piece=stored, zone="equip_zone", seat=seat, face_down=stored.face_down)
    for held in side.face_down:
        if play.cards[held.card].kind == "warrior":
            raise Illegal(f"{held.card} is a warrior, and cannot be face down", "FC-20")
        _place(play, held, play.cards[held.card].zone, seat, face_down=True)


def arrange(play: Play, position: FlamePosition) -> None:
    seat, step = position.active_seat, position.step or ("first_roll" if position.roll else "attack")
    if seat > 1:
        raise Illegal("Flame Commander is for two players, A and B", "FC-Q28")
    if position.roll and step not in ("first_roll", "second_roll"):
        raise Illegal("a roll can be held only in the step first_roll or second_roll", "FC-Q2")
    play.emit(events.TableLaid((position.A.hp, position.B.hp)), "JC-07")
    play.emit(TurnStarted(position.turn, seat), "JC-07")
    _lay_out(play, position.A, FIRST_SEAT)
    _lay_out(play, position.B, SECOND_SEAT)
    refresh(play)
    play.emit(events.StepBegan(step), "JC-07")
    if position.discarded or position.sacrificed:
        play.emit(events.TurnSoFar(seat, position.discarded, position.sacrificed), "JC-07")
    if position.roll:
        play.emit(events.RollHeld(seat, position.roll), "JC-07")
    go_on(play, SpendRoll() if position.roll else None)


def _if_other(seat: SeatId, usual: int) -> Player | None:
    return None if seat == usual else _PLAYERS[seat]


def _held(cards: list[Card]) -> tuple[Held, ...]:
    return tuple(Held(card=card.name, owner=_if_other(card.owner, card.seat)) for card in cards)


def _fighter(table: FlameTable, card: Card) -> Fighter:
    warrior = table.warriors[card.id]
    return Fighter(
        card=card.name,
        owner=_if_other(card.owner, card.seat),
        summoned_this_turn=warrior.summoned == table.turn,
        equips=tuple(
            Carried(card=equip.name, owner=_if_other(equip.owner, equip.seat), by=_if_other(equip.seat, card.seat))
            for equip in warrior.equips
        ),
        boosts=tuple(warrior.boosts),
    )


def _side(table: FlameTable, seat: SeatId) -> Side:
    zones = {name: piles[seat] for name, piles in table.zones.items()}
    return Side(
        hp=table.hp[seat],
        hand=_held(zones["hand"]),
        warriors=tuple(_fighter(table, card) for card in zones["warriors"]),
        face_down=_held(zones["spell_zone"]),
        equip_zone=tuple(
            Stored(card=card.name, owner=_if_other(card.owner, seat), face_down=bool(card.seen & FACE_DOWN))
            for card in zones["equip_zone"]
        ),
        balefire=pieces_of(zones["balefire"][::-1]),
        ash=pieces_of(zones["ash"][::-1]),
        deck=pieces_of(zones["deck"][::-1]),
        deck_size=len(zones["deck"]),
    )


def sketch(table: FlameTable) -> FlamePosition:
    assert table.step != "damage" and table.step != "end", "no decision of these steps is quiet"
    return FlamePosition(
        turn=table.turn,
        active=letter_of(table.active),
        step=table.step,
        roll=table.roll or None,
        discarded=table.discarded,
        sacrificed=table.sacrificed,
        A=_side(table, FIRST_SEAT),
        B=_side(table, SECOND_SEAT),
    )
