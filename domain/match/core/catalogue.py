"""Rules have names, and readings are options."""

from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, structs

from domain.match.core.ids import SeatId, with_seats
from domain.match.core.names import listed


class Clause(Struct, frozen=True):
    """A rule in our own words. `source` is 'ours' where the rulebook is silent."""

    id: str
    text: str
    source: str = "rulebook"
    note: str = ""


def clauses_of(texts: dict[str, str], source: str = "rulebook") -> tuple[Clause, ...]:
    return tuple(Clause(clause_id, text, source) for clause_id, text in texts.items())


class Mode(Struct, frozen=True):
    """`teams` gives each seat's side; seats of one side win and lose together."""

    id: str
    teams: tuple[int, ...] = (0, 1)
    best_of: int = 1
    about: str = ""

    @property
    def seats(self) -> int:
        return len(self.teams)

    def team_of(self, seat: SeatId) -> tuple[SeatId, ...]:
        return tuple(other for other, team in with_seats(self.teams) if team == self.teams[seat])


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's per-match options. Each field is `Annotated[type, reading(...)]`, with a default."""


def reading(
    rule: str, about: str, least: int | None = None, most: int | None = None, default: int | None = None
) -> Meta:
    """`default` is what a new match gets, if not the field's own default, which is part of the stored format."""
    clause, _, number = rule.partition(" ")
    extra: dict[str, Any] = {"rule": clause, "rule_number": number or None}
    if default is not None:
        extra["default"] = default
    return Meta(description=about, extra=extra, ge=least, le=most)


def dated(rule: str, about: str) -> Meta:
    """For an option that holds a date, or none."""
    return Meta(description=about, extra={**(reading(rule, about).extra or {}), "format": "date"})


def spelt(value: object) -> str:
    """An option's value as it is typed."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


class Setting(Struct, omit_defaults=True):
    """An option as the catalogue lists it."""

    name: str
    about: str
    rule: str
    default: Any
    values: list[Any] | None = None
    min: float | None = None
    max: float | None = None
    rule_number: str | None = None
    format: Literal["date"] | None = None

    def allowed(self) -> str:
        if self.format == "date":
            return "a date such as 2026-10-23, or today"
        return listed(self.values, "or") if self.values else f"a whole number from {self.min} to {self.max}"


@cache
def settings_of(options: type[Options]) -> list[Setting]:
    hints = get_type_hints(options, include_extras=True)
    settings = []
    for field in structs.fields(options):
        kind, meta = get_args(hints[field.name])
        values = list(get_args(kind)) if get_origin(kind) is Literal else [False, True] if kind is bool else None
        stated = {"default": field.default} | meta.extra
        settings.append(Setting(field.name, meta.description, values=values, min=meta.ge, max=meta.le, **stated))
    return settings
