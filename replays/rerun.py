"""A record's commands, run again under today's rules for as long as they give the same facts of the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from msgspec import Struct, structs

from domain.match.core.errors import Refusal
from domain.match.core.events import Event
from domain.match.core.ids import NO_EVENT, CardId, EventPosition, with_positions
from domain.match.core.names import LETTERS
from domain.match.decide import decide
from domain.match.engine.flow import resume
from domain.match.judging.event_comparison import same_fact
from domain.match.state.clock_events import TimeSpent
from domain.match.state.commands import Choose, Command, Create, MakeRuling, MeetRevision, OpenDispute
from domain.match.state.dispute_events import DisputeOpened
from domain.match.state.match import Match, fold
from domain.match.state.match_events import DecisionAsked, RevisionMet, SeedRevealed
from domain.match.state.remedies import Rewind
from domain.match.table.chance import Draw
from domain.match.table.events import FiguresChanged
from domain.match.table.hidden_information import JUDGE
from ledger.matches.entries import Entry, timed
from replays.log import Log


class Comparison(Struct):
    """How far today's rules play a match of another revision as it was played.

    `differs_at` is the first event that they would play differently. `as_played` and `today` then say how.
    """

    revision: int
    present_revision: int
    agrees_through: EventPosition
    differs_at: EventPosition | None = None
    as_played: str | None = None
    today: str | None = None

    def __str__(self) -> str:
        rules = f"today's rules (revision {self.present_revision})"
        if self.differs_at is None:
            return f"{rules} play every event of it the same way"
        return (
            f"{rules} agree through event {self.agrees_through}, and would play event {self.differs_at} differently. "
            f"As played: {self.as_played} Today: {self.today}"
        )


@dataclass(frozen=True)
class Difference:
    """Its position in the record and in the rerun. Either is past its match's end if that has nothing more."""

    played: EventPosition
    again: EventPosition
    refusal: Refusal | None = None
    # A derived figure, such as a unit's might, as it was played and as it is in the rerun.
    figures: tuple[str, str] | None = None


def other_revision(match: Match) -> int | None:
    """The first revision, other than today's, under which any of the match was played."""
    met = (event.revision for event in match.log if isinstance(event, RevisionMet))
    return next((revision for revision in (match.terms.revision, *met) if revision != match.game.revision), None)


class Rerun:
    """`played` follows the record, and `again` the rules. `options` replace those that the match pinned."""

    def __init__(self, record: Match, options: Mapping[str, Any] | None = None) -> None:
        self.played, self.again = Match(record.game, record.cards), Match(record.game, record.cards)
        self._record = record
        self._options = options
        # Each position of the record in the rerun. Book-keeping has the position of the fact before it.
        self.positions = [NO_EVENT]
        # Where the latest command began in the record and in the rerun, and how many games were over by then.
        self.began = self.began_again = NO_EVENT
        self.games_over = 0

    def _command(self, command: Command) -> Command:
        """The command with the rerun's positions in it."""
        if isinstance(command, Create) and self._options is not None:
            return structs.replace(command, terms=structs.replace(command.terms, options=dict(self._options)))
        if isinstance(command, Choose):
            return structs.replace(command, decision=self.positions[command.decision])
        if isinstance(command, OpenDispute):
            return structs.replace(command, position=self.positions[command.position])
        if isinstance(command, MakeRuling):
            remedies = [Rewind(self._rewind_to(one.to)) if isinstance(one, Rewind) else one for one in command.remedies]
            return structs.replace(command, remedies=tuple(remedies))
        return command

    def _rewind_to(self, position: EventPosition) -> EventPosition:
        # A ruling may go back to a position that its own first events made.
        return self.positions[min(position, len(self.positions) - 1)]

    def _decide(self, entry: Entry[Event], charged: int) -> Refusal | None:
        if isinstance(entry.command, MeetRevision) and any(isinstance(e, DisputeOpened) for e in entry.events):
            # It paused because its stored work no longer fitted, which is no matter of the rules.
            fold(self.again, entry.events)
            return None
        try:
            decide(self.again, self._command(entry.command), charged)
        except Refusal as refusal:
            return refusal
        except Exception:
            # A record that claims another revision may hold anything.
            return Refusal("the command does not fit the match")
        return None

    def is_fact(self, event: Event) -> bool:
        return not event.bookkeeping

    def same(self, played: Event, again: Event) -> bool:
        return same_fact(played, again)

    def _facts(self, match: Match, after: EventPosition) -> Iterator[EventPosition]:
        return (position for position, event in with_positions(match.log[after:], after + 1) if self.is_fact(event))

    def _fill(self, through: int) -> None:
        self.positions += [self.positions[-1]] * (through + 1 - len(self.positions))

    def _events_differ(self) -> Difference | None:
        played, again = self.played, self.again
        for one, other in zip_longest(self._facts(played, self.began), self._facts(again, self.began_again)):
            if one is None or other is None or not self.same(played.log[one - 1], again.log[other - 1]):
                return Difference(one or _next_position(played), other or _next_position(again))
            self._fill(one - 1)
            self.positions.append(other)
        self._fill(played.position)
        return None

    def states_differ(self) -> Difference | None:
        """Figures are recorded at moments that a revision may change, so their values are compared at rest."""
        played, again = self.played, self.again
        if again.asked is None or not ((offer := resume(again)[1]).quiet or offer.window):
            return None
        for card, figures in played.table.figures.items():
            for name, figure in again.table.figures.get(card, {}).items():
                if name in figures and figures[name].value != figure.value and card in played.table.cards:
                    holder = played.table.cards[card].name
                    told = f"{holder} has {figures[name]}.", f"{holder} has {figure}."
                    at = _recorded_at(played, card, self.began), _recorded_at(again, card, self.began_again)
                    return Difference(*at, figures=told)
        return None

    def run(self, entries: Sequence[Entry[Event]], through: int | None = None) -> Difference | None:
        """Stops after the command that first differs, or else after the one that holds position `through`."""
        for entry, charged in timed(entries):
            if through is not None and entry.first > through:
                break
            self.began, self.began_again = self.played.position, self.again.position
            self.games_over = len(self.played.games)
            fold(self.played, entry.events)
            if refusal := self._decide(entry, charged):
                first = self.began + (2 if isinstance(entry.events[0], TimeSpent) else 1)
                return Difference(EventPosition(first), _next_position(self.again), refusal)
            if difference := self._events_differ() or self.states_differ():
                return difference
        return None

    def position_of(self, difference: Difference) -> EventPosition:
        """The event of the record to which a difference belongs."""
        return min(difference.played, self.played.position)

    def secret_from(self) -> int | None:
        """While a match is live, not even its judge may learn the seed, or a roll or shuffle that is still to come."""
        if self._record.result:
            return None
        drawn = len(self._record.draws())
        for position, event in with_positions(self.again.log[self.began_again :], self.began_again + 1):
            if isinstance(event, SeedRevealed) or (isinstance(event, Draw) and event.draw >= drawn):
                return position
        return None

    def told(self, difference: Difference, names: Sequence[str] = LETTERS) -> tuple[str, str]:
        """What happened, and what happens in the rerun, for one who sees every card."""
        if difference.figures:
            return difference.figures
        played = _told(self.played, difference.played, names)
        if difference.refusal:
            return played, f"it is refused: {difference.refusal}"
        if (secret := self.secret_from()) and secret <= difference.again:
            return played, "chance decides what follows."
        return played, _told(self.again, difference.again, names)


def _next_position(match: Match) -> EventPosition:
    return EventPosition(match.position + 1)


def _recorded_at(match: Match, card: CardId, after: EventPosition) -> EventPosition:
    """Where a command last recorded a card's figures, or else its end."""
    for position in range(match.position, after, -1):
        if isinstance(event := match.log[position - 1], FiguresChanged) and event.card.id == card:
            return EventPosition(position)
    return match.position


def _told(match: Match, position: EventPosition, names: Sequence[str]) -> str:
    if position > match.position:
        return "nothing more happens."
    try:
        event = Log(match, JUDGE, names).event(position)
    except Exception:
        # A forged event may have no sentence, such as one that names a seat which nobody took.
        return f"an event of type {match.log[position - 1].type} that does not fit the match."
    if isinstance(match.log[position - 1], DecisionAsked) and match.decision == position:
        try:
            return f"{event.text} ({resume(match)[1].prompt})"
        except LookupError:
            return event.text
    return f"{event.text} ({event.citation})"


def compare(record: Match, entries: Sequence[Entry[Event]], names: Sequence[str] = LETTERS) -> Comparison | None:
    """None for a match of today's revision. What was played on after meeting today's rules needs no comparing."""
    revision, present = other_revision(record), record.game.revision
    if revision is None:
        return None
    through: int = record.position
    if record.revision == present:
        through = max(place for place, event in with_positions(record.log) if isinstance(event, RevisionMet))
        through = max(entry.first - 1 for entry in entries if entry.first - 1 <= through)
    rerun = Rerun(record)
    if (difference := rerun.run(entries, through)) is None:
        return Comparison(revision, present, record.position)
    position = rerun.position_of(difference)
    return Comparison(revision, present, EventPosition(position - 1), position, *rerun.told(difference, names))
