"""What happens in Flame Commander."""

from typing import ClassVar

from domain.games.flame_commander.state.table import Attack, Boost, FlameTable, TurnStep, Warrior
from domain.match.core.events import TableEvent
from domain.match.table.cards import Card, Figure
from domain.match.table.events import CardDiscarded, Moved
from domain.match.table.hidden_information import Open, Own, Seat
from domain.toolkit import chain

# The turn.

_STEPS: dict[TurnStep, str] = {
    "draw": "Step 1: the draw.",
    "first_roll": "Step 2: the first roll.",
    "second_roll": "Step 3: the second roll.",
    "attack": "Step 4: attacks.",
    "damage": "Step 5: damage.",
    "sacrifice": "Step 6: the sacrifice.",
    "end": "Step 7: the end of the turn.",
}


class TableLaid(TableEvent, frozen=True):
    hp: Open[tuple[int, int]]

    text: ClassVar[str] = "The players start with {hp} HP."

    def apply(self, table: FlameTable) -> None:
        table.hp = list(self.hp)


class StepBegan(TableEvent, frozen=True):
    step: Open[TurnStep]

    text: ClassVar[str] = "The {step} step begins."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return _STEPS[self.step]

    def apply(self, table: FlameTable) -> None:
        table.step = self.step


class TurnSoFar(TableEvent, frozen=True):
    """What a scenario's active player has already given the balefire."""

    seat: Seat
    discarded: Open[bool]
    sacrificed: Open[bool]

    text: ClassVar[str] = "{seat} has already discarded this turn."

    def apply(self, table: FlameTable) -> None:
        table.discarded, table.sacrificed = self.discarded, self.sacrificed


class TurnEnded(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat}'s turn ends."
    minor: ClassVar[bool] = True


class RollHeld(TableEvent, frozen=True):
    seat: Seat
    roll: Open[int]

    text: ClassVar[str] = "{seat} has a roll of {roll} to spend."
    minor: ClassVar[bool] = True

    def apply(self, table: FlameTable) -> None:
        table.roll = self.roll


class RollUsed(TableEvent, frozen=True):
    seat: Seat
    roll: Open[int]

    def apply(self, table: FlameTable) -> None:
        table.roll = 0


class RollSpent(RollUsed, frozen=True):
    cost: Open[str]

    text: ClassVar[str] = "{seat}'s roll of {roll} pays a dice cost of {cost}."


class RollSpentFaceDown(RollUsed, frozen=True):
    cost: Own[str]

    text: ClassVar[str] = "{seat}'s roll of {roll} pays a face-down card's dice cost of {cost}."
    veiled: ClassVar[str] = "{seat}'s roll of {roll} pays a face-down card's dice cost."


class RollLapsed(RollUsed, frozen=True):
    text: ClassVar[str] = "{seat} plays nothing on the roll of {roll}."


# HP.


class HpChanged(TableEvent, frozen=True):
    seat: Seat
    hp: Open[int]

    def apply(self, table: FlameTable) -> None:
        table.hp[self.seat] = self.hp


class HpLost(HpChanged, frozen=True):
    amount: Open[int]
    reason: Open[str]

    text: ClassVar[str] = "{seat} loses {amount} HP {reason}, and has {hp}."


class HpGained(HpChanged, frozen=True):
    amount: Open[int]

    text: ClassVar[str] = "{seat} gains {amount} HP, and has {hp}."


class DeckRanOut(TableEvent, frozen=True):
    seat: Seat
    drew_last: Open[bool]

    text: ClassVar[str] = "{seat} must draw from an empty deck."

    def sentence(self) -> str:
        return "{seat} has drawn the last card of the deck." if self.drew_last else self.text


# Warriors and equips.


class CardSummoned(Moved, frozen=True):
    text: ClassVar[str] = "{seat} summons {card}."

    def apply(self, table: FlameTable) -> None:
        super().apply(table)
        table.warriors[self.card.id] = Warrior(table.turn)


class CardRevived(CardSummoned, frozen=True):
    holder: Seat

    text: ClassVar[str] = "{seat} summons {card} from {holder}'s balefire."


class CardStationed(TableEvent, frozen=True):
    """A warrior that a scenario or a judge put into play. It is `new` if it counts as summoned this turn."""

    card: Card
    new: Open[bool]

    text: ClassVar[str] = "{card} has been in play since an earlier turn."

    def sentence(self) -> str:
        return "{card} counts as summoned this turn." if self.new else self.text

    def apply(self, table: FlameTable) -> None:
        table.warriors[self.card.id] = Warrior(table.turn if self.new else 0)


class BoostGained(TableEvent, frozen=True):
    card: Card
    boost: Open[Boost]

    text: ClassVar[str] = "{card} gets {boost}."

    def sentence(self) -> str:
        return "{card} gets {boost} until the turn ends." if self.boost.until == "turn_ends" else self.text

    def apply(self, table: FlameTable) -> None:
        table.warriors[self.card.id].gain(self.boost)


class BoostEnded(TableEvent, frozen=True):
    card: Card
    boost: Open[Boost]

    text: ClassVar[str] = "{card} no longer has the {boost}."
    minor: ClassVar[bool] = True

    def apply(self, table: FlameTable) -> None:
        table.warriors[self.card.id].lose([self.boost])


class CardDestroyed(Moved, frozen=True):
    text: ClassVar[str] = "{card} is destroyed, and goes to {seat}'s balefire."


class EquipAttached(Moved, frozen=True):
    warrior: Card

    text: ClassVar[str] = "{seat} attaches {card} to {warrior}."

    def apply(self, table: FlameTable) -> None:
        super().apply(table)
        table.attach(self.card, self.warrior)


class EquipCarried(TableEvent, frozen=True):
    """An equip that a scenario or a judge put on a warrior."""

    card: Card
    warrior: Card

    text: ClassVar[str] = "{warrior} carries {card}."

    def apply(self, table: FlameTable) -> None:
        table.attach(self.card, self.warrior)


class AbilityTriggered(TableEvent, frozen=True):
    seat: Seat
    card: Card
    ability: Open[str]
    targets: tuple[Card, ...] = ()

    text: ClassVar[str] = "{seat}'s {card} acts: {ability}."

    def sentence(self) -> str:
        return "{seat}'s {card} acts on {targets}: {ability}." if self.targets else self.text


# Face-down cards and the chain.


class CardPlacedFaceDown(Moved, frozen=True):
    text: ClassVar[str] = "{seat} places {card} in the {zone}, unrevealed."


class CardActivated(Moved, frozen=True):
    text: ClassVar[str] = "{seat} activates {card} from the {origin}."


class ChainLinkAdded(chain.Adding, frozen=True):
    text: ClassVar[str] = chain.Adding.wording


class ChainLinkNegated(chain.Negating, frozen=True):
    text: ClassVar[str] = chain.Negating.wording


class ChainLinkResolved(chain.Resolving, frozen=True):
    text: ClassVar[str] = chain.Resolving.wording


class ChainLinkFailed(chain.Failing, frozen=True):
    text: ClassVar[str] = chain.Failing.wording


class Passed(chain.Passing, frozen=True):
    text: ClassVar[str] = chain.Passing.wording


class EffectFailed(TableEvent, frozen=True):
    card: Card
    reason: Open[str]

    text: ClassVar[str] = "An effect of {card} does nothing: {reason}."


class CardSpent(Moved, frozen=True):
    text: ClassVar[str] = "{card} is spent, and goes to {seat}'s balefire."


# Combat.


class AttackDeclared(TableEvent, frozen=True):
    seat: Seat
    card: Card
    target: Card | None
    defender: Seat
    hopeless: Open[bool] = False

    text: ClassVar[str] = "{seat}'s {card} attacks {target}."

    def sentence(self) -> str:
        return self.text if self.target else "{seat}'s {card} attacks {defender} directly."

    def apply(self, table: FlameTable) -> None:
        table.attacks.append(Attack(self.card, self.target, self.hopeless))


class AttackEnded(TableEvent, frozen=True):
    card: Card

    def apply(self, table: FlameTable) -> None:
        table.attacks = [attack for attack in table.attacks if attack.attacker.id != self.card.id]


class AttackFailed(AttackEnded, frozen=True):
    reason: Open[str]

    text: ClassVar[str] = "The attack of {card} does nothing: {reason}."


class DirectAttackLanded(AttackEnded, frozen=True):
    defender: Seat
    atk: Open[Figure]

    text: ClassVar[str] = "{card} ({atk}) strikes {defender} directly."


class BattleFought(AttackEnded, frozen=True):
    """`attacking` holds the attacker's figures that the reading of combat compares with the target's DEF."""

    target: Card
    attacking: Open[tuple[Figure, ...]]
    defending: Open[Figure]
    outcome: Open[str]

    text: ClassVar[str] = "{card} ({attacking}) battles {target} ({defending}): {outcome}."


# The balefire. `seat` is who discards, which for a card taken from an opponent is not its owner.


class HandCardDiscarded(CardDiscarded, frozen=True):
    seat: Seat

    def apply(self, table: FlameTable) -> None:
        table.take(self.was)
        table.put(self.card)
        table.discarded |= self.seat == table.active


class CardSacrificed(CardDiscarded, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} sacrifices {card} to the balefire."

    def apply(self, table: FlameTable) -> None:
        table.take(self.was)
        table.put(self.card)
        table.sacrificed = True


class EquipDiscarded(CardDiscarded, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} discards {card} from an overfull equip zone."


class CardMilled(Moved, frozen=True):
    text: ClassVar[str] = "{card} goes from the top of {seat}'s deck to the balefire."


class TurnedToAsh(Moved, frozen=True):
    text: ClassVar[str] = "{card} has ten cards above it in {seat}'s balefire, and turns to ash."
    minor: ClassVar[bool] = True


class CardFetched(Moved, frozen=True):
    holder: Seat

    text: ClassVar[str] = "{seat} takes {card} from {holder}'s balefire into hand."


class CardFound(Moved, frozen=True):
    text: ClassVar[str] = "{seat} takes {card} from the deck."
