"""The ways in which a request is turned down. Each names its cause."""

from collections.abc import Iterable

from msgspec import Struct


class Refusal(Exception):
    """Nothing changed, and the message says why."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})" if self.rule else self.reason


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

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        return f"{where}{self.message}" + (f" ({self.rule})" if self.rule else "")


class Problems(Refusal):
    """Everything that is wrong, reported at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        rule = next((problem.rule for problem in self.problems if problem.rule), None)
        super().__init__("\n".join(map(str, self.problems)), rule)

    def __str__(self) -> str:
        return self.reason

    def __reduce__(self) -> tuple[type, tuple[list[Problem]]]:
        return type(self), (self.problems,)


class Unreadable(Problems):
    """A decklist, scenario or other file cannot be understood."""


class IllegalDeck(Problems):
    """A deck was read, and breaks the rules of deck construction."""
