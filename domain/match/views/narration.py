"""A plain-English line for every event. It is written from redacted fields, so it can tell no more."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from string import Formatter
from typing import Any, cast

from domain.match.core.events import Event
from domain.match.core.names import LETTERS, listed
from domain.match.table.events import Moved
from domain.match.table.hidden_information import SeenCard, access_of

# Fields that hold an id of several words, such as a zone's name.
_IDS = ("zone", "origin", "ended_by", "figure")


@lru_cache(maxsize=2048)
def _blanks(event_type: type[Event], template: str) -> tuple[tuple[str, bool], ...]:
    """The fields that a template needs, and whether each holds seats."""
    seats = {field for field, access in access_of(event_type) if access == "seat"}
    fields = (re.split(r"[.\[]", field)[0] for _, field, _, _ in Formatter().parse(template) if field)
    return tuple((field, field in seats) for field in fields)


def _in_words(items: Sequence[object]) -> str:
    """A run of one card is counted. Semicolons keep apart the names that have commas of their own."""
    if not items or not isinstance(items[0], SeenCard):
        return listed(items) or "nothing"
    phrases = []
    for name, run in groupby(cast("Sequence[SeenCard]", items), str):
        first, *more = run
        counted = f"{len(more) + 1} copies of {name}" if first.name else f"{len(more) + 1} {name.removeprefix('a ')}s"
        phrases.append(counted if more else name)
    if len(phrases) > 2 and any("," in phrase for phrase in phrases):
        return f"{'; '.join(phrases[:-1])}; and {phrases[-1]}"
    return listed(phrases)


def _filled(event: Event, template: str, data: dict[str, Any], names: Sequence[str]) -> str | None:
    """None if the template needs a field that the viewer may not know."""
    words = {}
    for field, is_seat in _blanks(type(event), template):
        if field not in data:
            return None
        value = data[field]
        if type(value) is tuple:
            value = _in_words([names[seat] for seat in value] if is_seat else value)
        elif is_seat and value is not None:
            value = names[value]
        words[field] = str(value).replace("_", " ") if field in _IDS else value
    line = template.format_map(words)
    # "a card" opens a sentence with a capital; a player's name stays as it is written.
    return "A" + line[1:] if template.startswith("{") and line.startswith(("a card", "a face-down")) else line


def narrate(event: Event, data: dict[str, Any], names: Sequence[str] = LETTERS) -> str:
    """`data` is what `redact` gave for this event; `names` are the seats' names."""
    if isinstance(event, Moved):
        was, card = data["was"], data["card"]
        data = {"seat": names[card.seat], "zone": card.zone, "origin": was.zone, **data}
        data["card"] = was if was.name else card
    line = _filled(event, event.sentence(), data, names) or _filled(event, event.veiled, data, names)
    assert line is not None, f"{event.type} has no sentence for this viewer"
    return line
