"""Where a game turned: its win chances, its greatest swings, and the mistakes that playouts confirm.

The chances rest on public facts. All that is said of a seat's choice rests on what that seat knew when it chose.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from random import Random
from statistics import fmean, stdev
from typing import Literal

from msgspec import Struct, structs

from domain.match.bots import SeatView
from domain.match.bots.search import Picks, best_rival, fitting_world, play_out
from domain.match.core.ids import EventPosition, SeatId, all_seats, with_positions
from domain.match.engine.flow import can_resume
from domain.match.state.match import Match, evolve, match_at
from domain.match.state.match_events import DecisionAsked, DecisionMade, GameEnded
from domain.match.table.chance import DieRolled
from domain.match.table.events import CardDrawn, Moved, TurnStarted
from domain.match.table.hidden_information import Viewer
from domain.match.views.win_chances import shares_of, win_chances

MOST_SWINGS = 3
LEAST_SWING = 0.12
# For each seat: how many decisions are looked at, and how many of them are then tried out to the end of the game.
MOST_SCREENED = 50
MOST_SUSPECTS = 3
# In decisions played out: for a first look at each suspect, and for all that confirms a seat's mistakes.
PILOT_BUDGET = 1_300
CONFIRMING_BUDGET = 7_000
MOST_PAIRS = 150
FEWEST_PAIRS = 12
# A mistake costs at least this much win chance, and this many standard errors.
LEAST_COST = 0.05
STANDARD_ERRORS = 2.5


class Chance(Struct):
    position: EventPosition
    win: list[float]


class BetterLine(Struct):
    """Over `playouts` pairs of games, these options won more often by `gain`, with a standard error of `error`."""

    options: list[str]
    label: str
    gain: float
    error: float
    playouts: int


class TurningPoint(Struct, omit_defaults=True):
    """The turn in which `seat`'s chance moved by `swing`, or the decision at which it made a mistake.

    A swing comes from a `draw` if the seat played a card that it had just drawn, and from a `roll` if it followed one.
    """

    position: EventPosition
    turn: int
    seat: SeatId
    kind: Literal["choice", "draw", "roll", "mistake"]
    swing: float
    played: str | None = None
    better: BetterLine | None = None


class Review(Struct):
    chances: list[Chance]
    moments: list[TurningPoint]

    def as_known_to(self, viewer: Viewer) -> "Review":
        """Another seat's mistakes would tell what else it held, and so would its draws."""
        moments = []
        for moment in self.moments:
            if viewer.everything or viewer.seat == moment.seat or moment.kind in ("choice", "roll"):
                moments.append(moment)
            elif moment.kind == "draw":
                moments.append(structs.replace(moment, kind="choice"))
        return Review(self.chances, moments)


class Suspect(Struct):
    """A decision at which the search prefers `better` to what was chosen."""

    position: EventPosition
    chosen: Picks
    better: Picks
    gain: float


class _Point(Struct):
    chance: Chance
    game: int
    turn: int
    seat: SeatId


def _walk(match: Match) -> Iterator[Match]:
    """The match after each event that stands."""
    walk = Match(match.game, match.cards)
    for position, event in with_positions(match.log):
        evolve(walk, event)
        if not (match.undone and match.is_undone(position)):
            yield walk


def _points(match: Match) -> Iterator[_Point]:
    for walk in _walk(match):
        event = walk.log[-1]
        if isinstance(event, DecisionAsked | GameEnded):
            win = win_chances(walk) if isinstance(event, DecisionAsked) else shares_of(walk.mode, event.winners)
            chance = Chance(walk.position, [round(each, 3) for each in win])
            yield _Point(chance, len(walk.tables), walk.table.turn, getattr(event, "seat", walk.table.active))


def _cause_of(
    match: Match, seat: SeatId, start: EventPosition, end: EventPosition
) -> Literal["choice", "draw", "roll"]:
    """Of the step between two decisions, by what came before it in its turn."""
    began = next(match.latest(TurnStarted, start), 0)
    before, step = match.log[began:start], match.log[start:end]
    last_decision = max((n for n, event in enumerate(before) if isinstance(event, DecisionMade)), default=0)
    if any(isinstance(event, DieRolled) for event in (*before[last_decision:], *step)):
        return "roll"
    drawn = {event.card.id for event in before if isinstance(event, CardDrawn) and event.card.seat == seat}
    played = [event for event in (*before, *step) if isinstance(event, Moved) and event.was.id in drawn]
    if not played:
        return "choice"
    # The card is followed out of the hand, since a spell takes effect some decisions after it is played.
    names = {event.card.name for event in played if event.was.zone == "hand"}
    return "draw" if any(isinstance(event, Moved) and event.card.name in names for event in step) else "choice"


def graph_of(match: Match) -> Review:
    """The chances, and the turns in which they moved most. The last step of a game is left out, as it only ends it."""
    points, swings = list(_points(match)), []
    steps = [
        pair
        for pair in pairwise(points)
        if pair[0].turn and isinstance(match.log[pair[1].chance.position - 1], DecisionAsked)
    ]
    for (_, turn), group in groupby(steps, lambda step: (step[0].game, step[0].turn)):
        its = [step for step in group if step[0].game == step[1].game]
        moved = [
            sum(after.chance.win[seat] - before.chance.win[seat] for before, after in its)
            for seat in all_seats(match.mode.seats)
        ]
        if its and max(moved) >= LEAST_SWING:
            gainer = moved.index(max(moved))
            before, after = max(its, key=lambda step: step[1].chance.win[gainer] - step[0].chance.win[gainer])
            start, seat = before.chance.position, before.seat
            swings.append(
                TurningPoint(
                    position=start,
                    turn=turn,
                    seat=seat,
                    kind=_cause_of(match, seat, start, after.chance.position),
                    swing=round(moved[seat], 3),
                )
            )
    swings.sort(key=lambda moment: abs(moment.swing), reverse=True)
    return Review([point.chance for point in points], swings[:MOST_SWINGS])


def _choice_after(match: Match, position: EventPosition) -> DecisionMade | None:
    following = (
        event for event in match.log[position : position + 8] if isinstance(event, DecisionMade | DecisionAsked)
    )
    made = next(following, None)
    return made if isinstance(made, DecisionMade) else None


def decisions_of(match: Match, seat: SeatId) -> list[EventPosition]:
    """Those that are worth a look: the seat had a choice, and the game was still open. A long match's are thinned."""
    found = []
    for walk in _walk(match):
        asked = walk.log[-1]
        if (
            isinstance(asked, DecisionAsked)
            and asked.seat == seat
            and _choice_after(match, walk.position)
            and can_resume(walk)
        ):
            view = SeatView(walk, Random(0))
            if view.count > view.min and 0.03 < win_chances(walk)[seat] < 0.97:
                found.append(walk.position)
    return (
        found if len(found) <= MOST_SCREENED else [found[n * len(found) // MOST_SCREENED] for n in range(MOST_SCREENED)]
    )


def screen(match: Match, positions: Sequence[EventPosition]) -> list[Suspect]:
    suspects = []
    for position in positions:
        made = _choice_after(match, position)
        assert made is not None
        view = SeatView(match_at(match, position), Random(f"screen {position}"))
        rival = best_rival(view, made.options, match.game.search.budget * 2 // 3)
        if rival and rival[1] >= LEAST_COST / 2:
            suspects.append(Suspect(position, made.options, *rival))
    return suspects


def paired_gains(match: Match, suspect: Suspect, budget: int, purpose: str) -> tuple[list[float], int]:
    """Plays both choices to the end in the same sampled worlds. Gives each pair's difference, and the budget left."""
    view, gains = SeatView(match_at(match, suspect.position), Random(f"{purpose} {suspect.position}")), list[float]()
    while budget > 0 and len(gains) < MOST_PAIRS and (game := fitting_world(view, [suspect.chosen, suspect.better])):
        seed = view.rng.getrandbits(32)
        (chosen, cost), (better, other_cost) = (
            play_out(game, picks, None, seed) for picks in (suspect.chosen, suspect.better)
        )
        gains.append(better - chosen)
        budget -= cost + other_cost
    return gains, budget


def _mistake(match: Match, suspect: Suspect, gains: list[float]) -> TurningPoint | None:
    if len(gains) < FEWEST_PAIRS:
        return None
    gain, error = fmean(gains), stdev(gains) / math.sqrt(len(gains))
    if gain < max(LEAST_COST, STANDARD_ERRORS * error):
        return None
    then = match_at(match, suspect.position)
    view = SeatView(then, Random(0))
    labels = {option.id: option.label for option in view.options}
    played, label = (
        "; ".join(labels[pick] for pick in picks) or "nothing" for picks in (suspect.chosen, suspect.better)
    )
    better = BetterLine(
        options=list(suspect.better), label=label, gain=round(gain, 3), error=round(error, 3), playouts=len(gains)
    )
    return TurningPoint(
        position=suspect.position,
        turn=then.table.turn,
        seat=view.seat,
        kind="mistake",
        swing=-better.gain,
        played=played,
        better=better,
    )


def confirm(match: Match, suspects: Sequence[Suspect]) -> list[TurningPoint]:
    """One seat's mistakes. The games that pick a suspect out never count towards confirming it."""
    likeliest = sorted(suspects, key=lambda suspect: suspect.gain, reverse=True)[:MOST_SUSPECTS]
    piloted = [(fmean(paired_gains(match, each, PILOT_BUDGET, "pilot")[0] or [0]), each) for each in likeliest]
    budget, mistakes = CONFIRMING_BUDGET, list[TurningPoint]()
    for gain, suspect in sorted(piloted, key=lambda pair: pair[0], reverse=True):
        if gain >= LEAST_COST:
            gains, budget = paired_gains(match, suspect, budget, "confirm")
            mistakes += filter(None, [_mistake(match, suspect, gains)])
    return mistakes
