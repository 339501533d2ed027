"""Combat damage: totalled, assigned unit by unit, and dealt at once (CR-467)."""

from bisect import bisect_left
from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.in_force import abilities
from domain.games.riftbound.interpreter.passives import forbidden, modifiers
from domain.games.riftbound.interpreter.references import existing
from domain.games.riftbound.interpreter.selecting import amount_of
from domain.games.riftbound.language.passives import Modify, Prevent
from domain.games.riftbound.rules.board.damage import Hit, deal, heal, orders_to_choose, outcome
from domain.games.riftbound.rules.board.deaths import Dying, lethal_damage, lethally_damaged
from domain.games.riftbound.rules.board.layers import refresh
from domain.games.riftbound.rules.board.movement import recall
from domain.games.riftbound.rules.causes import latest_about
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.state.events import battle
from domain.games.riftbound.state.events.battle import NEVER_LETHAL
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import FIRST_SEAT, SeatId
from domain.match.table.cards import Card
from domain.match.table.decisions import Bar, Offer, Option, Question, Step, Verb

ASSIGN = Verb("assign", "Assign damage to {card}")
TO_ALL = Option(Verb("give", "Give them all lethal damage"))

FIRST, ORDINARY, LAST = range(3)
_TANKS_FIRST = Bar(
    "CR-815 467.2.c.6", "a Tank is assigned lethal damage before the others, and a Backline unit after them"
)


def _fighters(play: Play, role: str) -> list[Card]:
    return [unit for unit in play.table.units() if play.table.status[unit.id].role == role]


def _share(play: Play, unit: Card) -> tuple[int, str]:
    """What a unit adds to its side's damage, and that in words."""
    if play.table.status[unit.id].stunned:
        return 0, "stunned"
    if forbidding := forbidden(play, "deal_combat_damage", unit, unit.seat):
        return 0, f"none, by {forbidding.name}"
    might = max(0, play.table.might(unit))
    return might, str(might)


def _total(play: Play, seat: SeatId, units: list[Card]) -> int:
    shares = [(unit, *_share(play, unit)) for unit in units]
    total = sum([share for _, share, _ in shares])
    sums = ", ".join(f"{unit.name} {words}" for unit, _, words in shares)
    play.lead(battle.MightTotalled(seat, total, sums), "CR-467 467.2.c")
    return total


def _rank(play: Play, unit: Card, by: SeatId) -> int | None:
    """None is for a unit that is to be both first and last."""
    shifts = [
        amount_of(play, each.context, each.ability.plus) or 0 for each in modifiers(play, "assignment_order", unit, by)
    ]
    early, late = any(shift < 0 for shift in shifts), any(shift > 0 for shift in shifts)
    if early:
        return None if late else FIRST
    return LAST if late else ORDINARY


def _damage_may_change(play: Play) -> bool:
    """Whether anything in force could change the damage that a unit is assigned."""
    return bool(abilities(play, Prevent) or abilities(play, Modify, "damage_taken"))


class Assign(Question, frozen=True):
    """One unit at a time gets its lethal amount. Only the last one can get more.

    With `to_all`, there is enough for every unit, and the player has left the order to us.
    """

    seat: SeatId
    role: str
    left: int
    to_all: bool = False

    def _open(self, play: Play) -> tuple[list[Card], list[Card]]:
        """The units still to be assigned to, and those of them that may come next."""
        table = play.table
        units = [u for u in _fighters(play, self.role) if u.id not in table.running.assigned]
        units = [unit for unit in units if self.left and not forbidden(play, "damage", unit, self.seat)]
        ranks = {unit.id: _rank(play, unit, self.seat) for unit in _fighters(play, self.role)}
        first = min([rank for unit in units if (rank := ranks[unit.id]) is not None], default=LAST)
        # A unit that is both Tank and Backline goes first or last, never between two ordinary ones.
        midway = first == ORDINARY and any(ranks.get(done) == ORDINARY for done in table.running.assigned)
        return units, [unit for unit in units if ranks[unit.id] == first or (ranks[unit.id] is None and not midway)]

    def _lethal(self, play: Play, unit: Card) -> int:
        """The least that kills it once prevention and doubling have applied (CR-467)."""
        needed = max(1, lethal_damage(play, unit, self.seat) - play.table.status[unit.id].damage)
        if not _damage_may_change(play):
            return needed
        return bisect_left(range(NEVER_LETHAL), needed, key=lambda n: outcome(play, Hit(unit, n, self.seat, ""))[0])

    def ask(self, play: Play) -> Offer | None:
        units, due = self._open(play)
        return None if len(due) < 2 or self.to_all else self._offer(play, units, due)

    def unasked(self, play: Play) -> Offer | None:
        return None if self.to_all else self._offer(play, *self._open(play))

    def _offer(self, play: Play, units: list[Card], due: list[Card]) -> Offer:
        offer = play.offer(
            self.seat, f"You have {self.left} combat damage left. Which unit gets its lethal share next?"
        )
        for unit in units:
            offer.add(Option(ASSIGN, unit), None if unit in due else _TANKS_FIRST)
        if self.left >= sum([self._lethal(play, unit) for unit in units]):
            offer.add_default(TO_ALL)
        return tell_apart(play.table, offer)

    def answer(self, play: Play, picks: Sequence[Option]) -> None:
        if unit := picks[0].card:
            self._assign(play, unit)
        else:
            play.then(structs.replace(self, to_all=True))

    def run(self, play: Play) -> None:
        for unit in self._open(play)[1][:1]:
            self._assign(play, unit)

    def _assign(self, play: Play, unit: Card) -> None:
        lethal, rank = self._lethal(play, unit), _rank(play, unit, self.seat)
        amount = self.left if len(self._open(play)[0]) == 1 else min(lethal, self.left)
        rule = "CR-815 467.2.c.6" if rank != ORDINARY else "CR-467 467.2.c.4" if amount > lethal else "CR-467 467.2.c.3"
        play.emit(
            battle.DamageAssigned(seat=self.seat, card=unit, amount=amount, lethal=lethal, left=self.left - amount),
            rule,
            self.cause,
        )
        play.then(structs.replace(self, left=self.left - amount))


class CombatDamage(Step, frozen=True):
    def run(self, play: Play) -> None:
        showdown, hits = play.table.running, []
        for unit in existing(play, showdown.assigned):
            by = (showdown.defender if unit.seat == showdown.attacker else showdown.attacker) or FIRST_SEAT
            # CR-652: the units of a player who has left since assigning are not there to deal it.
            if by not in play.table.out:
                assigned = latest_about(play, unit.id, battle.DamageAssigned)
                source = "the attackers" if by == showdown.attacker else "the defenders"
                hits.append(Hit(unit, showdown.assigned[unit.id], by, source, cause=assigned))
        deal(play, hits, "CR-467 467.2.d")
        play.then(StackTriggers(), Dying(lethally_damaged(play), "CR-142 323.4"), CombatCleanup())


class CombatCleanup(Step, frozen=True):
    """After the deaths every unit heals, and attackers that did not clear the battlefield go home."""

    def run(self, play: Play) -> None:
        table, showdown = play.table, play.table.running
        refresh(play)
        heal(play, table.units(), "CR-468 468.1.a.1")
        units = table.units_at(showdown.at)
        attackers = [unit for unit in units if unit.seat == showdown.attacker]
        if attackers and len(attackers) < len(units):
            play.lead(
                battle.AttackRepelled(attackers[0].seat, showdown.at, table.place_name(showdown.at)), "CR-468 468.1.a.2"
            )
            for unit in [u for u in units if u in attackers or forbidden(play, "stay_after_tie", u, showdown.attacker)]:
                recall(play, unit, "CR-468 468.1.a.2")
        play.emit(battle.CombatStepBegan("result"), "CR-468 468.2")


def damage_step(play: Play) -> list[Step]:
    began = play.lead(battle.CombatStepBegan("damage"), "CR-467 467.2")
    attackers, defenders = _fighters(play, "attacker"), _fighters(play, "defender")
    steps = orders_to_choose(play, attackers + defenders) if attackers and defenders else []
    for units, facing in ((attackers, "defender"), (defenders, "attacker")) if attackers and defenders else ():
        total = _total(play, units[0].seat, units)
        steps.append(Assign(units[0].seat, facing, total, cause=play.cause))
        play.cause = began
    return [*steps, CombatDamage()]
