"""Setting up, turns, points and resources."""

from typing import ClassVar

from domain.games.riftbound.state.table import Battlefield, RiftboundTable
from domain.match.cards import Card
from domain.match.decks import Deck
from domain.match.events import TableEvent
from domain.match.table_events import Moved
from domain.match.visibility import Open, Own, Seat


class TableLaid(TableEvent, frozen=True):
    teams: Open[tuple[int, ...]]
    victory: Open[int]

    text: ClassVar[str] = "The game is played to {victory} points."

    def apply(self, table: RiftboundTable) -> None:
        table.teams, table.victory = self.teams, self.victory
        table.points, table.turns, table.played = ([0] * table.seats for _ in range(3))
        table.pools = [{} for _ in self.teams]


class DeckSettled(TableEvent, frozen=True):
    seat: Seat
    deck: Own[Deck]

    text: ClassVar[str] = "{seat} settles on a deck for this game."

    def apply(self, table: RiftboundTable) -> None:
        table.decks[self.seat] = self.deck


class CardSetOut(TableEvent, frozen=True):
    seat: Seat
    card: Card
    role: Open[str]

    text: ClassVar[str] = "{seat} sets out {card} as their {role}."

    def apply(self, table: RiftboundTable) -> None:
        table.put(self.card)


class ChampionNamed(TableEvent, frozen=True):
    seat: Seat
    name: Open[str]

    text: ClassVar[str] = "{seat}'s chosen champion is {name}."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.champions[self.seat] = self.name


class BattlefieldLaid(TableEvent, frozen=True):
    """It may take the place of one that has left the game."""

    card: Card
    at: Open[int]
    name: Open[str]

    text: ClassVar[str] = "{name} is a battlefield of this game."

    def apply(self, table: RiftboundTable) -> None:
        table.edit(self.card).at = self.at
        if self.at == len(table.battlefields):
            table.battlefields.append(Battlefield(self.card, self.name))
        table.battlefields[self.at].card, table.battlefields[self.at].name = self.card, self.name
        table.touch(abilities=True)


class StarterDecided(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} goes first."

    def apply(self, table: RiftboundTable) -> None:
        table.starter = table.active = self.seat


class MulliganTaken(TableEvent, frozen=True):
    seat: Seat
    count: Open[int]

    text: ClassVar[str] = "{seat} exchanges {count} of the opening cards."


class TurnPassed(TableEvent, frozen=True):
    seat: Seat
    extra: Open[bool] = False

    text: ClassVar[str] = "The turn passes to {seat}."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return "{seat} takes an extra turn." if self.extra else self.text

    def apply(self, table: RiftboundTable) -> None:
        if not self.extra:
            table.rotation = self.seat
            return
        while table.extra_turns.pop() != self.seat:
            pass


class ExtraTurnGained(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} will take an extra turn."

    def apply(self, table: RiftboundTable) -> None:
        table.extra_turns.append(self.seat)


class PhaseBegan(TableEvent, frozen=True):
    phase: Open[str]

    text: ClassVar[str] = "The {phase} phase begins."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.phase = self.phase


class TurnSoFar(TableEvent, frozen=True):
    """What a scenario's position says of one seat's game and turn until now."""

    seat: Seat
    turns: Open[int]
    played: Open[int] = 0
    discarded: Open[bool] = False
    lost_a_unit: Open[bool] = False

    text: ClassVar[str] = "{seat} has had {turns} turns, and played {played} cards in this one."
    minor: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.turns[self.seat], table.played[self.seat] = self.turns, self.played
        table.discarded.update([self.seat] * self.discarded)
        table.bereaved.update([self.seat] * self.lost_a_unit)


class PointsGained(TableEvent, frozen=True):
    """Teammates share their points."""

    seat: Seat
    amount: Open[int]
    points: Open[int]

    text: ClassVar[str] = "{seat}'s points change by {amount:+} to {points}."

    def sentence(self) -> str:
        return "{seat} gains a point, and has {points}." if self.amount == 1 else self.text

    def apply(self, table: RiftboundTable) -> None:
        for seat, team in enumerate(table.teams):
            if team == table.teams[self.seat]:
                table.points[seat] = self.points
        table.touch()


class VictoryScoreChanged(TableEvent, frozen=True):
    victory: Open[int]

    text: ClassVar[str] = "It now takes {victory} points to win."

    def apply(self, table: RiftboundTable) -> None:
        table.victory = self.victory


class BurnedOut(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has no card to draw, and burns out."


class RuneChanneled(Moved, frozen=True):
    exhausted: Open[bool] = False

    text: ClassVar[str] = "{seat} channels {card}."

    def sentence(self) -> str:
        return "{seat} channels {card}, exhausted." if self.exhausted else self.text

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        table.status[self.card.id].exhausted = self.exhausted


def _add(pool: dict[str, int], kind: str, amount: int) -> None:
    pool[kind] = pool.get(kind, 0) + amount
    if not pool[kind]:
        del pool[kind]


class RunesExhausted(TableEvent, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]
    energy: Open[int]

    text: ClassVar[str] = "{seat} exhausts {cards} for {energy} energy."

    def sentence(self) -> str:
        return self.text.replace("{cards}", "{energy} runes") if self.energy > 1 else self.text

    def apply(self, table: RiftboundTable) -> None:
        for card in self.cards:
            table.status[card.id].exhausted = True
        _add(table.pools[self.seat], "energy", self.energy)
        table.note_action()


class RuneRecycled(Moved, frozen=True):
    domain: Open[str]

    text: ClassVar[str] = "{seat} recycles {card} for 1 {domain} power."

    def apply(self, table: RiftboundTable) -> None:
        super().apply(table)
        _add(table.pools[self.was.seat], self.domain, 1)
        table.note_action()


class ResourcesAdded(TableEvent, frozen=True):
    seat: Seat
    kind: Open[str]
    amount: Open[int]

    text: ClassVar[str] = "{seat}'s rune pool gains {amount} {kind} power."

    def sentence(self) -> str:
        kinds = {
            "energy": "energy",
            "any": "power of any domain",
            "spell energy": "energy for spells",
            "spell power": "power for spells",
        }
        return self.text.replace("{kind} power", kinds.get(self.kind, "{kind} power"))

    def apply(self, table: RiftboundTable) -> None:
        _add(table.pools[self.seat], self.kind, self.amount)


class CostPaid(TableEvent, frozen=True):
    """`spent` is what left the pool, by kind."""

    seat: Seat
    price: Open[str]
    spent: Open[dict[str, int]]

    text: ClassVar[str] = "{seat} pays {price}."

    def apply(self, table: RiftboundTable) -> None:
        for kind, amount in self.spent.items():
            _add(table.pools[self.seat], kind, -amount)


class PoolEmptied(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat}'s rune pool empties."

    def apply(self, table: RiftboundTable) -> None:
        table.pools[self.seat] = {}
