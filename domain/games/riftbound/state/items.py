"""A spell or ability at work: on the chain, resolving, or simply in force."""

from typing import Literal

from msgspec import Struct

from domain.match.cards import Card


class Item(Struct, frozen=True, omit_defaults=True, gc=False):
    """It runs line `rank` of the card named `text`, for `seat`. `source` is what its text calls "me"."""

    seat: int
    source: Card
    text: str
    rank: int = 0
    kind: Literal["card", "trigger", "ability"] = "ability"
    id: int = 0
    pending: bool = False

    # What it is about: the card that its text calls "that", and the player that it calls "they".
    subject: int = 0
    they: int | None = None
    # Where the source last stood, if it triggered by leaving.
    last_at: int | None = None
    # The battlefield at which its card lay facedown.
    hidden_at: int | None = None

    # How a card is being played. `origin` is the zone that a cancelled play returns it to.
    origin: str = ""
    origin_seat: int = 0
    forced: bool = False
    ignoring: Literal["nothing", "energy", "cost"] = "nothing"
    energy_off: int = 0
    surcharge: int = 0
    then_recycle: bool = False

    # Its choices. Each target is the number of the instruction's target, and a card's id.
    targets: tuple[tuple[int, int], ...] = ()
    # Split damage that is already divided: a card's id, and its share.
    shares: tuple[tuple[int, int], ...] = ()
    destination: int | None = None
    enters_at: int | None = None
    accelerated: bool = False
    extra: int = 0
    # Which of its player's cards of the turn it was, and the bonus damage that it was promised.
    ordinal: int = 0
    bonus: int = 0

    # How long it stays in force.
    until: Literal["", "turn", "cleanup"] = ""
    once: bool = False

    # What it remembers while resolving. `first` is the first target as it was at the start.
    first: Card | None = None
    first_might: int = 0
    picked: tuple[int, ...] = ()
    seen: tuple[int, ...] = ()
    moved: tuple[int, ...] = ()
    count: int = 0
    waiting: tuple[int, ...] = ()

    def chosen(self, slot: int) -> list[int]:
        return [card_id for number, card_id in self.targets if number == slot]
