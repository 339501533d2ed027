"""What can be tapped in a position: the places that cards can go, and the facts that can be set."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import NODEFAULT, Struct, inspect

from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId, with_seats
from domain.match.core.names import LETTERS
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from domain.match.table.tabletop import Fact
from formats.shapes import info_of, members_of
from replays.table.drafts import Path

Value = bool | int | str | None
MOST_NUMBER = 999


class Control(Struct, kw_only=True):
    """A fact as it stands. `unset` says what null means, if null is allowed."""

    label: str
    type: Literal["switch", "number", "choice"]
    value: Value
    least: int = 0
    most: int = MOST_NUMBER
    choices: list[str] = []
    unset: str = ""


class Spot(Struct, kw_only=True):
    """Somewhere that a card of these `kinds`, or of any if there are none, can be put. `seat` is null between seats."""

    seat: SeatId | None
    label: str
    kinds: tuple[str, ...]
    unusual: bool = False


class Slot(Struct, kw_only=True):
    """What putting a card on a spot does: it joins the list at `path`, or replaces the card there, with these facts.

    With a `bearer`, the card's fact `link` names that card.
    """

    spot: Spot
    path: Path
    facts: dict[str, Any] = {}
    bearer: Path | None = None
    link: str = ""


def _struct(info: inspect.Type) -> inspect.StructType:
    for member in members_of(info):
        if isinstance(member, inspect.CollectionType):
            return _struct(member.item_type)
        if isinstance(member, inspect.StructType):
            return member
    raise TypeError(f"{info} holds no struct")


def field_at(kind: type, path: Path) -> inspect.Field:
    """The field that a path leads to. The numbers in it make no difference."""
    info: inspect.Type = info_of(kind)
    for name in (key for key in path if isinstance(key, str)):
        [field] = [each for each in _struct(info).fields if each.encode_name == name]
        info = field.type
    return field


def holds_many(kind: type, path: Path) -> bool:
    return any(isinstance(member, inspect.CollectionType) for member in members_of(field_at(kind, path).type))


def fields_of(kind: type, path: Path) -> set[str]:
    return {field.encode_name for field in _struct(field_at(kind, path).type).fields}


def _entries(fact: Fact, holder: dict[str, Any]) -> list[Any]:
    """Those of a list that the fact is about."""
    if isinstance(fact.entry, str):
        return [entry for entry in holder.get(fact.field, ()) if entry == fact.entry]
    assert fact.entry is not None
    wanted = fact.entry.items()
    entries = [
        entry for entry in holder.get(fact.field, ()) if all(entry.get(key, part) == part for key, part in wanted)
    ]
    return [entry for entry in entries if not fact.amount or fact.amount in entry]


def control_of(fact: Fact, holder: dict[str, Any], field: inspect.Field) -> Control:
    if fact.entry is not None and fact.amount:
        total = sum(entry[fact.amount] for entry in _entries(fact, holder))
        return Control(label=fact.label, type="number", value=total, least=-MOST_NUMBER)
    if fact.entry is not None:
        return Control(label=fact.label, type="switch", value=bool(_entries(fact, holder)))
    value = holder.get(fact.field, None if field.default is NODEFAULT else field.default)
    match members_of(field.type)[0]:
        case inspect.BoolType():
            return Control(label=fact.label, type="switch", value=bool(value))
        case inspect.LiteralType(values=values):
            return Control(label=fact.label, type="choice", value=value, choices=[*map(str, values)], unset=fact.unset)
        case inspect.IntType(ge=least, le=most):
            return Control(
                label=fact.label,
                type="number",
                # Runes may be listed one by one.
                value=sum(not each.get("exhausted") for each in value) if isinstance(value, list) else value,
                least=max(least or 0, -MOST_NUMBER),
                most=min(most or MOST_NUMBER, MOST_NUMBER),
                unset=fact.unset,
            )
    raise TypeError(f"no control can set {fact.field}")


def _accepts(control: Control, value: Value) -> bool:
    if value is None:
        return bool(control.unset)
    if control.type == "number":
        return type(value) is int and control.least <= value <= control.most
    return isinstance(value, bool) if control.type == "switch" else value in control.choices


def set_fact(fact: Fact, holder: dict[str, Any], field: inspect.Field, value: Value) -> None:
    if not _accepts(control_of(fact, holder, field), value):
        raise Illegal(f"{fact.label!r} cannot be {value!r}")
    if fact.entry is None:
        holder.pop(fact.field, None)
        if value is not None and value != field.default:
            holder[fact.field] = value
        return
    others = [entry for entry in holder.get(fact.field, ()) if entry not in _entries(fact, holder)]
    entry = (
        fact.entry if isinstance(fact.entry, str) else {**fact.entry, **({fact.amount: value} if fact.amount else {})}
    )
    holder[fact.field] = [*others, entry] if value else others


def table_facts(game: Game) -> Sequence[Fact]:
    return Fact("active", "Whose turn"), Fact("turn", "Turn"), *game.tabletop.table_facts


def slots_of(game: Game, cards: CardSet[Any], position: dict[str, Any], table: Any) -> list[Slot]:
    tabletop, slots = game.tabletop, []
    for seat, letter in with_seats(LETTERS[: table.seats]):
        for place in tabletop.places(table):
            spot = Spot(seat=seat, label=place.label, kinds=place.kinds, unusual=place.unusual)
            slots.append(Slot(spot=spot, path=(letter, place.field), facts=dict(place.facts)))
        if attachment := tabletop.attachment:
            for index, piece in enumerate(position.get(letter, {}).get(attachment.bearers, ())):
                if tabletop.kind_of(cards[piece["card"]]) in attachment.bearer_kinds:
                    spot = Spot(seat=seat, label=f"On {piece['card']}", kinds=attachment.kinds)
                    bearer = letter, attachment.bearers, index
                    path = (letter, attachment.field) if attachment.link else (*bearer, attachment.field)
                    slots.append(Slot(spot=spot, path=path, bearer=bearer, link=attachment.link))
    if ground := tabletop.ground:
        for index, piece in enumerate(position[ground.field]):
            spot = Spot(seat=None, label=f"Instead of {piece['card']}", kinds=ground.kinds)
            slots.append(Slot(spot=spot, path=(ground.field, index)))
    return slots
