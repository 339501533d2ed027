"""What a ruling can order. A remedy is written the same in a request and in the ledger."""

from typing import Annotated, get_args

from msgspec import Meta, Struct

from domain.match.core.ids import CardId, EventPosition
from domain.match.core.names import snake_case
from domain.match.core.stated_results import SeatNumber, Seats, StatedResult

StatedPosition = Annotated[EventPosition, Meta(ge=1, le=10_000_000)]
StatedCard = Annotated[CardId, Meta(ge=1, le=10_000_000)]
Word = Annotated[str, Meta(min_length=1, max_length=100)]

# The remedies that change the table, and that a rewind would therefore undo.
ON_TABLE = ("reshuffle", "adjust", "move", "set")


class RemedyBase(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag=snake_case):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class NoRemedy(RemedyBase, frozen=True, tag="none"):
    """Changes nothing."""


class Rewind(RemedyBase, frozen=True):
    """Takes the current game back to the decision that was pending at position `to`."""

    to: StatedPosition


class Reshuffle(RemedyBase, frozen=True):
    """Shuffles the cards that nobody knows in a seat's decks, or in everyone's. Known cards keep their places."""

    seat: SeatNumber | None = None


class Adjust(RemedyBase, frozen=True):
    """Corrects a figure that the board shows: of the card with this id, of a seat, or else of the table."""

    figure: Word
    by: Annotated[int, Meta(ge=-999, le=999)]
    seat: SeatNumber | None = None
    card: StatedCard | None = None


class Move(RemedyBase, frozen=True):
    """Moves the card with this id to a zone of `seat`, by default its owner's, triggering nothing."""

    card: StatedCard
    to: Word
    seat: SeatNumber | None = None
    place: Word | None = None


class SetTrait(RemedyBase, frozen=True, tag="set"):
    """Corrects something that is no number, such as who wears a gear: of a card, of a seat, or else of the table.

    `to` is one of the values that the dispute's corrections list for the trait.
    """

    trait: Word
    to: Word | Annotated[int, Meta(ge=1, le=10_000_000)]
    seat: SeatNumber | None = None
    card: StatedCard | None = None


class Warn(RemedyBase, frozen=True, tag="warning"):
    """Goes on the player's record."""

    seat: SeatNumber


class GameLoss(RemedyBase, frozen=True):
    """Goes on the player's record, and loses the current game or, once the match is over, the disputed one."""

    seat: SeatNumber


class MatchLoss(RemedyBase, frozen=True):
    """Goes on the player's record, and loses the match, even one that is over."""

    seat: SeatNumber


class Rescind(RemedyBase, frozen=True):
    """On appeal, strikes this dispute's earlier penalties from the players' records and from the result."""


class ExtraTime(RemedyBase, frozen=True):
    """Adds time to a seat's clock, or to everyone's."""

    seconds: Annotated[int, Meta(ge=1, le=86_400)]
    seat: SeatNumber | None = None


class Overturn(RemedyBase, frozen=True):
    """Replaces a finished match's result: give `winners` (none for a draw), or a whole `result` with its games."""

    winners: Seats | None = None
    result: StatedResult | None = None


class Void(RemedyBase, frozen=True):
    """The match counts for nothing."""


Remedy = (
    NoRemedy | Rewind | Reshuffle | Adjust | Move | SetTrait | Warn | GameLoss | MatchLoss | Rescind | ExtraTime
    | Overturn | Void
)  # fmt: skip
KINDS: dict[str, type[RemedyBase]] = {kind.__struct_config__.tag: kind for kind in get_args(Remedy)}
