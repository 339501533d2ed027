"""A scenario's position, as it is written."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.games.riftbound.language.keywords import Spelling
from domain.games.riftbound.language.selectors import Few
from domain.games.riftbound.state.table import BASE, Span
from domain.match.positions import Count, Letter, Piece, Position, Written

FILLED_DECK, FILLED_RUNE_DECK = 10, 6

Resource = Literal["energy", "fury", "calm", "mind", "body", "chaos", "order", "any", "spell energy", "spell power"]


class Gained(Written, frozen=True, kw_only=True):
    keyword: Spelling
    until: Span = "turn"


class Upright(Piece, frozen=True, kw_only=True):
    """A legend or a rune."""

    exhausted: bool = False
    empowered: bool | Few = False


class Permanent(Upright, frozen=True, kw_only=True):
    """A unit or gear. `bonus` is might for this turn, `on` names the wearer, and `used` lists once-a-turn lines."""

    at: str = BASE
    damage: Count = 0
    buffs: Count = 0
    stunned: bool = False
    bonus: Annotated[int, Meta(ge=-9999, le=9999)] = 0
    gained: tuple[Gained, ...] = ()
    on: str = ""
    owner: Letter | None = None
    played_this_turn: bool = False
    moves: Count = 0
    hidden_at: str = ""
    used: tuple[Few | str, ...] = ()


class Facedown(Piece, frozen=True, kw_only=True):
    """By default it lies at the first battlefield where its player has a unit."""

    at: str = ""
    hidden_this_turn: bool = False


class InForce(Piece, frozen=True, kw_only=True):
    """The effect that a card left for this turn, and the permanent that it is `on`."""

    line: Few | str | None = None
    on: str = ""
    hidden_at: str = ""


class Ground(Piece, frozen=True, kw_only=True):
    """Whoever has units there controls it. With two sides there, `attacker` (the turn player) has just arrived."""

    owner: Letter | None = None
    attacker: Letter | None = None
    scored_by: tuple[Letter, ...] = ()
    used_by: tuple[Letter, ...] = ()


class Side(Written, frozen=True, kw_only=True):
    """Unless `runes` are listed, there are enough for every card of the side. Decks run from the top."""

    points: Count = 0
    xp: Count = 0
    legend: Upright | None = None
    champion: tuple[Piece, ...] = ()
    chosen_champion: str = ""
    hand: tuple[Piece, ...] = ()
    board: tuple[Permanent, ...] = ()
    facedown: tuple[Facedown, ...] = ()
    runes: tuple[Upright, ...] | None = None
    pool: dict[Resource, Count] = {}
    trash: tuple[Piece, ...] = ()
    banishment: tuple[Piece, ...] = ()
    deck: tuple[Piece, ...] = ()
    deck_size: Count = FILLED_DECK
    rune_deck: tuple[Piece, ...] = ()
    rune_deck_size: Count = FILLED_RUNE_DECK
    in_force: tuple[InForce, ...] = ()
    played: Count = 0
    discarded: bool = False
    lost_a_unit: bool = False
    out: bool = False


class RiftboundPosition(Position, frozen=True, kw_only=True):
    """Play goes on in the active player's main phase or, with `phase: awaken`, from the start of that turn."""

    phase: Literal["main", "awaken"] = "main"
    battlefields: Annotated[tuple[Ground, ...], Meta(max_length=3)] = ()
    extra_turns: tuple[Letter, ...] = ()
    # Whose turn of the usual order came last, if this is an extra one.
    after: Letter | None = None
    A: Side = Side()
    B: Side = Side()
    C: Side = Side()
    D: Side = Side()

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.A, self.B, self.C, self.D
