"""Combat damage: totalled, assigned unit by unit, and dealt at once (CR-467)."""

from collections.abc import Sequence

from msgspec import structs

from domain.games.riftbound.interpreter.selecting import existing, ruled_by
from domain.games.riftbound.rules.board.damage import Hit, deal, heal
from domain.games.riftbound.rules.board.deaths import Dying, lethally_damaged
from domain.games.riftbound.rules.board.might import refresh
from domain.games.riftbound.rules.board.movement import recall
from domain.games.riftbound.rules.causes import latest_about
from domain.games.riftbound.rules.chain.stacking import StackTriggers
from domain.games.riftbound.rules.namesakes import tell_apart
from domain.games.riftbound.state.events import battle
from domain.games.riftbound.state.table import Play
from domain.match.cards import Card
from domain.match.decisions import Bar, Offer, Option, Question, Step, Verb

ASSIGN = Verb("assign", "Assign damage to {card}")
TO_ALL = Option(Verb("give", "Give them all lethal damage"))

FIRST, ORDINARY, LAST = range(3)
_TANKS_FIRST = Bar("CR-815", "a Tank is assigned lethal damage before the others, and a Backline unit after them")


def _fighters(play: Play, role: str) -> list[Card]:
    return [unit for unit in play.table.units() if play.table.status[unit.id].role == role]


def _total(play: Play, seat: int, units: list[Card]) -> int:
    table = play.table
    shares = [(unit, 0 if table.status[unit.id].stunned else max(0, table.might(unit))) for unit in units]
    sums = ", ".join(f"{unit.name} {'stunned' if table.status[unit.id].stunned else n}" for unit, n in shares)
    total = sum([share for _, share in shares])
    play.lead(battle.MightTotalled(seat, total, sums), "CR-467")
    return total


def _rank(play: Play, unit: Card) -> int | None:
    keywords = play.table.status[unit.id].keywords
    if "tank" in keywords:
        return None if "backline" in keywords else FIRST
    return LAST if "backline" in keywords else ORDINARY


class Assign(Question, frozen=True):
    """One unit at a time gets its lethal amount. Only the last one can get more.

    With `to_all`, there is enough for every unit, and the player has left the order to us.
    """

    seat: int
    role: str
    left: int
    to_all: bool = False

    def _open(self, play: Play) -> tuple[list[Card], list[Card]]:
        """The units still to be assigned to, and those of them that may come next."""
        table = play.table
        units = [u for u in _fighters(play, self.role) if u.id not in table.running.assigned]
        units = [unit for unit in units if self.left and not ruled_by(play, "no_damage", unit)]
        ranks = {unit.id: _rank(play, unit) for unit in _fighters(play, self.role)}
        first = min([rank for unit in units if (rank := ranks[unit.id]) is not None], default=LAST)
        # A unit that is both Tank and Backline goes first or last, never between two ordinary ones.
        midway = first == ORDINARY and any(ranks.get(done) == ORDINARY for done in table.running.assigned)
        return units, [unit for unit in units if ranks[unit.id] == first or (ranks[unit.id] is None and not midway)]

    def _lethal(self, play: Play, unit: Card) -> int:
        return max(1, play.table.might(unit) - play.table.status[unit.id].damage)

    def ask(self, play: Play) -> Offer | None:
        units, due = self._open(play)
        if len(due) < 2 or self.to_all:
            return None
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
        lethal, keywords = self._lethal(play, unit), play.table.status[unit.id].keywords
        amount = self.left if len(self._open(play)[0]) == 1 else min(lethal, self.left)
        rule = "CR-815" if "tank" in keywords or "backline" in keywords else "CR-467"
        play.emit(battle.DamageAssigned(self.seat, unit, amount, lethal, self.left - amount), rule, self.cause)
        play.then(structs.replace(self, left=self.left - amount))


class CombatDamage(Step, frozen=True):
    def run(self, play: Play) -> None:
        showdown, hits = play.table.running, []
        for unit in existing(play, showdown.assigned):
            by = (showdown.defender if unit.seat == showdown.attacker else showdown.attacker) or 0
            # CR-652: the units of a player who has left since assigning are not there to deal it.
            if by not in play.table.out:
                assigned = latest_about(play, unit.id, battle.DamageAssigned)
                source = "the attackers" if by == showdown.attacker else "the defenders"
                hits.append(Hit(unit, showdown.assigned[unit.id], by, source, cause=assigned))
        deal(play, hits, "CR-467")
        play.then(StackTriggers(), Dying(lethally_damaged(play), "CR-142"), CombatCleanup())


class CombatCleanup(Step, frozen=True):
    """After the deaths every unit heals, and attackers that did not clear the battlefield go home."""

    def run(self, play: Play) -> None:
        table, showdown = play.table, play.table.running
        refresh(play)
        heal(play, table.units(), "CR-468")
        units = table.units_at(showdown.at)
        attackers = [unit for unit in units if unit.seat == showdown.attacker]
        if attackers and len(attackers) < len(units):
            play.lead(battle.AttackRepelled(attackers[0].seat, showdown.at, table.place_name(showdown.at)), "CR-468")
            for unit in units if any(ruled_by(play, "tie_recalls_all", a) for a in attackers) else attackers:
                recall(play, unit, "CR-468")
        play.emit(battle.CombatStepBegan("result"), "CR-468")


def damage_step(play: Play) -> list[Step]:
    began = play.lead(battle.CombatStepBegan("damage"), "CR-467")
    attackers, defenders = _fighters(play, "attacker"), _fighters(play, "defender")
    steps: list[Step] = []
    for units, facing in ((attackers, "defender"), (defenders, "attacker")) if attackers and defenders else ():
        total = _total(play, units[0].seat, units)
        steps.append(Assign(units[0].seat, facing, total, cause=play.cause))
        play.cause = began
    return [*steps, CombatDamage()]
