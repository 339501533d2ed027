"""A scenario's position: setting one up, and writing one down."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, structs

from domain.games.bloodless.interpreter.resolution import Deaths
from domain.games.bloodless.language.effects import Stat, Until
from domain.games.bloodless.language.printed import BloodlessCard
from domain.games.bloodless.mechanics.damage import gain_blood
from domain.games.bloodless.mechanics.stats import refresh
from domain.games.bloodless.rules.turn import Moves
from domain.games.bloodless.state import events
from domain.games.bloodless.state.table import BloodlessTable, Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, SeatId, with_seats
from domain.match.core.names import LETTERS, plain
from domain.match.table.cards import Card
from domain.match.table.events import TurnStarted
from domain.match.table.positions import Count, Piece, Position, Written, letter_of, pieces_of
from domain.toolkit.tokens import starts_as_token

FILLED_DECK = 10


class Boost(Written, frozen=True, kw_only=True):
    """What an earlier sigil left on a card."""

    stat: Stat
    amount: Annotated[int, Meta(ge=-(10**9), le=10**9)]
    source: Annotated[str, Meta(max_length=200)] = "an earlier card"
    until: Until = "it_leaves"


class Fighter(Piece, frozen=True, kw_only=True):
    """`lane` is by default the first free one. `used` lists sigil ranks, from 0."""

    lane: int | None = None
    damage: Count = 0
    played_this_turn: bool = False
    boosts: tuple[Boost, ...] = ()
    named_kin: str | None = None
    used: tuple[int, ...] = ()


class Side(Written, frozen=True, kw_only=True):
    """Decks run from the top, and are filled up to 10 cards unless a size is given."""

    blood: Count = 0
    stats: dict[str, int] = {}
    hand: tuple[Piece, ...] = ()
    battlefield: tuple[Fighter, ...] = ()
    field: tuple[Piece, ...] = ()
    outside: tuple[Piece, ...] = ()
    creature_deck: tuple[Piece, ...] = ()
    creature_deck_size: Count = FILLED_DECK
    blood_deck: tuple[Piece, ...] = ()
    blood_deck_size: Count = FILLED_DECK


class BloodlessPosition(Position, frozen=True, kw_only=True):
    """Play goes on with the active player's moves. `drawn` lists the draws already taken this turn."""

    in_play = "battlefield"

    pool: Annotated[int, Meta(ge=1, le=9999)] | None = None
    idle_turns: Count = 0
    eventful: bool = False
    drawn: tuple[Literal["creature", "flask"], ...] = ()
    A: Side = Side()
    B: Side = Side()

    @classmethod
    def zone_meant(cls, key: str, find_card: Callable[[str], Any]) -> tuple[str, dict[str, Any]] | None:
        if lane := re.fullmatch("lane ?([0-9])", plain(key)):
            return "battlefield", {"lane": int(lane[1])}
        return super().zone_meant(key, find_card)


def free_lane(play: Play, seat: SeatId, wanted: int | None, spoken_for: set[int | None]) -> int:
    table = play.table
    free = [lane for lane in range(1, table.lanes + 1) if lane not in table.rows[seat]]
    fitting = [lane for lane in free if (lane == wanted if wanted is not None else lane not in spoken_for)]
    if not fitting:
        raise Illegal(f"{LETTERS[seat]} has no free lane{'' if wanted is None else f' {wanted}'}", "BL-Q2")
    return fitting[0]


def _station(play: Play, fighter: Fighter, seat: SeatId, lane: int) -> None:
    card = play.place(fighter, "battlefield", seat, token=play.cards[fighter.card].token)
    play.emit(events.CardStationed(card, lane, play.table.turn if fighter.played_this_turn else 0), "JC-07")
    for boost in fighter.boosts:
        play.emit(events.BoostGained(card, boost.stat, boost.amount, boost.source, boost.until), "JC-07")
    if fighter.damage:
        gained = sum(boost.amount for boost in fighter.boosts if boost.stat == "health")
        health = play.cards[card.name].health + gained - fighter.damage
        play.emit(events.CardDamaged(card.seat, card, fighter.damage, health), "JC-07")
    if fighter.named_kin:
        play.emit(events.KinNamed(card, fighter.named_kin), "JC-07")
    for rank in fighter.used:
        play.emit(events.SigilUsed(seat, card, rank, "earlier this turn"), "JC-07")


def _fills(card: BloodlessCard, flask: bool) -> bool:
    return card.flask == flask and not card.token


def arrange(play: Play, position: BloodlessPosition) -> None:
    if position.active_seat > 1:
        raise Illegal(f"Bloodless has two players, so {position.active} cannot be active", "BL-11")
    play.emit(events.TableLaid(position.pool or play.options.pool, play.options.lanes, position.idle_turns), "JC-07")
    play.emit(TurnStarted(position.turn, position.active_seat), "JC-07")
    for seat, side in with_seats((position.A, position.B)):
        for zone, top, size, flask in (
            ("creature_deck", side.creature_deck, side.creature_deck_size, False),
            ("blood_deck", side.blood_deck, side.blood_deck_size, True),
        ):
            if misplaced := [piece.card for piece in top if play.cards[piece.card].flask != flask]:
                raise Illegal(
                    f"{misplaced[0]} cannot be in the {zone.replace('_', ' ')}", "BL-42" if flask else "BL-40"
                )
            play.place_deck(top, zone, seat, size=size, fits=partial(_fills, flask=flask))
        for zone, pieces in (("hand", side.hand), ("field", side.field), ("outside", side.outside)):
            for piece in pieces:
                play.place(piece, zone, seat, token=starts_as_token(play, piece.card, in_play=False))
        spoken_for = {fighter.lane for fighter in side.battlefield}
        for fighter in side.battlefield:
            _station(play, fighter, seat, free_lane(play, seat, fighter.lane, spoken_for))
        if side.blood:
            gain_blood(play, seat, side.blood, "JC-07")
        for stat, amount in side.stats.items():
            play.emit(events.PlayerBoosted(seat, stat, amount), "JC-07")
    for kind in position.drawn:
        play.emit(events.DrawUsed(position.active_seat, kind), "JC-07")
    play.emit(events.TurnSoFar(position.eventful), "JC-07")
    refresh(play)
    play.then(Deaths("BL-29"), Moves())


def _fighter(table: BloodlessTable, card: Card) -> Fighter:
    fighter = table.fighters[card.id]
    return Fighter(
        card=card.name,
        lane=fighter.lane,
        damage=fighter.damage,
        played_this_turn=fighter.arrived == table.turn,
        boosts=tuple(Boost(**structs.asdict(boost)) for boost in fighter.boosts),
        named_kin=fighter.named_kin,
        used=tuple(sorted(rank for card_id, rank in table.used if card_id == card.id)),
    )


def _side(table: BloodlessTable, seat: SeatId) -> Side:
    zones = {name: piles[seat] for name, piles in table.zones.items()}
    return Side(
        blood=table.blood[seat],
        stats=dict(table.stats[seat]),
        hand=pieces_of(zones["hand"]),
        battlefield=tuple(_fighter(table, card) for card in zones["battlefield"]),
        field=pieces_of(zones["field"]),
        outside=pieces_of(zones["outside"]),
        creature_deck=pieces_of(zones["creature_deck"][::-1]),
        creature_deck_size=len(zones["creature_deck"]),
        blood_deck=pieces_of(zones["blood_deck"][::-1]),
        blood_deck_size=len(zones["blood_deck"]),
    )


def sketch(table: BloodlessTable) -> BloodlessPosition:
    return BloodlessPosition(
        turn=table.turn,
        active=letter_of(table.active),
        pool=table.pool,
        idle_turns=table.idle_turns,
        eventful=table.eventful,
        drawn=tuple(kind for kind in ("creature", "flask") if kind in table.drawn),
        A=_side(table, FIRST_SEAT),
        B=_side(table, SECOND_SEAT),
    )
