"""A judge's corrections of figures, and of where cards lie."""

from collections.abc import Iterator

from domain.games.riftbound.interpreter.passives import modified
from domain.games.riftbound.positions.layout import check_zone
from domain.games.riftbound.rules.board.movement import CROWDED, crowded
from domain.games.riftbound.rules.turn.proceeding import Proceed
from domain.games.riftbound.state.events import cards, turn
from domain.games.riftbound.state.events.changes import AlterationsUndone, CardCeased, EmpowermentChanged, GearDetached
from domain.games.riftbound.state.records import Change, base_of
from domain.games.riftbound.state.table import BASE, POOL, RESTRICTED, Play
from domain.match.core.errors import Illegal
from domain.match.core.ids import SeatId, all_seats
from domain.match.core.names import Names
from domain.match.table.adjustable import NO_PLACE, Adjustable, Places
from domain.match.table.cards import Card
from domain.match.table.events import CardRelocated

RULE = "JC-10"


def _station(play: Play, card: Card, at: int, figure: str = "", by: int = 0) -> None:
    status = play.table.status[card.id]
    facts = {"exhausted": int(status.exhausted), "damage": status.damage, "buffs": status.buffs}
    exhausted, damage, buffs = (max(0, value + by if name == figure else value) for name, value in facts.items())
    place = play.table.place_name(at)
    play.emit(
        cards.CardStationed(
            card=card,
            at=at,
            place=place,
            exhausted=bool(exhausted),
            fresh=status.fresh,
            moves=status.moves,
            damage=damage,
            buffs=buffs,
            hidden_at=status.hidden_at,
        ),
        RULE,
    )


def _is_alteration(change: Change) -> bool:
    return bool(change.source) and (change.alters_identity or change.base_might is not None)


def _figures_of(play: Play, card: Card) -> Iterator[Adjustable]:
    table = play.table
    if card.id in table.figures:
        yield Adjustable("might", table.might(card), card=card.id)
        yield Adjustable("damage", table.status[card.id].damage, card=card.id, least=0)
        yield Adjustable("buffs", table.status[card.id].buffs, card=card.id, least=0)
    if card.zone in ("board", "runes", "legend"):
        exhausted = table.status[card.id].exhausted
        action = "Ready it" if exhausted else "Exhaust it"
        yield Adjustable("exhausted", int(exhausted), card=card.id, least=0, most=1, action=action)
    if card.zone in ("board", "legend"):
        times, most = table.status[card.id].empowered, modified(play, "empower_limit", 1, card)
        action = "" if most > 1 else "Disempower it" if times else "Empower it"
        yield Adjustable("empowered", times, card=card.id, least=0, most=max(most, times), action=action)
    if card.zone == "board" and table.status[card.id].attached_to:
        yield Adjustable("attached", 1, card=card.id, least=0, most=1, action="Detach it")
    if card.zone == "board" and any(_is_alteration(change) for change in table.status[card.id].changes):
        yield Adjustable("altered", 1, card=card.id, least=0, most=1, action="End what has changed its identity")

    if card.zone == "legend" and any(change.created for change in table.status[card.id].changes):
        yield Adjustable("present", 1, card=card.id, least=0, most=1, action="Take this further legend away")


def adjustable(play: Play) -> Iterator[Adjustable]:
    table = play.table
    for seat in all_seats(table.seats):
        yield Adjustable("points", table.points[seat], seat=seat, least=0)
        yield Adjustable("xp", table.xp[seat], seat=seat, least=0)
        # Of the resources that only a few cards restrict, those that are there can be corrected.
        for kind in [kind for kind in POOL if kind not in RESTRICTED[2:] or kind in table.pools[seat]]:
            yield Adjustable(kind, table.pools[seat].get(kind, 0), seat=seat, least=0)
    for card in table.cards.values():
        yield from _figures_of(play, card)


def places(play: Play, zone: str) -> Places:
    return {place: place for place in play.table.places()} if zone in ("board", "facedown") else NO_PLACE


def adjust(play: Play, figure: str, by: int, seat: SeatId | None, card: Card | None) -> None:
    table = play.table
    if card is not None:
        figures = [each.figure for each in _figures_of(play, card)]
        if figure not in figures:
            raise Illegal(Names(figures).unknown(f"figure of {card.name}", figure), RULE)
        if figure == "might":
            play.emit(cards.MightChanged(card, by, "the judge"), RULE)
        elif figure == "empowered":
            most = max(modified(play, "empower_limit", 1, card), now := table.status[card.id].empowered)
            if (times := min(most, max(0, now + by))) != now:
                play.emit(EmpowermentChanged(card, times, rises=times > now), RULE)
        elif figure == "attached" and by < 0:
            play.emit(GearDetached(card, table.cards[table.status[card.id].attached_to]), RULE)
        elif figure == "altered" and by < 0:
            play.emit(AlterationsUndone(card), RULE)
        elif figure == "present" and by < 0:
            play.emit(CardCeased(card), RULE)
        else:
            _station(play, card, table.status[card.id].at, figure, by)
    elif seat is None:
        raise Illegal("the table has no figure to correct; name a seat or a card", RULE)
    elif figure == "points":
        points = max(0, table.points[seat] + by)
        play.emit(turn.PointsGained(seat, points - table.points[seat], points), RULE)
    elif figure == "xp":
        xp = max(0, table.xp[seat] + by)
        play.emit(turn.XpChanged(seat, xp - table.xp[seat], xp), RULE)
    elif figure in POOL:
        play.emit(turn.ResourcesAdded(seat, figure, max(by, -table.pools[seat].get(figure, 0))), RULE)
    else:
        raise Illegal(Names(("points", "xp", *POOL)).unknown("figure", figure), RULE)
    play.then(Proceed())


def _location(play: Play, zone: str, seat: SeatId, place: str | None) -> int:
    table = play.table
    places = {BASE: base_of(seat)} | {field.name: at for at, field in enumerate(table.battlefields)}
    if (name := Names(places).find(place or BASE)) is None:
        raise Illegal(Names(places).unknown("place", place or ""), RULE)
    at = places[name]
    if zone == "facedown" and (at < 0 or table.battlefields[at].controller != seat):
        raise Illegal("a facedown card lies at a battlefield that its player controls", "CR-811")
    if crowded(play, seat, at):
        raise Illegal(CROWDED.reason, CROWDED.rule)
    return at


def relocate(play: Play, card: Card, zone: str, seat: SeatId, place: str | None) -> None:
    table = play.table
    if {zone, card.zone} & {"on_chain", "battlefields", "legend"}:
        raise Illegal("legends, battlefields and the chain cannot be corrected this way", RULE)
    if seat in table.out or (seat != card.owner and zone != "board"):
        raise Illegal("off the board, a card stays in the zones of its owner, who must still be playing", RULE)
    if not card.token:
        check_zone(play, card.name, zone)
    at = _location(play, zone, seat, place) if zone in ("board", "facedown") else None
    if card.zone != "board" or zone != "board":
        arriving = table.arriving(card, zone, seat, face_down=zone == "facedown")
        play.emit(CardRelocated(card, arriving), RULE)
        if (card := arriving).token:
            play.emit(cards.TokenVanished(card), "CR-179")
    elif table.status[card.id].attached_to:
        raise Illegal("attached gear goes wherever its wearer does", "CR-716")
    elif seat != card.seat:
        play.emit(cards.ControlTaken(seat, card), RULE)
    if at is not None and card.id in table.cards:
        _station(play, table.cards[card.id], at)
    play.then(Proceed())
