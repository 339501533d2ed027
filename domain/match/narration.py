"""A plain-English line for every event. It is written from redacted fields, so it can tell no more."""

from collections.abc import Sequence
from typing import Any

from domain.match.events import Event
from domain.match.names import LETTERS, listed
from domain.match.table_events import Moved
from domain.match.visibility import access_of

# Fields that hold the name of a zone.
_ZONES = ("zone", "origin")


def _phrase(value: Any) -> Any:
    if type(value) is tuple:
        return listed(value) if value else "nothing"
    return value


def narrate(event: Event, data: dict[str, Any], names: Sequence[str] = LETTERS) -> str:
    """`data` is what `redact` gave for this event; `names` are the seats' names."""
    words = {}
    for field, access in access_of(type(event)):
        if field in data:
            value = data[field]
            if access == "seat" and value is not None:
                value = tuple(names[seat] for seat in value) if type(value) is tuple else names[value]
            words[field] = _phrase(value)
    if isinstance(event, Moved):
        was, card = data["was"], data["card"]
        moved = {"seat": names[card.seat], "zone": card.zone, "origin": was.zone}
        words = moved | words | {"card": was if was.name else card}
    for field in _ZONES:
        if field in words:
            words[field] = str(words[field]).replace("_", " ")
    template = event.sentence()
    try:
        line = template.format_map(words)
    except KeyError:
        line = (template := event.veiled).format_map(words)
    # "a card" opens a sentence with a capital; a player's name stays as it is written.
    return "A" + line[1:] if template.startswith("{") and line.startswith(("a card", "a face-down")) else line
