"""A scenario's position, as it is written."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta

from domain.games.riftbound.language.effects import Duration
from domain.games.riftbound.language.keywords import Spelling
from domain.games.riftbound.language.moments import Deed
from domain.games.riftbound.language.selectors import Few
from domain.games.riftbound.state.table import BASE, POOL, Span
from domain.match.core.names import LETTERS, plain, words
from domain.match.table.positions import Count, Letter, Piece, Position, Written

FILLED_DECK, FILLED_RUNE_DECK = 10, 6
# A place that stands for the first battlefield, whatever its name.
FIRST_BATTLEFIELD = "battlefield"
# In the name of a battlefield.
_MOST_WORDS = 6

if TYPE_CHECKING:
    Resource = str
else:
    Resource = Literal[POOL]


class Gained(Written, frozen=True, kw_only=True):
    """`value` is for one that is larger than any card prints."""

    keyword: Spelling
    until: Span = "turn"
    value: Count = 0


class Changed(Written, frozen=True, kw_only=True):
    """What an effect has made of a card. `by` names the permanent or effect in force that `until` depends on."""

    copy_of: str = ""
    unit: bool = False
    tag: str = ""
    base_might: Count | None = None
    controller: Letter | None = None
    created: bool = False
    until: Duration = "ever"
    by: str = ""


class Upright(Piece, frozen=True, kw_only=True):
    """A legend or a rune. `used` lists its once-a-turn lines, and `linked` the cards that were banished with it."""

    exhausted: bool = False
    empowered: bool | Few = False
    used: tuple[Few | str, ...] = ()
    linked: tuple[str, ...] = ()
    changes: Annotated[tuple[Changed, ...], Meta(max_length=50)] = ()


class Permanent(Upright, frozen=True, kw_only=True):
    """A unit or gear. `bonus` is might for this turn, and `on` names the wearer."""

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
    copy_of: str = ""
    named: str = ""
    # Whose damage it is. By default it is the opponents'.
    damaged_by: tuple[Letter, ...] | None = None


class Facedown(Piece, frozen=True, kw_only=True):
    """By default it lies at the first battlefield where its player has a unit."""

    at: str = ""
    hidden_this_turn: bool = False


class InForce(Piece, frozen=True, kw_only=True):
    """The effect that a card has left, and the card that it is `on`. The other fields are what it remembers."""

    line: Few | str | None = None
    on: str = ""
    hidden_at: str = ""
    source: str = ""
    they: Letter | None = None
    at: str = ""
    moved: tuple[str, ...] = ()
    that_many: Count = 0
    noted: Count = 0
    uses: Few | None = None
    prevented: Count = 0


class Earlier(Written, frozen=True, kw_only=True):
    """Something that the seat did, or that befell its card, earlier in this turn.

    `card` is a permanent of the position, or else any card's name; `owner` is for one of another seat.
    """

    did: Deed
    card: str = ""
    owner: Letter | None = None
    amount: Count = 0
    at: str = ""
    in_beginning: bool = False
    # For `targeted`: the card that did it, and a number that is the same for all the targets of one play.
    through: str = ""
    play: Count = 0


class Ground(Piece, frozen=True, kw_only=True):
    """Whoever has units there controls it. With two sides there, `attacker` (the turn player) has just arrived."""

    owner: Letter | None = None
    attacker: Letter | None = None
    scored_by: tuple[Letter, ...] = ()
    used_by: tuple[Letter, ...] = ()
    # The banished battlefield whose place this token has taken.
    replaces: str = ""


class Side(Written, frozen=True, kw_only=True):
    """Unless `runes` are listed or counted, there are enough for every card of the side. Decks run from the top."""

    points: Count = 0
    xp: Count = 0
    legend: Upright | None = None
    more_legends: Annotated[tuple[Upright, ...], Meta(max_length=10)] = ()
    # The legends that its deck brings besides its own.
    spare_legends: Annotated[tuple[Piece, ...], Meta(max_length=10)] = ()
    champion: tuple[Piece, ...] = ()
    chosen_champion: str = ""
    hand: tuple[Piece, ...] = ()
    board: tuple[Permanent, ...] = ()
    facedown: tuple[Facedown, ...] = ()
    runes: Annotated[int, Meta(ge=0, le=60)] | tuple[Upright, ...] | None = None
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
    earlier: Annotated[tuple[Earlier, ...], Meta(max_length=500)] = ()
    out: bool = False


class RiftboundPosition(Position, frozen=True, kw_only=True):
    """Play goes on in the active player's main phase or, with `phase: awaken`, from the start of that turn."""

    nouns = {"runes": "rune", "rune_deck": "rune"}
    in_play = "board"

    phase: Literal["main", "awaken"] = "main"
    battlefields: Annotated[tuple[Ground, ...], Meta(max_length=6)] = ()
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

    @classmethod
    def zone_meant(cls, key: str, find_card: Callable[[str], Any]) -> tuple[str, dict[str, Any]] | None:
        card = find_card(key)
        if plain(key) in (BASE, FIRST_BATTLEFIELD) or (card and card.kind == "battlefield"):
            return "board", {"at": key}
        return super().zone_meant(key, find_card)

    @classmethod
    def completed(
        cls, written: dict[str, Any], steps: Sequence[str], find_card: Callable[[str], Any]
    ) -> dict[str, Any]:
        """Lays the real battlefields that only a step names, where blank ones would have been."""
        listed = written.get("battlefields") or []
        sides = [written.get(letter) or {} for letter in LETTERS]
        stood_at = [find_card(piece.get("at") or "") for side in sides for piece in side.get("board") or ()]
        laid = {ground["card"] for ground in listed}
        wanted = [*stood_at, *(card for step in steps for card in _destinations(step, find_card))]
        missing = {card.name: card for card in wanted if card and card.kind == "battlefield" and card.name not in laid}
        room = max(2, sum(letter in written for letter in LETTERS)) - len(listed)
        if len(missing) > room or all(card in stood_at or card.supertype == "token" for card in missing.values()):
            return written
        return written | {"battlefields": [*listed, *({"card": name} for name in missing)]}


def _destinations(step: str, find_card: Callable[[str], Any]) -> Iterator[Any]:
    """The cards that a step names after 'to' or 'at'."""
    said = words(step)
    for start, word in enumerate(said, 1):
        if word in ("to", "at"):
            names = (" ".join(said[start:end]) for end in range(start + _MOST_WORDS, start, -1))
            yield next(filter(None, map(find_card, names)), None)
