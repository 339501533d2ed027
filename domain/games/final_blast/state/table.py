"""The table: each player's Life and monsters, and the battle in progress."""

from typing import ClassVar, Literal

from msgspec import Struct, field

from domain.games.final_blast.language.conditions import Manner
from domain.games.final_blast.language.modifiers import USUAL
from domain.games.final_blast.language.printed import BlastCard
from domain.games.final_blast.state.options import BlastOptions
from domain.match.core.ids import FIRST_SEAT, SECOND_SEAT, CardId, SeatId, opponent_of
from domain.match.core.names import counted
from domain.match.engine import play
from domain.match.table.cards import Card, Part, Zone
from domain.match.table.table import CardStatus, Link
from domain.toolkit.boosts import Boosted, StatBoost
from domain.toolkit.chain import ChainTable

IN_PLAY = ("monsters", "supports", "field")
# A number is the last turn in which a change holds.
Ending = int | Literal["battle", "always"]


Boost = StatBoost[Ending]


def part_of(boost: Boost) -> Part:
    note = {"battle": "for this battle", "always": ""}.get(str(boost.until), f"until turn {boost.until} ends")
    return Part(boost.amount, boost.source, note)


class Holder(Boosted[Boost]):
    """A player or a monster. `allowances` are the rules that cards can change, as they now stand for it."""

    allowances: dict[str, int] = field(default_factory=USUAL.copy)


class Fighter(Holder):
    """A monster in play. It is `spent` for the turn if its sacrifice had attacked."""

    damage: int = 0
    attacks: int = 0
    spent: bool = False


class Battle(Struct):
    """`target` is None for a direct attack, and for a Talent that needs none."""

    attacker: Card
    manner: Manner
    target: Card | None
    blocked: bool = False

    @property
    def defender(self) -> Card | None:
        target = self.target
        return target if target and target.zone == "monsters" and target.seat != self.attacker.seat else None


class BlastTable(ChainTable, kw_only=True):
    layout: ClassVar[dict[str, Zone]] = {
        zone.name: zone
        for zone in (
            Zone("hand", "private"),
            Zone("deck", "secret", ordered=True),
            Zone("monsters", "public"),
            Zone("supports", "public"),
            Zone("field", "public"),
            Zone("in_use", "public"),
            Zone("otherworld", "public"),
        )
    }

    life: list[int] = []
    last_turn: int = 0
    players: list[Holder] = []
    fighters: dict[CardId, Fighter] = {}
    # The monster that wears each Equip, both by id.
    worn_by: dict[CardId, CardId] = {}
    # Monsters, Equips and Fields, in seat order: the parts of a figure then keep their places from turn to turn.
    in_play: list[Card] = []
    battle: Battle | None = None
    summons: int = 0

    def start_turn(self, turn: int, seat: SeatId) -> None:
        super().start_turn(turn, seat)
        self.summons = 0
        for fighter in self.fighters.values():
            fighter.attacks, fighter.spent = 0, False

    def put(self, card: Card, bottom: bool = False) -> None:
        super().put(card, bottom)
        if card.zone == "monsters":
            self.fighters[card.id] = Fighter()
        if card.zone in IN_PLAY:
            self.in_play = self.cards_of(FIRST_SEAT) + self.cards_of(SECOND_SEAT)

    def take(self, card: Card) -> None:
        super().take(card)
        if card.zone in IN_PLAY:
            self.in_play.remove(card)
            self.fighters.pop(card.id, None)
            self.worn_by.pop(card.id, None)

    def holder(self, seat: SeatId, card: Card | None) -> Holder:
        return self.fighters[card.id] if card else self.players[seat]

    def both(self, zone: str) -> list[Card]:
        """A zone of each player, the active player's first."""
        piles = self.zones[zone]
        return piles[self.active] + piles[opponent_of(self.active)]

    def cards_of(self, seat: SeatId) -> list[Card]:
        zones = self.zones
        return zones["monsters"][seat] + zones["supports"][seat] + zones["field"][seat]

    def equips_of(self, monster: Card) -> list[Card]:
        if monster.id not in self.worn_by.values():
            return []
        return [card for card in self.both("supports") if self.worn_by.get(card.id) == monster.id]

    def stat(self, card: Card, name: str) -> int:
        return self.figures[card.id][name].value

    def summons_left(self, seat: SeatId) -> int:
        return max(0, self.players[seat].allowances["summons"] - (self.summons if seat == self.active else 0))

    def phase_name(self) -> str:
        return "battle mode" if self.battle else "main" if self.turn else "set-up"

    def seat_figures(self, seat: SeatId) -> dict[str, int]:
        if not self.life:
            return {}
        slots = self.players[seat].allowances["support_slots"]
        return {"life": self.life[seat], "summons_left": self.summons_left(seat), "support_slots": slots}

    def seat_marks(self, seat: SeatId) -> list[str]:
        slots = (self.players[seat].allowances if self.players else USUAL)["field_slots"]
        return [] if slots == USUAL["field_slots"] else [counted(slots, "Field slot")]

    def card_status(self, card: Card) -> CardStatus | None:
        if card.id in self.worn_by:
            return CardStatus(attached_to=self.worn_by[card.id])
        if (fighter := self.fighters.get(card.id)) is None:
            return None
        allowed = fighter.allowances
        marks = {
            "attacking": self.battle and self.battle.attacker == card,
            "attacked": fighter.attacks,
            "cannot attack": fighter.spent or allowed["attack_bans"],
            f"{allowed['attacks']} attacks a turn": allowed["attacks"] > 1,
            "may attack directly": allowed["direct_attacks"],
            f"shield {allowed['shield']}": allowed["shield"],
        }
        return CardStatus(marks=[mark for mark, shown in marks.items() if shown])

    def links(self) -> list[Link]:
        if (battle := self.battle) is None:
            return super().links()
        text = "Talent" if battle.manner == "talent" else f"{battle.manner} attack"
        if battle.blocked:
            text += ", blocked"
        return [Link(self.active, text, battle.attacker, (battle.target,) if battle.target else ()), *super().links()]

    def score(self, seat: SeatId) -> int:
        return self.life[seat] if self.life else 0


Play = play.Play[BlastTable, BlastCard, BlastOptions]
