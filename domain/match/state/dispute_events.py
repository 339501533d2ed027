"""Disputes as a match holds them, and the events of judging.

Free text stays out of the chain: `claim`, `words` and `reason` are salted digests of text kept beside it.
"""

from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from domain.match.core.events import Bookkeeping, Event
from domain.match.core.ids import NO_EVENT, EventPosition, SeatId
from domain.match.core.names import listed
from domain.match.core.results import Result, annulled
from domain.match.table.cards import Card
from domain.match.table.hidden_information import Open, Seat

if TYPE_CHECKING:
    from domain.match.state.match import Match

DisputeStatus = Literal["open", "claimed", "ruled", "appealed", "final"]
Penalty = Literal["warning", "game_loss", "match_loss"]


class Dispute(Struct):
    """`seat` raised it, or its appeal, about the event at `position`.

    `judge` holds it now, and `referred` keeps it for a head judge.
    `paused_at` is where it stopped the match, for as long as it does.
    """

    number: int
    seat: SeatId | None
    position: EventPosition
    status: DisputeStatus = "open"
    judge: str | None = None
    ruled_by: str | None = None
    paused_at: EventPosition = NO_EVENT
    referred: bool = False

    @property
    def pending(self) -> bool:
        return self.status not in ("ruled", "final")


class DisputeEvent(Event, frozen=True):
    dispute: Open[int]

    def status_after(self) -> DisputeStatus | None:
        return None

    def apply(self, match: "Match") -> None:
        dispute = match.disputes[self.dispute - 1]
        dispute.status = self.status_after() or dispute.status


class DisputeOpened(DisputeEvent, frozen=True):
    """`about` and `about_number` are the disputed event's rule, and `cards` those that it showed to everyone.

    `account` and `claim` are empty if the service itself calls the judge.
    """

    account: Open[str]
    seat: Seat | None
    position: Open[Bookkeeping[EventPosition]]
    claim: Open[str]
    about: Open[Bookkeeping[str]]
    cards: Open[Bookkeeping[tuple[str, ...]]] = ()
    about_number: Open[Bookkeeping[str]] = ""

    text: ClassVar[str] = "{seat} calls a judge about event {position}: dispute {dispute}."

    def sentence(self) -> str:
        if not self.account:
            return "The decision at event {position} does not fit the new rules: dispute {dispute}."
        return "A judge opens dispute {dispute} about event {position}." if self.seat is None else self.text

    def status_after(self) -> DisputeStatus:
        return "open"

    def apply(self, match: "Match") -> None:
        match.disputes.append(Dispute(self.dispute, self.seat, self.position))


class StatementMade(DisputeEvent, frozen=True):
    seat: Seat
    words: Open[str]

    text: ClassVar[str] = "{seat} makes a statement in dispute {dispute}."


class EvidenceAttached(DisputeEvent, frozen=True):
    judge: Open[str]
    words: Open[str]

    text: ClassVar[str] = "The judge adds evidence to dispute {dispute}."


class DisputeClaimed(DisputeEvent, frozen=True):
    judge: Open[str]
    on_appeal: Open[bool] = False

    text: ClassVar[str] = "A judge claims dispute {dispute}, and may see every card until ruling on it."

    def sentence(self) -> str:
        return self.text.replace("judge claims", "head judge claims the appeal of") if self.on_appeal else self.text

    def status_after(self) -> DisputeStatus:
        return "appealed" if self.on_appeal else "claimed"

    def apply(self, match: "Match") -> None:
        super().apply(match)
        match.disputes[self.dispute - 1].judge = self.judge


class DisputeReleased(DisputeEvent, frozen=True):
    """Nobody holds it any more, so its pause can lapse again, counted from here."""

    judge: Open[str]
    on_appeal: Open[bool] = False
    referred: Open[bool] = False

    text: ClassVar[str] = "The judge releases dispute {dispute}, which goes back on the docket."

    def sentence(self) -> str:
        return "A judge refers dispute {dispute} to a head judge." if self.referred else self.text

    def status_after(self) -> DisputeStatus:
        return "appealed" if self.on_appeal else "open"

    def apply(self, match: "Match") -> None:
        super().apply(match)
        dispute = match.disputes[self.dispute - 1]
        dispute.judge = None
        dispute.referred |= self.referred
        if dispute.paused_at:
            dispute.paused_at = match.position


class RulingMade(DisputeEvent, frozen=True):
    """The remedies follow as events of their own."""

    judge: Open[str]
    reason: Open[str]
    rules: Open[tuple[str, ...]]
    remedies: Open[tuple[str, ...]]
    on_appeal: Open[bool] = False

    text: ClassVar[str] = "The judge rules on dispute {dispute}"

    def sentence(self) -> str:
        citing = ", citing {rules}" if self.rules else ""
        if self.remedies:
            ruling = "The head judge rules on the appeal of dispute {dispute}" if self.on_appeal else self.text
            return f"{ruling}{citing}: {listed(self.remedies).replace('_', ' ')}."
        verdict = "The head judge upholds the ruling on" if self.on_appeal else "The judge dismisses"
        return f"{verdict} dispute {{dispute}}{citing}."

    def status_after(self) -> DisputeStatus:
        return "final" if self.on_appeal else "ruled"

    def apply(self, match: "Match") -> None:
        super().apply(match)
        dispute = match.disputes[self.dispute - 1]
        dispute.judge, dispute.ruled_by, dispute.paused_at = None, self.judge, NO_EVENT
        dispute.referred = False


class BranchCited(DisputeEvent, frozen=True):
    branch: Open[str]

    text: ClassVar[str] = "The ruling cites a branch of this match."


class RulingAppealed(DisputeEvent, frozen=True):
    seat: Seat
    reason: Open[str]

    text: ClassVar[str] = "{seat} appeals the ruling on dispute {dispute}."

    def status_after(self) -> DisputeStatus:
        return "appealed"

    def apply(self, match: "Match") -> None:
        super().apply(match)
        match.disputes[self.dispute - 1].seat = self.seat


class MatchPaused(DisputeEvent, frozen=True):
    """`seat` has used up one of its pauses."""

    seat: Seat | None

    text: ClassVar[str] = "Play and the clocks stop for dispute {dispute}."

    def apply(self, match: "Match") -> None:
        match.disputes[self.dispute - 1].paused_at = match.position
        match.paused = True
        if self.seat is not None:
            match.pauses.append(self.seat)


class PauseLapsed(DisputeEvent, frozen=True):
    text: ClassVar[str] = "No judge has claimed dispute {dispute}. It stays on the docket, and no longer stops play."

    def apply(self, match: "Match") -> None:
        match.disputes[self.dispute - 1].paused_at = NO_EVENT


class MatchResumed(Event, frozen=True):
    text: ClassVar[str] = "Play goes on."

    def apply(self, match: "Match") -> None:
        match.paused = False
        match.resumed_at = match.position


class Rewound(DisputeEvent, frozen=True):
    to: Open[Bookkeeping[EventPosition]]

    text: ClassVar[str] = "The game is rewound to the decision at event {to}."

    def apply(self, match: "Match") -> None:
        match.undo_after(self.to)


class CorrectionOrdered(DisputeEvent, frozen=True):
    """Says what a judge ordered for a figure. The game's own events then carry it out."""

    figure: Open[str]
    by: Open[int]
    seat: Seat | None = None
    card: Card | None = None

    text: ClassVar[str] = "The judge corrects '{figure}' by {by:+} for the table."
    rewinds: ClassVar[bool] = True

    def sentence(self) -> str:
        subject = "{card}" if self.card else "the table" if self.seat is None else "{seat}"
        return self.text.replace("the table", subject)


class PenaltyGiven(DisputeEvent, frozen=True):
    seat: Seat
    penalty: Open[Penalty]

    text: ClassVar[str] = "{seat} is given a {penalty}."

    def sentence(self) -> str:
        return self.text.replace("{penalty}", self.penalty.replace("_", " "))


class PenaltiesRescinded(DisputeEvent, frozen=True):
    text: ClassVar[str] = "The earlier penalties of dispute {dispute} are struck from the record."


class GameAnnulled(DisputeEvent, frozen=True):
    """In a series that goes on."""

    number: Open[int]

    text: ClassVar[str] = "Game {number} was lost by that penalty, and now counts as drawn."

    def apply(self, match: "Match") -> None:
        match.games[self.number - 1] = annulled(len(match.seats))


class TimeAdded(DisputeEvent, frozen=True):
    seat: Seat
    seconds: Open[int]

    text: ClassVar[str] = "{seat} gets {seconds} seconds more."

    def apply(self, match: "Match") -> None:
        match.time_left[self.seat] += self.seconds * 1000


class ResultOverturned(DisputeEvent, frozen=True):
    """`by_penalties` marks a result that follows from losses given or rescinded, which no judge stated."""

    winners: tuple[Seat, ...]
    result: Open[Result]
    by_penalties: Open[bool] = False

    text: ClassVar[str] = "The result is overturned: the match is won by {winners}."

    def sentence(self) -> str:
        others = {"draw": "The result is overturned: the match is drawn.", "void": "The result is declared void."}
        return others.get(self.result.outcome, self.text)

    def apply(self, match: "Match") -> None:
        match.result = self.result
