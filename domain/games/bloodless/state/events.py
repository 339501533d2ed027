"""What happens in Bloodless."""

from typing import ClassVar

from domain.games.bloodless.language.effects import Until
from domain.games.bloodless.state.table import BloodlessTable
from domain.match.core.events import TableEvent
from domain.match.table.cards import Card
from domain.match.table.events import Moved
from domain.match.table.hidden_information import Open, Seat
from domain.toolkit.boosts import StatBoost


class TableLaid(TableEvent, frozen=True):
    pool: Open[int]
    lanes: Open[int]
    idle_turns: Open[int] = 0

    text: ClassVar[str] = "The pool starts at {pool}, with {lanes} lanes a side."

    def apply(self, table: BloodlessTable) -> None:
        table.pool, table.lanes, table.idle_turns = self.pool, self.lanes, self.idle_turns
        table.blood, table.stats, table.rows = [0, 0], [{}, {}], [{}, {}]


class DrawUsed(TableEvent, frozen=True):
    seat: Seat
    kind: Open[str]

    text: ClassVar[str] = "{seat} takes this turn's {kind} draw."
    minor: ClassVar[bool] = True

    def apply(self, table: BloodlessTable) -> None:
        table.drawn.add(self.kind)


class BloodChanged(TableEvent, frozen=True):
    seat: Seat
    amount: Open[int]
    blood: Open[int]

    def apply(self, table: BloodlessTable) -> None:
        table.blood[self.seat] = self.blood


class BloodGained(BloodChanged, frozen=True):
    text: ClassVar[str] = "{seat} gains {amount} Blood, and has {blood}."


class BloodPaid(BloodChanged, frozen=True):
    text: ClassVar[str] = "{seat} pays {amount} Blood, and has {blood}."


class CardPlayed(Moved, frozen=True):
    lane: Open[int]

    text: ClassVar[str] = "{seat} plays {card} from the {origin} into lane {lane}."

    def apply(self, table: BloodlessTable) -> None:
        super().apply(table)
        table.station(self.card, self.lane, table.turn)


class CardStationed(TableEvent, frozen=True):
    """A card that was put on the Battlefield without being played."""

    card: Card
    lane: Open[int]
    arrived: Open[int]

    text: ClassVar[str] = "{card} stands in lane {lane}."

    def apply(self, table: BloodlessTable) -> None:
        table.station(self.card, self.lane, self.arrived)


class CardMoved(TableEvent, frozen=True):
    card: Card
    lane: Open[int]

    text: ClassVar[str] = "{card} moves to lane {lane}."

    def apply(self, table: BloodlessTable) -> None:
        table.shift(self.card, self.lane)


class CardReplaced(Moved, frozen=True):
    by: Open[str]

    text: ClassVar[str] = "{card} makes way for {by}, and goes to the Field."


class FlaskRemoved(Moved, frozen=True):
    lane: Open[int]

    text: ClassVar[str] = "{seat} clears {card} from lane {lane} to the Field."


class CardKilled(Moved, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} is killed, and goes to the Field."


class CardLiberated(Moved, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} is Liberated, and goes Outside."


class CardMilled(Moved, frozen=True):
    text: ClassVar[str] = "{card} goes from the top of {seat}'s Creature Deck to the Field."


class CombatStarted(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} ends the turn, and the cards strike."

    def apply(self, table: BloodlessTable) -> None:
        table.in_combat = True


class CombatEnded(TableEvent, frozen=True):
    text: ClassVar[str] = "All strikes have been dealt."
    minor: ClassVar[bool] = True

    def apply(self, table: BloodlessTable) -> None:
        table.in_combat = False


class Struck(TableEvent, frozen=True):
    """`target` is None if the strike reached the player; `over` is the card that it flew over."""

    seat: Seat
    card: Card
    lane: Open[int]
    violence: Open[int]
    target: Card | None = None
    over: Card | None = None

    text: ClassVar[str] = "{seat}'s {card} strikes {target} in lane {lane} for {violence}."

    def sentence(self) -> str:
        if self.over:
            return "{seat}'s {card} flies over {over} in lane {lane}, and strikes for {violence}."
        return self.text if self.target else "{seat}'s {card} strikes the empty space in lane {lane} for {violence}."


class CardDamaged(TableEvent, frozen=True):
    seat: Seat
    card: Card
    amount: Open[int]
    health: Open[int]

    text: ClassVar[str] = "{seat}'s {card} takes {amount} damage, and falls to {health} Health."

    def apply(self, table: BloodlessTable) -> None:
        fighter = table.fighters[self.card.id]
        fighter.damage += self.amount
        if self.health + self.amount > 0:
            fighter.shielded = 0
        table.eventful = True


class CardHealed(TableEvent, frozen=True):
    seat: Seat
    card: Card
    amount: Open[int]

    text: ClassVar[str] = "{seat}'s {card} regains {amount} Health."

    def apply(self, table: BloodlessTable) -> None:
        table.fighters[self.card.id].damage -= self.amount


class Overkill(TableEvent, frozen=True):
    card: Card
    excess: Open[int]
    defense: Open[int]
    damage: Open[int]

    text: ClassVar[str] = "Overkill on {card}: {excess} excess less {defense} Defense leaves {damage} for its player."

    def apply(self, table: BloodlessTable) -> None:
        table.fighters[self.card.id].shielded += self.defense


class PlayerDamaged(TableEvent, frozen=True):
    seat: Seat
    amount: Open[int]
    pool: Open[int]

    text: ClassVar[str] = "{seat} takes {amount} damage, and the pool falls to {pool}."

    def apply(self, table: BloodlessTable) -> None:
        table.pool, table.last_damaged, table.eventful = self.pool, self.seat, True


class DamagePrevented(TableEvent, frozen=True):
    seat: Seat
    amount: Open[int]
    card: Card

    text: ClassVar[str] = "{card} keeps {amount} damage off {seat}."


class PoolChanged(TableEvent, frozen=True):
    """A change that damages nobody."""

    amount: Open[int]
    pool: Open[int]

    text: ClassVar[str] = "The pool changes by {amount:+} to {pool}."

    def apply(self, table: BloodlessTable) -> None:
        table.pool = self.pool


class SigilUsed(TableEvent, frozen=True):
    seat: Seat
    card: Card
    rank: Open[int]
    sigil: Open[str]

    text: ClassVar[str] = "{seat} uses a sigil of {card}. {sigil}."

    def apply(self, table: BloodlessTable) -> None:
        table.used.add((self.card.id, self.rank))


class SigilTriggered(SigilUsed, frozen=True):
    text: ClassVar[str] = "A sigil of {seat}'s {card} triggers. {sigil}."


class TargetChosen(TableEvent, frozen=True):
    card: Card
    target: Card

    text: ClassVar[str] = "{card} is aimed at {target}."


class SigilOverruled(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} stays Outside, which no sigil can change."


class BoostGained(TableEvent, frozen=True):
    card: Card
    stat: Open[str]
    amount: Open[int]
    source: Open[str]
    until: Open[Until] = "it_leaves"

    text: ClassVar[str] = "{card} gets {amount:+} {stat} from {source}."

    def apply(self, table: BloodlessTable) -> None:
        table.fighters[self.card.id].gain(StatBoost(self.stat, self.amount, self.source, self.until))


class BoostsCleared(TableEvent, frozen=True):
    card: Card
    stat: Open[str]

    text: ClassVar[str] = "{card} loses the {stat} that it had gained."

    def apply(self, table: BloodlessTable) -> None:
        fighter = table.fighters[self.card.id]
        fighter.lose([boost for boost in fighter.boosts if boost.stat == self.stat])


class BoostEnded(TableEvent, frozen=True):
    card: Card
    until: Open[Until] = "next_strike"

    text: ClassVar[str] = "{card} loses what it had gained for that strike."

    def sentence(self) -> str:
        return "{card} loses what it had gained for this turn." if self.until == "turn_ends" else self.text

    def apply(self, table: BloodlessTable) -> None:
        fighter = table.fighters[self.card.id]
        fighter.lose(fighter.lasting_until(self.until))


class PlayerBoosted(TableEvent, frozen=True):
    seat: Seat
    stat: Open[str]
    amount: Open[int]

    text: ClassVar[str] = "{seat} gets {amount:+} {stat}."

    def apply(self, table: BloodlessTable) -> None:
        stats = table.stats[self.seat]
        stats[self.stat] = stats.get(self.stat, 0) + self.amount


class KinNamed(TableEvent, frozen=True):
    card: Card
    kin: Open[str]

    text: ClassVar[str] = "{card} names the {kin} kin."

    def apply(self, table: BloodlessTable) -> None:
        table.fighters[self.card.id].named_kin = self.kin


class CardDoomed(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} will be killed with the next deaths."

    def apply(self, table: BloodlessTable) -> None:
        table.fighters[self.card.id].doomed = True


class TurnEnded(TableEvent, frozen=True):
    seat: Seat
    idle_turns: Open[int]

    text: ClassVar[str] = "{seat}'s turn ends."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return "{seat}'s turn ends: idle turn {idle_turns} in a row." if self.idle_turns else self.text

    def apply(self, table: BloodlessTable) -> None:
        table.idle_turns = self.idle_turns


class TurnSoFar(TableEvent, frozen=True):
    """Whether a scenario's turn is already past being idle."""

    eventful: Open[bool]

    text: ClassVar[str] = "The turn has been idle so far."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return "Something has already happened this turn." if self.eventful else self.text

    def apply(self, table: BloodlessTable) -> None:
        table.eventful = self.eventful
