"""The table: bases, battlefields, runes, the chain and the showdown."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from msgspec import structs

from domain.games.riftbound.editions.options import RiftboundOptions
from domain.games.riftbound.language.influence import Influence
from domain.games.riftbound.language.keywords import Keywords, in_print
from domain.games.riftbound.language.moments import Deed
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.state.context import PlayTerms
from domain.games.riftbound.state.items import ChainItem, LastingEffect
from domain.games.riftbound.state.records import Battlefield, Departed, Record, Showdown, Status, Traits, base_of
from domain.match.core.ids import FIRST_SEAT, NO_CARD, CardId, SeatId, all_seats, with_seats
from domain.match.core.names import LETTERS
from domain.match.decks.deck import Deck
from domain.match.engine import play
from domain.match.table.cards import Card, Zone
from domain.match.table.table import CardStatus, Link, Table

if TYPE_CHECKING:
    from domain.games.riftbound.interpreter.in_force import InForce

BASE = "base"
POWER = ("fury", "calm", "mind", "body", "chaos", "order", "any")
# What pays only for one purpose.
RESTRICTED = tuple(
    f"{purpose} {resource}"
    for purpose in ("spell", "gear", "unit", "permanent", "showdown")
    for resource in ("energy", "power")
)
POOL = ("energy", *POWER, *RESTRICTED)
# CR-141 141.1.b.2: a unit or gear that is targeted here is only a card, and no ability takes it for a permanent.
OUT_OF_PLAY = {"trash", "banishment", "champion"}
_ON_THE_BOARD = {"board", "runes", "legend", "battlefields", "facedown"}
_WITH_ABILITIES = {"board", "legend", "battlefields", "trash"}
_SECRET = {"deck", "rune_deck"}

Span = Literal["turn", "combat", "ever"]
# An ability's use in this turn: its source's id, its text and path, and the seat. A mode's has its name in the path.
Use = tuple[CardId, str, str, SeatId]


class Memo:
    """Views that the rules work out from the table. Events only drop them, and nothing stores them."""

    def __init__(self) -> None:
        self.in_force: InForce | None = None
        # Whether cards are giving each other abilities, so that any change may alter which are in force.
        self.volatile = False
        # What those abilities could do to a seat's playing a card of some name.
        self.influences: dict[tuple[SeatId, str], Influence] = {}
        self.recorded = False
        self.clean = False
        # The permanents that passive abilities reached in the layers' last pass, unless any has changed since.
        self.reached: set[CardId] | None = None
        # The mights and keywords of the layers' last pass, while the next is worked out.
        self.trial: dict[CardId, tuple[int | None, Keywords]] | None = None
        # The play that is being tried or priced, with choices that may not be on the table yet, and its keywords.
        self.playing: ChainItem | None = None
        self.playing_keywords: Keywords = {}
        # The deed whose card is being tested.
        self.recalling: Record | None = None

    def copy(self) -> "Memo":
        """Between decisions nothing is being tried, and `in_force` is replaced whole or not at all."""
        memo = Memo()
        memo.in_force, memo.volatile = self.in_force, self.volatile
        memo.influences = self.influences.copy()
        memo.recorded, memo.clean = self.recorded, self.clean
        memo.reached = None if self.reached is None else self.reached.copy()
        return memo


class RiftboundTable(Table, kw_only=True, dict=True):
    hidden_at_zero: ClassVar[tuple[str, ...]] = ("xp",)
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
    xp: list[int] = []
    pools: list[dict[str, int]] = []
    champions: dict[SeatId, str] = {}
    decks: dict[SeatId, Deck] = {}
    spare_legends: dict[SeatId, tuple[str, ...]] = {}
    battlefields: list[Battlefield] = []
    status: dict[CardId, Status] = {}
    lasting: list[LastingEffect] = []

    # By card id. These outlive the card's stay in its zone, so that an ability can look back.
    departed: dict[CardId, Departed] = {}
    traits: dict[CardId, Traits] = {}
    played_on: dict[CardId, PlayTerms] = {}
    named: dict[CardId, str] = {}
    linked: dict[CardId, tuple[CardId, ...]] = {}

    phase: str = "set-up"
    starter: SeatId = FIRST_SEAT
    # Whose turn of the usual order came last, the extra turns due, and each seat's number of turns.
    rotation: SeatId = FIRST_SEAT
    extra_turns: list[SeatId] = []
    turns: list[int] = []

    next_item: int = 1
    triggered: list[ChainItem] = []
    chain: list[ChainItem] = []
    captions: dict[int, Link] = {}
    priority: SeatId | None = None
    # Who has passed priority since anybody last acted.
    passed: set[SeatId] = set()
    # The first item of the present chain, and how many have ever been finalized or used.
    opener: ChainItem | None = None
    acts: int = 0
    showdown: Showdown | None = None
    # Who has just damaged each unit, and whether with a spell.
    blows: dict[CardId, tuple[SeatId, bool]] = {}

    # This turn.
    records: list[Record] = []
    used: set[Use] = set()

    @cached_property
    def memo(self) -> Memo:
        return Memo()

    def copy(self) -> Self:
        table = super().copy()
        table.memo = self.memo.copy()
        return table

    def rename(self, names: Mapping[CardId, str]) -> None:
        super().rename(names)
        for card_id, gone in self.departed.items():
            if gone.became and gone.became.id in names:
                self.departed[card_id] = structs.replace(gone, became=self.cards[gone.became.id])
        for index, record in enumerate(self.records):
            if record.card and record.card.id in names:
                self.records[index] = structs.replace(record, card=self.cards[record.card.id])
        self.touch(abilities=True)

    @property
    def running(self) -> Showdown:
        assert self.showdown is not None
        return self.showdown

    def touch(self, abilities: bool = False) -> None:
        """Something has changed that figures or a cleanup may depend on, or even which abilities are in force."""
        memo = self.memo
        memo.recorded = memo.clean = False
        memo.reached = None
        if abilities or memo.volatile:
            memo.in_force = None

    def touch_conditions(self) -> None:
        """Something has changed that can alter a figure only through a passive ability that reads it."""
        memo = self.memo
        memo.recorded = memo.clean = False
        if memo.volatile:
            memo.in_force = memo.reached = None

    def edit(self, card: Card) -> Status:
        self.touch()
        return self.status[card.id]

    def record(
        self,
        deed: Deed,
        card: Card | None,
        by: SeatId | None,
        amount: int = 0,
        through: ChainItem | None = None,
        source: Card | None = None,
    ) -> None:
        status = self.status.get(card.id) if card else None
        beginning_of = self.active if self.phase == "beginning" else None
        source, link = (through.source, through.id) if through else (source, 0)
        self.records.append(
            Record(
                deed=deed,
                card=card,
                by=by,
                at=status.at if status else None,
                amount=amount,
                beginning_of=beginning_of,
                through=source,
                link=link,
            )
        )

    def note(self, deed: Deed, card: Card) -> None:
        self.record(deed, card, card.seat)

    def cards_played(self, seat: SeatId) -> int:
        """How many cards a seat has finalized this turn."""
        cards = [record.card for record in self.records if record.deed == "played" and record.by == seat]
        return sum(1 for card in cards if card and not card.token)

    def _touch_zone(self, zone: str) -> None:
        if zone in _WITH_ABILITIES:
            self.touch(abilities=True)
        else:
            self.touch_conditions()

    def put(self, card: Card, bottom: bool = False) -> None:
        super().put(card, bottom)
        if card.zone in _ON_THE_BOARD:
            self.status[card.id] = Status(base_of(card.seat))
        self._touch_zone(card.zone)

    def _note_going(self, card: Card) -> None:
        if card.id in self.figures and (at := self.status[card.id].at) >= 0:
            self.battlefields[at].last_to_go[card.seat] = card.id

    def _lift(self, card: Card, became: Card | None) -> None:
        if card.zone not in _SECRET:
            might = None
            if card.id in self.figures:
                self._note_going(card)
                might = self.might(card)
            self.departed[card.id] = Departed(self.cards[card.id], self.status.pop(card.id, None), might, became)
        Table.take(self, card)
        if card.zone == "board":
            for status in self.status.values():
                if status.attached_to == card.id:
                    status.attached_to = NO_CARD

    def take(self, card: Card) -> None:
        self._lift(card, None)
        self._touch_zone(card.zone)

    def move(self, was: Card, card: Card, bottom: bool) -> None:
        # `take` and `put` in one, as moves are a quarter of the time that loading a match takes.
        self._lift(was, card)
        Table.put(self, card, bottom)
        if card.zone in _ON_THE_BOARD:
            self.status[card.id] = Status(base_of(card.seat))
        if was.zone in _WITH_ABILITIES or card.zone in _WITH_ABILITIES:
            self.touch(abilities=True)
        else:
            self.touch_conditions()
        if was.zone == "on_chain" and card.zone == "board":
            if was.id in self.played_on:
                self.played_on[card.id] = self.played_on[was.id]
            if was.id in self.named:
                self.named[card.id] = self.named[was.id]

    def hand_over(self, card: Card, seat: SeatId) -> None:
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

    def start_turn(self, turn: int, seat: SeatId) -> None:
        super().start_turn(turn, seat)
        self.turns[seat] += 1
        self.records, self.used = [], set()
        for status in self.status.values():
            status.fresh, status.moves = False, 0
        for battlefield in self.battlefields:
            battlefield.scored = set()
        self.touch_conditions()

    def settle(self) -> None:
        """Forgets what mattered only until the cleanup after a resolution."""
        self.blows = {}
        if self.lasting and any(effect.until == "cleanup" for effect in self.lasting):
            self.lasting = [effect for effect in self.lasting if effect.until != "cleanup"]
            self.touch(abilities=True)

    def note_action(self) -> None:
        """Somebody has acted, so the passes until now are no longer in a row."""
        self.passed.clear()
        if showdown := self.showdown:
            showdown.passed.clear()
            showdown.initial &= bool(self.chain)

    def item(self, item_id: int) -> ChainItem | None:
        for item in self.chain:
            if item.id == item_id:
                return item
        return None

    def update(self, changed: ChainItem) -> None:
        self.chain = [changed if item.id == changed.id else item for item in self.chain]

    def unchain(self, item_id: int) -> None:
        self.chain = [item for item in self.chain if item.id != item_id]
        self.triggered = [item for item in self.triggered if item.id != item_id]
        del self.captions[item_id]
        self.memo.clean = False

    def order_from(self, seat: SeatId) -> list[SeatId]:
        """The seats that are still playing, in turn order from this one."""
        seats = all_seats(self.seats)
        return [other for other in seats[seat:] + seats[:seat] if other not in self.out]

    def seat_after(self, seat: SeatId) -> SeatId:
        """The next seat round the table, whether or not it is still playing."""
        return SeatId((seat + 1) % self.seats)

    def opponents(self, seat: SeatId) -> list[SeatId]:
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

    def seat_figures(self, seat: SeatId) -> dict[str, int]:
        if not self.points:
            return {}
        pool = self.pools[seat]
        figures = {
            "points": self.points[seat],
            "ready runes": sum(not self.status[rune.id].exhausted for rune in self.zones["runes"][seat]),
            "energy": pool.get("energy", 0),
            "power": sum(pool.get(kind, 0) for kind in POWER),
        }
        if pool:
            figures |= {kind: pool[kind] for kind in POOL[1:] if pool.get(kind)}
        if self.xp[seat]:
            figures["xp"] = self.xp[seat]
        return figures

    def seat_marks(self, seat: SeatId) -> list[str]:
        marks = ["priority"] if self.priority == seat and self.chain else []
        if showdown := self.showdown:
            roles = {"focus": showdown.focus, "attacker": showdown.attacker, "defender": showdown.defender}
            marks += [role for role, holder in roles.items() if holder == seat]
            if seat in showdown.guests:
                marks.append("invited")
        if seat in self.extra_turns:
            marks.append("extra turn")
        return marks + [f"{effect.context.text} in force" for effect in self.lasting if effect.seat == seat]

    def card_status(self, card: Card) -> CardStatus | None:
        if (status := self.status.get(card.id)) is None:
            return None
        if card.zone == "battlefields":
            return self._ground(status.at)
        flags = {
            "exhausted": status.exhausted, "stunned": status.stunned, "buffed": status.buffs,
            "empowered": status.empowered, status.role: True,
        }  # fmt: skip
        marks = [mark for mark, on in flags.items() if mark and on]
        marks += [in_print(*keyword) for keyword in status.keywords.items()]
        traits = self.traits.get(card.id)
        if copy_of := traits.name if traits and traits.name != card.name else None:
            marks.append(f"copy of {copy_of}")
        if card.id in self.named:
            marks.append(f"named {self.named[card.id]}")
        counts = {"damage": status.damage, "buffs": status.buffs, "empowered": status.empowered}
        place = self.place_name(status.at) if card.zone in ("board", "facedown") else None
        figures = {name: n for name, n in counts.items() if n}
        return CardStatus(place, status.attached_to or None, figures, marks, copy_of=copy_of)

    def _ground(self, at: int) -> CardStatus | None:
        if at < 0:
            return None
        battlefield = self.battlefields[at]
        holders = {"controlled": battlefield.controller, "contested": battlefield.contester}
        marks = [f"{what} by {LETTERS[seat]}" for what, seat in holders.items() if seat is not None]
        if battlefield.controller is None:
            marks.append("uncontrolled")
        marks += [f"scored by {LETTERS[seat]}" for seat, team in with_seats(self.teams) if team in battlefield.scored]
        if self.showdown is not None and self.showdown.at == at:
            marks.append(self.phase_name())
        return CardStatus(marks=marks, controller=battlefield.controller)

    def links(self) -> list[Link]:
        return [structs.replace(self.captions[item.id], seat=item.seat) for item in self.chain]

    def score(self, seat: SeatId) -> int:
        return self.points[seat] if self.points else 0


Play = play.Play[RiftboundTable, RiftboundCard, RiftboundOptions]
