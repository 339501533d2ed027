"""Battlefields, showdowns and combat."""

from typing import ClassVar

from domain.games.riftbound.state.table import RiftboundTable, Showdown, Stage
from domain.match.cards import Card
from domain.match.events import TableEvent
from domain.match.visibility import Open, Seat


class AtBattlefield(TableEvent, frozen=True):
    seat: Seat
    at: Open[int]
    place: Open[str]


class BattlefieldContested(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} contests {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].contester = self.seat


class ContestEnded(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} no longer contests {place}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].contester = None
        table.touch()


class BattlefieldTaken(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} gains control of {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].controller = self.seat
        table.touch(abilities=True)


class BattlefieldLost(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} loses control of {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].controller = None
        table.touch(abilities=True)


class Scoring(AtBattlefield, frozen=True):
    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].scored.add(table.teams[self.seat])


class BattlefieldConquered(Scoring, frozen=True):
    text: ClassVar[str] = "{seat} conquers {place}."


class BattlefieldHeld(Scoring, frozen=True):
    text: ClassVar[str] = "{seat} holds {place}."


class BattlefieldCounted(Scoring, frozen=True):
    text: ClassVar[str] = "{place} counts as scored by {seat} this turn."


class FinalPointDenied(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} has not scored every battlefield this turn, so {place} gives a card and no point."


class ShowdownBegan(AtBattlefield, frozen=True):
    text: ClassVar[str] = "A showdown begins at {place}, and {seat} has focus."

    def apply(self, table: RiftboundTable) -> None:
        table.showdown = Showdown(self.at, self.seat)


class CombatBegan(AtBattlefield, frozen=True):
    defender: Seat

    text: ClassVar[str] = "Combat begins at {place}: {seat} attacks, and {defender} defends."

    def apply(self, table: RiftboundTable) -> None:
        showdown = table.running
        showdown.attacker, showdown.defender, showdown.initial = self.seat, self.defender, True
        showdown.passed.clear()
        table.touch()


class RoleTaken(TableEvent, frozen=True):
    card: Card
    role: Open[str]

    text: ClassVar[str] = "{card} is now {role} in the combat."

    def sentence(self) -> str:
        return {"attacker": "{card} is an attacker.", "defender": "{card} is a defender."}.get(
            self.role, "{card} is out of the combat."
        )

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).role = self.role
        table.running.had_role.add((self.card.id, self.role))


class FocusGained(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has focus."

    def apply(self, table: RiftboundTable) -> None:
        showdown = table.running
        showdown.focus, showdown.initial = self.seat, False
        showdown.passed.clear()


class FocusPassed(TableEvent, frozen=True):
    seat: Seat
    to: Seat

    text: ClassVar[str] = "{seat} passes focus."

    def apply(self, table: RiftboundTable) -> None:
        showdown = table.running
        showdown.focus, showdown.initial = self.to, False
        showdown.passed.add(self.seat)


class CombatStepBegan(TableEvent, frozen=True):
    stage: Open[Stage]

    text: ClassVar[str] = "The combat comes to its {stage} step."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.running.stage = self.stage


class MightTotalled(TableEvent, frozen=True):
    seat: Seat
    total: Open[int]
    sums: Open[str]

    text: ClassVar[str] = "{seat} has {total} damage to assign ({sums})."


class DamageAssigned(TableEvent, frozen=True):
    seat: Seat
    card: Card
    amount: Open[int]
    lethal: Open[int]
    left: Open[int]

    text: ClassVar[str] = "{seat} assigns {amount} to {card}, for which {lethal} is lethal, and has {left} left."

    def apply(self, table: RiftboundTable) -> None:
        showdown = table.running
        showdown.assigned[self.card.id] = self.amount
        if self.seat == showdown.attacker:
            showdown.excess += max(0, self.amount - self.lethal)


class AttackRepelled(AtBattlefield, frozen=True):
    text: ClassVar[str] = "A defender is left at {place}, so {seat}'s attack has failed."

    def apply(self, table: RiftboundTable) -> None:
        table.running.repelled = True


class CombatWon(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} wins the combat at {place}."


class ShowdownEnded(TableEvent, frozen=True):
    place: Open[str]
    combat: Open[bool] = False

    text: ClassVar[str] = "The showdown at {place} is over."

    def sentence(self) -> str:
        return "The combat at {place} is over." if self.combat else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.showdown = None
        for status in table.status.values():
            status.role = ""
        table.settle()
        table.touch()
