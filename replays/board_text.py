"""A board as plain text, whole or as what sets it apart from another."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from domain.games import game_named
from domain.match.core.ids import CardId
from domain.match.core.names import listed
from domain.match.views.board import Board, CardView, LinkView, ZoneView

_WIDTH = 80

# A part of the table: its heading line, and the text of each of its zones by name.
_Part = tuple[str, dict[str, str]]


def _figures(figures: Mapping[str, int]) -> list[str]:
    return [f"{name.replace('_', ' ')} {value}" for name, value in figures.items()]


def _card(card: CardView, names: Mapping[CardId, str | None]) -> str:
    facts = [card.place or "", *_figures(card.figures), *card.marks]
    if card.face_down:
        facts.append("face down")
    if card.attached_to:
        facts.append(f"on {names.get(card.attached_to) or 'a face-down card'}")
    details = ", ".join(filter(None, facts))
    return (card.name or "a card") + (f" ({details})" if details else "")


def _zone(name: str, zone: ZoneView, is_deck: bool, names: Mapping[CardId, str | None]) -> str:
    cards = zone.cards[::-1] if is_deck else sorted(zone.cards, key=lambda card: card.place or "")
    told = [_card(card, names) for card in cards]
    heading = f"  {name.replace('_', ' ')} ({zone.count})"
    if is_deck and cards:
        heading += ", from the top"
    if any(card.place or card.figures for card in cards):
        return "\n    ".join([f"{heading}:", *told])
    runs = [(card, len(list(copies))) for card, copies in groupby(told)]
    pile = "; ".join(card if count == 1 else f"{card} x{count}" for card, count in runs)
    return textwrap.fill(f"{heading}: {pile}" if pile else heading, _WIDTH, subsequent_indent="    ")


def _link(link: LinkView, seats: Sequence[str]) -> str:
    what = f"{link.card.name}, {link.text}" if link.card and link.card.name not in link.text else link.text
    aim = f" -> {listed(target.name for target in link.targets)}" if link.targets else ""
    return f"  waiting: {seats[link.seat]}: {what}{aim}"


def _parts(board: Board, seats: Sequence[str]) -> list[_Part]:
    """The middle of the table, and then each seat."""
    if not board.seats:
        return [("The game has not begun.", {})]
    layout, holders = game_named(board.game).table_type.layout, (board.zones, *(seat.zones for seat in board.seats))
    names = {card.id: card.name for zones in holders for zone in zones.values() for card in zone.cards}
    texts = [
        {name: _zone(name, zone, layout[name].privacy == "secret", names) for name, zone in zones.items()}
        for zones in holders
    ]
    texts[0]["waiting"] = "\n".join(_link(link, seats) for link in board.chain)
    turn = [f"Game {board.game_number}", f"turn {board.turn} ({seats[board.active]})", board.phase]
    headings = [", ".join(filter(None, [*turn, *_figures(board.figures)]))]
    for seat in board.seats:
        facts = [*_figures(seat.figures), *seat.marks]
        if seat.out:
            facts.append("out")
        headings.append(f"{seats[seat.seat]}: {', '.join(facts)}")
    return list(zip(headings, texts, strict=True))


def board_lines(board: Board, seats: Sequence[str]) -> Iterator[str]:
    for heading, zones in _parts(board, seats):
        yield heading
        yield from (line for text in zones.values() for line in text.splitlines())


def difference_lines(board: Board, base: Board, seats: Sequence[str]) -> Iterator[str]:
    """Only what `board` shows otherwise than `base`."""
    before = dict(enumerate(_parts(base, seats)))
    for index, (heading, zones) in enumerate(_parts(board, seats)):
        old_heading, old = before.get(index, ("", {}))
        changed = [text or "  nothing is waiting" for name, text in zones.items() if text != old.get(name, "")]
        if changed or heading != old_heading:
            yield heading
            yield from (line for text in changed for line in text.splitlines())
