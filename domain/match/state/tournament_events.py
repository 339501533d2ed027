"""What a tournament does to the match at one of its tables. `apply` receives the match."""

from typing import TYPE_CHECKING, ClassVar

from domain.match.core.events import Event
from domain.match.core.results import Result
from domain.match.table.hidden_information import Open, Seat

if TYPE_CHECKING:
    from domain.match.state.match import Match


class RoundTimeCalled(Event, frozen=True):
    last_turn: Open[int]

    text: ClassVar[str] = "Time is called in the round. Turn {last_turn} is the last."

    def apply(self, match: "Match") -> None:
        match.last_turn = self.last_turn


class LossImposed(Event, frozen=True):
    """`call` is the tournament's call that gave it, or 0 if the staff entered the table's result."""

    seat: Seat
    scope: Open[str]
    call: Open[int]

    text: ClassVar[str] = "The tournament's staff rule that {seat} loses the {scope}."


class TableClosed(Event, frozen=True):
    text: ClassVar[str] = "The tournament has taken this pairing back, or has entered its result."


class ResultAnnulled(Event, frozen=True):
    result: Open[Result]

    text: ClassVar[str] = "The tournament has changed this table's pairing or result, so this match is void."

    def apply(self, match: "Match") -> None:
        match.result = self.result
