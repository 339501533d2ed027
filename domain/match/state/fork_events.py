"""Events that part a fork from its original. No match that is played for a result has them."""

from typing import TYPE_CHECKING, ClassVar

from msgspec import structs

from domain.match.core.events import Event, TableEvent
from domain.match.decks.deck import Deck
from domain.match.table.chance import Script
from domain.match.table.hidden_information import Open, Own, Sealed, Seat
from domain.match.table.table import Table

if TYPE_CHECKING:
    from domain.match.state.match import Match


class ChanceRenewed(Event, frozen=True):
    """From here on, chance comes from this seed alone: no seat's entropy and no scripted roll counts."""

    commitment: Open[str]
    seed: Sealed[str]

    text: ClassVar[str] = "Play goes on with fresh chance."

    def apply(self, match: "Match") -> None:
        script = match.created.script and Script(match.created.script.position)
        match.created = structs.replace(match.created, commitment=self.commitment, seed=self.seed, script=script)
        match.seats = [structs.replace(taken, entropy="") for taken in match.seats]


class DeckAssumed(Event, frozen=True):
    seat: Seat
    deck: Own[Deck]

    text: ClassVar[str] = "{seat} is given a deck that fits what has been seen of theirs."

    def apply(self, match: "Match") -> None:
        match.seats[self.seat] = structs.replace(match.seats[self.seat], deck=self.deck)


class CardsRedealt(TableEvent, frozen=True):
    """Each card of `ids` stays where it lies, and becomes the card at the same place in `names`."""

    ids: tuple[int, ...]
    names: tuple[str, ...]

    text: ClassVar[str] = "The unseen cards are dealt again."

    def apply(self, table: Table) -> None:
        table.rename(dict(zip(self.ids, self.names, strict=True)))
