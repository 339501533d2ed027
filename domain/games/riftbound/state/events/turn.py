"""Setting up, turns, points and resources."""

from typing import ClassVar

from domain.games.riftbound.state.records import UNNAMED, Battlefield
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.core.events import Bookkeeping, TableEvent, Wording
from domain.match.core.ids import NO_CARD, with_seats
from domain.match.decks.deck import Deck
from domain.match.table.cards import EVERYONE, Card
from domain.match.table.events import Moved
from domain.match.table.hidden_information import Open, Own, Seat


class TableLaid(TableEvent, frozen=True):
    teams: Open[tuple[int, ...]]
    victory: Open[int]

    text: ClassVar[str] = "The game is played to {victory} points."

    def apply(self, table: RiftboundTable) -> None:
        table.teams, table.victory = self.teams, self.victory
        table.points, table.turns, table.xp = ([0] * table.seats for _ in range(3))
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


class SpareLegendsKept(TableEvent, frozen=True):
    """Every seat has this event, so that it tells nothing of a deck."""

    seat: Seat
    names: Own[tuple[str, ...]] = ()

    text: ClassVar[str] = "{seat} keeps any further legends of their deck aside."
    minor: ClassVar[bool] = True
    bookkeeping: ClassVar[bool] = True

    def apply(self, table: RiftboundTable) -> None:
        table.spare_legends[self.seat] = self.names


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
        table.turns[self.seat] = self.turns
        for _ in range(self.played):
            table.record(
                "played",
                Card(id=NO_CARD, name=UNNAMED, owner=self.seat, zone="trash", seat=self.seat, seen=EVERYONE),
                self.seat,
            )
        if self.discarded:
            table.record(
                "discarded",
                Card(id=NO_CARD, name=UNNAMED, owner=self.seat, zone="trash", seat=self.seat, seen=EVERYONE),
                self.seat,
            )
        if self.lost_a_unit:
            table.record(
                "dies",
                Card(id=NO_CARD, name=UNNAMED, owner=self.seat, zone="board", seat=self.seat, seen=EVERYONE),
                None,
            )


class PointsGained(TableEvent, frozen=True):
    """Teammates share their points."""

    seat: Seat
    amount: Open[int]
    points: Open[int]
    holding: Open[Bookkeeping[bool]] = False

    text: ClassVar[str] = "{seat}'s points change by {amount:+} to {points}."

    def sentence(self) -> str:
        return "{seat} gains a point, and has {points}." if self.amount == 1 else self.text

    def apply(self, table: RiftboundTable) -> None:
        for seat, team in with_seats(table.teams):
            if team == table.teams[self.seat]:
                table.points[seat] = self.points
        if self.holding:
            table.record("points_from_holding", None, self.seat, self.amount)
        table.touch_conditions()


class PointsDenied(TableEvent, frozen=True):
    seat: Seat
    amount: Open[int]
    by: Open[str]

    text: ClassVar[str] = "{seat} cannot gain points, because of {by}."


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
        purpose, _, resource = self.kind.rpartition(" ")
        if purpose:
            return self.text.replace("{kind} power", f"{resource} for {'gear' if purpose == 'gear' else purpose + 's'}")
        kinds = {"energy": "energy", "any": "power of any domain"}
        return self.text.replace("{kind} power", kinds.get(self.kind, "{kind} power"))

    def apply(self, table: RiftboundTable) -> None:
        _add(table.pools[self.seat], self.kind, self.amount)


class CostPaid(TableEvent, frozen=True):
    """`spent` is what left the pool, by kind."""

    seat: Seat
    price: Open[Wording[str]]
    spent: Open[dict[str, int]]

    text: ClassVar[str] = "{seat} pays {price}."

    def apply(self, table: RiftboundTable) -> None:
        for kind, amount in self.spent.items():
            _add(table.pools[self.seat], kind, -amount)
            if not kind.endswith("energy"):
                table.record("spent_power", None, self.seat, amount)
                table.touch_conditions()


class PoolEmptied(TableEvent, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat}'s rune pool empties."

    def apply(self, table: RiftboundTable) -> None:
        table.pools[self.seat] = {}


class XpChanged(TableEvent, frozen=True):
    """`gained` is for XP that the rules count as gained, unlike a scenario's or a judge's."""

    seat: Seat
    amount: Open[int]
    xp: Open[int]
    gained: Open[bool] = False

    text: ClassVar[str] = "{seat}'s XP changes by {amount:+} to {xp}."

    def sentence(self) -> str:
        return "{seat} gains {amount} XP, and has {xp}." if self.gained else self.text

    def apply(self, table: RiftboundTable) -> None:
        table.xp[self.seat] = self.xp
        if self.gained:
            table.record("gained_xp", None, self.seat, self.amount)
        table.touch_conditions()


class EventReplaced(TableEvent, frozen=True):
    """Any replacement but a death's. `event` says what would have happened."""

    seat: Seat
    event: Open[Wording[str]]
    by: Open[str]

    text: ClassVar[str] = "{event}, and {seat}'s {by} changes that."
