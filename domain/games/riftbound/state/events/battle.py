"""Battlefields, showdowns and combat."""

from typing import ClassVar

from domain.games.riftbound.language.moments import Deed
from domain.games.riftbound.state.records import Showdown, Stage
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.core.events import Bookkeeping, TableEvent, Wording
from domain.match.core.ids import CardId
from domain.match.table.cards import Card
from domain.match.table.hidden_information import Open, Seat

# What counts as lethal for a unit that no amount would kill.
NEVER_LETHAL = 999


class AtBattlefield(TableEvent, frozen=True):
    seat: Seat
    at: Open[int]
    place: Open[str]

    def record_units(self, table: RiftboundTable, deed: Deed) -> None:
        for unit in table.units_at(self.at):
            if unit.seat == self.seat:
                table.record(deed, unit, self.seat)
        table.touch_conditions()


class BattlefieldContested(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} contests {place}."

    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].contester = self.seat


class ContestEnded(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} no longer contests {place}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.battlefields[self.at].contester = None
        table.touch_conditions()


class BattlefieldTaken(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} gains control of {place}."

    def apply(self, table: RiftboundTable) -> None:
        battlefield = table.battlefields[self.at]
        battlefield.was_uncontrolled, battlefield.controller = battlefield.controller is None, self.seat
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

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        table.record("conquered", table.battlefields[self.at].card, self.seat)
        self.record_units(table, "conquers")


class BattlefieldHeld(Scoring, frozen=True):
    text: ClassVar[str] = "{seat} holds {place}."

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        table.battlefields[self.at].was_uncontrolled = False
        table.record("held", table.battlefields[self.at].card, self.seat)
        self.record_units(table, "holds")


class BattlefieldCounted(Scoring, frozen=True):
    text: ClassVar[str] = "{place} counts as scored by {seat} this turn."


class FinalPointDenied(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} has not scored every battlefield this turn, so {place} gives a card and no point."


class ShowdownBegan(AtBattlefield, frozen=True):
    text: ClassVar[str] = "A showdown begins at {place}, and {seat} has focus."

    def apply(self, table: RiftboundTable) -> None:
        table.showdown = Showdown(self.at, self.seat)
        table.touch_conditions()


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
    sums: Open[Wording[str]]

    text: ClassVar[str] = "{seat} has {total} damage to assign ({sums})."


class DamageAssigned(TableEvent, frozen=True):
    seat: Seat
    card: Card
    amount: Open[int]
    lethal: Open[int]
    left: Open[int]

    text: ClassVar[str] = "{seat} assigns {amount} to {card}, for which {lethal} is lethal, and has {left} left."

    def sentence(self) -> str:
        return self.text.replace("{lethal} is", "no amount is") if self.lethal >= NEVER_LETHAL else self.text

    def apply(self, table: RiftboundTable) -> None:
        showdown = table.running
        showdown.assigned[self.card.id] = self.amount
        showdown.excess[self.seat] = showdown.excess.get(self.seat, 0) + max(0, self.amount - self.lethal)


class AttackRepelled(AtBattlefield, frozen=True):
    text: ClassVar[str] = "A defender is left at {place}, so {seat}'s attack has failed."

    def apply(self, table: RiftboundTable) -> None:
        table.running.repelled = True


class CombatWon(AtBattlefield, frozen=True):
    text: ClassVar[str] = "{seat} wins the combat at {place}."

    def apply(self, table: RiftboundTable) -> None:
        self.record_units(table, "wins")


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


class BattlefieldReplaced(TableEvent, frozen=True):
    """`was` has been put aside already. The new battlefield keeps its state, and `replaces` can come back for it."""

    card: Card
    at: Open[int]
    name: Open[str]
    was: Open[str]
    replaces: Bookkeeping[tuple[CardId, ...]] = ()

    text: ClassVar[str] = "{name} takes the place of {was}."

    def apply(self, table: RiftboundTable) -> None:
        battlefield = table.battlefields[self.at]
        battlefield.card, battlefield.name = self.card, self.name
        table.status[self.card.id].at = self.at
        table.linked[self.card.id] = self.replaces
        table.touch(abilities=True)
