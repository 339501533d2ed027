"""A scenario's position: setting one up, and writing one down."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, structs

from domain.games.final_blast.language.modifiers import MonsterRule, PlayerRule, Stat
from domain.games.final_blast.mechanics.stats import refresh
from domain.games.final_blast.rules.turn import LAST_TURN, STARTING_LIFE, Moves
from domain.games.final_blast.state import events
from domain.games.final_blast.state.table import BlastTable, Ending, Holder, Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, CardId, SeatId, with_seats
from domain.match.core.names import LETTERS, plain, quoted
from domain.match.table.cards import Card
from domain.match.table.events import TurnStarted
from domain.match.table.positions import Count, Piece, Position, Written, letter_of, pieces_of
from domain.toolkit.tokens import starts_as_token

FILLED_DECK = 10

Total = Annotated[int, Meta(ge=0, le=10**9)]


class Boost(Written, frozen=True, kw_only=True):
    """What an earlier card left on a monster or a player."""

    stat: Literal[Stat, MonsterRule, PlayerRule]
    amount: Annotated[int, Meta(ge=-(10**9), le=10**9)]
    source: Annotated[str, Meta(max_length=200)] = "an earlier card"
    until: Literal["turn_ends", "next_turn_ends", "always"] = "turn_ends"


class Fighter(Piece, frozen=True, kw_only=True):
    """A monster. `attacks` counts this turn's, and `spent` says that its sacrifice had attacked."""

    damage: Total = 0
    attacks: Count = 0
    spent: bool = False
    boosts: tuple[Boost, ...] = ()


class Worn(Piece, frozen=True, kw_only=True):
    """An Equip. `attached_to` is a monster's alias or name, by default the first monster of its player."""

    attached_to: str = ""


class Side(Written, frozen=True, kw_only=True):
    """The deck runs from the top, and is filled up to `deck_size`."""

    life: Annotated[int, Meta(ge=1, le=10**9)] = STARTING_LIFE
    hand: tuple[Piece, ...] = ()
    monsters: tuple[Fighter, ...] = ()
    supports: tuple[Worn, ...] = ()
    field: tuple[Piece, ...] = ()
    otherworld: tuple[Piece, ...] = ()
    deck: tuple[Piece, ...] = ()
    deck_size: Count = FILLED_DECK
    boosts: tuple[Boost, ...] = ()


class BlastPosition(Position, frozen=True, kw_only=True):
    """Play goes on after the active player's draw. `summons` counts those already made this turn."""

    in_play = "monsters"

    summons: Count = 0
    last_turn: Total = LAST_TURN
    A: Side = Side()
    B: Side = Side()


def check_fits(play: Play, name: str, zone: str) -> None:
    printed = play.cards[name]
    home = {"monster": "monsters", "field": "field"}.get(printed.kind, "supports" if printed.style == "equip" else "")
    if zone in ("monsters", "supports", "field", "in_use") and zone != home:
        raise Illegal(f"{name} ({printed.title}) cannot lie in the zone {zone!r}", "FB-32")


def _place(play: Play, piece: Piece, zone: str, seat: SeatId) -> Card:
    check_fits(play, piece.card, zone)
    return play.place(piece, zone, seat, token=starts_as_token(play, piece.card, zone == "monsters"))


def _boost(play: Play, seat: SeatId, card: Card | None, boosts: tuple[Boost, ...]) -> None:
    turn = play.table.turn
    for boost in boosts:
        if (boost.stat in get_args(PlayerRule)) != (card is None):
            raise Illegal(f"{boost.stat!r} cannot be gained by a {'monster' if card else 'player'}", "JC-07")
        until: Ending = "always" if boost.until == "always" else turn + (boost.until == "next_turn_ends")
        play.emit(events.BoostGained(seat, card, boost.stat, boost.amount, boost.source, until), "JC-07")


def _wearer(equip: Worn, seat: SeatId, monsters: list[tuple[Fighter, Card]]) -> Card:
    wanted = plain(equip.attached_to)
    for piece, card in sorted(monsters, key=lambda pair: pair[1].seat != seat):
        if wanted in (plain(piece.alias), plain(card.name)) if wanted else card.seat == seat:
            return card
    missing = f"monster {quoted(equip.attached_to)}" if wanted else f"monster of {LETTERS[seat]}"
    raise Illegal(f"there is no {missing} to wear {equip.card}", "FB-Q15")


def arrange(play: Play, position: BlastPosition) -> None:
    if position.active_seat > 1:
        raise Illegal(f"Final Blast has two players, so {position.active} cannot be active", "JC-07")
    table, sides = play.table, (position.A, position.B)
    play.emit(events.TableLaid((position.A.life, position.B.life), position.last_turn), "JC-07")
    play.emit(TurnStarted(position.turn, position.active_seat), "JC-07")
    if position.summons:
        play.emit(events.SummonUsed(table.active, position.summons), "JC-07")
    monsters = []
    for seat, side in with_seats(sides):
        play.place_deck(top=side.deck, zone="deck", seat=seat, size=side.deck_size, fits=lambda card: not card.token)
        for zone, pieces in (("hand", side.hand), ("field", side.field), ("otherworld", side.otherworld)):
            for piece in pieces:
                _place(play, piece, zone, seat)
        monsters += [(piece, _place(play, piece, "monsters", seat)) for piece in side.monsters]
        _boost(play, seat, None, side.boosts)
    for seat, side in with_seats(sides):
        for equip in side.supports:
            play.emit(
                events.EquipAttached(_place(play, equip, "supports", seat), _wearer(equip, seat, monsters)), "JC-07"
            )
    for standing, card in monsters:
        _boost(play, card.seat, card, standing.boosts)
        if standing.attacks:
            play.emit(events.AttacksCounted(card, standing.attacks), "JC-07")
        if standing.spent:
            play.emit(events.AttackForfeited(card), "JC-07")
    refresh(play)
    for standing, card in monsters:
        hp = table.stat(card, "hp")
        if standing.damage >= hp:
            raise Illegal(f"{card.name} has {hp} HP, and cannot be in play with {standing.damage} damage", "FB-29")
        if standing.damage:
            play.emit(
                events.CardDamaged(
                    seat=card.seat, card=card, amount=standing.damage, before=hp, hp=hp - standing.damage
                ),
                "JC-07",
            )
    refresh(play)
    play.then(Moves())


def _boosts(table: BlastTable, holder: Holder) -> tuple[Boost, ...]:
    untils = {"always": "always", table.turn: "turn_ends", table.turn + 1: "next_turn_ends"}
    written = [{**structs.asdict(change), "until": untils[change.until]} for change in holder.boosts]
    return tuple(Boost(**fields) for fields in written)


def _side(table: BlastTable, seat: SeatId, aliases: dict[CardId, str]) -> Side:
    zones = {name: piles[seat] for name, piles in table.zones.items()}
    monsters = []
    for card in zones["monsters"]:
        fighter = table.fighters[card.id]
        monsters.append(
            Fighter(
                card=card.name,
                alias=aliases.get(card.id, ""),
                damage=fighter.damage,
                attacks=fighter.attacks,
                spent=fighter.spent,
                boosts=_boosts(table, fighter),
            )
        )
    return Side(
        life=table.life[seat],
        hand=pieces_of(zones["hand"]),
        monsters=tuple(monsters),
        supports=tuple(Worn(card=card.name, attached_to=aliases[table.worn_by[card.id]]) for card in zones["supports"]),
        field=pieces_of(zones["field"]),
        otherworld=pieces_of(zones["otherworld"]),
        deck=pieces_of(zones["deck"][::-1]),
        deck_size=len(zones["deck"]),
        boosts=_boosts(table, table.players[seat]),
    )


def sketch(table: BlastTable) -> BlastPosition:
    aliases = {monster: f"wearer {n}" for n, monster in enumerate(sorted(set(table.worn_by.values())), 1)}
    return BlastPosition(
        turn=table.turn,
        active=letter_of(table.active),
        summons=table.summons,
        last_turn=table.last_turn,
        A=_side(table, FIRST_SEAT, aliases),
        B=_side(table, SECOND_SEAT, aliases),
    )
