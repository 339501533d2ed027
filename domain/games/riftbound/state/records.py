"""What the table knows of its cards and of the turn so far.

A location is a number: a battlefield's index, or `base_of(seat)`, which is negative.
"""

from typing import Literal

from msgspec import Struct

from domain.games.riftbound.language.effects import Duration
from domain.games.riftbound.language.figures import Kind
from domain.games.riftbound.language.keywords import Keywords
from domain.games.riftbound.language.moments import Deed
from domain.match.core.ids import NO_CARD, CardId, SeatId
from domain.match.table.cards import Card

# The name of a card that a scenario says was played, discarded or killed, without saying which it was.
UNNAMED = ""

Stage = Literal["showdown", "damage", "result", "control", "end"]


def base_of(seat: SeatId) -> int:
    return -1 - seat


class Change(Struct, frozen=True, omit_defaults=True):
    """What an effect has done to a permanent for some time, with the name of the card that it came from.

    `tied_to` is that card's id, if `until` depends on it.
    """

    source: str
    until: Duration
    might: int = 0
    keyword: str = ""
    note: str = ""
    copy_of: str = ""
    unit: bool = False
    tag: str = ""
    base_might: int | None = None
    controller: SeatId | None = None
    tied_to: CardId = NO_CARD
    # The card exists only for as long as this lasts.
    created: bool = False

    @property
    def alters_identity(self) -> bool:
        return bool(self.tied_to or self.copy_of or self.unit or self.tag) or self.controller is not None


class Traits(Struct, frozen=True):
    """A permanent's name, types and tags, once the layers have changed any. The name says whose text it has."""

    name: str
    kinds: tuple[Kind, ...]
    tags: tuple[str, ...]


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
    attached_to: CardId = NO_CARD
    hidden_at: int | None = None
    changes: list[Change] = []
    keywords: Keywords = {}
    empowered: int = 0
    # The seats whose damage is marked on it.
    damaged_by: tuple[SeatId, ...] = ()
    # For its next hit, whether its controller has prevention apply before any other change to the damage.
    prevents_first: bool | None = None


class Departed(Struct, frozen=True, gc=False):
    """A card that has left its zone, as it last was, and what it became."""

    card: Card
    status: Status | None
    might: int | None
    became: Card | None = None


class Record(Struct, frozen=True, gc=False):
    """A deed of this turn. A scenario may leave its card unnamed, with the id 0."""

    deed: Deed
    card: Card | None
    by: SeatId | None
    at: int | None = None
    amount: int = 0
    # Whose beginning phase it was, if any.
    beginning_of: SeatId | None = None
    # The source of the spell or ability that did it, and the id of its chain item.
    through: Card | None = None
    link: int = 0
    # A countered spell was played for conditions, and not for triggers (CR-420 420.4).
    countered: bool = False


class Battlefield(Struct):
    """`scored` holds the teams that have scored it this turn, and `last_to_go` each seat's unit that left it last."""

    card: Card
    name: str
    controller: SeatId | None = None
    contester: SeatId | None = None
    scored: set[int] = set()
    last_to_go: dict[SeatId, CardId] = {}
    # Whether it had no controller when its present one took it.
    was_uncontrolled: bool = False


class Showdown(Struct):
    """A combat has an attacker, and goes on through its other stages once the showdown is over."""

    at: int
    focus: SeatId
    # Who has passed focus since anybody last acted.
    passed: set[SeatId] = set()
    attacker: SeatId | None = None
    defender: SeatId | None = None
    stage: Stage = "showdown"
    # Nobody has used or passed focus since the combat began.
    initial: bool = False
    guests: list[SeatId] = []
    had_role: set[tuple[CardId, str]] = set()
    assigned: dict[CardId, int] = {}
    # The excess damage that each seat has assigned.
    excess: dict[SeatId, int] = {}
    repelled: bool = False
