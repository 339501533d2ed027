"""Events of the match around the games. `apply` receives the match."""

from typing import TYPE_CHECKING, ClassVar

from msgspec import Raw

from domain.match.core.events import Bookkeeping, Event, Wording
from domain.match.core.ids import EventPosition
from domain.match.core.results import GameResult, Result
from domain.match.core.terms import AutoPass, MatchTerms
from domain.match.decks.deck import Deck
from domain.match.table.chance import Script
from domain.match.table.hidden_information import Open, Own, Sealed, Seat

if TYPE_CHECKING:
    from domain.match.state.match import Match


class MatchCreated(Event, frozen=True):
    terms: Open[Bookkeeping[MatchTerms]]
    commitment: Open[str]
    seed: Sealed[str]
    script: Script | None = None

    text: ClassVar[str] = "The match is created, and the server commits to its seed."

    def apply(self, match: "Match") -> None:
        match.created = self
        match.revision = self.terms.revision


class SeatTaken(Event, frozen=True):
    seat: Seat
    account: Open[str]
    deck: Own[Deck]
    entropy: Own[str] = ""
    bot: Open[str | None] = None

    text: ClassVar[str] = "{seat} takes a seat."

    def apply(self, match: "Match") -> None:
        match.seats.append(self)
        if clock := match.terms.clock:
            match.time_left.append(clock.seconds * 1000)


class MatchCancelled(Event, frozen=True):
    text: ClassVar[str] = "The match is cancelled before it starts."


class GameStarted(Event, frozen=True):
    number: Open[int]

    text: ClassVar[str] = "Game {number} begins."

    def apply(self, match: "Match") -> None:
        match.table = match.game.table_type(seats=len(match.seats))
        match.tables.append(match.table)
        match.game_began = match.position


class DecisionAsked(Event, frozen=True):
    """Its position is the decision's id. `work` is the stack of steps, the question on top."""

    seat: Seat
    work: Sealed[Raw]

    text: ClassVar[str] = "{seat} is to decide."
    minor: ClassVar[bool] = True
    rewinds: ClassVar[bool] = True

    def apply(self, match: "Match") -> None:
        match.asked = self
        match.decision = EventPosition(len(match.log))


class DecisionMade(Event, frozen=True):
    """`forced` marks a decision with one option, or a pass in a response window."""

    seat: Seat
    options: Own[tuple[str, ...]]
    choice: Own[Wording[str]]
    forced: Own[Bookkeeping[bool]] = False

    text: ClassVar[str] = "{seat} chooses: {choice}."
    veiled: ClassVar[str] = "{seat} decides."
    minor: ClassVar[bool] = True
    rewinds: ClassVar[bool] = True

    def apply(self, match: "Match") -> None:
        match.asked = None


class AutoPassSet(Event, frozen=True):
    seat: Seat
    setting: Open[AutoPass]

    text: ClassVar[str] = "{seat} sets auto-pass to '{setting}'."
    minor: ClassVar[bool] = True

    def apply(self, match: "Match") -> None:
        match.auto_pass[self.seat] = self.setting


class Conceded(Event, frozen=True):
    seat: Seat
    scope: Open[str]

    text: ClassVar[str] = "{seat} concedes the {scope}."


class GameEnded(Event, frozen=True):
    number: Open[int]
    winners: tuple[Seat, ...]
    ranks: Open[tuple[int, ...]]
    ended_by: Open[str]

    text: ClassVar[str] = "Game {number} is won by {winners} ({ended_by})."

    def sentence(self) -> str:
        return self.text if self.winners else "Game {number} is drawn ({ended_by})."

    def apply(self, match: "Match") -> None:
        match.games.append(GameResult(self.winners, self.ranks, self.ended_by))
        match.asked = None


class MatchFinished(Event, frozen=True):
    winners: tuple[Seat, ...]
    result: Open[Result]

    text: ClassVar[str] = "The match is won by {winners}."

    def sentence(self) -> str:
        outcome = self.result.outcome
        return self.text if outcome == "win" else "The match is drawn." if outcome == "draw" else "The match is void."

    def apply(self, match: "Match") -> None:
        match.result = self.result
        match.asked = None


class SeedRevealed(Event, frozen=True):
    seed: Open[str]
    entropies: Open[tuple[str, ...]]

    text: ClassVar[str] = "The seed is revealed, so that every shuffle and roll can be checked."


class PaperResultRecorded(Event, frozen=True):
    text: ClassVar[str] = "The organiser records a match that was played on paper."


class RevisionMet(Event, frozen=True):
    revision: Open[int]

    text: ClassVar[str] = "Play goes on under revision {revision} of the rules."

    def apply(self, match: "Match") -> None:
        match.revision = self.revision
