"""The cards that a scenario names, counts, defines in place or stands in for."""

import re
from typing import Any

from msgspec import inspect

from domain.match.core.errors import Problem, Unreadable
from domain.match.core.names import Names, listed, plain, quoted
from domain.match.decks.card_sets import CardSet, Printed
from domain.match.state.game import Game
from formats.card_files import name_faults, required_of
from formats.documents import Node, node_of
from formats.shapes import Shaper, field_names

MOST_COPIES = 60
# In a scenario with all its variants.
MOST_PIECES = 10_000

_ALIAS = re.compile(r"(.+?)\s+as\s+(\S.*)", re.IGNORECASE)
_COUNTS = (
    re.compile(r"(?P<count>\d{1,4})(?:\s*[x\u00d7]\s*|\s+)(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s+[x\u00d7]\s*(?P<count>\d{1,4})", re.IGNORECASE),
)
_STATS = re.compile(r"\d{1,3}(?:/\d{1,3})+")


def counted_name(text: str) -> tuple[int, str]:
    """Splits '2x Cat', '2 Cat' or 'Cat x2'."""
    for pattern in _COUNTS:
        if found := pattern.fullmatch(text):
            return int(found["count"]), found["name"]
    return 1, text


def card_in(text: str, cards: CardSet[Any]) -> str | None:
    """The card that a piece's text would name, with any count and alias left off."""
    aliased = _ALIAS.fullmatch(text)
    bare = aliased[1] if aliased else text
    return cards.names.find(text) or cards.names.find(bare) or cards.names.find(counted_name(bare)[1])


class Cast:
    """Collects a scenario's cards while its position is read."""

    def __init__(self, game: Game, cards: CardSet[Any], shaper: Shaper) -> None:
        self.game = game
        self.base = cards
        self.shaper = shaper
        self.defined: dict[str, Printed] = {}
        self.named: dict[str, None] = {}
        self.aliases: set[str] = set()
        self._pieces = 0
        self._lines: dict[str, int] = {}
        self._spellings: dict[str, str] = {}
        self._numbered: dict[int, str] = {}

    def cards(self) -> CardSet[Any]:
        return self.base.extended(self.defined.values()) if self.defined else self.base

    def define(self, fields: dict[str, Node], line: int) -> str | None:
        """A card defined in place. The stand-in supplies what is left out or, for another kind, is required."""
        stated, stand_in = {plain(key): node.value for key, node in fields.items()}, self.game.stand_in
        if "kind" in stand_in and plain(str(stated.get("kind") or stand_in["kind"])) != stand_in["kind"]:
            stand_in = required_of(self.game)
        defaults = {key: node_of(value, line) for key, value in stand_in.items() if plain(key) not in stated}
        card: Printed | None = self.shaper.build(Node(defaults | fields, line), self.game.card_type, "a card")
        if card is None:
            return None
        if faults := name_faults(card.name):
            self.shaper.complain(Node(None, line), f"{quoted(card.name)}: {faults[0]}")
            return None
        faults = card.faults()
        if self.defined.get(card.name, card) != card:
            faults = [*faults, "two different cards have this name"]
        for fault in faults:
            self.shaper.complain(Node(None, line), f"{card.name}: {fault}")
        self.defined[card.name] = card
        self._lines[card.name] = line
        self._spellings[plain(card.name)] = card.name
        return card.name

    def check_mentions(self) -> None:
        """Once every card is defined."""
        cards = self.cards()
        for card in self.defined.values():
            for fault in card.faults_among(cards.by_name):
                self.shaper.complain(Node(None, self._lines[card.name]), f"{card.name}: {fault}")
            for name in card.mentions():
                if name not in cards.by_name:
                    unknown = cards.names.unknown("card", name)
                    self.shaper.complain(Node(None, self._lines[card.name]), f"{card.name} mentions an {unknown}")

    def find(self, text: str) -> str | None:
        name = self._spellings.get(plain(text)) or self.base.names.find(text)
        if name and name not in self.defined:
            self.named[name] = None
        return name

    def knows(self, text: str) -> bool:
        return any(plain(name) in self.aliases or self.find(name) for name in (text, counted_name(text)[1]))

    def _split(self, text: str) -> tuple[int, str, str]:
        """Count, name and alias."""
        alias = ""
        if not self.find(text) and (found := _ALIAS.fullmatch(text)):
            text, alias = found[1], found[2]
        return (1, text, alias) if self.find(text) else (*counted_name(text), alias)

    def piece(self, node: Node, info: inspect.StructType) -> list[Any]:
        """The hook that reads a `Piece`: a name, or a mapping in which any field of a card makes a stand-in."""
        given = {"card": node} if isinstance(node.value, str) else self.shaper.mapping(node, "a card")
        own = field_names(info)
        fields = {name: item for key, item in given.items() if (name := own.find(key))}
        printed = {key: item for key, item in given.items() if not own.find(key)}
        count, text, alias = self._split(str(fields["card"].value).strip()) if "card" in fields else (1, "", "")
        if "as" in fields:
            alias = str(fields["as"].value or "")
        if not 1 <= count <= MOST_COPIES:
            self.shaper.complain(node, f"a count runs from 1 to {MOST_COPIES}")
            return []
        self._pieces += count
        if self._pieces > MOST_PIECES:
            raise Unreadable([Problem(f"a scenario places at most {MOST_PIECES:,} cards", line=node.line)])
        name = self._name(node, text, alias, printed, own)
        if name is None:
            return []
        self.aliases.add(plain(alias))
        fields |= {"card": Node(name, node.line), "as": Node(alias or None, node.line)}
        return [self.shaper.struct(Node(fields, node.line), info, name)] * count

    def _unknown(self, text: str) -> str:
        """A champion's first name lists the cards that it could mean."""
        cards = self.cards()
        if namesakes := [name for name in cards.by_name if plain(name.partition(",")[0]) == plain(text)]:
            return f"unknown card {quoted(text)}; did you mean {listed(map(repr, namesakes[:12]), 'or')}?"
        return cards.names.unknown("card", text)

    def _name(self, node: Node, text: str, alias: str, printed: dict[str, Node], own: Names) -> str | None:
        stats = text.split("/") if _STATS.fullmatch(text) else []
        if stats and len(stats) == len(self.game.stand_in_stats):
            printed |= {
                stat: Node(value, node.line) for stat, value in zip(self.game.stand_in_stats, stats, strict=True)
            }
        elif text:
            for key, item in printed.items():
                self.shaper.complain(item, own.unknown_field(text, key))
            if (name := self.find(text)) is None:
                hint = " (a list of cards goes in [brackets])" if "," in text else ""
                self.shaper.complain(node, self._unknown(text) + hint)
            elif name not in self.defined and not self.base[name].playable:
                self.shaper.complain(node, f"{name} is not playable here yet")
            return name
        if not alias and len(printed) > len(stats):
            # A variant reads the same node again, and must arrive at the same stand-in.
            alias = self._numbered.setdefault(id(node), f"Stand-in {len(self._numbered) + 1}")
        return self.define({"name": Node(alias or text or "Stand-in", node.line), **printed}, node.line)
