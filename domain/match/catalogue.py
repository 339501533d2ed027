"""Rules have names, and readings are options."""

from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, structs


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

    def team_of(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other, team in enumerate(self.teams) if team == self.teams[seat])


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's per-match options. Each field is `Annotated[type, reading(...)]`, with a default."""


def reading(rule: str, about: str, least: int | None = None, most: int | None = None) -> Meta:
    clause, _, number = rule.partition(" ")
    return Meta(description=about, extra={"rule": clause, "rule_number": number or None}, ge=least, le=most)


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


@cache
def settings_of(options: type[Options]) -> list[Setting]:
    hints = get_type_hints(options, include_extras=True)
    settings = []
    for field in structs.fields(options):
        kind, meta = get_args(hints[field.name])
        values = list(get_args(kind)) if get_origin(kind) is Literal else [False, True] if kind is bool else None
        rule, number = meta.extra["rule"], meta.extra.get("rule_number")
        settings.append(Setting(field.name, meta.description, rule, field.default, values, meta.ge, meta.le, number))
    return settings
