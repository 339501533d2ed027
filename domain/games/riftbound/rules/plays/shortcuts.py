"""Quick answers for a play that no ability bears on. Each gives what the full reasoning of `feasibility` would."""

from itertools import islice

from domain.games.riftbound.interpreter.characteristics import printed_of
from domain.games.riftbound.interpreter.in_force import in_force
from domain.games.riftbound.interpreter.passives import Trying
from domain.games.riftbound.interpreter.references import is_among
from domain.games.riftbound.language.abilities import Activated
from domain.games.riftbound.language.passives import Passive
from domain.games.riftbound.language.scripts import BEARING_ON_PLAYS, Line
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.rules.board.movement import crowded
from domain.games.riftbound.rules.plays.costs import cost_to_target
from domain.games.riftbound.rules.plays.pool import Price, price_for
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.plays.targets import candidates
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import RESTRICTED, Play

_IN_PLAY = ("board", "legend")


def plays_freely(play: Play, seat: int) -> bool:
    """Whether no ability in force changes what a seat's cards cost, or when and where they are played."""
    found = in_force(play)
    for key in BEARING_ON_PLAYS.intersection(found):
        for active in found[key]:
            if not isinstance(active.ability, Passive) or is_among(play, active.context, active.ability.by, seat):
                return False
    return True


def has_fixed_cost(play: Play, item: ChainItem) -> bool:
    """Whether an item costs the same whatever it targets, Deflect apart."""
    if item.kind == "trigger":
        return True
    return item.kind == "card" and printed_of(play, item.source).plays_as_printed and plays_freely(play, item.seat)


def covers_printed_cost(play: Play, printed: RiftboundCard, means: Means) -> bool:
    return means.cover(price_for(play, printed.energy, (printed.symbol,) * printed.power, printed.purposes))


def usual_locations(play: Play, seat: int) -> list[int]:
    """Where a unit can be played to: its base, and each battlefield that its player controls."""
    controlled = [at for at, field in enumerate(play.table.battlefields) if field.controller == seat]
    return [base_of(seat), *[at for at in controlled if not crowded(play, seat, at)]]


def has_free_targets(play: Play, item: ChainItem, line: Line) -> bool | None:
    """Whether it has the targets that it needs, at no further cost. None if that takes the full reasoning."""
    if not line.needs_choices:
        return True
    if not line.has_independent_targets:
        return None
    answer: bool | None = True
    with Trying(play, item):
        for slot, target in enumerate(line.targets):
            if not target.least or target in line.targets[:slot]:
                continue
            found = candidates(play, item.context, line, slot)
            if len(found) < target.least:
                return False
            free = (card for card in found if not cost_to_target(play, item.seat, card))
            if len(list(islice(free, target.least))) < target.least:
                answer = None
    return answer


def can_activate(play: Play, item: ChainItem, line: Line, means: Means) -> bool | None:
    """For an ability that is ready, and that nothing in force makes dearer or cheaper. None as above."""
    cost, ability = line.cost, line.ability
    if cost.also or not isinstance(ability, Activated) or ability.energy_off or item.source.zone not in _IN_PLAY:
        return None
    if cost.energy or cost.power:
        if means.sources or not means.stock.keys().isdisjoint(RESTRICTED):
            return None
        if not means.cover(Price(cost.energy, cost.power)):
            return False
    return has_free_targets(play, item, line)
