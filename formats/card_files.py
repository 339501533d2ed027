"""Card files: a game's cards and decks as YAML, JSON or CSV. docs/cards.md describes them."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import structs

from domain.match.core.errors import Problem, Problems, Unreadable
from domain.match.core.names import Names, plain, quoted
from domain.match.decks.card_sets import CardSet, Printed
from domain.match.decks.deck import Deck
from domain.match.decks.decklists import MOST_COPIES
from domain.match.state.game import Game
from formats.card_tables import is_card_table, read_card_table
from formats.documents import Node, items_of, node_of, read_documents
from formats.dumping import dump, written_card
from formats.shapes import Shaper
from formats.text import MOST_BYTES, as_pasted

MOST_CARDS = 2_000
MOST_DECKS = 100
MOST_NAME = 80
UNNAMED = "custom"

_KINDS = Names(("yaml", "json", "csv"), [("yml", "yaml"), ("tsv", "csv")])
_FIELDS = Names(("game", "name", "extends", "cards", "decks"))
_DECK_FIELDS = Names(("name", "sections", "decklist"))


def name_faults(name: str) -> list[str]:
    """A name must be one that people can type, and that a line of a decklist can hold."""
    # A zero-width joiner is part of some emoji and scripts.
    if not plain(name) or not name.replace("\u200d", "").isprintable() or len(name) > MOST_NAME:
        return [f"a name needs a letter or a digit, and at most {MOST_NAME} characters on one line"]
    return []


def required_of(game: Game) -> dict[str, Any]:
    """The stand-in's value for each field that every card must have."""
    needed = {field.encode_name for field in structs.fields(game.card_type) if field.required}
    return {key: value for key, value in game.stand_in.items() if key in needed}


def read_decklist_node(game: Game, cards: CardSet[Any], node: Node, shaper: Shaper) -> Deck | None:
    """A decklist inside a document, as text or as a list of lines."""
    items = items_of(node)
    text = "\n".join(str(item.value) for item in items)
    try:
        return game.read_deck(text, cards)
    except Problems as unreadable:
        lines = [item.line + n for item in items for n in _offsets(str(item.value))]
        for problem in unreadable.problems:
            line = lines[problem.line - 1] if problem.line and problem.line <= len(lines) else node.line
            shaper.complain(Node(None, line), problem.message)
        return None


def _offsets(text: str) -> Iterable[int]:
    """A block of text starts on the line below its `|`."""
    return range(1, len(text.split("\n")) + 1) if "\n" in text else (0,)


class _Reader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.shaper = Shaper()
        self.cards: list[tuple[Printed, Node]] = []
        # The line of each name and alias, also of cards that could not be read.
        self.taken: dict[str, int] = {}

    def card(self, node: Node) -> None:
        shaper = self.shaper
        if not isinstance(node.value, dict):
            shaper.complain(node, "a card must be written as 'key: value' pairs, starting with 'name:'")
            return
        given = {plain(key): item for key, item in node.value.items() if item.value is not None}
        name = str(given["name"].value).strip() if "name" in given else ""
        if "playable" in given and Shaper().build(given["playable"], bool, "playable") is False:
            node = self._filled(node.value, given, node.line)
        card = shaper.build(node, self.game.card_type, quoted(name) if name else "a card")
        for spelling in {plain(text): text for text in (*(card.aliases if card else ()), name) if text}.values():
            if (key := plain(spelling)) in self.taken:
                shaper.complain(node, f"{quoted(spelling)} is already the name of the card on line {self.taken[key]}")
            self.taken.setdefault(key, node.line)
        if card:
            for fault in name_faults(card.name) + (card.faults() if card.playable else []):
                shaper.complain(node, f"{quoted(card.name)}: {fault}")
            self.cards.append((card, node))

    def _filled(self, fields: dict[str, Node], given: dict[str, Node], line: int) -> Node:
        """A card that is not playable needs only a name."""
        missing = {key: value for key, value in required_of(self.game).items() if plain(key) not in given}
        stated = {key: item for key, item in fields.items() if item.value is not None}
        return Node({key: node_of(value, line) for key, value in missing.items()} | stated, line)

    def check_names(self, cards: CardSet[Any], inherited: CardSet[Any]) -> None:
        read = {plain(card.name) for card, _ in self.cards}
        for card, node in self.cards:
            if (built_in := inherited.names.find(card.name)) not in (None, card.name):
                self.shaper.complain(node, f"write {quoted(card.name)} as {built_in!r} to replace the built-in card")
            for alias in card.aliases:
                if (owner := inherited.names.find(alias)) not in (None, card.name):
                    self.shaper.complain(node, f"{quoted(alias)} is already a name of the built-in card {owner!r}")
            for fault in card.faults_among(cards.by_name):
                self.shaper.complain(node, f"{quoted(card.name)}: {fault}")
            for name in card.mentions() if card.playable else ():
                unread = plain(name) in self.taken and plain(name) not in read
                if name not in cards.by_name and not unread:
                    self.shaper.complain(node, f"{quoted(card.name)} mentions an {cards.names.unknown('card', name)}")

    def _sections(self, node: Node, cards: CardSet[Any]) -> Deck | None:
        shaper, sections = self.shaper, self.game.deck_sections
        known = len(shaper.problems)
        headings = Names(sections, [(word, name) for name, words in sections.items() for word in words])
        counts: dict[str, dict[str, int]] = {}
        for section, entries in shaper.fields(node, headings, "a deck").items():
            for text, item in shaper.mapping(entries, section).items():
                name, count = cards.names.find(text), shaper.build(item, int, f"the count of {quoted(text)}")
                if name is None:
                    shaper.complain(item, cards.names.unknown("card", text))
                elif count is not None and not 1 <= count <= MOST_COPIES:
                    shaper.complain(item, f"a count runs from 1 to {MOST_COPIES}")
                elif count:
                    held = counts.setdefault(section, {})
                    held[name] = held.get(name, 0) + count
        return Deck(sections=counts) if len(shaper.problems) == known else None

    def problems_of(self, deck: Deck, cards: CardSet[Any]) -> list[Problem]:
        """A deck must be legal in some mode, under the default options."""
        options = msgspec.convert(self.game.read_options({}), self.game.options_type)
        return min((self.game.deck_problems(deck, cards, options, mode) for mode in self.game.modes), key=len)

    def _named_decks(self, node: Node) -> list[tuple[str, Node]]:
        if isinstance(node.value, dict):
            return list(node.value.items())
        named = []
        for item in items_of(node):
            fields = self.shaper.fields(item, _DECK_FIELDS, "a deck")
            if "name" in fields and (body := fields.get("sections") or fields.get("decklist")):
                named.append((str(fields["name"].value), body))
            else:
                self.shaper.complain(item, "a deck needs 'name', and 'sections' or 'decklist'")
        return named

    def decks(self, node: Node, cards: CardSet[Any]) -> dict[str, Deck]:
        decks: dict[str, Deck] = {}
        named = self._named_decks(node)
        if len(named) > MOST_DECKS:
            raise Unreadable([Problem(f"a card file has at most {MOST_DECKS} decks", line=node.line)])
        for name, body in named:
            by_section = isinstance(body.value, dict)
            deck = (
                self._sections(body, cards) if by_section else read_decklist_node(self.game, cards, body, self.shaper)
            )
            faults = name_faults(name)
            if plain(name) in decks:
                faults.append("two decks have this name")
            for problem in [*map(Problem, faults), *(self.problems_of(deck, cards) if deck else ())]:
                message = f"deck {quoted(name)}: {problem.message}"
                self.shaper.problems.append(Problem(message, problem.citation or None, body.key_line or body.line))
            decks[plain(name)] = Deck(name, deck.sections if deck else {})
        return decks

    def document(self, text: str) -> dict[str, Node]:
        """A mapping with `cards`, or just the list of cards."""
        documents = read_documents(text)
        if len(documents) > 1:
            raise Unreadable([Problem("a card file is one document: leave out the '---'", line=documents[1].line)])
        if documents and isinstance(documents[0].value, list):
            return {"cards": documents[0]}
        if documents and isinstance(documents[0].value, str):
            raise Unreadable([Problem("write 'cards:' and a list, or a table with a column called 'name'", line=1)])
        fields = self.shaper.fields(documents[0], _FIELDS, "a card file") if documents else {}
        fields = {key: node for key, node in fields.items() if node.value is not None}
        if "game" in fields and plain(stated := str(fields["game"].value)) != plain(self.game.id):
            message = f"these cards are for {quoted(stated)}, not for {self.game.id!r}"
            raise Unreadable([Problem(message, line=fields["game"].line)])
        return fields

    def extends(self, node: Node) -> bool:
        """`true`, or the built-in set's name."""
        return plain(str(node.value)) == plain(self.game.cards.name) or bool(self.shaper.build(node, bool, "extends"))


def _card_nodes(node: Node | None) -> list[Node]:
    """A list of cards, or a mapping from each name to the rest of its card."""
    if node is None or not isinstance(node.value, dict) or "name" in map(plain, node.value):
        return items_of(node)
    return [
        Node({"name": Node(name, item.key_line), **item.value}, item.key_line) if isinstance(item.value, dict) else item
        for name, item in node.value.items()
    ]


def _is_table(game: Game, text: str, kind: str | None) -> bool:
    if kind is None:
        return is_card_table(text, game.card_type)
    if (found := _KINDS.find(kind)) is None:
        raise Unreadable([Problem(_KINDS.unknown("kind of card file", kind))])
    return found == "csv"


def read_card_set(game: Game, text: str, name: str, kind: str | None = None, *, extend: bool = False) -> CardSet[Any]:
    """Reads a card file, or raises `Unreadable` with every problem.

    `kind` is 'yaml', 'json' or 'csv', and is detected if None. An empty `name` leaves it to the file. With
    `extend`, or `extends: true` in the file, its cards and decks are added to the built-in ones, or replace them.
    """
    if len(text) > MOST_BYTES:
        raise Unreadable([Problem(f"a card file has at most {MOST_BYTES:,} characters")])
    text = as_pasted(text)
    reader = _Reader(game)
    shaper = reader.shaper
    if _is_table(game, text, kind):
        fields = {"cards": Node(read_card_table(text, game.card_type, shaper), 1)}
    else:
        fields = reader.document(text)
    name = name or (shaper.build(fields["name"], str, "name") if "name" in fields else None) or UNNAMED
    extend = extend or ("extends" in fields and reader.extends(fields["extends"]))
    nodes = _card_nodes(fields.get("cards"))
    if len(nodes) > MOST_CARDS:
        raise Unreadable([Problem(f"a card file has at most {MOST_CARDS:,} cards; this has {len(nodes):,}")])
    if not nodes and not (extend and "decks" in fields):
        shaper.complain(Node(None, 1), "the file holds no cards")
    for node in nodes:
        reader.card(node)
    inherited = game.cards if extend else CardSet(game.id, name, ())
    cards = inherited.extended(card for card, _ in reader.cards)
    reader.check_names(cards, inherited)
    # A deck cannot be judged while a card of it may be unread or at fault.
    if len(reader.cards) < len(nodes):
        shaper.check()
    decks = {plain(deck.name): deck for deck in inherited.decks if not reader.problems_of(deck, cards)}
    decks |= reader.decks(fields["decks"], cards) if "decks" in fields else {}
    shaper.check()
    return CardSet(game.id, name, cards.by_name.values(), decks.values())


def write_card_set(cards: CardSet[Any]) -> str:
    """The YAML that `read_card_set` reads back as the same set."""
    document = {"game": cards.game, "name": cards.name, "cards": [written_card(c) for c in cards.by_name.values()]}
    return dump(document | ({"decks": {deck.name: deck.sections for deck in cards.decks}} if cards.decks else {}))
