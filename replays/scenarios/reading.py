"""Reads scenario files, and reports every problem at once."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta

from domain.games import GAME_IDS, game_named
from domain.match.core.catalogue import settings_of
from domain.match.core.errors import Problem, Refusal, Unreadable
from domain.match.core.ids import SeatId, all_seats, seat_lettered
from domain.match.core.names import LETTERS, Names, listed, plain
from domain.match.core.terms import MatchTerms
from domain.match.decks.card_sets import CardSet
from domain.match.decks.deck import Deck
from domain.match.engine.seating import terms_for
from domain.match.state.game import Game
from domain.match.table.chance import Script, Stack
from domain.match.table.positions import Piece
from formats.card_files import read_decklist_node
from formats.documents import Node, items_of, read_documents
from formats.options import with_dates
from formats.shapes import Shaper, info_of
from replays.scenarios.model import ANY_RULE, UNTITLED, Check, Move, Scenario, Take
from replays.scenarios.pieces import Cast
from replays.scenarios.shorthand import position_in_full, with_commas

MOST_STEPS = 2_000
MOST_STEP_TEXT = 1_000
MOST_VARIANTS = 20
MOST_DEFINED = 200

# Finds a game's card set by name; None asks for the default.
SetFinder = Callable[[Game, str | None], CardSet[Any]]

_OF_A_TAKE = (
    "title",
    "superseded",
    "mode",
    "best_of",
    "options",
    "position",
    "decks",
    "rolls",
    "draws",
    "steps",
    "expect",
)
_TAKE_FIELDS = Names(_OF_A_TAKE)
_FIELDS = Names((*_OF_A_TAKE, "game", "answer", "proves", "card_set", "cards", "variants"))
_STEP_FIELDS = Names((*LETTERS, "refused", "picks", "expect", "now", "repeat", "steps"))
_WITH_CARD_NAMES = ("position", "draws", "steps", "expect", "variants")
_SEATS = Names(LETTERS)
_Times = Annotated[int, Meta(ge=1)]


def built_in(game: Game, name: str | None) -> CardSet[Any]:
    if name not in (None, game.cards.name):
        raise Refusal(f"the card set {name!r} is not at hand; give its file with --cards")
    return game.cards


def _merged(base: Node | None, change: Node) -> Node:
    """A variant's mappings are laid over the scenario's; anything else replaces it."""
    if base is None or not isinstance(base.value, dict) or not isinstance(change.value, dict):
        return change
    changed = {key: _merged(base.value.get(key), item) for key, item in change.value.items()}
    return Node(base.value | changed, change.line)


class _Reader:
    def __init__(self, shaper: Shaper, game: Game, cards: CardSet[Any]) -> None:
        self.shaper = shaper
        self.game = game
        self.cast = Cast(game, cards, shaper)
        shaper.hooks = {Piece: self.cast.piece}

    def value(self, fields: dict[str, Node], name: str, kind: Any) -> Any:
        node = fields.get(name)
        return None if node is None or node.value is None else self.shaper.build(node, kind, name)

    def clause(self, node: Node) -> str:
        text = str(node.value)
        if text in self.game.catalogue:
            return text
        if (found := self.game.rulebook.find(text)) is None:
            self.shaper.complain(node, self.game.rulebook.unknown(text))
        return found or text

    def refusal(self, node: Node) -> str:
        return ANY_RULE if node.plain() is True else self.clause(node)

    def by_seat(self, fields: dict[str, Node], name: str) -> dict[SeatId, Node]:
        given = self.shaper.fields(fields[name], _SEATS, name) if name in fields else {}
        return {seat_lettered(letter): node for letter, node in given.items()}

    def options(self, fields: dict[str, Node]) -> dict[str, Any]:
        """Under their proper names, and with each reading spelt as the game spells it."""
        settings = {setting.name: setting.values or () for setting in settings_of(self.game.options_type)}
        given = self.shaper.fields(fields["options"], Names(settings), "options") if "options" in fields else {}
        options = {}
        for name, node in given.items():
            values = {plain(str(value)): value for value in settings[name]}
            options[name] = values.get(plain(str(node.value)), node.plain())
        return with_dates(self.game, options)

    def check_seats(self, fields: dict[str, Node], steps: list[Move | Check], seats: int) -> None:
        lines = {step.seat: step.line for step in reversed(steps) if isinstance(step, Move)}
        for name in ("decks", "draws"):
            lines |= {seat: node.key_line for seat, node in self.by_seat(fields, name).items()}
        position = fields["position"].value if "position" in fields else None
        for key, node in position.items() if isinstance(position, dict) else ():
            if letter := _SEATS.find(key):
                lines[seat_lettered(letter)] = node.key_line
        for seat, line in lines.items():
            if seat >= seats:
                self.shaper.complain(Node(None, line), f"this match has no seat {LETTERS[seat]}")

    def terms(self, fields: dict[str, Node], options: dict[str, Any], line: int) -> MatchTerms | None:
        mode, best_of = self.value(fields, "mode", str), self.value(fields, "best_of", int)
        mode = mode and (Names(known.id for known in self.game.modes).find(mode) or mode)
        try:
            return terms_for(
                self.game,
                cards=self.cast.cards(),
                mode=mode,
                best_of=best_of,
                options=options,
                rated=False,
                visibility="open",
            )
        except Refusal as refusal:
            self.shaper.complain(fields.get("options") or fields.get("mode") or Node(None, line), refusal.reason)
            return None

    def deck(self, node: Node | None, seat: SeatId) -> Deck:
        cards = self.cast.cards()
        if node is None:
            return cards.decks[seat % len(cards.decks)] if cards.decks else Deck()
        if isinstance(node.value, str) and (sample := Names(deck.name for deck in cards.decks).find(node.value)):
            return cards.deck(sample)
        return read_decklist_node(self.game, cards, node, self.shaper) or Deck()

    def stacks(self, fields: dict[str, Node]) -> tuple[Stack, ...]:
        """One stack for each of a seat's decks that the listed draws come from."""
        tops: dict[tuple[SeatId, str], list[str]] = {}
        for seat, node in self.by_seat(fields, "draws").items():
            for item in items_of(node):
                for piece in self.cast.piece(item, info_of(Piece)):  # type: ignore[arg-type]
                    section = self.game.section_of(self.cast.cards()[piece["card"]])
                    tops.setdefault((seat, section), []).append(piece["card"])
        return tuple(Stack(seat, tuple(top)) for (seat, _), top in tops.items())

    def check_draws(self, fields: dict[str, Node], take: Take) -> None:
        """A stack that no shuffle can use would be passed over in silence."""
        for seat, node in self.by_seat(fields, "draws").items():
            drawn = Counter(name for stack in take.script.stacks if stack.seat == seat for name in stack.top)
            held = Counter(take.decks[seat].counts()) if seat < len(take.decks) else drawn
            if take.script.position is not None and not held:
                self.shaper.complain(node, "draws go with 'decks'; in a position, list the top of the seat's deck")
            elif lacking := drawn - held:
                self.shaper.complain(node, f"{LETTERS[seat]}'s deck has too few of {listed(lacking)} for these draws")

    def check(self, node: Node | None, line: int, now: bool = False) -> Check:
        if node is None:
            return Check(line, {})
        given = self.shaper.mapping(node, "expect")
        if "deck_refused" in given and len(given) > 1:
            self.shaper.complain(node, "with a deck refused there is no match, so expect nothing else")
        for key, part in given.items():
            for name in self._card_names(key, part):
                if not self.cast.knows(str(name.value)):
                    self.shaper.complain(name, self.cast.cards().names.unknown("card", str(name.value)))
        return Check(node.key_line or node.line, Node(given, line).plain(), now)

    def _card_names(self, key: str, part: Node) -> list[Node]:
        if not isinstance(part.value, dict):
            return []
        if plain(key) == "cards":
            return [Node(name, item.key_line) for name, item in part.value.items()]
        if plain(key) == "hidden":
            return [name for item in part.value.values() for name in items_of(item)]
        if _SEATS.find(key):
            lists = [item for name, item in part.value.items() if plain(name) not in ("is", "is not")]
            return [
                name
                for item in lists
                if isinstance(item.value, list)
                for name in item.value
                if isinstance(name.value, str)
            ]
        return []

    def steps(self, node: Node | None) -> list[Move | Check]:
        steps: list[Move | Check] = []
        for item in items_of(node):
            steps += self._step(item)
            if len(steps) > MOST_STEPS:
                self.shaper.complain(item, f"a scenario has at most {MOST_STEPS:,} steps")
                return []
        return steps

    def _step(self, node: Node) -> list[Move | Check]:
        if isinstance(node.value, str) and plain(node.value) == "resolve":
            return [Check(node.line, {})]
        known = len(self.shaper.problems)
        fields = self.shaper.fields(node, _STEP_FIELDS, "a step") if isinstance(node.value, dict) else {}
        seats = [key for key in fields if key in LETTERS]
        if len(seats) == 1 and set(fields) <= {*seats, "refused", "picks"}:
            refused = self.refusal(fields["refused"]) if "refused" in fields else None
            text = self.shaper.build(fields[seats[0]], str, "a step") or ""
            picks = self.value(fields, "picks", tuple[_Times, ...]) or ()
            return [
                Move(
                    line=node.line,
                    seat=seat_lettered(seats[0]),
                    text=text[:MOST_STEP_TEXT],
                    refused=refused,
                    picks=picks,
                )
            ]
        if set(fields) in ({"expect"}, {"now"}):
            return [self.check(next(iter(fields.values())), node.line, now="now" in fields)]
        if set(fields) == {"repeat", "steps"}:
            inner = self.steps(fields["steps"])
            return inner * min(self.value(fields, "repeat", _Times) or 0, MOST_STEPS // max(len(inner), 1) + 1)
        if len(self.shaper.problems) == known:
            self.shaper.complain(
                node, "a step is 'A: what A does', 'resolve', 'expect:', 'now:' or 'repeat:' with 'steps:'"
            )
        return []

    def position(self, fields: dict[str, Node]) -> dict[str, Any] | None:
        if "position" not in fields:
            return None
        cards, kind, known = self.cast.cards(), self.game.position_type, len(self.shaper.problems)
        written = position_in_full(self.game, cards, fields["position"])
        shaped: dict[str, Any] = self.shaper.shape(written, info_of(kind), "position")
        if len(self.shaper.problems) > known:
            return shaped
        steps = [step.value for step in items_of(fields.get("steps")) if isinstance(step.value, dict)]
        moves = [text.value[:MOST_STEP_TEXT] for step in steps for text in step.values() if isinstance(text.value, str)]
        return kind.completed(shaped, moves[:MOST_STEPS], cards.find)

    def take(self, fields: dict[str, Node], position: dict[str, Any] | None, line: int) -> Take | None:
        options = self.options(fields)
        script = Script(position, self.value(fields, "rolls", tuple[int, ...]) or (), self.stacks(fields))
        steps, expect = self.steps(fields.get("steps")), self.check(fields.get("expect"), line)
        given = self.by_seat(fields, "decks")
        if (terms := self.terms(fields, options, line)) is None:
            return None
        seats = all_seats(self.game.mode(terms.mode).seats)
        self.check_seats(fields, steps, len(seats))
        decks = tuple(self.deck(given.get(seat), seat) if position is None or given else Deck() for seat in seats)
        title, superseded = (self.value(fields, name, str) or "" for name in ("title", "superseded"))
        take = Take(
            title=title,
            terms=terms,
            script=script,
            decks=decks,
            steps=tuple(steps),
            expect=expect,
            stated=options,
            superseded=superseded,
        )
        self.check_draws(fields, take)
        return take


def _game_of(shaper: Shaper, node: Node, fields: dict[str, Node]) -> Game | None:
    names = Names(GAME_IDS)
    if "game" not in fields:
        shaper.complain(node, "a scenario needs 'game'")
    elif found := names.find(text := str(fields["game"].value)):
        return game_named(found)
    else:
        shaper.complain(fields["game"], names.unknown("game", text))
    return None


def _scenario(shaper: Shaper, node: Node, source: str, find_set: SetFinder) -> Scenario | None:
    fields = shaper.fields(node, _FIELDS, "a scenario")
    if (game := _game_of(shaper, node, fields)) is None:
        return None
    try:
        named = fields["card_set"].value if "card_set" in fields else None
        cards = find_set(game, None if named is None else str(named))
    except Refusal as refusal:
        shaper.complain(fields.get("card_set", node), refusal.reason)
        return None
    fields |= {name: with_commas(fields[name], cards) for name in _WITH_CARD_NAMES if name in fields}
    reader = _Reader(shaper, game, cards)
    defined, variants = items_of(fields.get("cards")), items_of(fields.get("variants"))
    if len(defined) > MOST_DEFINED or len(variants) > MOST_VARIANTS:
        shaper.complain(node, f"a scenario has at most {MOST_DEFINED} cards of its own and {MOST_VARIANTS} variants")
        return None
    for card in defined:
        reader.cast.define(shaper.mapping(card, "a card"), card.line)
    written = [(fields, node.line)]
    for variant in variants:
        changes = shaper.fields(variant, _TAKE_FIELDS, "a variant")
        merged = {
            key: _merged(fields.get(key), item) if key in ("options", "position", "decks") else item
            for key, item in changes.items()
        }
        written.append((fields | {"title": Node(None, 0), "superseded": Node(None, 0)} | merged, variant.line))
    # Positions come first: their stand-ins belong to the card set that every take pins.
    positions = [reader.position(take) for take, _ in written]
    takes = [reader.take(take, position, line) for (take, line), position in zip(written, positions, strict=True)]
    reader.cast.check_mentions()
    proves = tuple(name for item in items_of(fields.get("proves")) for name in reader.clause(item).split())
    title, answer = (reader.value(fields, name, str) or "" for name in ("title", "answer"))
    read = tuple(take for take in takes if take)
    return Scenario(
        game=game,
        cards=reader.cast.cards(),
        title=title or UNTITLED,
        answer=answer,
        proves=proves,
        takes=read,
        named_cards=tuple(reader.cast.named),
        source=source,
        line=node.line,
    )


def documents_of(text: str) -> list[tuple[Node, str]]:
    """Each scenario of a file, in which `---` divides them, with its own text."""
    nodes, lines = read_documents(text), text.split("\n")
    if not nodes:
        raise Unreadable([Problem("the file holds no scenario")])
    ends = [node.line - 1 for node in nodes[1:]] + [len(lines)]
    return [
        (node, "\n".join(lines[node.line - 1 : end]).partition("\n---")[0].rstrip() + "\n")
        for node, end in zip(nodes, ends, strict=True)
    ]


def read_scenarios(text: str, find_set: SetFinder = built_in) -> list[Scenario]:
    shaper = Shaper()
    scenarios = [_scenario(shaper, node, source, find_set) for node, source in documents_of(text)]
    shaper.check()
    return [scenario for scenario in scenarios if scenario]
