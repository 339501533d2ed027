"""What tells how well a seat stands. All of it is public."""

import math
from collections import Counter

from domain.games.riftbound.state.table import RiftboundTable
from domain.match.core.ids import SeatId


def features(table: RiftboundTable, seat: SeatId) -> dict[str, float]:
    zones, status, team = table.zones, table.status, table.teams[seat]
    # Might by place, where the base is -1.
    own, theirs, units = Counter[int](), Counter[int](), []
    for unit in table.units():
        might = max(0, table.might(unit))
        (own if table.teams[unit.seat] == team else theirs)[status[unit.id].at] += might
        if unit.seat == seat:
            units.append((might, status[unit.id]))
    held = [at for at, battlefield in enumerate(table.battlefields) if battlefield.controller == seat]
    others = [at for at in range(len(table.battlefields)) if at not in held]
    safe = sum(own[at] > theirs[-1] for at in held)
    within_reach = sum(own[-1] > theirs[at] for at in others)
    to_go = max(1, table.victory - table.points[seat])
    is_active = table.active == seat
    # A seat that has yet to score in its own turn will hold before anyone can attack.
    will_hold = len(held) if is_active and table.phase in ("awaken", "beginning") else 0
    return {
        "seat": 1,
        "points": table.points[seat],
        "near victory": 1 / to_go,
        "two points to go": to_go <= 2,
        "battlefields": len(held),
        "safe battlefields": safe,
        "battlefields within reach": within_reach,
        "about to hold": will_hold,
        "holding wins": len(held) >= to_go,
        "safe holding wins": safe >= to_go,
        "battlefields for the points to go": len(held) / to_go,
        "reach for the points to go": within_reach / to_go,
        "units": len(units),
        "might": sum(might for might, _ in units),
        "root of might": math.sqrt(sum(might for might, _ in units)),
        "greatest might": max((might for might, _ in units), default=0),
        "might at battlefields": sum(might for might, lying in units if lying.at >= 0),
        "ready might in base": sum(might for might, lying in units if lying.at < 0 and not lying.exhausted),
        "gear": len(zones["board"][seat]) - len(units),
        "hand": len(zones["hand"][seat]) + len(zones["champion"][seat]),
        "root of hand": math.sqrt(len(zones["hand"][seat]) + len(zones["champion"][seat])),
        "hidden cards": len(zones["facedown"][seat]),
        "runes": len(zones["runes"][seat]),
        "ready runes": sum(not status[rune.id].exhausted for rune in zones["runes"][seat]),
        "cards on the chain": sum(card.seat == seat for card in zones["on_chain"][0]),
    }
