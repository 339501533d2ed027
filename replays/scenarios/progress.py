"""A scenario's match as it goes forward and back, and the decisions that need no step."""

from dataclasses import dataclass, field

from domain.match.core.ids import CardId, EventPosition
from domain.match.decide import decide, take_back
from domain.match.engine.flow import resume
from domain.match.state.commands import Choose, Command
from domain.match.state.match import Match
from domain.match.table.decisions import Offer, Option
from domain.match.table.events import CardPlaced, Moved
from replays.scenarios.model import Scenario, Take
from replays.scenarios.outcomes import outcome_since

MOST_DEFAULTS = 300
# Answers that a run may try out, at one question and in all, to learn whether they come to the same.
MOST_COMPARED, MOST_TRIALS = 6, 60


@dataclass
class Progress:
    """The match as far as it got, with the commands that a ledger would need to store it.

    A `strict` one, as of a rules test, needs a step for each question without a usual answer, and for no other.
    """

    scenario: Scenario
    take: Take
    match: Match
    strict: bool = False
    commands: list[Command] = field(default_factory=list)
    _positions: list[EventPosition] = field(default_factory=list)
    # The decisions that the engine has skipped since the last move, each with its position.
    _unasked: list[tuple[int, Offer]] = field(default_factory=list)
    _trials: int = 0

    def _do(self, command: Command) -> None:
        position = self.match.position
        decide(self.match, command)
        self.commands.append(command)
        self._positions.append(position)

    def _undo_to(self, count: int) -> None:
        if count < len(self.commands):
            take_back(self.match, position := self._positions[count])
            self._unasked[:] = [entry for entry in self._unasked if entry[0] <= position]
            del self.commands[count:], self._positions[count:]

    def _choose(self, offer: Offer, picks: list[Option]) -> None:
        self._do(Choose(offer.seat, self.match.decision, tuple(pick.id for pick in picks)))

    def aliases(self) -> dict[CardId, str]:
        """An alias follows its card from zone to zone, until a shuffle."""
        return self.following({})

    def following(self, named: dict[CardId, str]) -> dict[CardId, str]:
        """The aliases, and these names of placed cards too, under each id that those cards have had."""
        aliases = dict(named)
        for event in self.match.log[self.match.game_began :]:
            if isinstance(event, CardPlaced) and event.alias:
                aliases[event.card.id] = event.alias
            elif isinstance(event, Moved) and event.was.id in aliases:
                aliases[event.card.id] = aliases[event.was.id]
        return aliases

    def _offer(self) -> Offer | None:
        return resume(self.match, explaining=True)[1] if self.match.asked else None

    def _settle(self) -> None:
        for _ in range(MOST_DEFAULTS):
            if self.match.asked is None or (offer := resume(self.match)[1]).default is None:
                return
            self._choose(offer, list(offer.default))

    def _only_answer(self, offer: Offer) -> list[Option] | None:
        """An answer to a question that has one possible outcome."""
        if offer.quiet or offer.window or self.strict:
            return None
        options = [option for option in offer.options if option.verb.name != "cancel"]
        if len(options) == offer.min and (offer.min == 1 or (offer.max == offer.min and not offer.ordered)):
            return options
        if not 1 == offer.min == offer.max or len(options) > min(MOST_COMPARED, MOST_TRIALS - self._trials):
            return None
        count, position, ids, outcomes = len(self.commands), self.match.position, [each.id for each in options], []
        for option_id in ids:
            self._trials += 1
            self._do(Choose(offer.seat, self.match.decision, (option_id,)))
            self._settle()
            outcomes.append(outcome_since(self.match, position, self.aliases()))
            self._undo_to(count)
            if outcomes[-1] != outcomes[0]:
                return None
        return options[:1] or None

    def _unmentioned(self, offer: Offer) -> list[Option] | None:
        """The answer to a decision that the scenario does not mention, if it needs no step."""
        return self._only_answer(offer) if offer.default is None else list(offer.default)

    def _finish(self) -> None:
        """Plays on to a question that matters."""
        for _ in range(MOST_DEFAULTS):
            if self.match.asked is None or (picks := self._unmentioned(offer := resume(self.match)[1])) is None:
                return
            self._choose(offer, picks)
