"""The bots that do not look ahead."""

from collections.abc import Sequence

from domain.match.bots.seat_view import SeatView


def random_bot(view: SeatView) -> list[str]:
    if view.min == view.max == 1:
        return [view.option_id(int(view.rng.random() * view.count))]
    picks = view.rng.sample(range(view.count), view.rng.randint(view.min, view.max))
    return [view.option_id(index) for index in picks]


def greedy_bot(view: SeatView) -> Sequence[str]:
    if view.min == view.count <= 1:
        return random_bot(view)
    return view._match.game.greedy(view)
