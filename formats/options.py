"""Options as people give them."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from domain.match.core.catalogue import settings_of
from domain.match.state.game import Game


def with_dates(game: Game, given: Mapping[str, Any]) -> dict[str, Any]:
    """Each date as a match stores it. `today` is the date on this machine's calendar, and `none` is no date."""
    dated = {setting.name for setting in settings_of(game.options_type) if setting.format == "date"}
    return {name: _stored(value) if name in dated else value for name, value in given.items()}


def of_today(game: Game) -> dict[str, Any]:
    """The options that select today's rules. A game with one edition needs none."""
    dated = any(setting.name == "as_of" for setting in settings_of(game.options_type))
    return {"as_of": _stored("today")} if dated else {}


def _stored(value: Any) -> Any:
    if isinstance(value, date):
        return value.isoformat()
    if not isinstance(value, str):
        return value
    word = value.strip().lower()
    if word == "today":
        return date.today().isoformat()
    return None if word in ("none", "null") else value.strip()
