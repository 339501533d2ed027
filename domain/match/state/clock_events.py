"""The events of clocks and time limits. `apply` receives the match."""

from typing import TYPE_CHECKING, ClassVar

from domain.match.core.events import Event
from domain.match.table.hidden_information import Open, Seat

if TYPE_CHECKING:
    from domain.match.state.match import Match


class TimeSpent(Event, frozen=True):
    seat: Seat
    spent: Open[int]
    left: Open[int]

    text: ClassVar[str] = "{seat} has {left} left on the clock."
    minor: ClassVar[bool] = True

    def sentence(self) -> str:
        return self.text.replace("{left}", "{}:{:02}".format(*divmod(self.left // 1000, 60)))

    def apply(self, match: "Match") -> None:
        match.time_left[self.seat] = self.left


class TimedOut(Event, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} runs out of time."


class Abandoned(Event, frozen=True):
    seat: Seat

    text: ClassVar[str] = "{seat} has abandoned the match."


class MatchExpired(Event, frozen=True):
    text: ClassVar[str] = "Nobody took the last seat in time."
