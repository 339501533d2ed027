"""Damage, healing, Life, and leaving play."""

from collections.abc import Callable, Iterable

from domain.games.final_blast.state.events import BoostEnded, CardDamaged, CardHealed, CardSpent, LifeGained, LifeLost
from domain.games.final_blast.state.table import Ending, Holder, Play
from domain.match.core.events import Event
from domain.match.core.ids import BOTH_SEATS, NO_EVENT, EventPosition, SeatId, with_seats
from domain.match.table.cards import Card
from domain.toolkit.tokens import vanish


def damage(play: Play, card: Card, amount: int, rule: str) -> None:
    before = play.table.stat(card, "hp")
    shielded = min(amount, play.table.fighters[card.id].allowances["shield"])
    play.emit(
        CardDamaged(
            seat=card.seat,
            card=card,
            amount=amount,
            before=before,
            hp=max(0, before - amount + shielded),
            shielded=shielded,
        ),
        rule,
    )


def heal(play: Play, card: Card, amount: int, rule: str) -> None:
    play.emit(CardHealed(card.seat, card, min(amount, play.table.fighters[card.id].damage)), rule)


def gain_life(play: Play, seat: SeatId, amount: int, rule: str) -> None:
    before = play.table.life[seat]
    play.emit(LifeGained(seat, amount, before, before + amount), rule)


def lose_life(play: Play, seats: Iterable[SeatId], amount: int, rule: str) -> None:
    life, cause = play.table.life, play.cause
    for seat in seats:
        position = play.emit(LifeLost(seat, amount, life[seat], max(0, life[seat] - amount)), rule, cause)
        if not life[seat]:
            play.cause = position
    if not all(life):
        winners = [seat for seat in BOTH_SEATS if life[seat]]
        play.finish(winners, "life", "FB-05" if winners else "FB-Q9")


def send(
    play: Play,
    kind: Callable[..., Event],
    card: Card,
    zone: str,
    rule: str,
    cause: EventPosition = NO_EVENT,
    *,
    bottom: bool = False,
) -> EventPosition:
    """Moves a card, and returns the position of the move. Any Equips on it go to the Otherworld."""
    table = play.table
    equips = table.equips_of(card)
    moved = table.arriving(card, zone)
    position = play.emit(kind(card, moved, bottom=bottom), rule, cause)
    if zone != "monsters":
        vanish(play, moved)
    for equip in equips:
        play.emit(CardSpent(equip, table.arriving(equip, "otherworld")), "FB-Q15", position)
    return position


def _endings(seat: SeatId, card: Card | None, holder: Holder, until: Ending) -> list[BoostEnded]:
    return [BoostEnded(seat, card, b.stat, b.amount, b.source, until) for b in holder.lasting_until(until)]


def end_boosts(play: Play, until: Ending) -> bool:
    """Ends what was to last this long, and says whether there was any."""
    table, ending = play.table, []
    for seat, player in with_seats(table.players):
        if player.boosts:
            ending += _endings(seat, None, player, until)
    for card_id, fighter in table.fighters.items():
        if fighter.boosts:
            ending += _endings(table.cards[card_id].seat, table.cards[card_id], fighter, until)
    for event in ending:
        play.emit(event, "FB-Q21")
    return bool(ending)
