"""Quick answers for the plays that no ability can spoil. Each gives what the search of `feasibility` would.

None means that only that search can tell.
"""

from collections.abc import Iterator
from itertools import islice

from domain.games.riftbound.interpreter.characteristics import printed_of
from domain.games.riftbound.interpreter.in_force import abilities, in_force
from domain.games.riftbound.interpreter.passives import Trying
from domain.games.riftbound.interpreter.references import is_among
from domain.games.riftbound.keywords import KEYWORDS
from domain.games.riftbound.language.abilities import Ability, Activated
from domain.games.riftbound.language.influence import BEARING_ON_PLAYS, Influence, influence_of, may_reach
from domain.games.riftbound.language.passives import Discount, Grant, Passive, Permit, Surcharge
from domain.games.riftbound.language.scripts import Line
from domain.games.riftbound.printed import RiftboundCard
from domain.games.riftbound.rules.board.movement import crowded
from domain.games.riftbound.rules.plays.costs import cost_to_target, purposes_of
from domain.games.riftbound.rules.plays.pool import price_for
from domain.games.riftbound.rules.plays.resources import Means
from domain.games.riftbound.rules.plays.targets import candidates
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId


def _bearing_on(play: Play, seat: SeatId, printed: RiftboundCard) -> Iterator[Ability | None]:
    found = in_force(play)
    for active in [active for key in BEARING_ON_PLAYS for active in found.get(key, ())]:
        ability = active.ability
        if not may_reach(ability, printed.kinds):
            continue
        if isinstance(ability, Passive) and not is_among(play, active.context, ability.by, seat):
            continue
        yield ability
        for keyword in ability.keywords if isinstance(ability, Grant) else ():
            definition = KEYWORDS[keyword.name]
            yield from (line.ability for line in definition.script.abilities)
            if definition.timing != "main":
                yield Permit("play", timing=definition.timing)


def influence_on(play: Play, seat: SeatId, printed: RiftboundCard) -> Influence:
    """What a card's own text, and the abilities in force, could do to a seat's playing it."""
    known, key = play.table.memo.influences, (seat, printed.name)
    if play.table.memo.in_force is None or key not in known:
        in_force(play)
        if others := list(_bearing_on(play, seat, printed)):
            known[key] = influence_of([*printed.abilities_when_played, *others])
            known[key].hinders |= printed.influence.hinders
        else:
            known[key] = printed.influence
    return known[key]


def has_fixed_cost(play: Play, item: ChainItem) -> bool:
    """Whether an item costs the same whatever it targets, Deflect apart."""
    if item.kind != "card":
        return item.kind == "trigger"
    influence = influence_on(play, item.seat, printed_of(play, item.source))
    return not (influence.hinders or influence.energy_off or influence.power_off)


def can_afford(play: Play, printed: RiftboundCard, influence: Influence, means: Means) -> bool | None:
    """For a card that nothing makes dearer."""
    energy, power = printed.energy, printed.power
    if means.cover(price_for(play, energy, (printed.symbol,) * power, printed.purposes)):
        return True
    if not influence.energy_off and not influence.power_off:
        return False
    energy, power = max(0, energy - influence.energy_off), max(0, power - influence.power_off)
    return None if means.cover(price_for(play, energy, (printed.symbol,) * power, printed.purposes)) else False


def usual_locations(play: Play, seat: SeatId) -> list[int]:
    """Where a unit can be played to: its base, and each battlefield that its player controls."""
    controlled = [at for at, field in enumerate(play.table.battlefields) if field.controller == seat]
    return [base_of(seat), *[at for at in controlled if not crowded(play, seat, at)]]


def has_free_targets(play: Play, item: ChainItem, line: Line) -> bool | None:
    """Whether it has the targets that it needs, at no further cost."""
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
            free = (card for card in found if not cost_to_target(play, item.context.seat, card))
            if len(list(islice(free, target.least))) < target.least:
                answer = None
    return answer


def can_activate(play: Play, item: ChainItem, line: Line, means: Means) -> bool | None:
    """For an ability whose source is ready, and whose condition is met."""
    cost, ability, source = line.cost, line.ability, item.context.source
    if cost.also or not isinstance(ability, Activated) or ability.energy_off or source.id not in play.table.status:
        return None
    if any(active.ability.on == "ability" for active in abilities(play, Discount)) or abilities(play, Surcharge):
        return None
    if cost.energy or cost.power:
        if any(each.card.id == source.id for each in means.sources):
            return None
        if not means.cover(price_for(play, cost.energy, cost.power, purposes_of(play, item))):
            return False
    return has_free_targets(play, item, line)
