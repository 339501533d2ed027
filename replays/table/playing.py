"""Plays on from a scenario's last step, one choice at a time, and writes each choice down as a step."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from domain.match.core.ids import SeatId
from domain.match.core.names import LETTERS, words
from domain.match.table.cards import EVERYONE
from domain.match.table.decisions import Offer, Option
from domain.match.table.hidden_information import JUDGE
from replays.scenarios.model import ANY_RULE, Move
from replays.scenarios.phrases import Ambiguous, Phrases, Reading
from replays.scenarios.progress import MOST_DEFAULTS
from replays.scenarios.running import Run

RESOLVE = "resolve"


def _wording(picks: Sequence[Option]) -> str:
    return ", ".join(pick.label(JUDGE) for pick in picks) or "choose nothing"


@dataclass
class TableRun(Run):
    """`added` holds the steps that take the scenario's own on to where the match now stands."""

    added: list[Any] = field(default_factory=list)
    # The decisions since the last step that were given their usual answers, each with the words for that answer.
    _unwritten: list[tuple[Offer, str]] = field(default_factory=list)

    def pending(self) -> Offer | None:
        """With its blocked options."""
        return self._offer()

    def _reading(self, offer: Offer, text: str) -> Reading | None:
        try:
            return Phrases(self.match.cards, self.aliases()).read(offer, words(text), needs_verb=True)
        except Ambiguous:
            return Reading()

    def _write_down(self, seat: SeatId, text: str, **more: Any) -> None:
        """A step is made at the first decision that it fits, so any such earlier one gets a step of its own."""
        passed = [(offer, usual) for offer, usual in self._unwritten if offer.seat == seat]
        for offer, _ in passed:
            reading = self._reading(offer, text)
            if reading and not (reading.bar and offer.window and "refused" not in more):
                self.added += [{LETTERS[seat]: usual} for _, usual in passed]
                break
        self._unwritten.clear()
        self.added.append({LETTERS[seat]: text, **more})

    def choose(self, offer: Offer, picks: Sequence[Option]) -> None:
        text = _wording(picks)
        reading = self._reading(offer, text)
        if not picks or (reading and not reading.rest and [p.id for p in reading.picks] == [p.id for p in picks]):
            self._write_down(offer.seat, text)
        else:
            ids = [option.id for option in offer.options]
            self._write_down(offer.seat, text, picks=[ids.index(pick.id) + 1 for pick in picks])
        self._choose(offer, list(picks))

    def choose_as_usual(self, offer: Offer) -> None:
        """Gives a decision the answer that a scenario gives it when no step mentions it."""
        assert offer.default is not None
        self._unwritten.append((offer, _wording(offer.default)))
        self._choose(offer, list(offer.default))

    def attempt(self, seat: SeatId, text: str) -> bool:
        """Adds a move that the rules refuse. False if it is not refused under any rule."""
        count, refusals = len(self.commands), len(self.refusals)
        if self._step(0, Move(0, seat, text, ANY_RULE)) or len(self.refusals) == refusals:
            self._undo_to(count)
            return False
        self._write_down(seat, text, refused=self.refusals[-1].rule.split()[-1])
        return True

    def resolve(self) -> None:
        self._settle()
        self._unwritten.clear()
        self.added.append(RESOLVE)

    def _is_routine(self, offer: Offer) -> bool:
        tabletop = self.match.game.tabletop
        if offer.default is None:
            return False
        if not offer.window:
            return len(offer.options) == 1 or any(each.verb.name in tabletop.routine_verbs for each in offer.default)
        # A card that its holder might wish to answer with keeps the window open, even if it is blocked.
        held = [option for option, _ in offer.blocked if option.card and not option.card.seen & EVERYONE]
        plays = [each for each in offer.options if each.verb.name not in tabletop.incidental_verbs]
        return not held and len(plays) == len(offer.default)

    def skip_routine(self) -> None:
        """Passes the windows in which nobody could respond, pays sensibly, and gives any only answer."""
        for _ in range(MOST_DEFAULTS):
            if (offer := self.pending()) is None or offer.quiet:
                return
            answers = [option for option in offer.options if option.verb.name != "cancel"]
            if self._is_routine(offer):
                self.choose_as_usual(offer)
            elif len(answers) == offer.min == 1 and not offer.window and not offer.blocked:
                self.choose(offer, answers)
            else:
                return
