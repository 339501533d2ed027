"""The table: the lanes, the shared pool and each player's Blood."""

from functools import cache
from typing import ClassVar

from domain.games.bloodless.language.effects import Until
from domain.games.bloodless.language.printed import BloodlessCard
from domain.games.bloodless.state.options import BloodlessOptions
from domain.match.core.ids import FIRST_SEAT, CardId, SeatId, opponent_of
from domain.match.engine import play
from domain.match.table.cards import Card, Zone
from domain.match.table.table import CardStatus, Table
from domain.toolkit.boosts import Boosted, StatBoost

DECK_OF = {"creature": "creature_deck", "flask": "blood_deck"}


class Fighter(Boosted[StatBoost[Until]]):
    """What is known of a card on the Battlefield. `shielded` is the Defense used since it last had Health."""

    lane: int
    arrived: int
    damage: int = 0
    shielded: int = 0
    named_kin: str | None = None
    doomed: bool = False


@cache
def lane_name(lane: int) -> str:
    return f"lane {lane}"


class BloodlessTable(Table, kw_only=True):
    layout: ClassVar[dict[str, Zone]] = {
        zone.name: zone
        for zone in (
            Zone("hand", "private"),
            Zone("creature_deck", "secret", ordered=True),
            Zone("blood_deck", "secret", ordered=True),
            Zone("battlefield", "public"),
            Zone("field", "public"),
            Zone("outside", "public"),
        )
    }

    pool: int = 0
    lanes: int = 0
    last_damaged: SeatId = FIRST_SEAT
    blood: list[int] = []
    stats: list[dict[str, int]] = []
    fighters: dict[CardId, Fighter] = {}
    # Each seat's cards on the Battlefield, by lane. Lanes count from 1, at seat A's left.
    rows: list[dict[int, Card]] = []
    # BL-Q22: the active player's cards, then the other's, both from the active player's left.
    in_order: tuple[Card, ...] = ()
    idle_turns: int = 0

    # This turn.
    in_combat: bool = False
    eventful: bool = False
    drawn: set[str] = set()
    used: set[tuple[int, int]] = set()

    def start_turn(self, turn: int, seat: SeatId) -> None:
        super().start_turn(turn, seat)
        self.eventful = False
        self.drawn.clear()
        self.used.clear()
        self._line_up()

    def take(self, card: Card) -> None:
        super().take(card)
        self.eventful = True
        if fighter := self.fighters.pop(card.id, None):
            del self.rows[card.seat][fighter.lane]
            self._line_up()

    def station(self, card: Card, lane: int, arrived: int) -> None:
        self.fighters[card.id] = Fighter(lane, arrived)
        self.rows[card.seat][lane] = card
        self._line_up()

    def shift(self, card: Card, lane: int) -> None:
        fighter, row = self.fighters[card.id], self.rows[card.seat]
        row[lane] = row.pop(fighter.lane)
        fighter.lane = lane
        self._line_up()

    def sweep(self, seat: SeatId) -> range:
        """The lanes from a seat's left to its right."""
        return range(1, self.lanes + 1) if seat == 0 else range(self.lanes, 0, -1)

    def beside(self, card: Card, offset: int) -> int | None:
        """The lane `offset` spaces to the right of a card, as its controller sees it."""
        lane = self.fighters[card.id].lane + (offset if card.seat == 0 else -offset)
        return lane if 1 <= lane <= self.lanes else None

    def _line_up(self) -> None:
        lanes, rows = self.sweep(self.active), (self.rows[self.active], self.rows[opponent_of(self.active)])
        self.in_order = tuple([row[n] for row in rows for n in lanes if n in row])

    def stat(self, card: Card, name: str) -> int:
        figure = self.figures[card.id].get(name)
        return figure.value if figure else 0

    def dying(self) -> list[int]:
        """The ids of the cards that the next deaths will take."""
        figures = self.figures
        return [n for n, fighter in self.fighters.items() if fighter.doomed or figures[n]["health"].value < 1]

    def phase_name(self) -> str:
        return "combat" if self.in_combat else "main" if self.turn else "set-up"

    def shared_figures(self) -> dict[str, int]:
        return {"pool": self.pool, "lanes": self.lanes}

    def seat_figures(self, seat: SeatId) -> dict[str, int]:
        return {**self.stats[seat], "blood": self.blood[seat]} if self.blood else {}

    def places(self) -> list[str]:
        return [lane_name(lane) for lane in range(1, self.lanes + 1)]

    def card_status(self, card: Card) -> CardStatus | None:
        if (fighter := self.fighters.get(card.id)) is None:
            return None
        marks = [f"names {fighter.named_kin}"] if fighter.named_kin else []
        if fighter.doomed:
            marks.append("doomed")
        return CardStatus(lane_name(fighter.lane), marks=marks)

    def score(self, seat: SeatId) -> int:
        return self.pool


Play = play.Play[BloodlessTable, BloodlessCard, BloodlessOptions]
