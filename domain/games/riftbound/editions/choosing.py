"""What a date or a preset implies for the other options, and how the resulting rules are named."""

from collections.abc import Mapping
from typing import Any

from domain.games.riftbound.editions.history import edition_on
from domain.games.riftbound.editions.options import CORE_RULES, RiftboundOptions
from domain.match.core.catalogue import settings_of, spelt
from domain.match.core.names import listed

# From this day the rules and errata that the engine plays were all in force.
CORE_RULES_SINCE = "2026-10-16"

_DEFAULTS = {setting.name: setting.default for setting in settings_of(RiftboundOptions)}
_PRESETS = {"faq": {name: _DEFAULTS[name] for name in CORE_RULES}, "core-1.5": CORE_RULES}
_PRESET_NAMES = {"faq": "the community FAQ's readings", "core-1.5": "Core Rules 1.5"}
_DATED = {"preset": "core-1.5", "float_power": True, "bans": True, "exactly_40": True, "casual": True}


def _of_date(date: str | None) -> dict[str, Any]:
    if date is None:
        return {name: _DEFAULTS[name] for name in (*_DATED, "card_pool", "sideboard")}
    edition = edition_on(date)
    return _DATED | {"card_pool": edition.date, "sideboard": edition.sideboard}


def implied_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Each option that the given date or preset decides, even if to its default: what-if starts from other values."""
    if given.get("card_pool"):
        edition_on(given["card_pool"])
    implied = _of_date(given["as_of"]) if "as_of" in given else {}
    preset = given.get("preset", implied.get("preset"))
    return implied | _PRESETS.get(preset, {})


def reads_as_today(options: Mapping[str, Any]) -> bool:
    """Whether the readings are those of the Core Rules, wherever they and the FAQ part ways."""
    return all(options.get(name) == value for name, value in CORE_RULES.items())


def short_edition_name(options: Mapping[str, Any]) -> str:
    options = _DEFAULTS | dict(options)
    if date := options["as_of"]:
        return f"rules of {date}"
    return _PRESET_NAMES[options["preset"]].removeprefix("the ")


def edition_name(options: Mapping[str, Any]) -> str:
    """The rules that these options select, as words to follow 'under'. A stored match may lack the newer options."""
    options = _DEFAULTS | dict(options)
    date, preset = options["as_of"], options["preset"]
    name = f"the rules of {date}: {_PRESET_NAMES[preset]}" if date else _PRESET_NAMES[preset]
    if options["card_pool"]:
        name += f", with the sets{' and bans' if options['bans'] else ''} of {options['card_pool']}"
    chosen = {"as_of": date, "preset": preset}
    usual = _DEFAULTS | implied_options(chosen) | chosen
    # Who starts is the players' agreement, and no rule. With no date, neither is the size of a sideboard.
    unsaid = {"first_player", "card_pool"} if date else {"first_player", "card_pool", "sideboard"}
    others = [f"{key}={spelt(options[key])}" for key in usual if key not in unsaid and options[key] != usual[key]]
    if others:
        name += f", but with {listed(others)}"
    if date and date < CORE_RULES_SINCE:
        name += " (edition 1.5 and the newest errata were used, as those of that date are not held)"
    return name
