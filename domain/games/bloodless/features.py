"""What tells how well a seat stands. All of it is public."""

from domain.games.bloodless.state.table import BloodlessTable
from domain.match.core.ids import BOTH_SEATS, SeatId, opponent_of

_MOST_TURNS = 30


def _unblocked(table: BloodlessTable, seat: SeatId) -> int:
    return sum(
        table.stat(card, "violence")
        for lane, card in table.rows[seat].items()
        if lane not in table.rows[opponent_of(seat)]
    )


def _race(table: BloodlessTable) -> tuple[int | None, int]:
    """Who would empty the pool if nothing more were played, and in how many turns."""
    pool, damage = table.pool, [_unblocked(table, seat) for seat in BOTH_SEATS]
    for turns in range(_MOST_TURNS):
        seat = (table.active + turns) % 2
        pool -= damage[seat]
        if pool <= 0:
            return seat, turns + 1
    return None, _MOST_TURNS


def features(table: BloodlessTable, seat: SeatId) -> dict[str, float]:
    row, facing = table.rows[seat], table.rows[opponent_of(seat)]
    winner, turns = _race(table)
    unblocked, violence = _unblocked(table, seat), sum(table.stat(card, "violence") for card in row.values())
    duels = [(card, facing[lane]) for lane, card in row.items() if lane in facing]
    pool = max(1, table.pool)
    return {
        "seat": 1,
        "blood": table.blood[seat],
        "hand": len(table.zones["hand"][seat]),
        "creatures": len(row),
        "violence": violence,
        "health": sum(table.stat(card, "health") for card in row.values()),
        "unblocked violence": unblocked,
        "winning duels": sum(table.stat(own, "violence") >= table.stat(other, "health") for own, other in duels),
        "open lanes": sum(lane not in row and lane not in facing for lane in table.sweep(seat)),
        "wins the race": winner == seat,
        "wins the race soon": (winner == seat) / turns,
        "can empty the pool": unblocked >= pool,
        "nearly empties the pool": unblocked + 2 >= pool,
        "share of the pool": min(1, unblocked / pool),
        "violence for the pool": min(1, violence / pool),
        "low pool": 1 / pool,
        "blood at a low pool": table.blood[seat] / (2 + pool),
    }
