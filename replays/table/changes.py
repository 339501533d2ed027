"""The changes that a tap makes to a table, and how each one alters the position."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect

from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId
from domain.match.core.names import LETTERS, snake_case
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from domain.match.table.tabletop import Fact
from replays.table.controls import Slot, Value, field_at, fields_of, holds_many, set_fact, slots_of, table_facts
from replays.table.drafts import Path, at, pieces_in

Index = Annotated[int, Meta(ge=0, le=10_000)]
Name = Annotated[str, Meta(max_length=200)]
MOST_CARDS = 120


class TableChange(Struct, frozen=True, forbid_unknown_fields=True, tag=snake_case):
    """A `spot`, a `piece` and a `fact` are given by their places in the lists of the table's last answer."""


class AddCard(TableChange, frozen=True):
    card: Name
    spot: Index


class AddStandIn(TableChange, frozen=True):
    """`values` has one for each of the stand-in's facts."""

    values: Annotated[tuple[Value, ...], Meta(max_length=30)]
    spot: Index


class MoveCard(TableChange, frozen=True):
    piece: Index
    spot: Index


class RemoveCard(TableChange, frozen=True):
    piece: Index


class SetFact(TableChange, frozen=True):
    """Of a piece, of a seat, or else of the table."""

    fact: Index
    value: Value
    piece: Index | None = None
    seat: Annotated[SeatId, Meta(ge=0, le=3)] | None = None


class SetOptions(TableChange, frozen=True):
    """Replaces the readings that the scenario states."""

    options: dict[str, Any]


class PickOptions(TableChange, frozen=True):
    """Answers the pending decision."""

    options: Annotated[tuple[Name, ...], Meta(max_length=500)]


class LetResolve(TableChange, frozen=True):
    """Passes until somebody must choose."""


class ClearSteps(TableChange, frozen=True):
    """Goes back to the position, before anything was played."""


PositionChange = AddCard | AddStandIn | MoveCard | RemoveCard | SetFact
Change = PositionChange | SetOptions | PickOptions | LetResolve | ClearSteps


def _item(items: Sequence[Any], index: int, what: str) -> Any:
    if index >= len(items):
        raise Illegal(f"the table has no {what} {index}; it may have changed meanwhile")
    return items[index]


@dataclass
class Editor:
    """`table` is the table as `position` laid it out."""

    game: Game
    cards: CardSet[Any]
    position: dict[str, Any]
    table: Any

    def __post_init__(self) -> None:
        self.position = self.game.tabletop.spelt_out(self.position, self.table)
        self.paths = [path for path, _ in pieces_in(msgspec.convert(self.position, self.game.position_type))]
        self.slots = slots_of(self.game, self.cards, self.position, self.table)

    def kind_at(self, path: Path) -> str:
        return self.game.tabletop.kind_of(self.cards[at(self.position, path)["card"]])

    def facts_at(self, path: Path) -> Sequence[Fact]:
        """Of the table for no path, of a seat, or of a piece."""
        if not path:
            return table_facts(self.game)
        if len(path) == 1:
            return self.game.tabletop.side_facts
        field = [key for key in path if isinstance(key, str)][-1]
        return self.game.tabletop.card_facts(field, self.kind_at(path))

    def field_of(self, path: Path, fact: Fact) -> inspect.Field:
        return field_at(self.game.position_type, (*path, fact.field))

    def is_ground(self, path: Path) -> bool:
        return path[0] not in tuple(LETTERS)

    def _name_of(self, path: Path) -> str:
        """A name by which other cards can point at this one alone."""
        piece = at(self.position, path)
        pieces = [at(self.position, each) for each in self.paths]
        if "as" not in piece and sum(other["card"] == piece["card"] for other in pieces) > 1:
            taken = {other.get("as") for other in pieces}
            piece["as"] = next(name for n in count(1) if (name := f"bearer {n}") not in taken)
        return str(piece.get("as", piece["card"]))

    def _rename_ground(self, old: str, new: str) -> None:
        assert self.game.tabletop.ground is not None
        for piece in [at(self.position, path) for path in self.paths]:
            piece |= {fact: new for fact in self.game.tabletop.ground.named_by if piece.get(fact) == old}

    def _put(self, piece: dict[str, Any], kind: str, slot: Slot) -> None:
        if slot.spot.kinds and kind not in slot.spot.kinds:
            raise Illegal(f"a {kind} cannot go there: {slot.spot.label!r} takes {' or '.join(slot.spot.kinds)}")
        piece = piece | slot.facts
        if slot.link and slot.bearer:
            piece[slot.link] = self._name_of(slot.bearer)
        holder, key = self.position, slot.path[-1]
        for step in slot.path[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(step, str) else holder[step]  # type: ignore[index]
        if isinstance(key, int):
            self._rename_ground(at(self.position, slot.path)["card"], piece["card"])
            at(self.position, slot.path[:-1])[key] = piece
        elif not holds_many(self.game.position_type, slot.path):
            holder[key] = piece
        else:
            # A count of runes gives way to a list of them.
            holder[key] = [*(holder[key] if isinstance(holder.get(key), list) else ()), piece]

    def _take(self, path: Path) -> None:
        piece, holder, tabletop = at(self.position, path), at(self.position, path[:-1]), self.game.tabletop
        if tabletop.ground and self.is_ground(path):
            laid = {ground["card"] for ground in holder}
            blank = next(name for name in tabletop.ground.blanks if name not in laid or name == piece["card"])
            self._rename_ground(piece["card"], blank)
            holder[path[-1]] = {"card": blank}
            return
        attachment, side = tabletop.attachment, self.position[str(path[0])]
        del holder[path[-1]]
        if attachment and attachment.link and attachment.field in side:
            worn = [
                each for each in side[attachment.field] if each.get(attachment.link) == piece.get("as", piece["card"])
            ]
            for each in worn:
                del each[attachment.link]
            if not attachment.stands_alone:
                side[attachment.field] = [
                    each for each in side[attachment.field] if not any(each is one for one in worn)
                ]

    def _move(self, path: Path, slot: Slot) -> None:
        if self.is_ground(path) or slot.spot.seat is None or slot.bearer == path:
            raise Illegal("that card cannot be moved there")
        piece = at(self.position, path)
        placing = {key for each in self.slots for key in (*each.facts, each.link)}
        kept = {
            key: value for key, value in piece.items() if key in fields_of(self.game.position_type, slot.path) - placing
        }
        if slot.path == path[:-1] and isinstance(path[-1], int) and not slot.bearer:
            at(self.position, slot.path)[path[-1]] = kept | slot.facts
        elif slot.path != path:
            self._put(kept, self.kind_at(path), slot)
            self._take(path)

    def _stand_in(self, values: Sequence[Value]) -> dict[str, Any]:
        tabletop = self.game.tabletop
        if len(values) != len(tabletop.stand_in_facts):
            raise Illegal(f"a stand-in takes {len(tabletop.stand_in_facts)} values")
        fields: dict[str, Any] = {}
        for fact, value in zip(tabletop.stand_in_facts, values, strict=True):
            set_fact(fact, fields, field_at(self.game.card_type, (fact.field,)), value)
            if fact.entry is None:
                fields[fact.field] = value
        names = (f"{tabletop.stand_in_noun.title()} {n}" for n in count(1))
        return {"as": next(name for name in names if not self.cards.find(name)), **fields}

    def _set(self, change: SetFact) -> None:
        path: Path = () if change.seat is None else (LETTERS[change.seat],)
        if change.piece is not None:
            path = _item(self.paths, change.piece, "card")
        elif change.seat is not None:
            self.position.setdefault(_item(LETTERS[: self.table.seats], change.seat, "seat"), {})
        fact = _item(self.facts_at(path), change.fact, "fact")
        set_fact(fact, at(self.position, path), self.field_of(path, fact), change.value)

    def apply(self, change: PositionChange) -> dict[str, Any]:
        """Gives the changed position. An editor serves for one change."""
        if isinstance(change, AddCard | AddStandIn) and len(self.paths) >= MOST_CARDS:
            raise Illegal(f"a table that is set up by tapping holds at most {MOST_CARDS} cards")
        match change:
            case AddCard():
                if (card := self.cards.find(change.card)) is None:
                    raise Illegal(self.cards.names.unknown("card", change.card))
                self._put({"card": card.name}, self.game.tabletop.kind_of(card), _item(self.slots, change.spot, "spot"))
            case AddStandIn():
                slot = _item(self.slots, change.spot, "spot")
                self._put(self._stand_in(change.values), self.game.tabletop.stand_in_noun, slot)
            case MoveCard():
                self._move(_item(self.paths, change.piece, "card"), _item(self.slots, change.spot, "spot"))
            case RemoveCard():
                self._take(_item(self.paths, change.piece, "card"))
            case SetFact():
                self._set(change)
        return self.position
