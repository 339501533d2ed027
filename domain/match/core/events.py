"""What every event has."""

from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Struct

from domain.match.core.ids import NO_EVENT, EventPosition
from domain.match.core.names import snake_case

T = TypeVar("T")

# Fields that hold no fact of the game, and are left out when two revisions are compared. They serve in an
# event and in any struct within one, and combine with the marks of visibility: `Open[Wording[str]]`.
Wording = Annotated[T, "wording"]
Bookkeeping = Annotated[T, "bookkeeping"]


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False, tag=snake_case):
    """A small fact in game words. Its stored type is its class name in snake case, unless it gives a `tag`.

    `cause` is the position of the earlier event that led to it, `rule` the clause behind it, and `rule_number`
    the rulebook's exact number, if the game gives one. `Play.emit` fills in all three. Its own position is its
    place in the log, from 1.
    """

    cause: EventPosition = NO_EVENT
    rule: str = ""
    rule_number: str = ""

    # The sentence, with `{field}` for a redacted field. A class without one is never stored.
    text: ClassVar[str] = ""
    # The sentence for a viewer to whom a field of `text` is closed.
    veiled: ClassVar[str] = ""
    # Book-keeping that a reader of the log may fold away.
    minor: ClassVar[bool] = False
    # No fact of the game: another revision of the rules may emit it at other times, or never.
    bookkeeping: ClassVar[bool] = False
    # The type of event that states the same fact under another revision, if that is not its own.
    compared_as: ClassVar[str] = ""
    # Whether it changes the game's table, or the match around it.
    on_table: ClassVar[bool] = False
    # Whether a rewind undoes it.
    rewinds: ClassVar[bool] = False

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def citation(self) -> str:
        return f"{self.rule} {self.rule_number}" if self.rule_number else self.rule

    def sentence(self) -> str:
        """The template to narrate. An override may choose by open fields alone."""
        return self.text

    def apply(self, state: Any) -> None:
        """This event's share of `evolve`: it changes state, and holds no rule."""


class TableEvent(Event, frozen=True):
    """Something that happened in a game. `apply` receives the game's table."""

    on_table: ClassVar[bool] = True
    rewinds: ClassVar[bool] = True
