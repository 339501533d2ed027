"""Writing a table down as a scenario's position."""

from collections.abc import Iterable
from typing import Any

from domain.games.riftbound.language.keywords import read_spelling, spelling_of
from domain.games.riftbound.positions.position import (
    Changed,
    Earlier,
    Facedown,
    Gained,
    Ground,
    InForce,
    Permanent,
    RiftboundPosition,
    Side,
    Upright,
)
from domain.games.riftbound.state.context import Context
from domain.games.riftbound.state.items import LastingEffect
from domain.games.riftbound.state.records import UNNAMED, Change, Record
from domain.games.riftbound.state.table import RiftboundTable
from domain.match.core.ids import CardId, SeatId, all_seats
from domain.match.table.cards import Card
from domain.match.table.positions import Letter, Piece, letter_of, pieces_of

_PUBLIC = ("board", "legend", "trash", "banishment")
_LARGEST_PRINTED = 9


def _letter(seat: SeatId | None) -> Letter | None:
    return None if seat is None else letter_of(seat)


def _gained(change: Change) -> Gained:
    name, value = read_spelling(change.keyword)
    until = change.until if change.until in ("turn", "combat") else "ever"
    if value > _LARGEST_PRINTED:
        return Gained(keyword=name, until=until, value=value)
    return Gained(keyword=spelling_of(name, value), until=until)


class Sketch:
    def __init__(self, table: RiftboundTable) -> None:
        self.table = table
        # A move of a permanent is written on that permanent, and one that is gone matters no more.
        self.records = [record for record in table.records if record.deed != "moves"]
        self.referred = set(self._referred())

    def _referred(self) -> Iterable[CardId]:
        for status in self.table.status.values():
            yield status.attached_to
            yield from (change.tied_to for change in status.changes)
        for context in (effect.context for effect in self.table.lasting):
            yield from (self._subject(context), context.source.id, *context.memory.moved)
        for ids in self.table.linked.values():
            yield from ids
        for record in self.records:
            yield from (card.id for card in (record.card, record.through) if card)

    def _subject(self, context: Context) -> CardId:
        """An effect that was put on a card as it was played follows it to the board."""
        departed = self.table.departed.get(context.subject)
        if departed and departed.card.zone == "on_chain" and departed.became:
            return departed.became.id
        return context.subject

    def alias(self, card_id: CardId) -> str:
        """A name for a card that something else refers to."""
        card = self.table.cards.get(card_id)
        return f"{card.name} no {card_id}" if card and card.zone in _PUBLIC and card_id in self.referred else ""

    def aliases(self, ids: Iterable[CardId]) -> tuple[str, ...]:
        return tuple(filter(None, map(self.alias, ids)))

    def place(self, at: int | None) -> str:
        return "" if at is None else self.table.place_name(at)

    def _tie(self, card_id: CardId) -> str:
        effects = [effect for effect in self.table.lasting if effect.context.source.id == card_id]
        return self.alias(card_id) or (f"effect no {effects[0].id}" if effects else "")

    def _changed(self, change: Change) -> Changed:
        return Changed(
            copy_of=change.copy_of,
            unit=change.unit,
            tag=change.tag,
            base_might=change.base_might,
            controller=_letter(change.controller),
            created=change.created,
            until=change.until,
            by=self._tie(change.tied_to) if change.tied_to else "",
        )

    def _upright(self, card: Card) -> dict[str, Any]:
        table, status = self.table, self.table.status[card.id]
        used = [path if text == card.name else f"{text}: {path}" for key, text, path, _ in table.used if key == card.id]
        altering = [change for change in status.changes if change.alters_identity or change.base_might is not None]
        return {
            "card": card.name,
            "alias": self.alias(card.id),
            "exhausted": status.exhausted,
            "empowered": status.empowered if status.empowered > 1 else bool(status.empowered),
            "used": tuple(sorted(used)),
            "linked": self.aliases(table.linked.get(card.id, ())),
            "changes": tuple(map(self._changed, altering)),
        }

    def _permanent(self, card: Card) -> Permanent:
        table, status = self.table, self.table.status[card.id]
        markers = sorted(set(status.damaged_by))
        unusual = status.damage and markers != sorted(table.opponents(card.seat))
        return Permanent(
            **self._upright(card),
            at=table.place_name(status.at),
            damage=status.damage,
            damaged_by=tuple(map(letter_of, markers)) if unusual else None,
            buffs=status.buffs,
            stunned=status.stunned,
            bonus=sum(change.might for change in status.changes),
            gained=tuple(_gained(change) for change in status.changes if change.keyword),
            on=self.alias(status.attached_to),
            owner=letter_of(card.owner) if card.owner != card.seat else None,
            played_this_turn=status.fresh,
            moves=status.moves,
            hidden_at=self.place(status.hidden_at),
            named=table.named.get(card.id, ""),
        )

    def _in_force(self, effect: LastingEffect) -> InForce:
        known, statuses = effect.context, self.table.status.values()
        is_tie = any(change.tied_to == known.source.id for status in statuses for change in status.changes)
        return InForce(
            card=known.text,
            alias=f"effect no {effect.id}" if is_tie else "",
            line=known.path,
            on=self.alias(self._subject(known)),
            hidden_at=self.place(known.terms.hidden_at),
            source=self.alias(known.source.id),
            they=_letter(known.they),
            at=self.place(known.occasion.at),
            moved=self.aliases(known.memory.moved),
            that_many=known.memory.that_many,
            noted=max(0, known.memory.noted),
            uses=effect.uses if effect.uses > 1 else None,
            prevented=effect.prevented,
        )

    def _name(self, card: Card | None) -> str:
        """What was drawn is no part of the record."""
        if card is None or card.zone == "hand":
            return ""
        standing = card.id in self.table.status
        return (self.alias(card.id) if standing else "") or card.name

    def _earlier(self, record: Record, seat: SeatId) -> Earlier:
        card = record.card
        return Earlier(
            did=record.deed,
            card=self._name(card),
            owner=letter_of(card.seat) if card and card.seat != seat else None,
            amount=record.amount,
            at=self.place(record.at),
            in_beginning=record.beginning_of is not None,
            through=self._name(record.through),
            play=record.link % 500,
        )

    def _pieces(self, cards: list[Card]) -> tuple[Piece, ...]:
        return tuple(Piece(card=card.name, alias=self.alias(card.id)) for card in cards)

    def _side(self, seat: SeatId) -> Side:
        table, statuses = self.table, self.table.status
        zones = {name: piles[seat] for name, piles in table.zones.items()}
        legends, runes = (tuple(Upright(**self._upright(card)) for card in zones[zone]) for zone in ("legend", "runes"))
        own = [r for r in self.records if r.by == seat or (r.by is None and r.card and r.card.seat == seat)]
        unnamed = [r for r in own if r.card and r.card.name == UNNAMED and r.deed in ("played", "discarded", "dies")]
        return Side(
            points=table.points[seat],
            xp=table.xp[seat],
            legend=next(iter(legends), None),
            more_legends=legends[1:],
            spare_legends=tuple(Piece(card=name) for name in table.spare_legends.get(seat, ())),
            champion=pieces_of(zones["champion"]),
            chosen_champion=table.champions.get(seat, ""),
            hand=pieces_of(zones["hand"]),
            board=tuple(map(self._permanent, zones["board"])),
            facedown=tuple(
                Facedown(card=card.name, at=self.place(statuses[card.id].at), hidden_this_turn=statuses[card.id].fresh)
                for card in zones["facedown"]
            ),
            runes=runes,
            pool=dict(table.pools[seat]),
            trash=self._pieces(zones["trash"]),
            banishment=self._pieces(zones["banishment"]),
            deck=pieces_of(zones["deck"][::-1]),
            deck_size=len(zones["deck"]),
            rune_deck=pieces_of(zones["rune_deck"][::-1]),
            rune_deck_size=len(zones["rune_deck"]),
            in_force=tuple(self._in_force(effect) for effect in table.lasting if effect.seat == seat),
            played=sum(record.deed == "played" for record in unnamed),
            discarded=any(record.deed == "discarded" for record in unnamed),
            lost_a_unit=any(record.deed == "dies" for record in unnamed),
            earlier=tuple(self._earlier(record, seat) for record in own if record not in unnamed),
            out=seat in table.out,
        )

    def position(self) -> RiftboundPosition:
        table, seats = self.table, all_seats(self.table.seats)
        grounds = tuple(
            Ground(
                card=field.card.name,
                owner=letter_of(field.card.owner),
                scored_by=tuple(letter_of(seat) for seat in seats if table.teams[seat] in field.scored),
                used_by=tuple(sorted({letter_of(seat) for key, _, _, seat in table.used if key == field.card.id})),
                replaces=next(iter(self.aliases(table.linked.get(field.card.id, ()))), ""),
            )
            for field in table.battlefields
        )
        sides: dict[str, Any] = {letter_of(seat): self._side(seat) for seat in seats}
        return RiftboundPosition(
            turn=table.turn,
            active=letter_of(table.active),
            battlefields=grounds,
            extra_turns=tuple(map(letter_of, table.extra_turns)),
            after=letter_of(table.rotation) if table.rotation != table.active else None,
            **sides,
        )


def sketch(table: RiftboundTable) -> RiftboundPosition:
    return Sketch(table).position()
