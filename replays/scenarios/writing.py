"""Writes a match's position down as a scenario, for a judge to add steps to."""

from itertools import groupby
from typing import Any

from msgspec import Struct, structs

from domain.match.core.errors import Conflict
from domain.match.core.names import LETTERS
from domain.match.decks.card_sets import Printed
from domain.match.engine.flow import resume
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.positions import Piece
from formats.dumping import dump, stated, written, written_card
from replays.scenarios.pieces import MOST_COPIES
from replays.scenarios.reading import MOST_DEFINED


def _counted(items: list[Any]) -> list[Any]:
    """Neighbouring copies as '3x Cat'."""
    entries = []
    for item, run in groupby(items):
        count = len(list(run))
        short = isinstance(item, str) and 1 < count <= MOST_COPIES and " as " not in item.lower()
        entries += [f"{count}x {item}"] if short else [item] * count
    return entries


def _position(value: Any, names: set[str]) -> Any:
    """Also collects the names of its cards."""
    if isinstance(value, Struct) and value.__struct_config__.tag is None:
        fields = {key: _position(item, names) for key, item in stated(value).items()}
        if not isinstance(value, Piece):
            return fields
        names.add(value.card)
        return fields if len(fields) > 1 else value.card
    if isinstance(value, tuple | list):
        items = [_position(item, names) for item in value]
        return _counted(items) if all(isinstance(item, Piece) for item in value) else items
    if isinstance(value, dict):
        return {key: _position(item, names) for key, item in value.items()}
    return written(value)


def definition(game: Game, card: Printed) -> dict[str, Any]:
    """States every field that the stand-in would otherwise supply."""
    supplied = [field for field in structs.fields(card) if field.encode_name in game.stand_in]
    return written_card(card) | {field.encode_name: written(getattr(card, field.name)) for field in supplied}


def _own_cards(match: Match, on_table: set[str]) -> list[Printed]:
    """The cards that the built-in set lacks, or has otherwise. Of a large set, those that the position needs."""
    cards = match.cards.by_name
    own = [card for name, card in cards.items() if match.game.cards.by_name.get(name) != card]
    if len(own) > MOST_DEFINED:
        needed = sorted(on_table)
        for name in needed:
            needed += [other for other in cards[name].mentions() if other in cards and other not in needed]
        own = [card for card in own if card.name in needed]
    if len(own) > MOST_DEFINED:
        raise Conflict(f"the position needs more than {MOST_DEFINED} cards of its own, which a scenario cannot define")
    return own


def write_scenario(match: Match, title: str, card_set_name: str | None = None) -> str:
    """With `card_set_name`, the scenario names that set instead of defining its cards in place."""
    if match.asked is None:
        state = "is over" if match.result else "has not started" if not match.tables else "is between two decisions"
        raise Conflict(f"the match {state} at this position; choose one at which a seat is to move")
    if not (offer := resume(match)[1]).quiet:
        raise Conflict(
            f"something is still resolving at this position ({LETTERS[offer.seat]} is asked {offer.prompt!r}); "
            "choose one at which a seat is free to move"
        )
    names: set[str] = set()
    position = _position(match.game.sketch(match.table), names)
    terms = match.terms
    document: dict[str, Any] = {"game": terms.game, "title": title, "mode": terms.mode, "options": terms.options}
    if card_set_name:
        document["card_set"] = card_set_name
    elif own := _own_cards(match, names):
        document["cards"] = [definition(match.game, card) for card in own]
    return dump(document | {"position": position, "steps": []})
