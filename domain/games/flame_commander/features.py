"""What tells how well a seat stands. All of it is public."""

from domain.games.flame_commander.state.table import FlameTable
from domain.match.core.ids import SeatId, opponent_of


def features(table: FlameTable, seat: SeatId) -> dict[str, float]:
    zones = table.zones
    own, theirs = (
        [table.figures[card.id] for card in zones["warriors"][each] if card.id in table.figures]
        for each in (seat, opponent_of(seat))
    )
    attack, guard = [each["atk"].value for each in own], [each["def"].value for each in own]
    return {
        "seat": 1,
        "hp": table.hp[seat],
        "low hp": 1 / (2 + max(0, table.hp[seat])),
        "hand": len(zones["hand"][seat]),
        "deck": len(zones["deck"][seat]),
        "short deck": 1 / (1 + len(zones["deck"][seat])),
        "warriors": len(own),
        "has a warrior": bool(own),
        "atk": sum(attack),
        "def": sum(guard),
        "highest atk": max(attack, default=0),
        "highest def": max(guard, default=0),
        "warriors it can beat": sum(max(attack, default=0) > each["def"].value for each in theirs),
        "atk for their hp": min(1.5, sum(attack) / max(1, table.hp[opponent_of(seat)])),
        "direct attack": 0 if theirs else min(1, sum(attack) / max(1, table.hp[opponent_of(seat)])),
        "face-down cards": len(table.face_down(seat)),
        "balefire": len(zones["balefire"][seat]),
        "has sacrificed": seat == table.active and table.sacrificed,
    }
