"""What the client raises."""

from typing import Any


class JudgecallError(Exception):
    pass


class Refused(JudgecallError):
    """The server said no. `rule` is the clause that forbids it, and `problems` lists the faults of a deck or a file."""

    def __init__(self, status: int, problem: dict[str, Any]) -> None:
        self.status = status
        self.detail: str = problem.get("detail", f"the server answered {status}")
        self.rule: str | None = problem.get("rule")
        self.rule_number: str | None = problem.get("rule_number")
        self.problems: list[dict[str, Any]] = problem.get("problems", [])
        citation = " ".join(filter(None, (self.rule, self.rule_number)))
        super().__init__(f"{self.detail} ({citation})" if citation else self.detail)


class Unreachable(JudgecallError):
    """No answer came, however often it was tried. A write may or may not have been carried out."""
