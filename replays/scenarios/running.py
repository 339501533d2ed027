"""Plays a scenario out through the command loop, and stops at its first failure."""

from dataclasses import dataclass, field

from msgspec import Struct

from domain.match.bots.simulation import seed_from
from domain.match.core.citations import cited, covers, split
from domain.match.core.errors import IllegalDeck, Refusal
from domain.match.core.names import LETTERS, Names, listed, words
from domain.match.decide import decide, take_back
from domain.match.engine.flow import resume
from domain.match.state.commands import Choose, Command, Concede, Create, Join
from domain.match.state.match import Match
from domain.match.table.decisions import Offer, Option
from domain.match.table.events import CardPlaced, Moved
from domain.match.table.hidden_information import JUDGE
from replays.scenarios.expectations import Expectations
from replays.scenarios.model import ANY_RULE, Check, Move, Scenario, Take
from replays.scenarios.phrases import Ambiguous, Phrases, Reading

MOST_DEFAULTS = 300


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
            lines.append(f"  legal instead: {'; '.join(self.legal)}")
        return "\n".join(lines)


class _Stopped(Exception):
    """A move cannot be made. `rule` is set if a rule forbids it, and not if it was not understood."""

    def __init__(self, reason: str, rule: str | None = None, offer: Offer | None = None) -> None:
        self.reason = reason
        self.rule = rule
        self.legal = list(dict.fromkeys(option.label(JUDGE) for option in offer.options)) if offer else []


@dataclass
class Run:
    """The match as far as it got, with the commands that a ledger would need to store it."""

    scenario: Scenario
    take: Take
    match: Match
    commands: list[Command] = field(default_factory=list)
    failure: Failure | None = None
    _positions: list[int] = field(default_factory=list)

    @property
    def edition(self) -> str:
        return self.scenario.game.edition_name(self.take.terms.options)

    def _do(self, command: Command) -> None:
        position = self.match.position
        decide(self.match, command)
        self.commands.append(command)
        self._positions.append(position)

    def _undo_to(self, count: int) -> None:
        if count < len(self.commands):
            take_back(self.match, self._positions[count])
            del self.commands[count:], self._positions[count:]

    def _choose(self, offer: Offer, picks: list[Option]) -> None:
        self._do(Choose(offer.seat, self.match.decision, tuple(pick.id for pick in picks)))

    def aliases(self) -> dict[int, str]:
        """An alias follows its card from zone to zone, until a shuffle."""
        aliases: dict[int, str] = {}
        for event in self.match.log[self.match.game_began :]:
            if isinstance(event, CardPlaced) and event.alias:
                aliases[event.card.id] = event.alias
            elif isinstance(event, Moved) and event.was.id in aliases:
                aliases[event.card.id] = aliases[event.was.id]
        return aliases

    def _offer(self) -> Offer | None:
        return resume(self.match, explaining=True)[1] if self.match.asked else None

    def _read(self, offer: Offer, said: tuple[str, ...], needs_verb: bool) -> Reading | None:
        try:
            return Phrases(self.match.cards, self.aliases()).read(offer, said, needs_verb)
        except Ambiguous as ambiguous:
            raise _Stopped(str(ambiguous)) from None

    def _settle(self) -> None:
        for _ in range(MOST_DEFAULTS):
            if self.match.asked is None or (offer := resume(self.match)[1]).default is None:
                return
            self._choose(offer, list(offer.default))

    def _reach(self, move: Move) -> tuple[Offer, Reading]:
        """Passes unmentioned decisions until the one that the move answers."""
        barred: _Stopped | None = None
        for _ in range(MOST_DEFAULTS):
            if (offer := self._offer()) is None:
                raise barred or _Stopped("the match is over", "JC-05")
            reading = self._read(offer, words(move.text), needs_verb=True) if offer.seat == move.seat else None
            if reading and not (reading.bar and offer.window and not move.refused):
                return offer, reading
            # What is barred in a response window may be meant for after it.
            barred = barred or (_barred(offer, reading) if reading else None)
            if offer.default is None:
                break
            self._choose(offer, list(offer.default))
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
            self._choose(offer, reading.picks)
            if not reading.rest:
                return
            offer, reading = self._next_for(move.seat, reading.rest)

    def _next_for(self, seat: int, rest: tuple[str, ...]) -> tuple[Offer, Reading]:
        for _ in range(MOST_DEFAULTS):
            offer = self._offer()
            if offer is None or offer.window or offer.quiet:
                break
            if offer.seat == seat and (reading := self._read(offer, rest, needs_verb=False)):
                return offer, reading
            if offer.default is None:
                raise _not_understood(" ".join(rest), offer)
            self._choose(offer, list(offer.default))
        raise _Stopped(f"no decision asked for the rest of the step: {' '.join(rest)!r}")

    def _move(self, move: Move) -> None:
        said = words(move.text)
        if said[:1] in (("concede",), ("resign",)) and not move.refused:
            self._do(Concede(move.seat, "game" if "game" in said else "match"))
            return
        undo = len(self.commands)
        try:
            offer, reading = self._reach(move)
            undo = len(self.commands)
            self._follow(move, offer, reading)
        except _Stopped as stopped:
            self._undo_to(undo)
            if move.refused is None or stopped.rule is None:
                raise
            if move.refused != ANY_RULE and not covers(move.refused, stopped.rule):
                stopped.reason = f"expected a refusal under {move.refused}, found: {stopped.reason}"
                raise
        else:
            if move.refused:
                raise _Stopped(f"expected a refusal under {move.refused}, but it was allowed")

    def _step(self, number: int | None, step: Move | Check) -> Failure | None:
        said = f"{LETTERS[step.seat]}: {step.text}" if isinstance(step, Move) else ""
        try:
            if isinstance(step, Move):
                self._move(step)
                return None
            if not step.now:
                self._settle()
            differences = list(Expectations(self.match, self.aliases()).differences(step.expected))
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
            for seat, deck in enumerate(take.decks):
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

    def play(self) -> "Run":
        self.failure = self._set_up()
        if self.match.status != "waiting":
            for number, step in (*enumerate(self.take.steps, 1), (None, self.take.expect)):
                self.failure = self.failure or self._step(number, step)
        return self


def _are_the_faults(due: object, broken: list[str]) -> bool:
    """Each rule that is due was broken, and no other."""
    if due is True:
        return True
    rules = list(map(str, due)) if isinstance(due, list) else [str(due)]
    pairs = [(rule, fault) for rule in rules for fault in broken if covers(rule, fault)]
    return {rule for rule, _ in pairs} == set(rules) and {fault for _, fault in pairs} == set(broken)


def _barred(offer: Offer, reading: Reading) -> _Stopped:
    assert reading.bar is not None
    return _Stopped(f"{reading.picks[-1].label(JUDGE)}: {reading.bar.reason}", reading.bar.rule, offer)


def _not_understood(text: str, offer: Offer) -> _Stopped:
    labels = Names(option.label(JUDGE) for option in (*offer.options, *(option for option, _ in offer.blocked)))
    nearest = labels.nearest(text)
    hint = f"; did you mean {nearest!r}?" if nearest else ""
    return _Stopped(
        f"{LETTERS[offer.seat]} is asked {offer.prompt!r}, and {text!r} is not among the options{hint}", None, offer
    )


def run_take(scenario: Scenario, take: Take) -> Run:
    return Run(scenario, take, Match(scenario.game, scenario.cards)).play()


def run_scenario(scenario: Scenario) -> list[Run]:
    """One run for the scenario as written, and one for each variant."""
    return [run_take(scenario, take) for take in scenario.takes]


def variant_name(run: Run) -> str:
    """How a report names the take: empty for the scenario as written."""
    number = run.scenario.takes.index(run.take)
    stated = listed(f"{name}={value}" for name, value in run.take.stated.items())
    return f"variant {number} ({run.take.title or stated or 'untitled'})" if number else ""
