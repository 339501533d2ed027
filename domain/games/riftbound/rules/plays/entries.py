"""Where a permanent can be played to, and when (CR-355). Call these while the item is being tried."""

from domain.games.riftbound.interpreter.characteristics import keywords_of, kinds_of
from domain.games.riftbound.interpreter.passives import forbidden, permits, permits_place
from domain.games.riftbound.interpreter.references import place_of
from domain.games.riftbound.printed import ACTION, REACTION, SPEEDS, speed_of
from domain.games.riftbound.rules.board.movement import CROWDED, crowded
from domain.games.riftbound.rules.plays.extras import extras_taken
from domain.games.riftbound.state.items import ChainItem
from domain.games.riftbound.state.records import base_of
from domain.games.riftbound.state.table import Play
from domain.match.core.ids import SeatId
from domain.match.table.decisions import Bar

TOO_SLOW = {
    ACTION: Bar("CR-309 308.1.a", "in a showdown, only an Action or a Reaction can be played"),
    REACTION: Bar("CR-309 309.1.a", "while there is a chain, only a Reaction can be played"),
}
_NOT_YOURS = Bar("CR-355 355.2.a", "a unit is played to your base or to a battlefield that you control")
_GEAR_TO_BASE = Bar("CR-355 149.2", "gear is played to your base")
_CONFINED = Bar("CR-355 355.17", "the way in which it is played sends it elsewhere")


def is_permanent(play: Play, item: ChainItem) -> bool:
    return item.kind == "card" and "spell" not in kinds_of(play, item.source)


def locations(play: Play, seat: SeatId) -> tuple[int, ...]:
    return base_of(seat), *range(len(play.table.battlefields))


def timing_bar(play: Play, item: ChainItem, at: int | None) -> Bar | None:
    """With no location given, any that a permission names will do."""
    needed = item.context.terms.speed
    if not needed or speed_of(keywords_of(play, item.source)) >= needed:
        return None
    for permit in permits(play, "play_timing", item.source, item.seat):
        places = locations(play, item.seat) if at is None else (at,)
        if SPEEDS[permit.ability.timing or "main"] >= needed and any(permits_place(play, permit, n) for n in places):
            return None
    return TOO_SLOW[needed]


def demanded(play: Play, item: ChainItem) -> set[int]:
    """The locations that effects and extra costs demand. Where demands clash, the player may meet any of them."""
    terms = item.context.terms
    demands = [set(terms.required)] if terms.required else []
    if demands and terms.origin == "facedown":
        for permit in permits(play, "play_to", item.source, item.seat):
            if permit.ability.even_from_facedown:
                demands[0] |= {at for at in locations(play, item.seat) if permits_place(play, permit, at)}
    for active, _ in extras_taken(play, item) if terms.extras else ():
        where = active.ability.enters_at
        if where and (at := place_of(play, active.context, where)) is not None:
            demands.append({at})
    return (set.intersection(*demands) or set.union(*demands)) if demands else set()


def entry_bar(play: Play, item: ChainItem, at: int) -> Bar | None:
    """A prohibition overrides whatever would play it there."""
    card, seat, is_unit = item.source, item.seat, "unit" in kinds_of(play, item.source)
    if forbidding := forbidden(play, action="play", card=card, by=seat, to=at):
        rule = forbidding.keyword.rule if forbidding.keyword else "CR-002 355.17.b"
        return Bar(rule, f"{forbidding.name} keeps it from being played to {play.table.place_name(at)}")
    if demands := demanded(play, item):
        if at not in demands:
            return _CONFINED
    elif not (
        at < 0
        or (is_unit and play.table.battlefields[at].controller == seat)
        or at in item.context.terms.allowed
        or any(permits_place(play, permit, at) for permit in permits(play, "play_to", card, seat))
    ):
        return _NOT_YOURS if is_unit else _GEAR_TO_BASE
    if is_unit and crowded(play, seat, at):
        return CROWDED
    return timing_bar(play, item, at)


def any_entry_bar(play: Play, item: ChainItem) -> Bar | None:
    """What keeps it from the location that it is bound for, or else from all."""
    terms = item.context.terms
    if terms.enters_at is not None and terms.enters_at in (demanded(play, item) or (terms.enters_at,)):
        return entry_bar(play, item, terms.enters_at)
    bars = []
    for at in locations(play, item.seat):
        if (bar := entry_bar(play, item, at)) is None:
            return None
        bars.append(bar)
    return next((bar for bar in bars if bar is not _CONFINED), bars[0])


def forced_entry(play: Play, seat: SeatId, at: int) -> int:
    """Where a unit enters that an effect plays to a location: its base, if the place is crowded (CR-464)."""
    return base_of(seat) if at < 0 or crowded(play, seat, at) else at
