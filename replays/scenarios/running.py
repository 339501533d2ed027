"""Plays a scenario out through the command loop, and stops at its first failure."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Self

from domain.match.bots.simulation import seed_from
from domain.match.core.citations import covers
from domain.match.core.errors import IllegalDeck, Refusal
from domain.match.core.ids import EventPosition, SeatId, with_seats
from domain.match.core.names import LETTERS, Names, listed, plain
from domain.match.engine.flow import resume
from domain.match.state.commands import Concede, Create, Join
from domain.match.state.match import Match
from domain.match.table.decisions import Bar, Offer, Option
from domain.match.table.hidden_information import JUDGE
from replays.scenarios.expectations import Expectations
from replays.scenarios.model import ANY_RULE, Check, Move, Scenario, Take
from replays.scenarios.phrases import Ambiguous, Phrases, Reading, Words, cards_of, without_response
from replays.scenarios.progress import MOST_DEFAULTS, Progress
from replays.scenarios.reports import Failure, OpenQuestion, StepNote, labels_of

# These agree to what happens anyway, so they are harmless where nobody was asked.
_AGREEMENTS = ("pay", "pays", "accept", "accepts", "done", "pass", "passes")


class _Stopped(Exception):
    """A move cannot be made. `rule` is set if a rule forbids it, and not if it was not understood."""

    def __init__(self, reason: str, rule: str | None = None, offer: Offer | None = None) -> None:
        self.reason = reason
        self.rule = rule
        self.legal = labels_of(offer) if offer else []


@dataclass(frozen=True)
class Refused:
    """A move that was refused, as its step expected. `position` is where the match then stood."""

    move: Move
    reason: str
    rule: str
    position: EventPosition


@dataclass
class Run(Progress):
    """A take as it was played, with its first failure and its remarks."""

    failure: Failure | None = None
    remarks: list[StepNote] = field(default_factory=list)
    refusals: list[Refused] = field(default_factory=list)

    @property
    def question(self) -> OpenQuestion | None:
        """What is being asked where play stopped, unless nothing is left to resolve or a move was refused."""
        if self.match.asked is None or (self.failure and self.failure.said):
            return None
        offer = resume(self.match)[1]
        return None if offer.quiet else OpenQuestion(offer.seat, offer.prompt, labels_of(offer))

    @property
    def edition(self) -> str:
        return self.scenario.game.edition_name(self.take.terms.options)

    def _read(self, offer: Offer, said: Words, needs_verb: bool) -> Reading | None:
        try:
            return Phrases(self.match.cards, self.aliases()).read(offer, said, needs_verb)
        except Ambiguous as ambiguous:
            raise _Stopped(str(ambiguous)) from None

    def _reach(self, move: Move, said: Words, responding: bool) -> tuple[Offer, Reading]:
        """Passes unmentioned decisions until the one that the move answers."""
        barred: _Stopped | None = None
        for _ in range(MOST_DEFAULTS):
            if (offer := self._offer()) is None:
                raise barred or _Stopped("the match is over", "JC-05")
            if responding and offer.quiet and not offer.window:
                raise _Stopped(f"{LETTERS[move.seat]} has nothing to respond to", self.match.game.response_rule, offer)
            reading = None
            if offer.seat == move.seat:
                reading = _picked(offer, move) or self._read(offer, said, needs_verb=True)
            if reading and not (reading.bar and offer.window and not move.refused and not responding):
                return offer, reading
            # What is barred in a response window may be meant for after it.
            barred = barred or (_barred(offer, reading) if reading else None)
            if responding and offer.window and offer.seat == move.seat:
                break
            if (picks := self._unmentioned(offer)) is None:
                break
            self._choose(offer, picks)
        assert offer is not None
        if offer.seat != move.seat:
            raise barred or _Stopped(f"{LETTERS[offer.seat]} must decide first: {offer.prompt}", "JC-02", offer)
        raise barred or _not_understood(move.text, offer)

    def _follow(self, move: Move, offer: Offer, reading: Reading) -> None:
        """Makes the choice, and gives the words left over to the seat's next decisions."""
        while True:
            if reading.bar:
                raise _barred(offer, reading)
            if len(reading.picks) < offer.min:
                unread = _not_understood(" ".join(reading.rest), offer) if reading.rest else None
                raise unread or _Stopped(f"{offer.prompt} Choose {offer.wanted()}.", "JC-02", offer)
            self._unasked.clear()
            self._choose(offer, reading.picks)
            self.remarks += [_which_card(move.line, *each) for each in reading.passed_over]
            if not reading.rest:
                return
            count = len(self.commands)
            try:
                offer, reading = self._next_for(move.seat, reading.rest)
            except _Stopped:
                if self._answers_unasked(move, reading.rest, count, needs_verb=False):
                    return
                raise

    def _next_for(self, seat: SeatId, rest: Words) -> tuple[Offer, Reading]:
        for _ in range(MOST_DEFAULTS):
            offer = self._offer()
            if offer is None or offer.window or offer.quiet:
                break
            if offer.seat == seat and (reading := self._read(offer, rest, needs_verb=False)):
                return offer, reading
            if (picks := self._unmentioned(offer)) is None:
                raise _not_understood(" ".join(rest), offer)
            self._choose(offer, picks)
        raise _Stopped(f"no decision asked for the rest of the step: {' '.join(rest)!r}")

    def _answers_unasked(self, move: Move, said: Words, count: int, needs_verb: bool) -> bool:
        """Whether the words answer a question that was never asked. A blocked answer is refused with its rule.

        Play goes back to where that question was skipped, but not before the first `count` commands.
        """
        for index, (position, offer) in enumerate(self._unasked):
            if offer.seat != move.seat or (reading := self._read(offer, said, needs_verb)) is None:
                continue
            if reading.bar:
                raise _barred(offer, reading)
            del self._unasked[: index + 1]
            self._undo_to(max(count, bisect_right(self._positions, position)))
            return not reading.rest or self._answers_unasked(move, reading.rest, count, needs_verb=False)
        verb = next((word for word in said if word not in ("and", "then")), "")
        if verb in _AGREEMENTS and not (self.strict or move.refused):
            self._undo_to(count)
            self.remarks.append(
                StepNote(move.line, f"{LETTERS[move.seat]} was not asked to {verb}, so that changes nothing.")
            )
            return True
        return False

    def _refuse_as_unasked(self, move: Move, said: Words) -> None:
        """A move that is too late now may have been barred already, at the question that was skipped for it."""
        for _, offer in self._unasked:
            if offer.seat == move.seat and (reading := self._read(offer, said, needs_verb=True)) and reading.bar:
                raise _barred(offer, reading)

    def _make(self, move: Move, said: Words, responding: bool) -> None:
        """A move that is refused changes nothing."""
        count, remarks, unasked = len(self.commands), len(self.remarks), list(self._unasked)
        try:
            try:
                offer, reading = self._reach(move, said, responding)
            except _Stopped:
                if self._answers_unasked(move, said, count, needs_verb=True):
                    return
                raise
            if reading.bar:
                self._refuse_as_unasked(move, said)
            count, unasked = len(self.commands), list(self._unasked)
            self._follow(move, offer, reading)
        except _Stopped:
            self._undo_to(count)
            self._unasked[:] = unasked
            del self.remarks[remarks:]
            raise

    def _move(self, move: Move) -> None:
        said, responding = without_response(move.text)
        if said[:1] in (("concede",), ("resign",)) and not move.refused:
            self._do(Concede(move.seat, "game" if "game" in said else "match"))
            return
        try:
            self._make(move, said, responding)
        except _Stopped as stopped:
            if move.refused is None or stopped.rule is None:
                raise
            if move.refused != ANY_RULE and not covers(move.refused, stopped.rule):
                stopped.reason = f"expected a refusal under {move.refused}, found: {stopped.reason}"
                raise
            self.refusals.append(Refused(move, stopped.reason, stopped.rule, self.match.position))
        else:
            if move.refused:
                raise _Stopped(f"expected a refusal under {move.refused}, but it was allowed")

    def _differences(self, check: Check) -> list[str]:
        return list(Expectations(self.match, self.aliases()).differences(check.expected))

    def _check(self, check: Check, closing: bool) -> list[str]:
        """A check may be about a question with one outcome, so play only goes past that if the check needs it."""
        if check.now:
            return self._differences(check)
        self._settle()
        differences, count = self._differences(check), len(self.commands)
        if differences or (closing and not check.expected):
            self._finish()
        return self._differences(check) if len(self.commands) > count else differences

    def _step(self, number: int | None, step: Move | Check) -> Failure | None:
        said = f"{LETTERS[step.seat]}: {step.text}" if isinstance(step, Move) else ""
        try:
            if isinstance(step, Move):
                self._move(step)
                return None
            differences = self._check(step, closing=number is None)
            return Failure(number, step.line, said, differences) if differences else None
        except _Stopped as stopped:
            return Failure(
                step=number,
                line=step.line,
                said=said,
                problems=[stopped.reason],
                rule=stopped.rule,
                legal=stopped.legal,
            )
        except Refusal as refusal:
            return Failure(
                step=number, line=step.line, said=said, problems=[refusal.reason], rule=refusal.citation or None
            )

    def _set_up(self) -> Failure | None:
        take, line = self.take, self.scenario.line
        due = take.expect.expected.get("deck_refused")
        try:
            self._do(Create(take.terms, seed_from(self.scenario.title), take.script))
            for seat, deck in with_seats(take.decks):
                self._do(Join(f"scenario:{LETTERS[seat]}", deck))
        except IllegalDeck as illegal:
            if due is not None and _are_the_faults(due, [problem.citation for problem in illegal.problems]):
                return None
            return Failure(0, line, "", [str(problem) for problem in illegal.problems])
        except Refusal as refusal:
            return Failure(step=0, line=line, said="", problems=[refusal.reason], rule=refusal.citation or None)
        return (
            None
            if due is None
            else Failure(0, line, "", [f"expected a deck to be refused under {due}, but all were legal"])
        )

    def play(self, *, closing: bool = True) -> Self:
        """Without `closing`, play stops after the last step, and the closing expectation is not checked."""
        self.match.unasked = self._unasked
        self.failure = self._set_up()
        if self.match.status != "waiting":
            for number, step in enumerate(self.take.steps, 1):
                self.failure = self.failure or self._step(number, step)
            if closing:
                self.failure = self.failure or self._step(None, self.take.expect)
        self.match.unasked = None
        return self


def _are_the_faults(due: object, broken: list[str]) -> bool:
    """Each rule that is due was broken, and no other."""
    if due is True:
        return True
    rules = list(map(str, due)) if isinstance(due, list) else [str(due)]
    pairs = [(rule, fault) for rule in rules for fault in broken if covers(rule, fault)]
    return {rule for rule, _ in pairs} == set(rules) and {fault for _, fault in pairs} == set(broken)


def _picked(offer: Offer, move: Move) -> Reading | None:
    """The options at a move's `picks`, unless the table has changed so that they have other labels."""
    if not move.picks or max(move.picks) > len(offer.options):
        return None
    options = [offer.options[place - 1] for place in move.picks]
    return Reading(options) if plain(" ".join(each.label(JUDGE) for each in options)) == plain(move.text) else None


def _barred(offer: Offer, reading: Reading) -> _Stopped:
    assert reading.bar is not None
    return _Stopped(f"{reading.picks[-1].label(JUDGE)}: {reading.bar.reason}", reading.bar.rule, offer)


def _which_card(line: int, taken: Option, other: Option, bar: Bar) -> StepNote:
    ours, theirs = next(
        pair for pair in zip(cards_of(taken), cards_of(other), strict=True) if pair[0].seat != pair[1].seat
    )
    text = (
        f"The step took {LETTERS[ours.seat]}'s {ours.name}. {LETTERS[theirs.seat]}'s could not be chosen: {bar.reason}"
    )
    return StepNote(line, text, bar.rule)


def _not_understood(text: str, offer: Offer) -> _Stopped:
    labels = Names(option.label(JUDGE) for option in (*offer.options, *(option for option, _ in offer.blocked)))
    nearest = labels.nearest(text)
    hint = f"; did you mean {nearest!r}?" if nearest else ""
    return _Stopped(
        f"{LETTERS[offer.seat]} is asked {offer.prompt!r}, and {text!r} is not among the options{hint}", None, offer
    )


def run_take(scenario: Scenario, take: Take, *, strict: bool = False) -> Run:
    return Run(scenario, take, Match(scenario.game, scenario.cards), strict).play()


def run_scenario(scenario: Scenario, *, strict: bool = False) -> list[Run]:
    """One run for the scenario as written, and one for each variant."""
    return [run_take(scenario, take, strict=strict) for take in scenario.takes]


def variant_name(run: Run) -> str:
    """How a report names the take: empty for the scenario as written."""
    number = run.scenario.takes.index(run.take)
    stated = listed(f"{name}={value}" for name, value in run.take.stated.items())
    return f"variant {number} ({run.take.title or stated or 'untitled'})" if number else ""
