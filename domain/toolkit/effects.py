"""The effects that every small game has, and the step that runs a card's effects one by one."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from msgspec import Meta, structs

from domain.match.core.ids import SeatId
from domain.match.core.names import counted
from domain.match.decks.card_sets import Term
from domain.match.table.cards import Card
from domain.match.table.decisions import Step
from domain.toolkit.players import Who, player_does, seats_of

CardCount = Annotated[int, Meta(ge=1, le=50)]


class Discard(Term, frozen=True):
    """A player discards cards of their own choice from hand."""

    count: CardCount = 1
    who: Who = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'discard')} {counted(self.count, 'card')}"


class Mill(Term, frozen=True):
    """The top cards of a player's deck go where discarded cards go. This is neither a draw nor a discard."""

    count: CardCount = 1
    who: Who = "opponent"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'lose')} {counted(self.count, 'card')} from the top of the deck"


class CreateToken(Term, frozen=True):
    """A player gets tokens of a card that has `token: true`, as far as there is room. They are not played."""

    card: str
    count: Annotated[int, Meta(ge=1, le=8)] = 1
    who: Who = "you"

    def __str__(self) -> str:
        return f"{player_does(self.who, 'get')} {counted(self.count, f'{self.card} token')}"


SharedEffect = Discard | Mill | CreateToken


def tokens_in(effects: Iterable[object]) -> list[str]:
    return [effect.card for effect in effects if isinstance(effect, CreateToken)]


class RunEffects(Step, frozen=True):
    """One of a card's effects, and then the next. A game's subclass has the fields `act` and `index`."""

    # The zone from which cards are milled.
    deck: ClassVar[str] = "deck"

    if TYPE_CHECKING:

        @property
        def index(self) -> int: ...

    def effects(self, play: Any) -> Sequence[Term]:
        raise NotImplementedError

    def you(self) -> SeatId:
        raise NotImplementedError

    def goes_on(self, play: Any, effect: Any) -> bool:
        """False if this effect ends the card's work."""
        return True

    def afterwards(self, play: Any, effect: Any, last: bool) -> Sequence[Step]:
        """What comes between this effect and the next, such as deaths."""
        return ()

    def perform(self, play: Any, effect: Any) -> None:
        """An effect of the game's own."""
        raise NotImplementedError

    def discarding(self, seat: SeatId, count: int) -> Step:
        raise NotImplementedError

    def mill(self, play: Any, card: Card) -> None:
        raise NotImplementedError

    def create_token(self, play: Any, name: str, seat: SeatId) -> None:
        raise NotImplementedError

    def run(self, play: Any) -> None:
        effects = self.effects(play)
        effect, last = effects[self.index], self.index + 1 == len(effects)
        if not self.goes_on(play, effect):
            return
        if not last:
            play.then(structs.replace(self, index=self.index + 1, cause=0))
        play.then(*self.afterwards(play, effect, last))
        if isinstance(effect, SharedEffect):
            self._perform_shared(play, effect, seats_of(effect.who, self.you()))
        else:
            self.perform(play, effect)

    def _perform_shared(self, play: Any, effect: SharedEffect, seats: Sequence[SeatId]) -> None:
        if isinstance(effect, Discard):
            play.then(*[self.discarding(seat, effect.count) for seat in seats])
            return
        for seat in seats:
            if isinstance(effect, Mill):
                for card in play.table.zones[self.deck][seat][::-1][: effect.count]:
                    self.mill(play, card)
            else:
                for _ in range(effect.count):
                    self.create_token(play, effect.card, seat)
