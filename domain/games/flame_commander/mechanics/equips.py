"""Equips that outlive their warrior, and the equip zone's overflow."""

from collections.abc import Sequence

from domain.games.flame_commander.mechanics.balefire import burn
from domain.games.flame_commander.state.events import EquipDiscarded
from domain.games.flame_commander.state.table import ZONE_SIZE, Play
from domain.match.core.ids import SeatId, opponent_of
from domain.match.table.cards import Card
from domain.match.table.decisions import Offer, Option, Question, Step
from domain.match.table.events import CardReturned
from domain.toolkit.hands import offer_discards


def shed_equips(play: Play, warrior: Card, rule: str) -> None:
    """Each goes face up to the zone of whoever attached it (FC-Q24). `overflows` must follow."""
    for equip in list(play.table.warriors[warrior.id].equips):
        play.move(kind=CardReturned, card=equip, zone="equip_zone", rule=rule, seat=equip.seat)


class Overflow(Question, frozen=True):
    seat: SeatId

    def ask(self, play: Play) -> Offer | None:
        equips = play.table.zones["equip_zone"][self.seat]
        if (excess := len(equips) - ZONE_SIZE) <= 0:
            return None
        offer = offer_discards(
            play, self.seat, cards=equips, count=excess, prompt="Your equip zone holds five: discard {} from it."
        )
        offer.ordered = True
        return offer

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        for pick in picks:
            burn(play, EquipDiscarded, pick.data, "FC-51", self.seat)


def overflows(play: Play) -> list[Step]:
    zones, active = play.table.zones["equip_zone"], play.table.active
    return [Overflow(seat) for seat in (active, opponent_of(active)) if len(zones[seat]) > ZONE_SIZE]
