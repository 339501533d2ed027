"""The table: each player's HP and zones, and how far the turn has come."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from domain.games.flame_commander.language.effects import Change, Keyword, Until, changes_in_words, keyword_in_words
from domain.games.flame_commander.language.printed import FlameCard
from domain.games.flame_commander.state.options import FlameOptions
from domain.match.core.ids import CardId, SeatId, opponent_of
from domain.match.core.names import LETTERS
from domain.match.engine import play
from domain.match.table.cards import FACE_DOWN, Card, Zone
from domain.match.table.positions import Written
from domain.match.table.table import CardStatus, Link, Table
from domain.toolkit.boosts import Boosted
from domain.toolkit.chain import ChainTable

STARTING_HP = 30
FULL_HAND = 7
ZONE_SIZE = 5
MOST_EQUIPS = 3
BURNING = 10
BALEFIRE_DAMAGE = 3
# The clause under which a card does what it says.
CARD_TEXT = "FC-Q31"

TurnStep = Literal["draw", "first_roll", "second_roll", "attack", "damage", "sacrifice", "end"]


class Boost(Written, frozen=True, kw_only=True):
    """What an effect gave a warrior."""

    atk: Change = 0
    defense: Change = field(name="def", default=0)
    keyword: Keyword | None = None
    source: Annotated[str, Meta(max_length=200)] = "an earlier card"
    until: Until = "turn_ends"

    def __str__(self) -> str:
        changes = []
        if self.atk or self.defense or not self.keyword:
            changes.append(changes_in_words(self.atk, self.defense))
        if self.keyword:
            changes.append(keyword_in_words(self.keyword))
        return f"{' and '.join(changes)} from {self.source}"


class Warrior(Boosted[Boost]):
    """What is known of a warrior in play. `summoned` is a turn's number; `equips` run from the oldest."""

    summoned: int
    equips: list[Card] = []


class Attack(Struct, frozen=True):
    """No target is an attack on HP. `hopeless` if the attacker stood to lose when it was declared."""

    attacker: Card
    target: Card | None
    hopeless: bool


class FlameTable(ChainTable, kw_only=True):
    layout: ClassVar[dict[str, Zone]] = {
        zone.name: zone
        for zone in (
            Zone("hand", "private"),
            Zone("deck", "secret", ordered=True),
            Zone("warriors", "public"),
            # Equips on warriors, on the side of whoever attached them (FC-Q7, FC-Q24).
            Zone("attached", "public"),
            Zone("spell_zone", "public"),
            Zone("equip_zone", "public"),
            Zone("balefire", "public", ordered=True),
            Zone("ash", "public", ordered=True),
            Zone("chain", "public", shared=True, ordered=True),
        )
    }

    hp: list[int] = field(default_factory=lambda: [0, 0])
    warriors: dict[CardId, Warrior] = {}
    # The id of the warrior that carries each attached equip.
    bearers: dict[CardId, CardId] = {}

    # This turn. `roll` is 0 unless one is waiting to be spent.
    step: TurnStep = "draw"
    roll: int = 0
    attacks: list[Attack] = []
    discarded: bool = False
    sacrificed: bool = False

    def start_turn(self, turn: int, seat: SeatId) -> None:
        super().start_turn(turn, seat)
        self.step = "draw"
        self.discarded = self.sacrificed = False

    def take(self, card: Card) -> None:
        Table.take(self, card)  # faster than `super`, and every move comes this way
        if card.zone == "warriors":
            del self.warriors[card.id]
        elif card.id in self.bearers:
            self.warriors[self.bearers.pop(card.id)].equips.remove(card)

    def attach(self, equip: Card, warrior: Card) -> None:
        self.bearers[equip.id] = warrior.id
        self.warriors[warrior.id].equips.append(equip)
        # One warrior's equips lie together, whenever each came.
        self.zones["attached"][equip.seat].sort(key=lambda card: (self.bearer(card).seat, self.bearers[card.id]))

    def bearer(self, equip: Card) -> Card:
        return self.cards[self.bearers[equip.id]]

    def all_warriors(self) -> list[Card]:
        """The active player's first."""
        sides = self.zones["warriors"]
        return sides[self.active] + sides[opponent_of(self.active)]

    def face_down(self, seat: SeatId) -> list[Card]:
        return self.zones["spell_zone"][seat] + [c for c in self.zones["equip_zone"][seat] if c.seen & FACE_DOWN]

    def phase_name(self) -> str:
        return self.step.replace("_", " ") if self.turn else "set-up"

    def shared_figures(self) -> dict[str, int]:
        return {"roll": self.roll} if self.roll else {}

    def seat_figures(self, seat: SeatId) -> dict[str, int]:
        return {"hp": self.hp[seat]}

    def seat_marks(self, seat: SeatId) -> list[str]:
        marks = []
        if seat == self.active and self.discarded:
            marks.append("discarded")
        if seat == self.active and self.sacrificed:
            marks.append("sacrificed")
        return marks

    def card_status(self, card: Card) -> CardStatus | None:
        if card.id in self.bearers:
            return CardStatus(attached_to=self.bearers[card.id])
        if (warrior := self.warriors.get(card.id)) is None:
            return None
        marks = ["summoned this turn"] if warrior.summoned == self.turn else []
        if any(attack.attacker.id == card.id for attack in self.attacks):
            marks.append("attacking")
        return CardStatus(marks=marks + [keyword_in_words(boost.keyword) for boost in warrior.boosts if boost.keyword])

    def links(self) -> list[Link]:
        defender = LETTERS[opponent_of(self.active)]
        attacks = [Link(self.active, "attacks", a.attacker, (a.target or defender,)) for a in self.attacks]
        return attacks + super().links()

    def score(self, seat: SeatId) -> int:
        return self.hp[seat]


Play = play.Play[FlameTable, FlameCard, FlameOptions]
