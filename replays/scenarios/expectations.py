"""Compares what a scenario expects with the match. Each difference is one sentence."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import msgspec

from domain.match.core.citations import covers
from domain.match.core.events import Event
from domain.match.core.ids import NO_CARD, CardId, SeatId, all_seats, seat_lettered
from domain.match.core.names import LETTERS, Names, plain
from domain.match.engine.flow import resume
from domain.match.state.match import Match
from domain.match.table.hidden_information import JUDGE, PUBLIC, Viewer, access_of, redact
from domain.match.views import board_view
from domain.match.views.board import CardView, ZoneView
from domain.match.views.narration import narrate
from replays.scenarios.pieces import counted_name

Differences = Iterator[str]

_LIKE_A_TYPE = re.compile(r"_|^([A-Z][a-z]+){2,}$")


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _as_dict(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _is_count(value: Any) -> bool:
    return isinstance(value, int) or (isinstance(value, str) and value.isdecimal())


def _shown(value: Any) -> str:
    return f"[{', '.join(map(_shown, value))}]" if isinstance(value, list) else "none" if value is None else str(value)


def _same(expected: Any, actual: Any) -> bool:
    if isinstance(expected, int) or isinstance(actual, int):
        return bool(expected == actual) or str(expected).lower() == str(actual).lower()
    return plain(_shown(expected)) == plain(_shown(actual))


def _compare(what: str, expected: Any, actual: Any) -> Differences:
    if not _same(expected, actual):
        yield f"{what}: expected {_shown(expected)}, found {_shown(actual)}"


def _marks(what: str, key: str, expected: Any, marks: list[str]) -> Differences:
    for mark in _as_list(expected):
        if (plain(str(mark)) in map(plain, marks)) != (key == "is"):
            yield f"{what}: expected that it {key.replace('_', ' ')} {mark!r}, found {_shown(marks)}"


def _winner(winners: tuple[SeatId, ...]) -> Any:
    return [LETTERS[seat] for seat in winners] or "draw"


class Expectations:
    def __init__(self, match: Match, aliases: Mapping[CardId, str]) -> None:
        self.match = match
        self.aliases = aliases
        self.board = board = board_view(match, JUDGE)
        holders = (board.zones, *(seat.zones for seat in board.seats))
        self.lying = [(card, name) for zones in holders for name, zone in zones.items() for card in zone.cards]

    def differences(self, expected: dict[str, Any]) -> Differences:
        match, board = self.match, self.board
        facts: dict[str, Any] = {
            **board.figures,
            "turn": board.turn,
            "active": LETTERS[board.active],
            "phase": board.phase,
            "game_number": board.game_number,
            "decision": LETTERS[match.asked.seat] if match.asked else None,
            "winner": _winner(match.result.winners) if match.result else None,
            "ranks": list(match.result.ranks) if match.result else None,
            "games": [_winner(game.winners) for game in match.games],
            "ended_by": match.games[-1].ended_by if match.games else None,
        }
        checks: dict[str, Callable[[Any], Differences]] = {
            "cards": self._cards,
            "chain": self._chain,
            "events": self._events,
            "never": self._never,
            "legal": self._legal,
            "hidden": self._hidden,
        }
        names = Names((*board.zones, *facts, *checks, *LETTERS[: len(board.seats)]))
        for given, value in expected.items():
            if (key := names.find(given)) is None:
                yield names.unknown("expectation", given)
            elif key in checks:
                yield from checks[key](value)
            elif key in facts:
                yield from _compare(key, value, facts[key])
            elif key in board.zones:
                yield from self._zone(key, value, board.zones[key], self.match.table.layout[key].ordered)
            else:
                yield from self._seat(seat_lettered(key), value)

    def _is(self, card: CardView, text: str) -> bool:
        return self.match.cards.names.find(text) == card.name or plain(text) == plain(self.aliases.get(card.id, "?"))

    def _seat(self, seat: SeatId, expected: Any) -> Differences:
        side, letter = self.board.seats[seat], LETTERS[seat]
        places = self.match.table.places()
        figures = dict.fromkeys(self.match.table.hidden_at_zero, 0) | side.figures
        names = Names((*places, *figures, *side.zones, "is", "is_not"))
        if not isinstance(expected, dict):
            yield f"{letter}: write what is expected as 'key: value' pairs"
        for given, value in _as_dict(expected).items():
            key, what = names.find(given), f"{letter}'s {given}"
            if key is None:
                yield names.unknown(f"figure or zone of {letter}:", given)
            elif key in figures and not isinstance(value, list):
                yield from _compare(what, value, figures[key])
            elif key in side.zones:
                yield from self._zone(what, value, side.zones[key], self.match.table.layout[key].ordered)
            elif key in ("is", "is_not"):
                yield from _marks(letter, key, value, side.marks)
            else:
                there = [card for card, _ in self.lying if card.seat == seat and card.place == key]
                yield from self._zone(what, value, ZoneView(len(there), there), ordered=False)

    def _zone(self, what: str, expected: Any, zone: ZoneView, ordered: bool) -> Differences:
        """A count, or every card. An ordered pile is listed from the top."""
        if _is_count(expected):
            yield from _compare(f"cards in {what}", expected, zone.count)
            return
        wanted: list[str] = []
        for entry in map(str, _as_list(expected)):
            count, name = (1, entry) if self.match.cards.names.find(entry) else counted_name(entry)
            # One too many already differs, however many were written.
            wanted += [name] * min(count, max(zone.count + 1 - len(wanted), 0))
        cards = zone.cards[::-1] if ordered else zone.cards
        left = list(cards)
        # Aliases first, as a name may fit a card that an alias needs.
        for name in wanted if ordered else sorted(wanted, key=lambda name: bool(self.match.cards.names.find(name))):
            found = next((card for card in (left[:1] if ordered else left) if self._is(card, name)), None)
            if found:
                left.remove(found)
        if left or len(wanted) != len(cards):
            listing = _shown(_as_list(expected))
            found_names = [self.aliases.get(card.id) or card.name for card in cards]
            yield f"{what}{', from the top' if ordered else ''}: expected {listing}, found {_shown(found_names)}"

    def _cards(self, expected: Any) -> Differences:
        layout = self.match.table.layout
        if not isinstance(expected, dict):
            yield "cards: write each as 'name: {key: value}'"
        for name, facts in _as_dict(expected).items():
            fitting = [entry for entry in self.lying if self._is(entry[0], name)]
            # Of several copies, the one in play is meant.
            for narrower in (lambda e: layout[e[1]].privacy != "secret", lambda e: e[0].figures or e[0].place):
                fitting = [entry for entry in fitting if narrower(entry)] or fitting
            if len(fitting) != 1:
                hint = "; name it with 'as'" if fitting else ""
                yield f"{name}: expected one such card, found {len(fitting)}{hint}"
            elif not isinstance(facts, dict):
                yield f"{name}: write what is expected as 'key: value' pairs"
            else:
                yield from self._card(name, *fitting[0], facts)

    def _card(self, name: str, card: CardView, zone: str, expected: dict[str, Any]) -> Differences:
        facts = {
            **card.figures,
            "zone": zone,
            "seat": LETTERS[card.seat],
            "place": card.place,
            "face_down": card.face_down,
        }
        names = Names((*facts, "attached_to", "is", "is_not"))
        for given, value in expected.items():
            if (key := names.find(given)) is None:
                # A figure that a card does not show, such as damage, is 0.
                if value != 0 or names.nearest(given, cutoff=0.75):
                    yield names.unknown(f"figure of {name} (in the {zone}):", given)
            elif key in facts:
                yield from _compare(f"{name}'s {key}", value, facts[key])
            elif key == "attached_to":
                host = next((other for other, _ in self.lying if other.id == card.attached_to), None)
                if not (host and self._is(host, str(value))):
                    yield from _compare(f"{name} attached to", value, host and host.name)
            else:
                yield from _marks(name, key, value, card.marks)

    def _chain(self, expected: Any) -> Differences:
        links = self.board.chain
        if _is_count(expected):
            yield from _compare("links in the chain", expected, len(links))
            return
        found = [
            f"{link.card.name}: {link.text}" if link.card and link.card.name not in link.text else link.text
            for link in links
        ]
        wanted = _as_list(expected)
        if len(wanted) != len(found) or any(plain(str(a)) not in plain(b) for a, b in zip(wanted, found, strict=True)):
            yield f"the chain, oldest first: expected {_shown(wanted)}, found {_shown(found)}"

    def _legal(self, expected: Any) -> Differences:
        found = {option.label(JUDGE) for option in resume(self.match)[1].options} if self.match.asked else set()
        if {plain(str(label)) for label in _as_list(expected)} != set(map(plain, found)):
            yield f"legal options: expected {_shown(_as_list(expected))}, found {_shown(sorted(found))}"

    def _hidden(self, expected: Any) -> Differences:
        viewers = {LETTERS[seat]: Viewer(seat) for seat in all_seats(len(self.board.seats))} | {"public": PUBLIC}
        names = Names(viewers)
        if not isinstance(expected, dict):
            yield "hidden: write who must not know of which cards, as in '{B: [a name]}'"
        for who, cards in _as_dict(expected).items():
            if (viewer := viewers.get(names.find(who) or "")) is None:
                yield names.unknown("viewer", who)
                continue
            told = [board_view(self.match, viewer), [redact(event, viewer) for event in self.match.log]]
            known = msgspec.json.encode(told).decode()
            for name in map(str, _as_list(cards)):
                aliased = (card.name for card, _ in self.lying if self._is(card, name))
                proper = self.match.cards.names.find(name) or next(aliased, None) or name
                if re.search(rf"(?<!\w){re.escape(msgspec.json.encode(proper).decode()[1:-1])}(?!\w)", known):
                    yield f"{name}: expected it to be hidden from {who}, who can know of it"

    def _played(self) -> list[Event]:
        return [event for event in self.match.log if event.rule != "JC-07"]

    def _fits(self, event: Event, pattern: Any) -> bool:
        """A pattern is an event type, words of its sentence, or a mapping of `type`, `rule`, `text` and fields."""
        if not isinstance(pattern, dict):
            pattern = {"type" if str(pattern) in self.match.game.event_types else "text": pattern}
        data = redact(event, JUDGE)
        seats = {name for name, access in access_of(type(event)) if access == "seat"}
        facts: dict[str, Any] = {"type": event.type}
        for name, value in data.items():
            items = [
                LETTERS[item] if name in seats and item is not None else item
                for item in _as_list(list(value) if type(value) is tuple else value)
            ]
            facts[name] = items if type(value) is tuple else items[0] if items else None
        for key, value in pattern.items():
            if key == "text":
                # A seat's choice quotes a label, which says what was wanted and not what happened.
                if event.type == "decision_made" or f" {plain(str(value))} " not in f" {plain(narrate(event, data))} ":
                    return False
            elif key == "rule":
                if not covers(self._citation(value) or "?", event.citation):
                    return False
            elif key != "times" and not (
                key in facts and (_same(value, facts[key]) or self._aliased(facts[key], value))
            ):
                return False
        return True

    def _citation(self, value: Any) -> str | None:
        # A bare 002 was read as the number 2.
        return self.match.game.rulebook.find(f"{value:03}" if type(value) is int else str(value))

    def _aliased(self, fact: Any, value: Any) -> bool:
        return plain(self.aliases.get(getattr(fact, "id", NO_CARD), "?")) == plain(str(value)) != ""

    def _mistakes(self, pattern: Any) -> Differences:
        """A misspelt pattern fits no event, and would let `never` pass."""
        game = self.match.game
        if not isinstance(pattern, str | dict):
            yield f"an event is a type, words of its sentence or a mapping, not {_shown(pattern)}"
        given = {"type": pattern} if isinstance(pattern, str) and _LIKE_A_TYPE.search(pattern) else _as_dict(pattern)
        if "rule" in given and self._citation(given["rule"]) is None:
            yield game.rulebook.unknown(str(given["rule"]))
        if "type" in given and str(given["type"]) not in game.event_types:
            yield Names(game.event_types).unknown("event type", str(given["type"]))
        elif given:
            kinds = [game.event_types[given["type"]]] if "type" in given else game.event_types.values()
            fields = ["type", "rule", "text", "times", *(name for kind in kinds for name, _ in access_of(kind))]
            yield from (Names(fields).unknown("field of an event:", key) for key in given if key not in fields)

    def _events(self, expected: Any) -> Differences:
        played = self._played()
        remaining = iter(played)
        for pattern in _as_list(expected):
            yield from self._mistakes(pattern)
            if isinstance(pattern, dict) and "times" in pattern:
                count = Counter(self._fits(event, pattern) for event in played)[True]
                yield from _compare(f"events like {pattern}", pattern["times"], count)
            elif not any(self._fits(event, pattern) for event in remaining):
                early = any(self._fits(event, pattern) for event in played)
                yield f"expected an event like {pattern!r}, " + (
                    "which came too early" if early else "and there was none"
                )
                return

    def _never(self, expected: Any) -> Differences:
        for pattern in _as_list(expected):
            yield from self._mistakes(pattern)
            if event := next((event for event in self._played() if self._fits(event, pattern)), None):
                yield f"expected no event like {pattern!r}, found: {narrate(event, redact(event, JUDGE))}"
