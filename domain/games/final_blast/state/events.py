"""What happens in Final Blast."""

from typing import ClassVar

from domain.games.final_blast.language.conditions import Manner
from domain.games.final_blast.state.table import Battle, BlastTable, Boost, Ending, Holder, part_of
from domain.match.core.events import TableEvent
from domain.match.table.cards import Card, Figure
from domain.match.table.events import Moved
from domain.match.table.hidden_information import Open, Seat
from domain.toolkit import chain
from domain.toolkit.boosts import StatBoost

_NAMES = {
    "summons": "summon{s} a turn",
    "support_slots": "Support slot{s}",
    "field_slots": "Field slot{s}",
    "attacks": "attack{s} a turn",
    "direct_attacks": "leave to attack directly",
    "attack_bans": "ban on attacking",
    "shield": "shield",
}
# Allowances that are had or not, however many cards give them: what a holder has without one, and with.
_SWITCHES = {
    "direct_attacks": ("may no longer attack past monsters", "may attack past monsters"),
    "attack_bans": ("may attack again", "cannot attack"),
}


def _name(stat: str, amount: int) -> str:
    return _NAMES.get(stat, stat.upper()).format(s="" if abs(amount) == 1 else "s")


class TableLaid(TableEvent, frozen=True):
    life: Open[tuple[int, int]]
    last_turn: Open[int]

    text: ClassVar[str] = "The players start with {life} Life."

    def apply(self, table: BlastTable) -> None:
        table.life, table.last_turn, table.players = list(self.life), self.last_turn, [Holder(), Holder()]


class DeckRanOut(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has no card left to draw."


class TurnEnded(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} ends the turn."


class SummonUsed(TableEvent, frozen=True):
    seat: Seat
    summons: Open[int]

    text: ClassVar[str] = "{seat} takes summon {summons} of this turn."
    minor: ClassVar[bool] = True

    def apply(self, table: BlastTable) -> None:
        table.summons = self.summons


class CardSacrificed(Moved, frozen=True):
    text: ClassVar[str] = "{seat} sacrifices {card}."


class CardSummoned(Moved, frozen=True):
    text: ClassVar[str] = "{seat} summons {card}."


class CardRevived(Moved, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} comes back from the Otherworld."


class AttackForfeited(TableEvent, frozen=True):
    card: Card

    text: ClassVar[str] = "{card} cannot attack this turn: the monster sacrificed for it had used its attack."

    def apply(self, table: BlastTable) -> None:
        table.fighters[self.card.id].spent = True


class AttacksCounted(TableEvent, frozen=True):
    """A fact of a scenario's position."""

    card: Card
    attacks: Open[int]

    text: ClassVar[str] = "Attacks by {card} so far this turn: {attacks}."

    def apply(self, table: BlastTable) -> None:
        table.fighters[self.card.id].attacks = self.attacks


class CardUsed(Moved, frozen=True):
    text: ClassVar[str] = "{seat} uses {card}."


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


class TargetLost(chain.LinkEvent, frozen=True):
    target: Card

    text: ClassVar[str] = "{target} has gone, and is beyond the reach of {card}."


class CardSpent(Moved, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} goes to the Otherworld."


class EquipPlaced(Moved, frozen=True):
    text: ClassVar[str] = "{card} stays among {seat}'s Supports."
    minor: ClassVar[bool] = True


class EquipAttached(TableEvent, frozen=True):
    card: Card
    monster: Card

    text: ClassVar[str] = "{monster} is equipped with {card}."

    def apply(self, table: BlastTable) -> None:
        table.worn_by[self.card.id] = self.monster.id


class FieldPlaced(Moved, frozen=True):
    text: ClassVar[str] = "{card} becomes {seat}'s Field card."


class FieldReplaced(Moved, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} makes way, and goes to the Otherworld."


class CardDestroyed(Moved, frozen=True):
    text: ClassVar[str] = "{seat}'s {card} is destroyed, and goes to the Otherworld."


class CardMilled(Moved, frozen=True):
    text: ClassVar[str] = "{card} goes from the top of {seat}'s deck to the Otherworld."


class CardFound(Moved, frozen=True):
    text: ClassVar[str] = "{seat} takes {card} from the deck."


class AbilityTriggered(TableEvent, frozen=True):
    seat: Seat
    card: Card
    ability: Open[str]

    text: ClassVar[str] = "{seat}'s {card} acts, {ability}."


class TargetChosen(TableEvent, frozen=True):
    card: Card
    target: Card

    text: ClassVar[str] = "{card} is aimed at {target}."


class AttackDeclared(TableEvent, frozen=True):
    seat: Seat
    card: Card
    manner: Open[Manner]
    target: Card | None = None

    text: ClassVar[str] = "Battle Mode: {seat}'s {card} makes a {manner} attack"

    def sentence(self) -> str:
        opening = "Battle Mode: {seat}'s {card} uses its Talent" if self.manner == "talent" else self.text
        return opening + (" on {target}." if self.target else ".")

    def apply(self, table: BlastTable) -> None:
        table.battle = Battle(self.card, self.manner, self.target)
        table.fighters[self.card.id].attacks += 1


class AttackBlocked(TableEvent, frozen=True):
    card: Card
    by: Card

    text: ClassVar[str] = "{by} blocks the attack of {card}."

    def apply(self, table: BlastTable) -> None:
        assert table.battle
        table.battle.blocked = True


class AttackFailed(TableEvent, frozen=True):
    card: Card
    reason: Open[str]

    text: ClassVar[str] = "The attack of {card} does nothing: {reason}."


class AttackLanded(TableEvent, frozen=True):
    """`power` is the attacker's ATK or MAG, and `guard` the defender's DEF or SPI, each with its parts."""

    card: Card
    target: Card
    power: Open[Figure]
    guard: Open[Figure]
    damage: Open[int]

    text: ClassVar[str] = "{card} ({power}) hits {target} ({guard}): {power.value} - {guard.value}"

    def sentence(self) -> str:
        return self.text + (" = {damage} damage." if self.power.value >= self.guard.value else " is no damage.")


class DirectAttackLanded(TableEvent, frozen=True):
    card: Card
    defender: Seat
    rank: Open[int]

    text: ClassVar[str] = "{card} hits {defender} directly: Rank {rank} = {rank} Life damage."


class TalentResolved(TableEvent, frozen=True):
    card: Card
    talent: Open[str]

    text: ClassVar[str] = "The Talent of {card} resolves: {talent}."


class BattleEnded(TableEvent, frozen=True):
    text: ClassVar[str] = "Battle Mode ends."

    def apply(self, table: BlastTable) -> None:
        table.battle = None


class CardDamaged(TableEvent, frozen=True):
    """Of `amount`, a shield stops `shielded`, and what is beyond the HP `before` is lost."""

    seat: Seat
    card: Card
    amount: Open[int]
    before: Open[int]
    hp: Open[int]
    shielded: Open[int] = 0

    text: ClassVar[str] = "{seat}'s {card} takes {amount} damage: its HP goes from {before} to {hp}."

    def sentence(self) -> str:
        return self.text.replace(":", ", less {shielded} for its shield:") if self.shielded else self.text

    def apply(self, table: BlastTable) -> None:
        table.fighters[self.card.id].damage += self.before - self.hp


class CardHealed(TableEvent, frozen=True):
    seat: Seat
    card: Card
    amount: Open[int]

    text: ClassVar[str] = "{seat}'s {card} regains {amount} HP."

    def apply(self, table: BlastTable) -> None:
        table.fighters[self.card.id].damage -= self.amount


class LifeChanged(TableEvent, frozen=True):
    seat: Seat
    amount: Open[int]
    before: Open[int]
    life: Open[int]

    def apply(self, table: BlastTable) -> None:
        table.life[self.seat] = self.life


class LifeLost(LifeChanged, frozen=True):
    text: ClassVar[str] = "{seat} takes {amount} Life damage, and goes from {before} to {life}."


class LifeGained(LifeChanged, frozen=True):
    text: ClassVar[str] = "{seat} gains {amount} Life, and goes from {before} to {life}."


class BoostEvent(TableEvent, frozen=True):
    """Concerns a monster or, with no `card`, the player."""

    seat: Seat
    card: Card | None
    stat: Open[str]
    amount: Open[int]
    source: Open[str]
    until: Open[Ending]

    @property
    def boost(self) -> Boost:
        return StatBoost(self.stat, self.amount, self.source, self.until)

    def _worded(self, template: str) -> str:
        return template.replace("{stat}", _name(self.stat, self.amount)).replace(
            "{card}", "{card}" if self.card else "{seat}"
        )


class BoostGained(BoostEvent, frozen=True):
    text: ClassVar[str] = "{card} gets {amount:+} {stat} from {source}"

    def sentence(self) -> str:
        note = part_of(self.boost).note
        return self._worded(self.text) + (f", {note}." if note else ".")

    def apply(self, table: BlastTable) -> None:
        table.holder(self.seat, self.card).gain(self.boost)


class BoostEnded(BoostEvent, frozen=True):
    text: ClassVar[str] = "{card} no longer has the {amount:+} {stat} from {source}."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return self._worded(self.text)

    def apply(self, table: BlastTable) -> None:
        table.holder(self.seat, self.card).lose([self.boost])


class AllowanceChanged(TableEvent, frozen=True):
    """A rule as cards now make it, for a monster or, with no `card`, the player."""

    seat: Seat
    card: Card | None
    allowance: Open[str]
    value: Open[int]
    sources: Open[tuple[str, ...]] = ()

    text: ClassVar[str] = "{card} now has {value} {allowance}"

    def sentence(self) -> str:
        if switch := _SWITCHES.get(self.allowance):
            line = "{card} " + switch[self.value > 0]
        else:
            line = self.text.replace("{allowance}", _name(self.allowance, self.value))
        return (line if self.card else line.replace("{card}", "{seat}")) + (" ({sources})." if self.sources else ".")

    def apply(self, table: BlastTable) -> None:
        table.holder(self.seat, self.card).allowances[self.allowance] = self.value
