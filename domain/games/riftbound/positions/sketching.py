"""Writing a table down as a scenario's position."""

from typing import Any, cast

from domain.games.riftbound.positions.position import (
    Facedown,
    Gained,
    Ground,
    InForce,
    Permanent,
    RiftboundPosition,
    Side,
    Upright,
)
from domain.games.riftbound.state.records import Record
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.cards import Card
from domain.match.positions import letter_of, pieces_of


def _alias(table: RiftboundTable, card_id: int) -> str:
    """A name for a permanent that something else refers to."""
    wanted = [status.attached_to for status in table.status.values()] + [each.context.subject for each in table.lasting]
    card = table.cards.get(card_id)
    return f"{card.name} no {card_id}" if card and card.zone == "board" and card_id in wanted else ""


def _place(table: RiftboundTable, at: int | None) -> str:
    return "" if at is None else table.place_name(at)


def _permanent(table: RiftboundTable, card: Card) -> Permanent:
    status = table.status[card.id]
    return Permanent(
        card=card.name,
        alias=_alias(table, card.id),
        at=table.place_name(status.at),
        exhausted=status.exhausted,
        damage=status.damage,
        buffs=status.buffs,
        stunned=status.stunned,
        bonus=sum(change.might for change in status.changes),
        gained=tuple(
            Gained(keyword=cast(Any, c.keyword), until=cast(Any, c.until)) for c in status.changes if c.keyword
        ),
        on=_alias(table, status.attached_to),
        owner=letter_of(card.owner) if card.owner != card.seat else None,
        played_this_turn=status.fresh,
        moves=status.moves,
        empowered=status.empowered or False,
        hidden_at=_place(table, status.hidden_at),
        used=tuple(sorted(path for card_id, _, path, _ in table.used if card_id == card.id)),
    )


def _is_lost_unit(table: RiftboundTable, record: Record, seat: int) -> bool:
    if record.deed != "dies" or record.card is None or record.card.seat != seat:
        return False
    return not record.card.id or table.departed[record.card.id].might is not None


def _side(table: RiftboundTable, seat: int) -> Side:
    zones, statuses = {name: piles[seat] for name, piles in table.zones.items()}, table.status
    legends, runes = (
        tuple(
            Upright(card=card.name, exhausted=statuses[card.id].exhausted, empowered=bool(statuses[card.id].empowered))
            for card in zones[zone]
        )
        for zone in ("legend", "runes")
    )
    return Side(
        points=table.points[seat],
        legend=next(iter(legends), None),
        champion=pieces_of(zones["champion"]),
        chosen_champion=table.champions.get(seat, ""),
        hand=pieces_of(zones["hand"]),
        board=tuple(_permanent(table, card) for card in zones["board"]),
        facedown=tuple(
            Facedown(card=card.name, at=_place(table, statuses[card.id].at), hidden_this_turn=statuses[card.id].fresh)
            for card in zones["facedown"]
        ),
        runes=runes,
        pool=cast(Any, dict(table.pools[seat])),
        trash=pieces_of(zones["trash"]),
        banishment=pieces_of(zones["banishment"]),
        deck=pieces_of(zones["deck"][::-1]),
        deck_size=len(zones["deck"]),
        rune_deck=pieces_of(zones["rune_deck"][::-1]),
        rune_deck_size=len(zones["rune_deck"]),
        in_force=tuple(
            InForce(
                card=known.text,
                line=known.path,
                on=_alias(table, known.subject),
                hidden_at=_place(table, known.terms.hidden_at),
            )
            for known in (effect.context for effect in table.lasting)
            if known.seat == seat
        ),
        played=table.cards_played(seat),
        discarded=any(record.deed == "discarded" and record.by == seat for record in table.records),
        lost_a_unit=any(_is_lost_unit(table, record, seat) for record in table.records),
        xp=table.xp[seat],
        out=seat in table.out,
    )


def sketch(table: RiftboundTable) -> RiftboundPosition:
    seats = range(table.seats)
    grounds = tuple(
        Ground(
            card=field.card.name,
            owner=letter_of(field.card.owner),
            scored_by=tuple(letter_of(seat) for seat in seats if table.teams[seat] in field.scored),
            used_by=tuple(sorted({letter_of(seat) for card_id, _, _, seat in table.used if card_id == field.card.id})),
        )
        for field in table.battlefields
    )
    sides: dict[str, Any] = {letter_of(seat): _side(table, seat) for seat in seats}
    return RiftboundPosition(
        turn=table.turn,
        active=letter_of(table.active),
        battlefields=grounds,
        extra_turns=tuple(map(letter_of, table.extra_turns)),
        after=letter_of(table.rotation) if table.rotation != table.active else None,
        **sides,
    )
