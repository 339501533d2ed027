"""Rewrites what a judge would type into the scenario format, before it is read. Each node keeps its line."""

from typing import Any

from msgspec import inspect

from domain.match.core.names import LETTERS, Names
from domain.match.decks.card_sets import CardSet
from domain.match.state.game import Game
from formats.documents import Node, items_of, node_of
from formats.shapes import field_names, info_of, members_of
from replays.scenarios.pieces import card_in, counted_name

_SEATS = Names(LETTERS)


def _is_one_name(first: Node, second: str, cards: CardSet[Any]) -> bool:
    if not isinstance(first.value, str) or not first.bare or card_in(first.value, cards):
        return False
    return card_in(f"{first.value}, {second}", cards) is not None


def with_commas(node: Node, cards: CardSet[Any]) -> Node:
    """Joins the names that YAML cut at their comma, as in `[Jinx, Demolitionist]`."""
    if isinstance(node.value, list):
        items: list[Node] = []
        for item in node.value:
            if items and isinstance(item.value, str) and item.bare and _is_one_name(items[-1], item.value, cards):
                items[-1] = Node(f"{items[-1].value}, {item.value}", items[-1].line)
            else:
                items.append(with_commas(item, cards))
        return Node(items, node.line, node.bare, node.key_line)
    if isinstance(node.value, dict):
        entries: dict[str, Node] = {}
        for key, item in node.value.items():
            last = next(reversed(entries), None)
            if last is not None and item.value is None and _goes_on(last, entries[last], key, cards):
                first = entries[last]
                entries[last] = Node(f"{first.value}, {key}", first.line, key_line=first.key_line)
            elif last is not None and entries[last].value is None and cards.names.find(f"{last}, {key}"):
                del entries[last]
                entries[f"{last}, {key}"] = with_commas(item, cards)
            else:
                entries[key] = with_commas(item, cards)
        return Node(entries, node.line, node.bare, node.key_line)
    return node


def _goes_on(key: str, value: Node, following: str, cards: CardSet[Any]) -> bool:
    """Whether a key with no value is the rest of the text before it: of a card's name, or of a seat's move."""
    if _SEATS.find(key) and isinstance(value.value, str):
        return " " in value.value and not Names((*LETTERS, "refused")).find(following)
    return _is_one_name(value, following, cards)


def _with_facts(item: Node, facts: dict[str, Any]) -> Node:
    if not facts:
        return item
    given = item.value if isinstance(item.value, dict) else {"card": item}
    return Node({key: node_of(value, item.line) for key, value in facts.items()} | given, item.line)


def _in_full(item: Node, noun: str, cards: CardSet[Any]) -> Node:
    """Under `runes`, 'Calm' is a Calm Rune."""
    if isinstance(item.value, dict) and "card" in item.value:
        return Node(item.value | {"card": _in_full(item.value["card"], noun, cards)}, item.line)
    if not isinstance(item.value, str) or card_in(item.value, cards):
        return item
    count, name = counted_name(item.value)
    full = cards.names.find(f"{name} {noun}")
    return Node(f"{count}x {full}" if count != 1 else full, item.line) if full else item


def _counted(node: Node, noun: str, cards: CardSet[Any]) -> list[Node] | None:
    """The cards of a mapping of counts, such as `{Calm: 2, Fury: 3}`."""
    if not isinstance(node.value, dict) or not node.value:
        return None
    if not all(isinstance(count.plain(), int) for count in node.value.values()):
        return None
    if not all(cards.names.find(name) or cards.names.find(f"{name} {noun}") for name in node.value):
        return None
    return [Node(f"{count.value}x {name}", count.line) for name, count in node.value.items()]


def _side(game: Game, cards: CardSet[Any], node: Node, known: Names) -> Node:
    if not isinstance(node.value, dict):
        return node
    entries: dict[str, Node] = {}
    added: dict[str, list[Node]] = {}
    for key, value in node.value.items():
        if known.find(key) is None and (meant := game.position_type.zone_meant(key, cards.find)):
            zone, facts = meant
            added.setdefault(zone, []).extend(_with_facts(item, facts) for item in items_of(value))
        elif (noun := game.position_type.nouns.get(known.find(key) or "")) and not isinstance(
            value.plain(), int | None
        ):
            items = _counted(value, noun, cards) or items_of(value)
            entries[key] = Node([_in_full(item, noun, cards) for item in items], value.line, key_line=value.key_line)
        else:
            entries[key] = value
    for zone, items in added.items():
        key = next((key for key in entries if known.find(key) == zone), zone)
        entries[key] = Node([*items_of(entries.get(key)), *items], node.line)
    return Node(entries, node.line, key_line=node.key_line)


def position_in_full(game: Game, cards: CardSet[Any], node: Node) -> Node:
    """A position with each zone and card under its proper name."""
    if not isinstance(node.value, dict):
        return node
    info = info_of(game.position_type)
    assert isinstance(info, inspect.StructType)
    (side,) = members_of(next(field.type for field in info.fields if field.name == LETTERS[0]))
    assert isinstance(side, inspect.StructType)
    known, entries = field_names(info), {}
    for key, value in node.value.items():
        plural = known.find(f"{key}s") if known.find(key) is None and f"{key}s" not in node.value else None
        entries[plural or key] = _side(game, cards, value, field_names(side)) if _SEATS.find(key) else value
    return Node(entries, node.line, key_line=node.key_line)
