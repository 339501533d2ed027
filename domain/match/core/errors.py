"""The ways in which a request is turned down. Each names its cause."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import force_setattr

from domain.match.core.citations import cited, split


class Refusal(Exception):
    """Nothing changed, and the message says why. `rule` is a clause's id, and perhaps a number."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        clause, number = split(rule or "")
        self.rule = clause or None
        self.rule_number = number or None

    @property
    def citation(self) -> str:
        return cited(self.rule, self.rule_number)

    def __str__(self) -> str:
        return f"{self.reason} ({self.citation})" if self.rule else self.reason


class Illegal(Refusal):
    """The request is understood, and a rule forbids it."""


class Conflict(Refusal):
    """The request is stale, or the match is in the wrong state for it."""


class Forbidden(Refusal):
    """Somebody else may do this, but not the caller."""


class NotFound(Refusal):
    """It is not there, or the caller may not know that it is."""


class Problem(Struct, frozen=True, omit_defaults=True):
    """One thing wrong with a deck or a file."""

    message: str
    rule: str | None = None
    line: int | None = None
    rule_number: str | None = None

    def __post_init__(self) -> None:
        if self.rule and " " in self.rule:
            rule, number = split(self.rule)
            force_setattr(self, "rule", rule)
            force_setattr(self, "rule_number", number)

    @property
    def citation(self) -> str:
        return cited(self.rule, self.rule_number)

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        return f"{where}{self.message}" + (f" ({self.citation})" if self.rule else "")


class Problems(Refusal):
    """Everything that is wrong, reported at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        rule = next((problem.citation for problem in self.problems if problem.rule), None)
        super().__init__("\n".join(map(str, self.problems)), rule)

    def __str__(self) -> str:
        return self.reason

    def __reduce__(self) -> tuple[type, tuple[list[Problem]]]:
        return type(self), (self.problems,)


class Unreadable(Problems):
    """A decklist, scenario or other file cannot be understood."""


class IllegalDeck(Problems):
    """A deck was read, and breaks the rules of deck construction."""
