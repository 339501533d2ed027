"""Blood, damage, overkill and the pool."""

from domain.games.bloodless.language.sigils import ShieldsPlayers
from domain.games.bloodless.mechanics.stats import refresh
from domain.games.bloodless.state.events import (
    BloodGained,
    BloodPaid,
    CardDamaged,
    DamagePrevented,
    Overkill,
    PlayerDamaged,
    PoolChanged,
)
from domain.games.bloodless.state.table import Play
from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Step


def gain_blood(play: Play, seat: SeatId, amount: int, rule: str) -> None:
    play.emit(BloodGained(seat, amount, play.table.blood[seat] + amount), rule)


def pay_blood(play: Play, seat: SeatId, amount: int, rule: str) -> None:
    if amount:
        play.emit(BloodPaid(seat, amount, play.table.blood[seat] - amount), rule)


def check_pool(play: Play) -> None:
    if play.table.pool <= 0:
        play.finish((opponent_of(play.table.last_damaged),), "pool", "BL-32")


class CheckPool(Step, frozen=True):
    """Under `lethal_check=after_combat`: the end of a combat, after its deaths and all that they set off."""

    def run(self, play: Play) -> None:
        check_pool(play)


def damage_player(play: Play, seat: SeatId, amount: int, rule: str, *, strike: bool = False) -> None:
    table = play.table
    for card in table.in_order if strike else ():
        if ShieldsPlayers in play.cards.by_name[card.name].kinds:
            play.emit(DamagePrevented(seat, amount, card), "BL-35")
            return
    cause = play.cause
    play.lead(PlayerDamaged(seat, amount, table.pool - amount), rule)
    if play.options.lethal_check == "immediate" or not any(type(step) is CheckPool for step in play.steps):
        check_pool(play)
    play.cause = cause


def damage_card(
    play: Play, card: Card, amount: int, rule: str, *, strike: bool = False, piercing: bool = False
) -> None:
    table, cause = play.table, play.cause
    health = table.stat(card, "health") - amount
    play.lead(CardDamaged(card.seat, card, amount, health), rule)
    refresh(play, card)
    # BL-Q15: only this hit's share of the negative Health is new, and Defense counts once.
    if (excess := min(amount, -health)) > 0:
        defense = 0 if piercing else max(0, table.stat(card, "defense") - table.fighters[card.id].shielded)
        if play.options.defense_surplus == "lost":
            defense = min(defense, excess)
        play.lead(Overkill(card, excess, defense, max(0, excess - defense)), "BL-35" if piercing else "BL-27")
        if excess > defense:
            damage_player(play, card.seat, excess - defense, "BL-26", strike=strike)
        elif defense > excess:
            play.emit(PoolChanged(defense - excess, table.pool + defense - excess), "BL-Q13")
    play.cause = cause
