"""What a game tells the table page: where cards go, what can be said of them, and how named cards can meet.

All of it speaks of a scenario's position, as plain data. `Game.arrange` still decides whether a position is possible.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct


class Place(Struct, frozen=True, kw_only=True):
    """Somewhere that a card can be put: a field of a side, with the `facts` that a card has there.

    `kinds` is empty if any card may go there. An `unusual` place is folded away.
    """

    label: str
    field: str
    kinds: tuple[str, ...] = ()
    facts: Mapping[str, Any] = {}
    unusual: bool = False


class Ground(Struct, frozen=True, kw_only=True):
    """A field of the position whose cards are places, so that one is only ever swapped for another.

    `named_by` lists the facts by which other cards name such a place, and `blanks` the cards that are laid unasked.
    """

    field: str
    kinds: tuple[str, ...]
    named_by: tuple[str, ...]
    blanks: tuple[str, ...]


class Attachment(Struct, frozen=True, kw_only=True):
    """How a card of these `kinds` is attached to one of the `bearer_kinds` in the side's field `bearers`.

    With a `link` it lies in the side's `field`, and that fact names its bearer. Without, `field` is the bearer's own.
    One that `stands_alone` stays when its bearer is taken away.
    """

    kinds: tuple[str, ...]
    bearers: str
    bearer_kinds: tuple[str, ...]
    field: str
    link: str = ""
    stands_alone: bool = False


class Fact(Struct, frozen=True):
    """A field that can be set by tapping. Its type gives the kind of control, the bounds and the default.

    In a field that is a list, the control is for one `entry`: whether it is there or, with `amount`, that figure of it.
    `unset` says what null means.
    """

    field: str
    label: str
    entry: Mapping[str, Any] | str | None = None
    amount: str = ""
    unset: str = ""


class Meeting(Struct, kw_only=True):
    """Printed cards that a question names, each with its seat. A is the turn player.

    `held` cards are ready to be played, and `standing` ones are in play. A `rich` table has more for cards to act on.
    """

    held: list[tuple[int, Any]] = []
    standing: list[tuple[int, Any]] = []
    rich: bool = False


# The stand-ins of a meeting that can attack, and be attacked.
ATTACKER, DEFENDER = "Scout", "Sentry"


class Tabletop:
    """As it stands, it offers a hand and nothing else."""

    # What a stand-in is called, and the fields of a card that can be set on one.
    stand_in_noun: ClassVar[str] = "card"
    stand_in_facts: ClassVar[Sequence[Fact]] = ()
    # The stand-in that is offered first.
    usual_stand_in: ClassVar[Mapping[str, Any]] = {}
    # The position of an empty table.
    opening: ClassVar[Mapping[str, Any]] = {}
    table_facts: ClassVar[Sequence[Fact]] = ()
    side_facts: ClassVar[Sequence[Fact]] = ()
    ground: ClassVar[Ground | None] = None
    attachment: ClassVar[Attachment | None] = None
    # The verbs of the usual answers that are given without asking, such as the sensible payment.
    routine_verbs: ClassVar[tuple[str, ...]] = ()
    # The verbs of options that only ready the means to pay, and are no response.
    incidental_verbs: ClassVar[tuple[str, ...]] = ()
    # The types of event that a verdict tells, in ranks from the most telling.
    outcomes: ClassVar[Sequence[Sequence[str]]] = ()

    # The kinds of card that attack, that are played from hand, and that stay in play.
    fighters: ClassVar[tuple[str, ...]] = ()
    playable_kinds: ClassVar[tuple[str, ...]] = ()
    standing_kinds: ClassVar[tuple[str, ...]] = ()
    # The verbs of the options that play or use a card, and of those that attack.
    using_verbs: ClassVar[tuple[str, ...]] = ()
    attacking_verbs: ClassVar[tuple[str, ...]] = ()
    # Whether a player can ever answer another's play.
    has_responses: ClassVar[bool] = True

    def meeting(self, meeting: Meeting) -> tuple[dict[str, Any], str]:
        """A small position with these cards and a few stand-ins, and a sentence that describes the stand-ins."""
        raise NotImplementedError

    def kind_of(self, card: Any) -> str:
        return str(getattr(card, "kind", "card"))

    def places(self, table: Any) -> Sequence[Place]:
        """Where a seat's cards can go, on the table as it was set up."""
        return [Place(label="Hand", field="hand")]

    def card_facts(self, field: str, kind: str) -> Sequence[Fact]:
        """What can be said of a card of this kind that lies in this field."""
        return ()

    def spelt_out(self, position: dict[str, Any], table: Any) -> dict[str, Any]:
        """The position with the cards that `arrange` supplied, and with its places under their own names."""
        return position

    def assumed(self, position: Mapping[str, Any], seats: int) -> list[str]:
        """What `arrange` supplied that the board does not make plain, in sentences."""
        return []

    def other_reading(self, options: Mapping[str, Any]) -> tuple[str, dict[str, Any]] | None:
        """The name of another widely used reading of the rules, and the options that select it."""
        return None
