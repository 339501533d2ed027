"""Release 1.0's one record for a chain item, a lasting effect and a resolution, and what each is today."""

from typing import Literal

from msgspec import Struct

from domain.games.riftbound.format1.numbering import numbered_path
from domain.games.riftbound.keywords.accelerate import DEFINITION as ACCELERATE
from domain.games.riftbound.keywords.definition import NO_TEXT
from domain.games.riftbound.language.effects import Cost
from domain.games.riftbound.state.context import Choices, Context, Extra, Memory, Occasion, PlayTerms
from domain.games.riftbound.state.items import ChainItem, LastingEffect
from domain.match.core.ids import FIRST_SEAT, NO_CARD, CardId, SeatId
from domain.match.table.cards import Card

# A card then had one extra cost at most, so its events did not say which.
ITS_EXTRA_COST = "extra"
ACCELERATING = Extra(NO_TEXT, ACCELERATE.script.abilities[0].path)


class Item(Struct, frozen=True, omit_defaults=True, gc=False):
    seat: SeatId
    source: Card
    text: str
    rank: int = 0
    kind: Literal["card", "trigger", "ability"] = "ability"
    id: int = 0
    pending: bool = False
    subject: CardId = NO_CARD
    they: SeatId | None = None
    last_at: int | None = None
    hidden_at: int | None = None
    origin: str = ""
    origin_seat: SeatId = FIRST_SEAT
    forced: bool = False
    ignoring: Literal["nothing", "energy", "cost"] = "nothing"
    energy_off: int = 0
    surcharge: int = 0
    then_recycle: bool = False
    targets: tuple[tuple[int, CardId], ...] = ()
    shares: tuple[tuple[CardId, int], ...] = ()
    destination: int | None = None
    enters_at: int | None = None
    accelerated: bool = False
    extra: int = 0
    ordinal: int = 0
    bonus: int = 0
    until: Literal["", "turn", "cleanup"] = ""
    once: bool = False
    first: Card | None = None
    first_might: int = 0
    picked: tuple[CardId, ...] = ()
    seen: tuple[CardId, ...] = ()
    moved: tuple[CardId, ...] = ()
    count: int = 0
    waiting: tuple[SeatId, ...] = ()

    def _terms(self) -> PlayTerms:
        extras = [Extra(self.text, ITS_EXTRA_COST, self.extra)] if self.extra else []
        if self.accelerated:
            extras.append(ACCELERATING)
        confined = self.enters_at is not None and (self.forced or self.origin == "facedown")
        return PlayTerms(
            origin=self.origin,
            origin_seat=self.origin_seat,
            forced=self.forced,
            ignoring="nothing" if self.surcharge else self.ignoring,
            cost=Cost(power=("any",) * self.surcharge) if self.surcharge else None,
            energy_off=self.energy_off,
            extras=tuple(extras),
            afterwards="recycle" if self.then_recycle else "trash",
            hidden_at=self.hidden_at,
            enters_at=self.enters_at,
            required=(self.enters_at,) if confined and self.enters_at is not None else (),
            bonus=self.bonus,
        )

    def context(self) -> Context:
        destinations = () if self.destination is None else ((0, self.destination),)
        return Context(
            self.seat,
            self.source,
            self.text,
            numbered_path(self.text, self.rank),
            subject=self.subject,
            they=self.they,
            occasion=Occasion(source_at=self.last_at),
            terms=self._terms(),
            choices=Choices(targets=self.targets, destinations=destinations, shares=self.shares),
            memory=Memory(picked=self.picked, seen=self.seen, moved=self.moved, that_many=self.count),
        )

    def chain_item(self) -> ChainItem:
        return ChainItem(self.id, self.kind, self.context(), self.pending)

    def lasting_effect(self) -> LastingEffect:
        return LastingEffect(self.id, self.context(), self.until or "turn", uses=int(self.once))


def chain_item_of(item: ChainItem | None, released: Item | None) -> ChainItem:
    """An event holds one or the other."""
    if item is not None:
        return item
    assert released is not None
    return released.chain_item()
