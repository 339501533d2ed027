"""What a played scenario has to tell its writer: why it failed, where it stopped, and how its words were taken."""

from msgspec import Struct

from domain.match.core.citations import cited, split
from domain.match.core.ids import SeatId
from domain.match.core.names import LETTERS
from domain.match.table.decisions import Offer
from domain.match.table.hidden_information import JUDGE

MOST_LISTED = 40


def labels_of(offer: Offer) -> list[str]:
    return list(dict.fromkeys(option.label(JUDGE) for option in offer.options))


def _some_of(labels: list[str]) -> str:
    more = len(labels) - MOST_LISTED
    return "; ".join(labels[:MOST_LISTED]) + (f"; and {more} more" if more > 0 else "")


class Failure(Struct):
    """`step` counts from 1; it is 0 for the set-up, and null for the closing expectation."""

    step: int | None
    line: int
    said: str
    problems: list[str]
    rule: str | None = None
    legal: list[str] = []
    rule_number: str | None = None

    def __post_init__(self) -> None:
        if self.rule and " " in self.rule:
            self.rule, self.rule_number = split(self.rule)

    def __str__(self) -> str:
        where = "at the end" if self.step is None else f"step {self.step}" if self.step else "set-up"
        lines = [f"{where} (line {self.line}){f': {self.said}' if self.said else ''}"]
        citing = f" ({cited(self.rule, self.rule_number)})" if self.rule else ""
        lines += [f"  {problem}{citing}" for problem in self.problems]
        if self.legal:
            lines.append(f"  legal instead: {_some_of(self.legal)}")
        return "\n".join(lines)


class OpenQuestion(Struct):
    """The question at which play stopped, with something still to resolve."""

    seat: SeatId
    prompt: str
    options: list[str]

    def __str__(self) -> str:
        asked = f"Play stopped at a question. {LETTERS[self.seat]} is asked: {self.prompt}"
        return f"{asked}\n  options: {_some_of(self.options)}"


class StepNote(Struct):
    """Something that the writer may not have meant, such as which of two cards of one name a step took."""

    line: int
    text: str
    rule: str | None = None
    rule_number: str | None = None

    def __post_init__(self) -> None:
        if self.rule and " " in self.rule:
            self.rule, self.rule_number = split(self.rule)

    def __str__(self) -> str:
        citing = f" ({cited(self.rule, self.rule_number)})" if self.rule else ""
        return f"Line {self.line}: {self.text}{citing}"
