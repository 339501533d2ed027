"""The table: bases, battlefields, runes, the chain and the showdown.

A location is a number: a battlefield's index, or `base_of(seat)`, which is negative.
"""

from functools import cached_property
from typing import Any, ClassVar, Literal

from msgspec import Struct, structs

from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.keywords import in_print
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.items import Item
from domain.match import play
from domain.match.cards import Card, Zone
from domain.match.decks import Deck
from domain.match.names import LETTERS
from domain.match.table import Link, Standing, Table

BASE = "base"
POOL = ("energy", "fury", "calm", "mind", "body", "chaos", "order", "any", "spell energy", "spell power")
_ON_THE_BOARD = {"board", "runes", "legend", "battlefields", "facedown"}
_WITH_ABILITIES = {"board", "legend", "battlefields", "trash"}

Span = Literal["turn", "combat", "ever"]
Stage = Literal["showdown", "damage", "result", "end"]


def base_of(seat: int) -> int:
    return -1 - seat


class Change(Struct, frozen=True):
    """A change of might, or a gained keyword, with the card that it came from."""

    source: str
    until: Span
    might: int = 0
    keyword: str = ""
    note: str = ""


class Status(Struct):
    """What is known of a card on the board. `fresh` is for one that was played, or hidden, this turn."""

    at: int
    exhausted: bool = False
    damage: int = 0
    buffs: int = 0
    stunned: bool = False
    role: str = ""
    fresh: bool = False
    moves: int = 0
    came_from: int | None = None
    attached_to: int = 0
    hidden_at: int | None = None
    changes: list[Change] = []
    keywords: dict[str, int] = {}


class Battlefield(Struct):
    """`scored` holds the teams that have scored it this turn, and `last_to_go` each seat's unit that left it last."""

    card: Card
    name: str
    controller: int | None = None
    contester: int | None = None
    scored: set[int] = set()
    last_to_go: dict[int, int] = {}


class Showdown(Struct):
    """A combat has an attacker, and goes on through its other stages once the showdown is over."""

    at: int
    focus: int
    # Who has passed focus since anybody last acted.
    passed: set[int] = set()
    attacker: int | None = None
    defender: int | None = None
    stage: Stage = "showdown"
    # Nobody has used or passed focus since the combat began.
    initial: bool = False
    guests: list[int] = []
    had_role: set[tuple[int, str]] = set()
    assigned: dict[int, int] = {}
    excess: int = 0
    repelled: bool = False


class Memo:
    """Views that the rules work out from the table. Events only drop them, and nothing stores them."""

    def __init__(self) -> None:
        self.in_force: Any = None
        self.recorded = False
        self.clean = False
        self.trial_might: dict[int, int] | None = None


class RiftboundTable(Table, kw_only=True, dict=True):
    layout: ClassVar[dict[str, Zone]] = {
        zone.name: zone
        for zone in (
            Zone("hand", "private"),
            Zone("deck", "secret", ordered=True),
            Zone("rune_deck", "secret", ordered=True),
            Zone("legend", "public"),
            Zone("champion", "public"),
            Zone("board", "public"),
            Zone("runes", "public"),
            Zone("facedown", "public"),
            Zone("trash", "public"),
            Zone("banishment", "public"),
            Zone("battlefields", "public", shared=True),
            Zone("on_chain", "public", shared=True),
        )
    }

    teams: tuple[int, ...] = ()
    victory: int = 0
    points: list[int] = []
    pools: list[dict[str, int]] = []
    champions: dict[int, str] = {}
    decks: dict[int, Deck] = {}
    battlefields: list[Battlefield] = []
    status: dict[int, Status] = {}
    lasting: list[Item] = []

    phase: str = "set-up"
    starter: int = 0
    # Whose turn of the usual order came last, the extra turns due, and each seat's number of turns.
    rotation: int = 0
    extra_turns: list[int] = []
    turns: list[int] = []

    next_item: int = 1
    triggered: list[Item] = []
    chain: list[Item] = []
    captions: dict[int, Link] = {}
    priority: int | None = None
    # Who has passed priority since anybody last acted.
    passed: set[int] = set()
    # The first item of the present chain, and how many have ever been finalized or used.
    opener: Item | None = None
    acts: int = 0
    showdown: Showdown | None = None
    # Who has just damaged each unit, and whether with a spell.
    blows: dict[int, tuple[int, bool]] = {}

    # This turn.
    played: list[int] = []
    discarded: set[int] = set()
    bereaved: set[int] = set()
    used: set[tuple[int, str, int, int]] = set()

    @cached_property
    def memo(self) -> Memo:
        return Memo()

    @property
    def running(self) -> Showdown:
        assert self.showdown is not None
        return self.showdown

    def touch(self, abilities: bool = False) -> None:
        """Something has changed that figures or a cleanup may depend on, or even which abilities are in force."""
        memo = self.memo
        memo.recorded = memo.clean = False
        if abilities:
            memo.in_force = None

    def edit(self, card: Card) -> Status:
        self.touch()
        return self.status[card.id]

    def put(self, card: Card, bottom: bool = False) -> None:
        super().put(card, bottom)
        if card.zone in _ON_THE_BOARD:
            self.status[card.id] = Status(base_of(card.seat))
        self.touch(card.zone in _WITH_ABILITIES)

    def _note_going(self, card: Card) -> None:
        if card.id in self.figures and (at := self.status[card.id].at) >= 0:
            self.battlefields[at].last_to_go[card.seat] = card.id

    def take(self, card: Card) -> None:
        self._note_going(card)
        super().take(card)
        self.status.pop(card.id, None)
        if card.zone == "board":
            for status in self.status.values():
                if status.attached_to == card.id:
                    status.attached_to = 0
        self.touch(card.zone in _WITH_ABILITIES)

    def hand_over(self, card: Card, seat: int) -> None:
        """A card changes controller, and stays the same object."""
        self._note_going(card)
        self.zones[card.zone][card.seat].remove(card)
        super().put(structs.replace(card, seat=seat))
        self.touch(abilities=True)

    def station(self, card: Card, at: int) -> None:
        self._note_going(card)
        self.edit(card).at = at
        for status in self.status.values():
            if status.attached_to == card.id:
                status.at = at

    def start_turn(self, turn: int, seat: int) -> None:
        super().start_turn(turn, seat)
        self.turns[seat] += 1
        self.played = [0] * self.seats
        self.discarded, self.bereaved, self.used = set(), set(), set()
        for status in self.status.values():
            status.fresh, status.moves = False, 0
        for battlefield in self.battlefields:
            battlefield.scored = set()
        self.touch()

    def settle(self) -> None:
        """Forgets what mattered only until the cleanup after a resolution."""
        self.blows = {}
        if any(item.until == "cleanup" for item in self.lasting):
            self.lasting = [item for item in self.lasting if item.until != "cleanup"]
            self.touch(abilities=True)

    def note_action(self) -> None:
        """Somebody has acted, so the passes until now are no longer in a row."""
        self.passed.clear()
        if showdown := self.showdown:
            showdown.passed.clear()
            showdown.initial &= bool(self.chain)

    def item(self, item_id: int) -> Item | None:
        for item in self.chain:
            if item.id == item_id:
                return item
        return None

    def amend(self, item_id: int, **changes: Any) -> None:
        self.chain = [structs.replace(item, **changes) if item.id == item_id else item for item in self.chain]

    def unchain(self, item_id: int) -> None:
        self.chain = [item for item in self.chain if item.id != item_id]
        self.triggered = [item for item in self.triggered if item.id != item_id]
        del self.captions[item_id]
        self.memo.clean = False

    def order_from(self, seat: int) -> list[int]:
        """The seats that are still playing, in turn order from this one."""
        return [n % self.seats for n in range(seat, seat + self.seats) if n % self.seats not in self.out]

    def opponents(self, seat: int) -> list[int]:
        return [other for other in self.order_from(seat) if self.teams[other] != self.teams[seat]]

    def permanents(self) -> list[Card]:
        return [card for pile in self.zones["board"] for card in pile]

    def units(self) -> list[Card]:
        """Units are the permanents that have a might on record."""
        return [card for pile in self.zones["board"] for card in pile if card.id in self.figures]

    def units_at(self, at: int) -> list[Card]:
        return [card for card in self.units() if self.status[card.id].at == at]

    def might(self, card: Card) -> int:
        """The true value, which may be negative."""
        return self.figures[card.id]["might"].value

    def place_name(self, at: int) -> str:
        return BASE if at < 0 else self.battlefields[at].name

    def places(self) -> list[str]:
        return [BASE, *(battlefield.name for battlefield in self.battlefields)]

    def phase_name(self) -> str:
        if self.showdown is None:
            return self.phase
        return "showdown" if self.showdown.attacker is None else "combat"

    def shared_figures(self) -> dict[str, int]:
        return {"victory": self.victory}

    def seat_figures(self, seat: int) -> dict[str, int]:
        if not self.points:
            return {}
        pool = self.pools[seat]
        runes = self.zones["runes"][seat]
        return {
            "points": self.points[seat],
            "ready runes": sum(not self.status[rune.id].exhausted for rune in runes),
            "energy": pool.get("energy", 0),
            "power": sum(pool.get(kind, 0) for kind in POOL[1:-2]),
            **{kind: pool[kind] for kind in POOL[1:] if pool.get(kind)},
        }

    def seat_marks(self, seat: int) -> list[str]:
        marks = ["priority"] * (self.priority == seat and bool(self.chain))
        if showdown := self.showdown:
            roles = {"focus": showdown.focus, "attacker": showdown.attacker, "defender": showdown.defender}
            marks += [role for role, holder in roles.items() if holder == seat] + ["invited"] * (
                seat in showdown.guests
            )
        marks += ["extra turn"] * (seat in self.extra_turns)
        return marks + [f"{item.text} in force" for item in self.lasting if item.seat == seat]

    def standing(self, card: Card) -> Standing | None:
        if (status := self.status.get(card.id)) is None:
            return None
        if card.zone == "battlefields":
            return self._ground(status.at)
        flags = {"exhausted": status.exhausted, "stunned": status.stunned, "buffed": status.buffs, status.role: True}
        marks = [mark for mark, on in flags.items() if mark and on]
        marks += [in_print(*keyword) for keyword in status.keywords.items()]
        figures = {name: value for name, value in (("damage", status.damage), ("buffs", status.buffs)) if value}
        place = self.place_name(status.at) if card.zone in ("board", "facedown") else None
        return Standing(place, status.attached_to or None, figures, marks)

    def _ground(self, at: int) -> Standing | None:
        if at < 0:
            return None
        battlefield = self.battlefields[at]
        holders = {"controlled": battlefield.controller, "contested": battlefield.contester}
        marks = [f"{what} by {LETTERS[seat]}" for what, seat in holders.items() if seat is not None]
        marks += ["uncontrolled"] * (battlefield.controller is None)
        marks += [f"scored by {LETTERS[seat]}" for seat, team in enumerate(self.teams) if team in battlefield.scored]
        marks += [self.phase_name()] * (self.showdown is not None and self.showdown.at == at)
        return Standing(marks=marks)

    def links(self) -> list[Link]:
        return [structs.replace(self.captions[item.id], seat=item.seat) for item in self.chain]

    def score(self, seat: int) -> int:
        return self.points[seat] if self.points else 0


Play = play.Play[RiftboundTable, RiftboundCard, RiftboundOptions]
