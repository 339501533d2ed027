"""Equips that outlive their warrior, and the equip zone's overflow."""

from collections.abc import Sequence

from domain.games.flame_commander.balefire import burn, offer_discards
from domain.games.flame_commander.events import EquipDiscarded
from domain.games.flame_commander.table import ZONE_SIZE, Play
from domain.match.cards import Card
from domain.match.decisions import Offer, Option, Question, Step
from domain.match.table_events import CardReturned


def shed_equips(play: Play, warrior: Card, rule: str) -> None:
    """Each goes face up to the zone of whoever attached it (FC-Q24). `overflows` must follow."""
    for equip in list(play.table.warriors[warrior.id].equips):
        play.move(CardReturned, equip, "equip_zone", rule, equip.seat)


class Overflow(Question, frozen=True):
    seat: int

    def ask(self, play: Play) -> Offer | None:
        excess = len(play.table.zones["equip_zone"][self.seat]) - ZONE_SIZE
        return offer_discards(play, self.seat, "equip_zone", excess, "Your equip zone holds five: discard {} from it.")

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        for pick in picks:
            assert pick.card is not None
            burn(play, EquipDiscarded, pick.card, "FC-51", self.seat)


def overflows(play: Play) -> list[Step]:
    zones, active = play.table.zones["equip_zone"], play.table.active
    return [Overflow(seat) for seat in (active, 1 - active) if len(zones[seat]) > ZONE_SIZE]
