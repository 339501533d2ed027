"""A tournament's events as sentences."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from domain.games import game_named
from domain.match.core.names import counted, listed
from domain.tournament.events import AnyEvent
from domain.tournament.state import Tournament
from domain.tournament.terms import TournamentTerms

_MOST_NAMED = 64


def terms_in_words(terms: TournamentTerms) -> str:
    game = game_named(terms.game)
    parts = [
        game.name,
        game.short_edition_name(terms.options),
        f"best of {terms.best_of}",
        terms.level,
        counted(terms.rounds, "round") if terms.rounds else "",
        f"top {terms.cut}" if terms.cut else "no cut",
        f"{terms.decklists} decklists" if terms.decklists != "none" else "",
        "played online" if terms.online else "",
    ]
    return ", ".join(filter(None, parts))


def infraction_name(tournament: Tournament, infraction: str) -> str:
    return next(
        (each.name for each in game_named(tournament.fixed.game).infractions if each.id == infraction), infraction
    )


def _some(items: list[str], separator: str) -> str:
    rest = f", and {len(items) - _MOST_NAMED:,} more" if len(items) > _MOST_NAMED else ""
    return separator.join(items[:_MOST_NAMED]) + rest


def narrate(tournament: Tournament, event: AnyEvent, names: Mapping[str, str]) -> str:
    def in_words(field: str, value: Any) -> object:
        if field == "player":
            return names.get(value, "nobody")
        if field == "players":
            return (
                listed(names[each] for each in value)
                if len(value) == 2
                else _some([names[each] for each in value], ", ")
            )
        if field == "tables":
            return _some(
                [
                    " v ".join(names[each] for each in players) if players[1:] else f"{names[players[0]]} has a bye"
                    for players in value
                ],
                "; ",
            )
        if field == "terms":
            return terms_in_words(value)
        if field == "infraction":
            return infraction_name(tournament, value)
        return str(value).replace("_", " ").lower() if field in ("penalty", "role") else value

    return event.text.format_map({field: in_words(field, value) for field, value in structs.asdict(event).items()})
