"""How a game tells a judge what can be corrected."""

from collections.abc import Mapping

from msgspec import Struct

from domain.match.core.ids import CardId, SeatId


class Adjustable(Struct, omit_defaults=True):
    """A figure of the card with this id, of a seat, or else of the table.

    A correction can take `value` to anything from `least` to `most`, where those are given.
    `action` names the change if only one is possible, as in 'Ready it'.
    """

    figure: str
    value: int
    seat: SeatId | None = None
    card: CardId | None = None
    least: int | None = None
    most: int | None = None
    action: str = ""


class Settable(Struct, omit_defaults=True):
    """A trait of the card with this id, of a seat, or else of the table.

    `action` says what setting it does, as in 'Attach it to'. `choices` has each of its values, with the words for it.
    """

    trait: str
    action: str
    choices: dict[str, str]
    seat: SeatId | None = None
    card: CardId | None = None


# Each `place` that a move to some zone can name, with the words for it.
Places = Mapping[str | None, str]
NO_PLACE: Places = {None: ""}
