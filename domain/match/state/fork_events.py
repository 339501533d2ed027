"""Events that part a fork from its original. No match that is played for a result has them."""

from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct, structs

from domain.match.core.events import Event, TableEvent
from domain.match.core.ids import CardId, EventPosition, SeatId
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


class Redeal(Struct, frozen=True):
    """The unseen cards were dealt again from what `seat` knew, or from what everyone knew.

    Up to the position `through`, the log holds the original's true cards, and is shown to nobody more widely than that.
    """

    seat: SeatId | None
    through: int


class BranchStarted(Event, frozen=True):
    """The match parts from `parent` at `position`. `root` is the match that was really played.

    `owner` decides for each seat that has no bot. A branch is `shareable` if nothing in it rests on a true hidden card.
    """

    parent: Open[str]
    root: Open[str]
    position: Open[EventPosition]
    owner: Open[str]
    bots: Open[tuple[str | None, ...]]
    redeal: Open[Redeal | None] = None
    shareable: Open[bool] = False

    text: ClassVar[str] = "Play goes on from event {position} in a branch, which counts for nothing."

    def apply(self, match: "Match") -> None:
        terms = structs.replace(match.terms, rated=False, visibility="private", tournament=None, invite=(), clock=None)
        match.created = structs.replace(match.created, terms=terms)
        match.seats = [structs.replace(taken, bot=bot) for taken, bot in zip(match.seats, self.bots, strict=True)]
        match.time_left, match.auto_pass, match.disputes, match.paused, match.last_turn = [], {}, [], False, None
        match.branch, match.branched_at = self, match.position


class CardsRedealt(TableEvent, frozen=True):
    """Each card of `ids` stays where it lies, and becomes the card at the same place in `names`."""

    ids: tuple[CardId, ...]
    names: tuple[str, ...]

    text: ClassVar[str] = "The unseen cards are dealt again."

    def apply(self, table: Table) -> None:
        table.rename(dict(zip(self.ids, self.names, strict=True)))
