"""The natural lines of play for a few cards: each alone, in answer to another, aimed at another, and in combat."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import Any

from msgspec import Struct

from domain.match.core.errors import Refusal
from domain.match.core.ids import BOTH_SEATS, SeatId
from domain.match.state.game import Game
from domain.match.state.match import Match
from domain.match.table.events import FiguresChanged
from domain.match.table.tabletop import ATTACKER, DEFENDER, Meeting
from replays.answers.directing import Director
from replays.scenarios.reading import read_scenarios
from replays.table.addresses import table_address
from replays.table.drafts import Draft
from replays.table.playing import RESOLVE, TableRun
from replays.table.verdicts import Sentence, every_sentence, verdict_of

MOST_CARDS = 3
MOST_LINES = 8
A, B = BOTH_SEATS


class Line(Struct):
    """One way in which the cards can meet, as the engine played it. `scenario` is the text of a file that plays it.

    `sentences` make up the `outcome`, each with its rule. `cards` are those of the question that act in it, or that a
    rule stops. A line that is not `legal` has a move which is refused. `address` opens it on the table page.
    """

    title: str
    outcome: str
    sentences: list[Sentence]
    legal: bool
    cards: list[str]
    assumed: list[str]
    question: str | None
    edition: str
    scenario: str
    address: str


Script = Callable[[Director], object]


class _Lines:
    def __init__(self, game: Game, names: Sequence[str], options: dict[str, Any]) -> None:
        self.game, self.tabletop, self.options = game, game.tabletop, options
        self.names = names
        self.found: list[Line] = []

    def is_of(self, card: Any, kinds: Sequence[str]) -> bool:
        return self.tabletop.kind_of(card) in kinds

    def _acting(self, run: TableRun, told: list[Sentence]) -> list[str]:
        texts = [sentence.text for sentence in told]
        changes = [event for event in run.match.log if isinstance(event, FiguresChanged)]
        texts += [part.source for event in changes for figure in event.figures for part in figure.parts]
        return [name for name in self.names if any(name in text for text in texts)]

    def play(self, title: str, meeting: Meeting, script: Script) -> Line | None:
        """None if the script gives a false value, as the line cannot come about on this table."""
        position, stand_ins = self.tabletop.meeting(meeting)
        draft = Draft(game=self.game, options=self.options, position=position, steps=[], cards=[], rest={})
        try:
            [scenario] = read_scenarios(json.dumps(draft.document()))
        except Refusal:
            return None
        run = TableRun(scenario, scenario.takes[0], Match(self.game, scenario.cards)).play(closing=False)
        director = Director(run, [card.name for _, card in (*meeting.held, *meeting.standing)])
        if run.failure or not script(director):
            return None
        director.finish()
        draft.steps = [*run.added, RESOLVE]
        told, verdict, text = every_sentence(run), verdict_of(run, self.names), draft.text()
        return Line(
            title=title,
            outcome=" ".join(sentence.text for sentence in verdict.summary) or "Nothing changes.",
            sentences=verdict.summary,
            legal=not run.refusals,
            cards=self._acting(run, told),
            assumed=[stand_ins, *verdict.assumed],
            question=verdict.question,
            edition=verdict.edition,
            scenario=text,
            address=table_address(text),
        )

    def add(self, line: Line | None, *cards: Any) -> bool:
        """Keeps a line in which all these cards act."""
        if line is None or any(card.name not in line.cards for card in cards):
            return False
        if all(line.outcome != other.outcome for other in self.found):
            self.found.append(line)
        return True

    def ready(self, meeting: Meeting, seat: SeatId, card: Any) -> Meeting:
        """With a card where its player could use it."""
        is_held = self.is_of(card, self.tabletop.playable_kinds)
        (meeting.held if is_held else meeting.standing).append((seat, card))
        return meeting

    def alone(self, card: Any) -> None:
        name = card.name
        for rich in (False, True):
            meeting = self.ready(Meeting(rich=rich), A, card)
            if self.add(self.play(f"A uses {name}", meeting, lambda d: d.use(A, name)), card):
                break
        else:
            for seat in (A, B) if self.is_of(card, self.tabletop.playable_kinds) else ():
                if self.add(self._in_combat(card, seat, None, legal_only=True), card):
                    return
            self.add(self.play(f"A tries to use {name}", meeting, lambda d: d.refuse(A, name)), card)
        if len(self.names) == 1 and self.is_of(card, self.tabletop.standing_kinds):
            fights = self.is_of(card, self.tabletop.fighters)
            title = f"{name} attacks" if fights else f"A attacks, with {name} in play"
            self.add(
                self.play(
                    title, Meeting(standing=[(A, card)]), lambda d: d.attack(name if fights else ATTACKER, DEFENDER)
                ),
                card,
            )

    def _in_combat(self, card: Any, seat: SeatId, fighter: Any, *, legal_only: bool = False) -> Line | None:
        """A card is used during an attack by A's fighter, or by a stand-in."""
        meeting = self.ready(Meeting(standing=[(A, fighter)] if fighter else []), seat, card)
        attacker = fighter.name if fighter else ATTACKER
        line = self.play(
            f"{attacker} attacks, and {'AB'[seat]} uses {card.name}",
            meeting,
            lambda d: d.attack(attacker, DEFENDER) and d.respond(seat, card.name),
        )
        return None if line and legal_only and not line.legal else line

    def answering(self, first: Any, second: Any) -> bool:
        for rich in (False, True):
            meeting = self.ready(self.ready(Meeting(rich=rich), A, first), B, second)
            title = f"A uses {first.name}, and B answers with {second.name}"
            if line := self.play(title, meeting, lambda d: d.use(A, first.name) and d.respond(B, second.name)):
                return self.add(line, first, second)
        line = self.play(
            f"In a combat, A uses {first.name}, and B answers with {second.name}",
            meeting,
            lambda d: (
                d.attack(ATTACKER, DEFENDER) and d.respond(A, first.name, may_fail=False) and d.respond(B, second.name)
            ),
        )
        return self.add(line, first, second)

    def aimed(self, card: Any, other: Any) -> bool:
        """The other card is B's, or else A's own. If it cannot be picked on either side, the line gives the rule."""
        for seat in (B, A):
            meeting = self.ready(Meeting(standing=[(seat, other)]), A, card)
            title = f"A uses {card.name}, with {'AB'[seat]}'s {other.name} in play"
            line = self.play(title, meeting, lambda d: d.use(A, card.name))
            if line is None:
                break
            if self.add(line, card, other):
                return True
        if self.is_of(card, self.tabletop.fighters):
            return False

        def barred(director: Director) -> bool:
            if director.refuse(A, card.name, target=other.name):
                return True
            return director.use(A, card.name) and director.refuse_target(other.name)

        meeting = self.ready(Meeting(standing=[(B, other)]), A, card)
        return self.add(self.play(f"A aims {card.name} at B's {other.name}", meeting, barred), card, other)

    def fighting(self, card: Any, other: Any) -> bool:
        if self.is_of(other, self.tabletop.fighters):
            meeting = Meeting(standing=[(A, card), (B, other)])
            line = self.play(f"{card.name} attacks {other.name}", meeting, lambda d: d.attack(card.name, other.name))
        elif self.is_of(other, self.tabletop.standing_kinds):
            meeting = Meeting(standing=[(A, card), (A, other)])
            title = f"{card.name} attacks, with {other.name} in play"
            line = self.play(title, meeting, lambda d: d.attack(card.name, DEFENDER))
        else:
            line = self._in_combat(other, B, card)
        return self.add(line, card, other)

    def in_one_turn(self, cards: Sequence[Any]) -> bool:
        """A uses each card that can be used, attacks, and if need be ends the turn."""

        def script(director: Director, ending: bool) -> bool:
            for card in cards:
                director.use(A, card.name)
                director.finish()
            director.attack(ATTACKER, DEFENDER)
            director.finish()
            if ending:
                director.end_turn()
            return True

        for whole in (False, True):
            meeting = Meeting(rich=whole)
            for card in cards:
                self.ready(meeting, A, card)
            title = f"A has {' and '.join(card.name for card in cards)} in one turn"
            if self.add(self.play(title, meeting, lambda d, ending=whole: script(d, ending)), *cards):  # type: ignore[misc]
                return True
        return False

    def pair(self, one: Any, other: Any) -> None:
        tabletop, met = self.tabletop, False
        for first, second in ((one, other), (other, one)):
            stays = self.is_of(second, tabletop.standing_kinds)
            if stays and not (self.is_of(first, tabletop.fighters) and not first.describe()):
                met |= self.aimed(first, second)
            if self.is_of(first, tabletop.fighters):
                met |= self.fighting(first, second)
            elif tabletop.has_responses and not stays:
                met |= self.answering(first, second)
        if not met and len(self.names) == 2:
            self.in_one_turn((one, other))

    def aimed_at_two(self, cards: Sequence[Any]) -> None:
        """One is used, with the other two in play on B's side."""
        for card in cards:
            others = [other for other in cards if other is not card]
            if all(self.is_of(other, self.tabletop.standing_kinds) for other in others):
                meeting = self.ready(Meeting(standing=[(B, other) for other in others]), A, card)
                title = f"A uses {card.name}, with B's {others[0].name} and {others[1].name} in play"
                self.add(self.play(title, meeting, partial(Director.use, seat=A, name=card.name)), *cards)

    def chain_of_three(self, cards: Sequence[Any]) -> None:
        """Two that are played answer each other, with the third in play or played in answer to the second."""
        for first, second, third in permutations(cards):
            if any(self.is_of(card, self.tabletop.standing_kinds) for card in (first, second)):
                continue
            stays = self.is_of(third, self.tabletop.standing_kinds)
            meeting = Meeting(held=[(A, first), (B, second)])
            (meeting.standing if stays else meeting.held).append((B if stays else A, third))

            def script(d: Director, order: tuple[Any, ...] = (first, second, third), stays: bool = stays) -> bool:
                return (
                    d.use(A, order[0].name) and d.respond(B, order[1].name) and (stays or d.respond(A, order[2].name))
                )

            last = f"with B's {third.name} in play" if stays else f"and A with {third.name}"
            line = self.play(f"A uses {first.name}, B answers with {second.name}, {last}", meeting, script)
            if line and line.legal and self.add(line, *cards):
                return


def lines_for(game: Game, names: Sequence[str], options: dict[str, Any]) -> list[Line]:
    """For the first three cards. Lines in which more of them act come first, and legal ones before refused ones."""
    names = [name for name in names if game.cards[name].playable][:MOST_CARDS]
    lines, cards = _Lines(game, names, options), [game.cards[name] for name in names]
    if len(cards) == MOST_CARDS:
        lines.aimed_at_two(cards)
        lines.chain_of_three(cards)
    for one, other in combinations(cards, 2):
        lines.pair(one, other)
    for card in cards:
        lines.alone(card)
    return sorted(lines.found, key=lambda line: (-len(line.cards), not line.legal))[:MOST_LINES]
