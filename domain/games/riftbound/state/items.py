"""What waits on the chain, and the effects that outlast a resolution."""

from typing import Literal

from msgspec import Struct, structs

from domain.games.riftbound.language.abilities import Lifetime
from domain.games.riftbound.state.context import Choices, Context
from domain.match.core.ids import CardId, SeatId
from domain.match.table.cards import EVERYONE, Card

ItemKind = Literal["card", "trigger", "ability"]


class ChainItem(Struct, frozen=True, omit_defaults=True, gc=False):
    """A card, a token or an ability. Its context holds the choices of its first run, and `repeats` the others'."""

    id: int
    kind: ItemKind
    context: Context
    pending: bool = False
    repeats: tuple[Choices, ...] = ()

    @property
    def seat(self) -> SeatId:
        return self.context.seat

    @property
    def source(self) -> Card:
        return self.context.source

    @property
    def as_target(self) -> Card:
        """An ability has no card of its own, so it is targeted as one with the item's id, negated."""
        if self.kind == "card":
            return self.source
        return Card(
            id=CardId(-self.id), name=self.source.name, owner=self.seat, zone="on_chain", seat=self.seat, seen=EVERYONE
        )

    @property
    def runs(self) -> tuple[Choices, ...]:
        return self.context.choices, *self.repeats

    @property
    def targets(self) -> list[CardId]:
        return [card_id for choices in self.runs for _, card_id in choices.targets]

    def context_of(self, run: int) -> Context:
        return self.context.with_choices(self.repeats[run - 1]) if run else self.context

    def with_context(self, context: Context) -> "ChainItem":
        return ChainItem(self.id, self.kind, context, self.pending, self.repeats)

    def repeated(self) -> "ChainItem":
        return ChainItem(
            id=self.id, kind=self.kind, context=self.context, pending=self.pending, repeats=(*self.repeats, Choices())
        )

    def unchosen(self) -> "ChainItem":
        """The item with none of its choices made."""
        repeats = tuple(Choices() for _ in self.repeats)
        return ChainItem(
            id=self.id,
            kind=self.kind,
            context=self.context.with_choices(Choices()),
            pending=self.pending,
            repeats=repeats,
        )

    def with_choices(self, run: int, choices: Choices) -> "ChainItem":
        if not run:
            return self.with_context(self.context.with_choices(choices))
        return structs.replace(self, repeats=(*self.repeats[: run - 1], choices, *self.repeats[run:]))


class LastingEffect(Struct, frozen=True, omit_defaults=True, gc=False):
    """An ability that is in force without a card. With `uses`, it ends once it has applied that often."""

    id: int
    context: Context
    until: Lifetime = "turn"
    uses: int = 0
    # How much damage it has prevented so far.
    prevented: int = 0

    @property
    def seat(self) -> SeatId:
        return self.context.seat
