"""The bot that looks ahead.

It tries each choice in the same sampled worlds, lets the greedy bot play on for both sides, and scores where that
leads by the win chance. After each round it drops the worse half. Its budget is a count of decisions played out, so it
repeats from a seed on any machine.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from domain.match.bots.seat_view import Playout, SeatView
from domain.match.bots.simple import greedy_bot

Picks = tuple[str, ...]

MOST_CANDIDATES = 12
# A playout that has not reached its turn by now is scored where it stands.
_MOST_DECISIONS = 600


@dataclass
class Trial:
    """`values` holds the win chance that the choice led to in each world."""

    picks: Picks
    values: list[float] = field(default_factory=list)

    def gain_over(self, other: "Trial") -> float:
        return fmean([own - theirs for own, theirs in zip(self.values, other.values, strict=False)] or [0])


def play_out(game: Playout, picks: Sequence[str], until_turn: int | None, seed: int) -> tuple[float, int]:
    """The chooser's win chance once that turn has begun, or the game is over, and how many decisions that took."""
    seat, rng, decisions = game.seat, Random(seed), 1
    game = game.copy()
    game.choose(picks)
    while game.winners is None and (until_turn is None or game.turn < until_turn) and decisions < _MOST_DECISIONS:
        game.choose(greedy_bot(game.view(rng)))
        decisions += 1
    return game.chances()[seat], decisions


def candidates(view: SeatView, usual: Picks) -> list[Picks]:
    """The other choices that are worth trying. Where several options are chosen, those one step from `usual`."""
    skipped = view._match.game.routine_verbs
    if any(option.verb in skipped for option in view.options if option.id in usual):
        return []
    taken = {option.label for option in view.options if option.id in usual}
    others = list(
        {each.label: each.id for each in view.options if each.verb not in skipped and each.label not in taken}.values()
    )
    found = [(*usual[:-1], other) for other in others] if usual else []
    if len(usual) < view.max:
        found += [(*usual, other) for other in others]
    if len(usual) > view.min:
        found += [usual[:n] + usual[n + 1 :] for n in range(len(usual))]
    return found if len(found) <= MOST_CANDIDATES else view.rng.sample(found, MOST_CANDIDATES)


def fitting_world(view: SeatView, choices: Sequence[Picks]) -> Playout | None:
    """None if, with the unseen cards dealt again, another seat is to decide first or a choice is not on offer."""
    game = view.sample()
    if game.winners is not None or game.seat != view.seat:
        return None
    offered = {option.id for option in game.options}
    return game if all(offered.issuperset(picks) and game.min <= len(picks) <= game.max for picks in choices) else None


def best_rival(view: SeatView, usual: Picks, budget: int) -> tuple[Picks, float] | None:
    """The best choice but `usual`, and the win chance that it seems to add."""
    base, rivals = Trial(usual), [Trial(picks) for picks in candidates(view, usual)]
    settings = view._match.game.search
    for worlds in range(1, settings.most_worlds + 1):
        if not rivals or budget <= 0 or not (game := fitting_world(view, [each.picks for each in (base, *rivals)])):
            break
        until_turn, seed = max(1, game.turn) + settings.turns_ahead, view.rng.getrandbits(32)
        for trial in (base, *rivals):
            value, decisions = play_out(game, trial.picks, until_turn, seed)
            trial.values.append(value)
            budget -= decisions
        rivals.sort(key=lambda trial: trial.gain_over(base), reverse=True)
        # A round ends each time that the count of worlds has doubled.
        if worlds >= settings.fewest_worlds and worlds.bit_count() == 1:
            del rivals[(len(rivals) + 1) // 2 :]
        if worlds > settings.fewest_worlds and rivals[0].gain_over(base) <= 0:
            break
    return (rivals[0].picks, rivals[0].gain_over(base)) if rivals else None


def search_bot(view: SeatView) -> Sequence[str]:
    usual, settings = tuple(greedy_bot(view)), view._match.game.search
    rival = best_rival(view, usual, settings.budget) if view.count > view.min else None
    return rival[0] if rival and rival[1] > settings.margin else usual
